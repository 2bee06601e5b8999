#include "cli/commands.h"
#include "cli/flags/cut_flags.h"
#include "cli/flags/flag_lists.h"
#include "core/limits.h"
#include "job/clip/video_loop.h"

namespace gambol {
namespace {

struct LoopValues {
  VideoLoopOptions options;
  CutFlags cutting{.film = {.name = "loop", .cycle = Cycle::kAuto}};
};

Outcome Run(LoopValues values, const Progress& progress) {
  values.options.film = values.cutting.Options(Anchor::kBody);
  Json report = VideoLoop(values.options, progress);
  report.erase("profile");
  if (report.contains("body_turn")) report["body_turn"].erase("side");
  return {.report = report, .warnings = report["warnings"]};
}

}  // namespace

Command VideoLoopCommand() {
  const auto values = std::make_shared<LoopValues>();
  VideoLoopOptions& options = values->options;
  FilmOptions& film = values->cutting.film;
  const std::vector<Flag> flags = {
      {"--frames-dir", &options.frames_dir, "A folder of keyed frames", true},
      {"--out-dir", &options.out_dir, "Where the loop's files go", true},
      {.name = "--fps",
       .value = &film.fps,
       .help = "The frames' rate (as in the frames.report.json beside them, or "
               "else 24)",
       .range = {{1, kMaxFilmFps}}},
      {"--state", &film.state,
       "What the figure does: walk, run, idle, jump, death or any name"},
      {"--name", &film.name, "What the files are called"},
      {"--report", &options.report, "Where a copy of the report goes"},
      {.name = "--facing",
       .value = &film.facing,
       .help = "The way the figure faces; read from its feet if left out",
       .choices = {"right", "left"}},
      {.name = "--body-height",
       .value = &film.fit.body_height,
       .help = "Scale the standing figure to this many pixels",
       .range = {{8, kMaxClipSide}}}};

  return {.name = "video-loop",
          .purpose = "Cut a seamless loop or a single play from keyed frames",
          .examples = {"gambol video-loop --frames-dir frames/keyed --state "
                       "walk --out-dir walk",
                       "gambol video-loop --frames-dir frames/keyed --state "
                       "death --cycle once --out-dir death"},
          .flags = Joined({flags, values->cutting.Flags()}),
          .run = [values](const Progress& progress) {
            return Run(*values, progress);
          }};
}

}  // namespace gambol
