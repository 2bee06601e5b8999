#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <opencv2/core.hpp>
#include <utility>

#include "cli/commands.h"
#include "cli/flags/flag_lists.h"
#include "cli/serve_page.h"
#include "core/ending.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/staged_folder.h"
#include "job/world/open_world.h"
#include "job/world/record_world.h"
#include "job/world/world_site.h"

namespace gambol {
namespace {

constexpr double kDay = 24 * 3600;
constexpr double kLongestFilm = 3600;  // Seconds.

struct WorldValues {
  std::vector<Path> inputs;
  bool alone = false;
  int seed = 1;
  Path init;
  Path out_dir;
  Path record;
  Path log;
  WorldShot shot;
  std::vector<std::string> camera;
  bool frames_a_shot = false;
  bool gives_time = false;
  ServeFlags serve;
};

bool Serves(const WorldValues& values) {
  return values.out_dir.empty() && values.record.empty() && values.log.empty();
}

void CheckFlags(const WorldValues& values) {
  const Path& record = values.record;
  if (!record.empty() && EndingOf(record) != ".mp4" &&
      EndingOf(record) != ".webm" && EndingOf(record) != ".png") {
    throw UsageError("--record must end in .mp4, .webm or .png");
  }
  if (record.empty() &&
      (values.frames_a_shot || (values.gives_time && values.log.empty()))) {
    throw UsageError("the flags for recording need --record");
  }
  if (!record.empty() && values.shot.seconds > kLongestFilm) {
    throw UsageError("--record films an hour at most; lower --seconds");
  }
  if (!record.empty() && record == values.log) {
    throw UsageError("--record and --log need different files");
  }
  if (!values.camera.empty() && !values.shot.follow.empty()) {
    throw UsageError("choose one of --camera and --follow");
  }
  if (!Serves(values) && values.serve.port != 0) {
    throw UsageError("--port is for serving; leave it out to write files");
  }
  if (!values.init.empty() && (!Serves(values) || !values.inputs.empty())) {
    throw UsageError("--init only copies gambol's own world; use it by itself");
  }
}

std::vector<float> RouteOf(const std::vector<std::string>& places) {
  std::vector<float> route;
  for (const std::string& place : places) {
    const char* end = place.data() + place.size();
    if (std::from_chars(place.data(), end, route.emplace_back(NAN)).ptr !=
            end ||
        !std::isfinite(route.back())) {
      throw UsageError("--camera needs a number of units along the plain");
    }
  }
  return route;
}

Outcome Init(const Path& folder) {
  const std::string file = InitWorld(folder).string();
  return {.report = {{"world", file}},
          .summary = fmt::format(
              "Wrote {0}; edit it, then run gambol world {0}", file)};
}

WorldRequest RequestOf(const WorldValues& values) {
  WorldRequest request{.alone = values.alone,
                       .seed = values.seed,
                       .outputs = {values.out_dir, values.record, values.log}};
  std::erase(request.outputs, Path());
  for (const Path& input : values.inputs) {
    RequireFile(input);
    if (EndingOf(input) != ".toml") {
      request.pictures.push_back(input);
    } else if (!std::exchange(request.file, input).empty()) {
      throw UsageError("give one .toml at most");
    }
  }
  return request;
}

Outcome Run(WorldValues values, const Progress& progress) {
  CheckFlags(values);
  if (!values.init.empty()) return Init(values.init);
  values.shot.route = RouteOf(values.camera);
  if (Serves(values) || !values.out_dir.empty()) {
    RequirePage(WorldPage(), "world");
  }
  const MadeWorld world = OpenWorld(RequestOf(values), progress);
  if (Serves(values)) {
    const auto files = WorldSite(world);
    progress("Ready\n", 1);  // The address needs a line of its own.
    return ServeUntilInterrupted({.files = {files.begin(), files.end()}},
                                 values.serve);
  }
  std::vector<std::string> written;
  if (!values.out_dir.empty()) {
    StagedFolder folder(values.out_dir);
    for (const auto& [name, bytes] : WorldSite(world)) {
      WriteFile(folder.path() / name, bytes);
    }
    folder.Commit();
    written.push_back(values.out_dir / "index.html");
  }
  if (!values.record.empty()) {
    RecordWorld(world, values.shot, values.record, progress);
    written.push_back(values.record);
  }
  if (!values.log.empty()) {
    ReplaceFile(values.log,
                WorldLog(world.plan, values.shot.start + values.shot.seconds));
    written.push_back(values.log);
  }
  return {.report = {{"written", written},
                     {"seed", values.seed},
                     {"creatures", world.plan.cast.size()}},
          .summary = fmt::format("Wrote {}", fmt::join(written, " and "))};
}

std::vector<Flag> RecordingFlags(WorldValues& values) {
  WorldShot& shot = values.shot;
  const std::vector<Flag> times = {
      {.name = "--seconds",
       .value = &shot.seconds,
       .help = "How long to film or log",
       .range = {{0.01, kDay}}},
      {.name = "--start",
       .value = &shot.start,
       .help = "Seconds to let pass first; the log has them too",
       .range = {{0, kDay}}}};
  const std::vector<Flag> framing = {
      {.name = "--fps",
       .value = &shot.fps,
       .help = "Frames a second",
       .range = {{1, 60}}},
      {.name = "--width",
       .value = &shot.size.width,
       .help = "In pixels",
       .range = {{200, kMaxClipSide}}},
      {.name = "--height",
       .value = &shot.size.height,
       .help = "In pixels",
       .range = {{200, kMaxClipSide}}},
      {"--camera", &values.camera,
       "A place along the plain, in units; repeat it to pan"},
      {"--follow", &shot.follow, "The name of a creature to stay with"}};
  return Joined({Grouped("Recording", times, &values.gives_time),
                 Grouped("Recording", framing, &values.frames_a_shot)});
}

}  // namespace

Command WorldCommand() {
  const auto values = std::make_shared<WorldValues>();
  const std::vector<Flag> flags{
      {"INPUT", &values->inputs,
       "Pictures to drop onto the plain, and a world.toml in place of "
       "gambol's"},
      {"--alone", &values->alone, "Leave the world's own cast out"},
      {.name = "--seed",
       .value = &values->seed,
       .help = "One seed always gives one history",
       .range = {{0, INT32_MAX}}},
      {"--out-dir", &values->out_dir, "Write a static site instead of serving"},
      {"--record", &values->record, "Film it as .mp4 or .webm, or take a .png"},
      {"--log", &values->log, "Write what happens, as lines of JSON"},
      {"--init", &values->init,
       "Copy gambol's world.toml and cast into a new folder, to edit"}};

  return {
      .name = "world",
      .purpose = "Visit a painted plain where puppets live by themselves",
      .examples = {"gambol world", "gambol world hero.png dog.png",
                   "gambol world my/world.toml --out-dir site",
                   "gambol world --record plain.mp4 --seconds 20 --seed 7"},
      .flags = Joined({flags, values->serve.Flags(), RecordingFlags(*values)}),
      .run = [values](const Progress& progress) {
        return Run(*values, progress);
      }};
}

}  // namespace gambol
