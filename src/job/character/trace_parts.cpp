#include "job/character/trace_parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "core/ending.h"
#include "core/error.h"
#include "core/limits.h"
#include "job/character/character.h"
#include "job/character/make_puppet.h"
#include "job/character/parts_file.h"

namespace gambol {
namespace {

// Of the figure's size. It drops the pixels' staircase and keeps the wobble.
constexpr double kTolerance = 0.0018;
constexpr double kLeastTolerance = 0.25;  // Pixels.

void RequireReplaceable(const Path& out) {
  if (EndingOf(out) != ".json" && EndingOf(out) != ".svg") {
    throw Error(
        fmt::format("cannot tell what {} should hold; end its name in "
                    ".json or .svg",
                    out.string()));
  }
  if (std::filesystem::exists(out) &&
      !IsPartsFile(ReadFile(out, UINTMAX_MAX))) {
    throw Error(fmt::format(
        "{} exists and is not one that trace wrote; choose another --out",
        out.string()));
  }
}

std::size_t CountPoints(const TracedParts& traced) {
  std::size_t points = 0;
  for (const TracedPart& part : traced.parts) {
    for (const VectorFill& fill : part.art) {
      for (const Loop& loop : fill.loops) points += loop.size();
    }
  }
  return points;
}

}  // namespace

Json TraceParts(const TraceJob& job) {
  const Character character = LoadCharacter(job.input);
  const Path out = job.out.empty() ? job.input.parent_path() /
                                         (character.name + ".parts.json")
                                   : job.out;
  RequireReplaceable(out);
  Rig rig = character.reading.rig;
  rig.skin = Skin::kSoft;  // One outline to a limb.
  rig.finish.medium = PaintMedium::kPixels;
  rig.motion.blinks = false;
  const cv::Rect bounds = PaintedBounds(character.figure);
  const double tolerance = job.tolerance.value_or(std::max(
      kTolerance * std::max(bounds.width, bounds.height), kLeastTolerance));
  const TracedParts traced = TracePuppet(
      CutAtFullSize(character.figure, rig), rig, character.figure.size(),
      kCutMargin, static_cast<float>(tolerance));
  const std::string bytes =
      EndingOf(out) == ".svg" ? PartsFileSvg(traced) : PartsFileJson(traced);
  ReplaceFile(out, bytes);
  return {{"kind", "trace-report"},
          {"out", out.string()},
          {"parts", traced.parts.size()},
          {"materials", traced.materials.size()},
          {"points", CountPoints(traced)},
          {"bytes", bytes.size()},
          {"tolerance", Rounded(tolerance, 2)},
          {"warnings", character.reading.doubts}};
}

}  // namespace gambol
