#include "job/sway/video_sway.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/parallel.h"
#include "core/read_json.h"
#include "core/shared_folder.h"
#include "core/workroom.h"
#include "image/pieces.h"
#include "job/sway/frame_files.h"
#include "job/sway/sway_board.h"
#include "media/png.h"
#include "motion/sway_account.h"
#include "motion/sway_weights.h"
#include "sprite/loop_files.h"
#include "sprite/loop_folder.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kFramesRecord = "sway.json";
constexpr double kStillReach = 0.25;  // Pixels; no one will see less.

bool NothingIsOutdated(const Path& /*file*/) { return false; }

// A loop's cells cannot grow, so paint that is pushed out of one is lost.
void WarnOfClipping(const SwayStage& stage, Swayed& swayed) {
  const auto on_border = [](const Picture& cell) {
    const auto solid = [](const Picture& side) {
      return cv::countNonZero(Silhouette(side));
    };
    return solid(cell.row(0)) + solid(cell.col(0)) +
           solid(cell.col(cell.cols - 1));
  };
  for (std::size_t i = 0; i < swayed.frames.size(); ++i) {
    if (on_border(swayed.frames[i]) <= on_border(stage.scene.frames[i])) {
      continue;
    }
    swayed.warnings.push_back(fmt::format(
        "the part swings to the edge of cell {}, and may be cut there; lower "
        "--gain, or put the sway in the cut file, which makes room",
        i));
    return;
  }
}

Swayed SwayOrRefuse(const SwayStage& stage) {
  Swayed swayed = Sway(stage.scene, stage.settings);
  if (swayed.all_held) {
    throw Error(
        "every region would fold even at --gain 1; give them larger radii");
  }
  if (stage.settings.gain != 0 && swayed.reach < kStillReach) {
    swayed.warnings.emplace_back(
        "the body hardly moves, so nothing will be seen to sway; raise --gain, "
        "or drive it with --breathe");
  }
  for (const std::string& warning : LedgerWarnings(swayed.record)) {
    swayed.warnings.push_back(warning);
  }
  return swayed;
}

Json RecordOf(const SwayStage& stage, const Swayed& swayed) {
  Json record = stage.record;
  record.update(swayed.record, /*merge_objects=*/true);
  record["warnings"] = swayed.warnings;
  return record;
}

Json DescribeCell(const SwayStage& stage, const Swayed& swayed, int cell) {
  const Picture& before = stage.scene.frames[cell];
  Json regions = Json::array();
  for (int i = 0; SwayRegion region : stage.settings.regions) {
    const SwayedRegion& moved = swayed.regions[i++];
    region.centre += cv::Point2d(moved.shifts[cell]);
    const Mask ellipse = EllipseMask(region, before.size());
    cv::Rect box = BoxWithMargin(ellipse, 0);
    if (box.empty()) box = {0, 0, 1, 1};
    const Mask inside = ellipse(box);
    Mask same;
    cv::inRange(swayed.frames[cell](box), before(box), before(box), same);
    regions.push_back(
        {{"centre", {region.centre.x, region.centre.y}},
         {"offset",
          {Rounded(moved.offsets[cell].x, 2),
           Rounded(moved.offsets[cell].y, 2)}},
         {"solid_px", cv::countNonZero(inside & Silhouette(before(box)))},
         {"changed_px", cv::countNonZero(inside & ~same)},
         {"passing_px", moved.passing[cell]},
         {"ownership", "unknown"}});
  }
  return {{"cell", cell}, {"regions", regions}};
}

void CheckBoardPlace(const SwayOptions& options, const SwayStage& stage) {
  RefuseToReplaceInput(options.board, options.frames);
  for (const Path& input :
       {options.hold_mask, options.region_mask, options.reference,
        options.read_on_cut, stage.strip}) {
    RefuseToReplaceInput(input, options.board);
  }
  if (stage.loop) {
    RefuseToReplaceInput(stage.loop->File(kStripEnding), options.board);
    RefuseToReplaceInput(options.board, stage.loop->folder / "cycle");
  }
}

}  // namespace

Json VideoSway(const SwayOptions& options) {
  // A second sway must not take the strip of the first for the unswayed one.
  std::optional<Workroom> turn;
  if (fs::is_directory(options.loop_dir)) {
    turn.emplace(options.loop_dir, "sway");
  }
  const SwayStage stage = LoadSwayStage(options);
  CheckBoardPlace(options, stage);
  if (!stage.loop) {
    CheckFramesOut(options.out,
                   {options.frames, options.reference, options.breathe,
                    options.hold_mask, options.region_mask},
                   kFramesRecord);
  }
  Swayed swayed = SwayOrRefuse(stage);
  WarnOfClipping(stage, swayed);
  const Json record = RecordOf(stage, swayed);
  if (!options.board.empty()) {
    ReplaceFile(options.board, ExtremesBoardPng(stage, swayed));
  }
  if (stage.loop) {
    ReplaceCells(stage, swayed.frames, record);
  } else {
    WriteFrames(options.out, {stage.names, swayed.frames}, kFramesRecord,
                record);
  }
  return record;
}

Json ReplaceCells(const SwayStage& stage, const std::vector<Picture>& cells,
                  const Json& record) {
  const StoredLoop& loop = *stage.loop;
  LoopOptions options{
      .sidecar = loop.sidecar, .name = loop.name, .fit = loop.fit};
  options.sidecar["sway"] = record;
  if (fs::exists(loop.File(kReportEnding))) {
    options.report = ReadJsonObject(loop.File(kReportEnding));
    const Json previews = options.report.value("n_out", Json());
    if (previews.is_number_unsigned()) {
      options.preview_frames = previews.get<int>();
    }
  }
  const Workroom staged(loop.folder);
  const int count = loop.cycle.frame_count;
  Cells shown{.frames =
                  SampleEvenly(count, loop.sidecar["frames"], /*loop=*/true)};
  for (const int frame : shown.frames) shown.pictures.push_back(cells[frame]);
  const WrittenLoop written =
      WriteBesideCycle(loop.cycle, shown, staged.path(), options);
  if (shown.pictures.size() < cells.size()) {  // An export wants them all.
    const Path all = staged.path() / kSwayedFolder;
    fs::create_directory(all);
    ParallelFor(count, [&](int i) {
      WriteFile(all / CycleFrameName(i), EncodePng(cells[i]));
    });
  }
  if (stage.strip.filename() != kUnswayedStrip) {
    fs::copy_file(stage.strip, staged.path() / kUnswayedStrip);
  }
  ReplaceOwnFiles(loop.folder, staged.path(), NothingIsOutdated);
  return written.sidecar;
}

Json InspectSway(const SwayOptions& options, const SwayBoardOptions& boards) {
  const SwayStage stage = LoadSwayStage(options);
  const Swayed swayed = SwayOrRefuse(stage);
  Json record = {{"kind", "sway-inspect"},
                 {"loop_dir", options.loop_dir.string()}};
  record.update(RecordOf(stage, swayed));
  std::vector<BoardCell> cells(swayed.frames.size());
  std::vector<Json> described(cells.size());
  ParallelFor(static_cast<int>(cells.size()), [&](int i) {
    described[i] = DescribeCell(stage, swayed, i);
    cells[i].cell = i;
  });
  record["cells"] = described;
  const Workroom staged(boards.out_dir);
  for (const bool moved : {false, true}) {
    for (BoardCell& cell : cells) cell.moved = moved;
    WriteFile(staged.path() / (moved ? "sway-inspect.moved.png"
                                     : "sway-inspect.source.png"),
              SwayBoardPng(stage, swayed, cells, boards.scale, boards.columns));
  }
  WriteFile(staged.path() / "sway-inspect.json", FormatJson(record));
  ReplaceOwnFiles(boards.out_dir, staged.path(), NothingIsOutdated);
  return record;
}

}  // namespace gambol
