#include "cli/commands.h"
#include "cli/flags/repair_flags.h"
#include "core/limits.h"
#include "job/directions/video_stop.h"

namespace gambol {

Command VideoStopCommand() {
  const auto options = std::make_shared<VideoStopOptions>();

  const std::pair<double, double> limit = {0.001, 1e6};
  return {
      .name = "video-stop",
      .purpose =
          "Make a walk's or run's stop from its filmed start, played backward",
      .examples = {"gambol video-stop --frames-dir frames/keyed --loop "
                   "run/loop.strip.json --out-dir stop"},
      .flags =
          {{"--frames-dir", &options->frames_dir,
            "The keyed frames that the loop was cut from", true},
           {"--loop", &options->loop, "The loop's sidecar or folder", true},
           {"--out-dir", &options->out_dir, "Where the stop's files go", true},
           {"--name", &options->name, "What the files are called"},
           {.name = "--speed",
            .value = &options->speed,
            .help = "2 plays every other frame",
            .range = {{1, 2}}},
           {.name = "--max-frames",
            .value = &options->max_frames,
            .help = "At most this many frames, evenly spaced",
            .range = {{2, kMaxClipFrames}}},
           {.name = "--seam-max",
            .value = &options->limits.seam_max,
            .help = "The largest step from the loop into the stop, in the "
                    "loop's steps",
            .range = limit},
           {.name = "--run-up-max",
            .value = &options->limits.run_up_max,
            .help = "The most cycles that the start may take",
            .range = {{0.001, 100}}},
           FillHeldFlag(&options->fill_held),
           {.name = "--fps",
            .value = &options->fps,
            .help = "Frames a second (the clip's)",
            .range = {{1, 240}}},
           {"--report", &options->report, "Where a copy of the report goes"}},
      .run = [options](const Progress& progress) {
        return Outcome{.report = VideoStop(*options, progress)};
      }};
}

}  // namespace gambol
