#include "job/directions/video_stop.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/parallel.h"
#include "core/paths.h"
#include "core/shared_folder.h"
#include "core/workroom.h"
#include "film/keyed_clip.h"
#include "image/premultiply.h"
#include "image/shrink.h"
#include "job/animate/write_move.h"
#include "media/gif.h"
#include "media/webp.h"
#include "motion/flaws.h"
#include "motion/retime.h"
#include "report/index_page.h"
#include "report/own_report.h"
#include "sprite/sidecar.h"
#include "sprite/stored_loop.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kStopReportKind = "video-stop-report";
constexpr std::string_view kStopReportEnding = ".stop.report.json";
constexpr int kReadingSide = 192;  // Pixels.

void CheckInputs(const VideoStopOptions& options, const StoredLoop& loop) {
  RequirePlainName(options.name, "--name");
  RequireExisting(options.frames_dir);
  if (!loop.cycle.loop || !loop.fit) {
    throw Error(
        fmt::format("{} is no loop cut from a clip; give a filmed walk or run, "
                    "or for a picture use gambol animate --state walk_stop",
                    options.loop.string()));
  }
  RefuseToReplaceInput(options.frames_dir, options.out_dir / "cycle");
  for (const Path& input : {options.frames_dir, loop.folder / "."}) {
    if (!fs::exists(options.out_dir) ||
        !fs::equivalent(input, options.out_dir)) {
      continue;
    }
    throw Error(
        fmt::format("{} holds an input, whose frames the stop's would replace; "
                    "choose another --out-dir",
                    options.out_dir.string()));
  }
  if (!options.report.empty()) {
    RequireRoomForReport(options.report, kStopReportKind);
  }
  CheckIndexPage(options.out_dir);
}

Footage Reduced(const Animation& loop, double zoom) {
  const cv::Size size(cvCeil(loop.size.width / zoom),
                      cvCeil(loop.size.height / zoom));
  const cv::Rect covered(0, 0, cvRound(size.width * zoom),
                         cvRound(size.height * zoom));
  std::vector<Premultiplied> frames(loop.frame_count);
  ParallelFor(loop.frame_count, [&](int i) {
    frames[i] = ShrinkByArea(Premultiply(Crop(loop.frame(i), covered)), size);
  });
  return {std::move(frames), loop.fps};
}

// The clip's frames in the order that they play, the standing picture last.
std::vector<int> ChooseFrames(const RunUp& run_up,
                              const VideoStopOptions& options) {
  std::vector<int> frames;
  for (int frame = run_up.entry - 1; frame >= run_up.rest_end;
       frame -= options.speed) {
    frames.push_back(frame);
  }
  if (frames.empty()) frames.push_back(run_up.entry);
  frames.push_back(0);
  const int count = static_cast<int>(frames.size());
  std::vector<int> chosen = SampleEvenly(
      count, std::min(count, options.max_frames.value_or(count)), false);
  for (int& frame : chosen) frame = frames[frame];
  return chosen;
}

// In the loop's frame. The drift goes evenly, so that the figure leaves the
// loop where that has it and comes to stand on its pivot.
Animation Backward(const KeyedClip& clip, const Footage& footage,
                   const Animation& loop, const RunUp& run_up,
                   const std::vector<int>& frames) {
  const double zoom = 1.0 * clip.size().width / footage.frames[0].pixels.cols;
  const Body standing = MeasureBody({clip.At(0)});
  const cv::Point2d last =
      loop.anchor - cv::Point2d(standing.foot_x, standing.bottom);
  std::vector<cv::Point> moves;
  cv::Rect canvas({0, 0}, loop.size);
  for (const int frame : frames) {
    const double share =
        std::max(0.0, (frame + 1.0 - run_up.rest_end) /
                          (run_up.entry + 1 - run_up.rest_end));
    moves.emplace_back(last + (frame == 0 ? 0 : share) *
                                  (run_up.offset * zoom - last));
    canvas |= clip.Reach(frame) + moves.back();
  }
  return {.state = loop.state + "_stop",
          .size = canvas.size(),
          .frame_count = static_cast<int>(frames.size()),
          .frame =
              [&clip, frames, moves, canvas](int i) {
                return Crop(clip.At(frames[i]), canvas - moves[i]);
              },
          .fps = footage.fps,
          .loop = false,
          .anchor = loop.anchor - cv::Point2d(canvas.tl()),
          .view = loop.view,
          .facing = loop.facing};
}

Json FillHeld(Animation& stop, const Footage& footage,
              const std::vector<int>& frames) {
  std::vector<Premultiplied> shown;
  shown.reserve(frames.size());
  for (const int frame : frames) shown.push_back(footage.frames[frame]);
  Timeline timeline = EveryFrame(stop.frame_count, false);
  LeaveOutStalls(FindHeldRuns(shown, false), timeline);
  const Retimed retimed = Retime(stop, Sampled(timeline, stop.frame_count),
                                 stop.fps, {.whole_runs = true});
  stop = retimed.animation;
  return retimed.Describe();
}

}  // namespace

Json VideoStop(const VideoStopOptions& options, const Progress& progress) {
  const StoredLoop loop = ReadLoop(options.loop);
  CheckInputs(options, loop);
  const KeyedClip clip(
      options.frames_dir,
      {.edge_policy = EdgePolicy::kOff, .thumbnail_side = kReadingSide},
      progress);
  const double filmed_fps =
      loop.sidecar.value("source_cut", Json::object()).value("fps", 24.0);
  const Footage footage(clip.thumbnails(), filmed_fps);
  const double zoom = 1.0 * clip.size().width / footage.frames[0].pixels.cols;
  const RunUp run_up =
      FindRunUp(footage, Reduced(loop.cycle, zoom), options.limits);
  const std::vector<int> frames = ChooseFrames(run_up, options);
  Animation stop = Backward(clip, footage, loop.cycle, run_up, frames);
  stop.fps = options.fps.value_or(filmed_fps);

  const Json from_loop = {{"name", loop.name}, {"from_cell", run_up.cell}};
  LoopOptions written{.report = {{"kind", kStopReportKind},
                                 {"frames_dir", options.frames_dir.string()},
                                 {"from_loop", from_loop},
                                 {"rest_end", run_up.rest_end},
                                 {"entry", run_up.entry},
                                 {"run_up_cycles", Rounded(run_up.cycles, 2)},
                                 {"seam", Rounded(run_up.seam, 3)},
                                 {"speed", options.speed},
                                 {"source_frames", frames}},
                      .sidecar = {{"kind", "stop"},
                                  {"hold_last", true},
                                  {"returns", false},
                                  {"from_loop", from_loop}},
                      .name = options.name};
  if (options.fill_held) {
    written.report["held_fill"] = FillHeld(stop, footage, frames);
  }
  const double scale = loop.sidecar["scale"];
  written.fit = {.max_height = kMaxStripWidth,
                 .body_height = cvRound(scale * loop.cycle.body_height),
                 .standing_height = loop.cycle.body_height};

  const Workroom staged(options.out_dir);
  const auto [sidecar, report] = WriteMove(stop, staged.path(), written);
  if (sidecar["subsampled"]) {
    throw Error(
        fmt::format("a strip holds only {} of the stop's {} frames; pass "
                    "--speed 2 or --max-frames",
                    sidecar["frames"].get<int>(), stop.frame_count));
  }
  const Path gif = staged.path() / (options.name + ".gif");
  const Path webp = staged.path() / (options.name + ".webp");
  WriteFile(gif, GifPlayedOnce(ReadFile(gif, UINTMAX_MAX)));
  WriteFile(webp, WebpPlayedOnce(ReadFile(webp, UINTMAX_MAX)));
  WriteIndexPage(staged.path(), options.name);
  fs::rename(staged.path() / (options.name + std::string(kReportEnding)),
             staged.path() / (options.name + std::string(kStopReportEnding)));
  ReplaceOwnFiles(options.out_dir, staged.path(),
                  [](const Path& file) { return *file.begin() == "cycle"; });
  if (!options.report.empty()) ReplaceFile(options.report, FormatJson(report));
  return report;
}

}  // namespace gambol
