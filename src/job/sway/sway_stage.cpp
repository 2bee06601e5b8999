#include "job/sway/sway_stage.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/file_list.h"
#include "core/parallel.h"
#include "core/read_json.h"
#include "job/sway/breathe.h"
#include "job/sway/frame_files.h"
#include "job/sway/soft_parts.h"
#include "media/read_picture.h"
#include "media/sha256.h"
#include "motion/follow.h"
#include "sprite/loop_files.h"
#include "sprite/read_sidecar.h"
#include "sprite/sidecar.h"
#include "sprite/timing.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr double kSameScale = 0.01;  // Of the scale: a pixel in a hundred.

Json At(const Json& record, const char* pointer) {
  const Json::json_pointer at(pointer);
  return record.contains(at) ? record[at] : Json();
}

std::vector<Picture> CellsIn(const Path& path, const SidecarReading& reading) {
  const Picture strip = ReadPicture(path);
  const cv::Size cell = reading.cells.size;
  if (strip.size() != cv::Size(cell.width * reading.strip_cells, cell.height)) {
    throw Error(fmt::format(
        "{} is not the size that its sidecar gives; cut the loop again",
        path.string()));
  }
  std::vector<Picture> cells(reading.strip_cells);
  ParallelFor(reading.strip_cells, [&](int i) {
    cells[i] = Crop(strip, {{cell.width * i, 0}, cell});
  });
  return cells;
}

Path UnswayedStripOf(const StoredLoop& loop) {
  if (!loop.sidecar.contains("sway")) return loop.File(kStripEnding);
  Path kept = loop.folder / kUnswayedStrip;
  if (fs::exists(kept) &&
      At(loop.sidecar, "/sway/source_sha256") == Sha256OfFile(kept)) {
    return kept;
  }
  throw Error(
      fmt::format("{} is missing or changed, and the strip is swayed already; "
                  "make the loop again",
                  kept.string()));
}

// One for every frame, even those that the strip leaves out.
std::vector<Picture> UnswayedCells(StoredLoop loop, const Path& strip) {
  const SidecarReading reading =
      ReadSidecar(loop.sidecar, loop.File(kSidecarEnding));
  const int count = loop.cycle.frame_count;
  if (reading.strip_cells == count) return CellsIn(strip, reading);
  RequireRoomInMemory(count, reading.cells.size);
  loop.sidecar.erase("sway");
  const Animation all = AsCells(loop);
  std::vector<Picture> cells(count);
  ParallelFor(count, [&](int i) { cells[i] = all.frame(i); });
  return cells;
}

// Lays the first cell of another cut of the same clip over this loop's cells,
// and takes along all that was placed on it.
void ReadOnCut(const SwayOptions& options, SwayStage& stage) {
  const Path& strip = options.read_on_cut;
  const Path file = Path(strip).replace_extension(".json");
  const Json theirs = ReadJsonObject(file);
  const Json& ours = stage.loop->sidecar;
  const SidecarReading cut = ReadSidecar(theirs, file);
  const SidecarReading loop =
      ReadSidecar(ours, stage.loop->File(kSidecarEnding));
  const Json clip = At(theirs, "/source_cut/source");
  if (Sha256OfFile(strip) != options.read_on || clip.is_null() ||
      clip != At(ours, "/source_cut/source") ||
      std::abs(cut.scale / loop.scale - 1) > kSameScale) {
    throw Error(fmt::format(
        "no-match: {} is not the strip that --read-on names, cut from this "
        "loop's clip at its scale; place the regions again on this strip",
        strip.string()));
  }
  const cv::Point shift =
      cv::Point2d(cut.source.tl() - loop.source.tl()) * loop.scale;
  const cv::Rect cell(-shift, loop.cells.size);
  const Picture first = CellsIn(strip, cut).front();
  stage.scene.reference = Crop(first, cell);
  SwaySettings& settings = stage.settings;
  for (SwayRegion& region : settings.regions) {
    region.centre += cv::Point2d(shift);
  }
  for (std::vector<Mask>* masks : {&settings.holds, &settings.layer.masks}) {
    CheckMasks(*masks, {&first, 1}, "a mask for --read-on-cut");
    for (Mask& mask : *masks) mask = CropMask(mask, cell);
  }
  stage.record["read_on"] = {{"match", "recut"}, {"shift", {shift.x, shift.y}}};
}

void ReadOn(const SwayOptions& options, SwayStage& stage) {
  if (stage.record["source_sha256"] == options.read_on) {
    stage.record["read_on"] = {{"match", "same"}};
    return;
  }
  if (!options.read_on_cut.empty()) {
    ReadOnCut(options, stage);
    return;
  }
  const Json& sidecar = stage.loop->sidecar;
  const Json turn = At(sidecar, "/cycle_align/turned_by");
  if (At(sidecar, "/cycle_align/origin/strip_sha256") != options.read_on ||
      !turn.is_number_unsigned()) {
    throw Error(
        "no-match: this loop was neither cut as nor aligned from the strip "
        "that --read-on names; give that strip with --read-on-cut, or place "
        "the regions again");
  }
  // Turning the loop took the cut's first frame that far back from its end.
  const int frames = stage.loop->cycle.frame_count;
  const int cell = (frames - turn.get<int>() % frames) % frames;
  stage.scene.reference = stage.scene.frames[cell];
  stage.record["read_on"] = {{"match", "transported"}, {"cell", cell}};
}

void LoadLoop(const SwayOptions& options, SwayStage& stage) {
  const StoredLoop& loop = stage.loop.emplace(ReadLoop(options.loop_dir));
  if (!loop.cycle.loop) {
    throw Error(fmt::format(
        "{} plays once, and a sway is the steady state of a loop; name a loop",
        loop.name));
  }
  stage.strip = UnswayedStripOf(loop);
  stage.scene = SceneOf(UnswayedCells(loop, stage.strip));
  stage.scene.seconds = SecondsOf(loop.cycle);
  stage.record["source"] = kUnswayedStrip;
  stage.record["source_sha256"] = Sha256OfFile(stage.strip);
  if (!options.read_on.empty()) ReadOn(options, stage);
}

// A whole cycle/ plays at its loop's rate.
double RateOf(const SwayOptions& options, int frames) {
  const Path folder = fs::canonical(options.frames);
  std::optional<double> rate;
  if (folder.filename() == "cycle" &&
      !FindSidecars(folder.parent_path()).empty()) {
    const Animation cycle = ReadLoop(folder.parent_path()).cycle;
    if (!cycle.loop) throw Error("that cycle plays once; name a loop's frames");
    if (cycle.frame_count == frames) rate = frames / SecondsOf(cycle);
  }
  if (rate && std::abs(options.fps.value_or(*rate) - *rate) > 0.01) {
    throw Error(fmt::format(
        "the loop plays at {:g} frames a second; drop --fps", *rate));
  }
  if (!rate && !options.fps) {
    throw Error("nothing says how fast these frames play; pass --fps");
  }
  return rate ? *rate : *options.fps;
}

void LoadFrames(const SwayOptions& options, SwayStage& stage) {
  NamedFrames read = ReadFrames(options.frames);
  const int count = static_cast<int>(read.frames.size());
  stage.names = read.names;
  stage.scene = SceneOf(std::move(read.frames), options.reference);
  stage.record = {{"source", options.frames.string()},
                  {"frames", count},
                  {"frame_ms", nullptr}};
  if (options.breathe.empty()) {
    stage.scene.seconds = count / RateOf(options, count);
    stage.record["frame_ms"] = Rounded(1000 * stage.scene.seconds / count, 3);
  }
  if (options.reference.empty()) return;
  stage.record["reference"] = {{"path", options.reference.string()},
                               {"sha256", Sha256OfFile(options.reference)}};
}

Json DescribeMaskFiles(const Path& path) {
  if (!std::filesystem::is_directory(path)) {
    return {{"per_cell", false}, {"sha256", Sha256OfFile(path)}};
  }
  Json hashes = Json::object();
  for (const Path& file : FilesIn(path)) {
    if (!std::filesystem::is_empty(path / file)) {
      hashes[file.string()] = Sha256OfFile(path / file);
    }
  }
  return {{"per_cell", true}, {"sha256", hashes}};
}

}  // namespace

SwayStage LoadSwayStage(const SwayOptions& options) {
  SwayStage stage{.settings = options.settings};
  stage.settings.holds = ReadMasks(options.hold_mask);
  stage.settings.layer.masks = ReadMasks(options.region_mask);
  for (const auto& [key, path] : {std::pair("hold", options.hold_mask),
                                  {"region_mask", options.region_mask}}) {
    if (!path.empty()) stage.record[key]["asked"] = DescribeMaskFiles(path);
  }
  if (options.frames.empty()) {
    LoadLoop(options, stage);
  } else {
    LoadFrames(options, stage);
  }
  if (!options.breathe.empty()) {
    stage.scene.drive = ReadBreathDrive(
        options.breathe, static_cast<int>(stage.scene.frames.size()),
        options.lag);
  }
  for (std::size_t i = 0; i < stage.settings.regions.size(); ++i) {
    stage.parts.push_back(std::to_string(i + 1));
  }
  if (!options.propose) return stage;
  for (const auto& [name, region] : ProposeSoftParts(stage.scene.reference)) {
    stage.settings.regions.push_back(region);
    stage.parts.push_back(name);
    stage.record["proposed"].push_back(
        {{"part", name}, {"region", DescribeRegion(region)}});
  }
  return stage;
}

}  // namespace gambol
