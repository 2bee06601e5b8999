#include "job/character/propose_cut.h"

#include <fmt/format.h>

#include "core/durable.h"
#include "core/error.h"
#include "core/names.h"
#include "core/text_file.h"
#include "job/character/character.h"
#include "rig/cut_file.h"
#include "rig/parts_json.h"

namespace gambol {
namespace {

namespace fs = std::filesystem;

// The middle of the skull, or where the face is on a body with no head.
Vec2 HeadOf(const Rig& rig) {
  const auto head = std::ranges::find(rig.parts, LimbKind::kHead, &Part::kind);
  if (head == rig.parts.end()) {
    return std::ranges::find(rig.parts, LimbKind::kBody, &Part::kind)
        ->joints.back()
        .at;
  }
  return Lerp(head->joints.rbegin()[1].at, head->joints.back().at, 0.5F);
}

// What a rig does not hold is carried over in the user's own words, so the
// file keeps the measure that they were written in.
Json WholeCut(const Character& character, const Path& picture) {
  const Rig& rig = character.reading.rig;
  if (!character.cut_file) {
    return CutJson(rig, picture, character.figure.size());
  }
  const Json old =
      Json::parse(ReadText(*character.cut_file), nullptr,
                  /*allow_exceptions=*/true, /*ignore_comments=*/true);
  const cv::Size size = MeasureOf(character);
  const float scale = static_cast<float>(size.width) /
                      static_cast<float>(character.figure.cols);
  Json cut = CutJson(Transformed(rig, {}, scale), picture, size);
  for (const char* key : {"paper", "motion", "sway", "breath"}) {
    if (old.contains(key)) cut[key] = old[key];
  }
  return cut;
}

Json Report(const Character& character, const Path& out) {
  const Rig& rig = character.reading.rig;
  const cv::Size size = character.figure.size();
  Json legs = Json::array();
  Json names = Json::array();
  for (const Part& part : rig.parts) {
    names.push_back(part.name);
    if (part.kind != LimbKind::kLeg) continue;
    legs.push_back({{"hip", PointJson(part.joints[0].at, size)},
                    {"foot", PointJson(FootOf(part), size)},
                    {"visible", !part.hidden && part.copy_of.empty()}});
  }
  return {{"kind", "rig-report"},
          {"picture", character.picture.string()},
          {"out", out.string()},
          {"facing", NameOf(rig.facing, kFacingNames)},
          {"view", NameOf(rig.view, kViewNames)},
          {"head", PointJson(HeadOf(rig), size)},
          {"legs", legs},
          {"parts", names},
          {"confidence", Rounded(character.reading.confidence, 2)},
          {"doubts", character.reading.doubts}};
}

}  // namespace

Json ProposeCut(const ProposeCutJob& job) {
  const Character character = IsCutFile(job.input)
                                  ? LoadCharacter(job.input)
                                  : LoadPictureAlone(job.input);
  const Path out =
      job.out.empty()
          ? character.cut_file.value_or(CutFileBeside(character.picture))
          : job.out;
  RefuseToReplaceInput(character.picture, out);
  if (!IsCutFile(out)) {
    throw Error(
        fmt::format("{} would not be read as a cut file; end its name in {}",
                    out.string(), kCutEnding));
  }
  if (!job.force && fs::exists(out)) {
    throw Error(
        fmt::format("{} exists and may hold your edits; choose another --out, "
                    "or replace it with --force",
                    out.string()));
  }
  // The picture's own name is kept, even if it is a link.
  const Path picture =
      fs::relative(fs::absolute(character.picture).parent_path(),
                   fs::absolute(out).parent_path()) /
      character.picture.filename();
  ReplaceFileDurably(
      out, FormatJson(WholeCut(character, picture.lexically_normal())));
  return Report(character, out);
}

}  // namespace gambol
