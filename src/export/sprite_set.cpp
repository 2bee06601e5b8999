#include "export/sprite_set.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/error.h"
#include "core/limits.h"
#include "core/parallel.h"
#include "core/paths.h"
#include "core/read_json.h"
#include "export/names.h"
#include "export/root_motion.h"
#include "image/box.h"
#include "sprite/loop_folder.h"
#include "sprite/read_sidecar.h"
#include "sprite/stored_loop.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

// Bodies that differ in height by more than this factor were not made to match.
constexpr double kMostHeightRatio = 1.15;

std::string FolderName(const Path& folder) {
  return ResolvedFolder(folder).filename().string();
}

std::vector<StoredLoop> ReadLoops(const Path& folder) {
  if (!fs::is_directory(folder)) {
    throw Error(fmt::format(
        "{} is not a folder; name the --out-dir that animate wrote to",
        folder.string()));
  }
  std::vector<StoredLoop> loops;
  for (const Path& sidecar : FindSidecars(folder)) {
    loops.push_back(ReadLoop(sidecar));
  }
  if (loops.empty()) {
    throw Error(fmt::format(
        "{} holds no moves; name the --out-dir that animate wrote to, or one "
        "character's folder of a build",
        folder.string()));
  }
  return loops;
}

std::string MoveName(const StoredLoop& loop, const Path& root) {
  const Path within = loop.folder.lexically_relative(root);
  return EngineName(within == "." ? loop.name : within.begin()->string());
}

std::string PuppetFileName(const StoredLoop& loop) {
  if (const Json own = loop.sidecar.value("puppet", Json()); own.is_string()) {
    return own;
  }
  const Path report = loop.File(kReportEnding);
  const Json name =
      fs::exists(report) ? ReadJsonObject(report)["name"] : Json();
  return name.is_string() ? name.get<std::string>() + ".puppet" : "";
}

Path PuppetOf(const StoredLoop& loop) {
  const std::string name = PuppetFileName(loop);
  if (!IsPlainName(name)) return {};
  const Path puppet = fs::weakly_canonical(loop.folder).parent_path() / name;
  return fs::exists(puppet) ? puppet : Path();
}

TakeRecipe ReadTakeRecipe(const Json& sidecar) {
  const Json take = sidecar.value("take", Json::object());
  return {.mirrored = sidecar.value("mirrored", false),
          .borrowed = sidecar.value("borrowed", false),
          .own_pace = take.value("own_pace", false),
          .first = take.value("first", 0),
          .times = take.value("times", std::vector<double>()),
          .gait_speed = take.value("gait_speed", 0.0)};
}

Animation Scaled(const Animation& cells, double scale, bool crisp) {
  Animation scaled = Rescaled(cells, scale);
  scaled.size = ScaledSize(cells.size, scale);
  scaled.anchor = cv::Point(scaled.anchor);
  if (scaled.size != cells.size) {
    scaled.frame = [frame = cells.frame, size = scaled.size, crisp](int index) {
      return ScaledCell(frame(index), size, crisp);
    };
  }
  return scaled;
}

void ReadSoftMotionInto(SpriteMove& move, const StoredLoop& loop,
                        double scale) {
  const Json soft = loop.sidecar.value("soft_motion", Json::object());
  const bool plain = soft.contains("regions") && !soft.contains("banded") &&
                     !soft.value("drag", false);
  move.warped = loop.sidecar.contains("sway") || soft.contains("breath") ||
                (!soft.empty() && !plain);
  if (!plain) return;
  for (std::size_t i = 0; const Json& numbers : soft.at("regions")) {
    std::optional<SwayRegion> region =
        RegionFrom(numbers.get<std::vector<double>>());
    const Json& offsets = soft.at("moves").at(i++).at("offsets");
    // The loop may have been given another length since.
    if (!region || std::ssize(offsets) != move.animation.frame_count) {
      move.warped = true;
      continue;
    }
    // A sway counts from a pixel's centre, and a pivot from its corner.
    region->centre =
        (region->centre + cv::Point2d(0.5, 0.5) - loop.cycle.anchor) * scale;
    region->radii *= scale;
    SwayTrack& track = move.sways.emplace_back(SwayTrack{*region});
    for (const Json& offset : offsets) {
      track.offsets.push_back(cv::Point2d(offset.at(0), offset.at(1)) * scale);
    }
  }
}

SpriteMove ReadMove(const StoredLoop& loop, const Path& root,
                    const SpriteSet& set) {
  SpriteMove move{.name = MoveName(loop, root),
                  .animation = Scaled(AsCells(loop), set.scale, set.crisp),
                  .puppet = PuppetOf(loop)};
  try {
    ReadSoftMotionInto(move, loop, set.scale);
    move.direction = loop.sidecar.value("direction", "");
    move.take = ReadTakeRecipe(loop.sidecar);
    if (loop.sidecar.contains("root_motion")) {
      move.root_motion =
          RootMotionOf(loop.sidecar, move.animation.anchor, set.scale);
    }
  } catch (const Json::exception&) {
    throw Error(fmt::format("the sidecar in {} is damaged; make the move again",
                            loop.folder.string()));
  }
  return move;
}

void RequireDistinctNames(const std::vector<SpriteMove>& moves) {
  for (const SpriteMove& move : moves) {
    if (std::ranges::count(moves, move.name, &SpriteMove::name) > 1) {
      throw Error(fmt::format(
          "two moves would both be called \"{}\"; give each a folder with a "
          "name of its own",
          move.name));
    }
  }
}

void FitCell(SpriteSet& set) {
  int half_width = 0;
  int above = 0;
  int below = 0;
  for (const SpriteMove& move : set.moves) {
    const cv::Point anchor = move.animation.anchor;
    const cv::Size size = move.animation.size;
    half_width = std::max({half_width, anchor.x, size.width - anchor.x});
    above = std::max(above, anchor.y);
    below = std::max(below, size.height - anchor.y);
  }
  set.cell = {2 * half_width, above + below};
  set.pivot = {half_width, above};
  if (cv::Size2l(set.cell).area() > kMaxPicturePixels) {
    throw Error(fmt::format(
        "a cell would be {}x{} px, over the limit of {} megapixels; lower "
        "--scale",
        set.cell.width, set.cell.height, kMaxPicturePixels / 1'000'000));
  }
}

void WarnOfUnequalHeights(SpriteSet& set) {
  for (const SpriteMove& move : set.moves) {
    const int height = move.animation.body_height;
    const auto [less, more] = std::minmax(height, set.body_height);
    if (!move.animation.additive && more > kMostHeightRatio * less) {
      set.warnings.push_back(fmt::format(
          "the figure is {} px tall in {} but {} in {}; make both with one "
          "--body-height if they should match",
          height, move.name, set.body_height, set.moves.front().name));
    }
  }
}

}  // namespace

std::string SpriteSet::Key(const SpriteMove& move) const {
  return name + "/" + move.name;
}

std::string SpriteSet::Key(const SpriteMove& move, int frame) const {
  return fmt::format("{}/{:02}", Key(move), frame);
}

cv::Point SpriteSet::Corner(const SpriteMove& move) const {
  return pivot - cv::Point(move.animation.anchor);
}

Picture SpriteSet::Cell(const SpriteMove& move, int frame) const {
  return Crop(move.animation.frame(frame), {-Corner(move), cell});
}

SpriteSet ReadSpriteSet(const Path& folder, const std::string& name,
                        double scale) {
  const std::vector<StoredLoop> loops = ReadLoops(folder);
  SpriteSet set{.scale = scale,
                .crisp = std::ranges::all_of(loops, [](const StoredLoop& loop) {
                  return Json(loop.sidecar)["filter"] == "nearest";
                })};
  if (set.crisp && scale != std::round(scale)) {
    throw Error(fmt::format(
        "pixel art cannot be scaled by {} without uneven pixels; give --scale "
        "a whole number, or animate again with a lower --body-height",
        scale));
  }
  set.moves.resize(loops.size());
  ParallelFor(static_cast<int>(loops.size()),
              [&](int i) { set.moves[i] = ReadMove(loops[i], folder, set); });
  RequireDistinctNames(set.moves);

  const SpriteMove& first = set.moves.front();
  const std::string usual_name =
      first.puppet.empty() || !first.direction.empty()
          ? FolderName(folder)
          : first.puppet.stem().string();
  set.name = EngineName(name.empty() ? usual_name : name);
  RequirePlainName(set.name, "the name");
  set.body_height = first.animation.body_height;
  FitCell(set);
  WarnOfUnequalHeights(set);
  return set;
}

}  // namespace gambol
