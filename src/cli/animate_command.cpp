#include <fmt/format.h>

#include <sstream>

#include "cli/animate_clip_flags.h"
#include "cli/animate_sprite_flags.h"
#include "cli/choices.h"
#include "cli/commands.h"
#include "cli/direction_flags.h"
#include "cli/export_flags.h"
#include "job/animate/animate_picture.h"
#include "sprite/overrides.h"

namespace gambol {
namespace {

struct Values {
  Path input;
  Path out_dir;
  std::vector<std::string> states;
  std::optional<int> body_height;
  TakeOptions take;
  std::string moves;
  std::string facing;
  std::string travel;
  std::string style;
  std::string look;
  std::string paint;
  std::optional<double> scale;
  bool parts = false;
  AnimateSpriteFlags sprites;
  AnimateClipFlags clip;
  ExportFlags exporting;
  DirectionFlags views;
};

AnimatePictureOptions PictureOptions(const Values& values) {
  AnimatePictureOptions options{.states = values.states, .take = values.take};
  PuppetOptions& puppet = options.puppet;
  puppet.body_height = values.body_height.value_or(kDefaultBodyHeight);
  if (!values.moves.empty()) {
    options.moves = Named<MoveSet>(values.moves, kMoveSetNames);
  }
  if (!values.facing.empty()) {
    puppet.facing = Named<Facing>(values.facing, kFacingNames);
  }
  if (!values.travel.empty()) {
    puppet.travel = Named<Travel>(values.travel, kTravelNames);
  }
  if (!values.style.empty()) {
    puppet.style =
        kGaitStyles[Named<std::size_t>(values.style, kGaitStyleNames)];
  }
  if (!values.look.empty()) {
    puppet.look = Named<PaintLook>(values.look, kLookNames);
  }
  if (!values.paint.empty()) {
    puppet.medium = Named<PaintMedium>(values.paint, kMediumNames);
  }
  if (values.scale && values.body_height) {
    throw UsageError("--scale and --body-height both set the size; give one");
  }
  puppet.scale = values.scale;
  return options;
}

std::string Summarise(const Json& report) {
  std::string text;
  for (const Json& move : report["moves"]) {
    text += fmt::format("{:<12}{:>3} frames of {}x{}",
                        move["state"].get<std::string>(),
                        move["cycle_frames"].get<int>(), move["w"].get<int>(),
                        move["h"].get<int>());
    if (move.contains("ground_speed")) {
      text += fmt::format(", {:.0f} px/s", move["ground_speed"].get<double>());
    }
    text += '\n';
  }
  return text + fmt::format("Open {} to see them play.",
                            report["page"].get<std::string>());
}

bool AsksForAPuppet(const Values& values) {
  return values.take.frames || !values.style.empty() ||
         !values.travel.empty() || !values.moves.empty() ||
         !values.look.empty() || !values.paint.empty() || values.scale ||
         values.parts;
}

Json RunSprites(const Values& values, const Path& out_dir) {
  if (AsksForAPuppet(values) || values.body_height || values.clip.given) {
    throw UsageError(
        "drawn sprites are taken as they are; give only --grid, --state, "
        "--fps, --play, --facing and --ground-speed");
  }
  return values.sprites.Run(values.input, out_dir,
                            {.states = values.states,
                             .fps = values.take.fps,
                             .ground_speed = values.take.ground_speed,
                             .facing = values.facing});
}

Outcome RunClip(Values values, const Path& out_dir, const Progress& progress) {
  if (AsksForAPuppet(values) || values.take.ground_speed) {
    throw UsageError(
        "--frames, --ground-speed, --moves, --style, --travel, --look, --paint "
        "and --scale are for a "
        "picture, not a clip");
  }
  if (values.states.size() > 1) {
    throw UsageError("a clip holds one move; give --state once");
  }
  FilmOptions& film = values.clip.cutting.film;
  if (!values.states.empty()) film.state = values.states.front();
  film.fps = values.take.fps;
  film.facing = values.facing;
  film.fit.body_height = values.body_height;
  Outcome outcome = values.clip.Run(values.input, out_dir, progress);
  outcome.summary += Summarise(outcome.report);
  return outcome;
}

Json RunPicture(const Values& values, const Path& out_dir,
                const Progress& progress) {
  if (values.clip.given) {
    RequireFile(values.input);
    throw UsageError(
        "the flags listed under \"For a clip\" do not apply to a picture");
  }
  if (values.parts && std::filesystem::is_regular_file(values.input)) {
    throw UsageError("--parts is for a folder; a layered file needs no flag");
  }
  return AnimatePicture(values.input, out_dir, PictureOptions(values),
                        progress);
}

Outcome RunRoute(const Values& values, const Path& out_dir,
                 const Progress& progress) {
  if (values.views.StandFor(values.input)) {
    return values.views.Run(PictureOptions(values),
                            values.body_height.has_value(), values.clip,
                            out_dir, progress);
  }
  const bool drawn = values.sprites.AppliesTo(values.input);
  if (!drawn && !values.parts && TakesFilmRoute(values.input)) {
    return RunClip(values, out_dir, progress);
  }
  const Json report = drawn ? RunSprites(values, out_dir)
                            : RunPicture(values, out_dir, progress);
  return {.report = report,
          .summary = Summarise(report),
          .warnings = report["warnings"]};
}

std::vector<std::string> SplitAtCommas(const std::vector<std::string>& lists) {
  std::vector<std::string> items;
  for (const std::string& list : lists) {
    std::istringstream words(list + ',');
    for (std::string item; std::getline(words >> std::ws, item, ',');) {
      items.push_back(item);
    }
  }
  return items;
}

Outcome Run(Values& values, const Progress& progress) {
  values.exporting.Check();
  values.states = SplitAtCommas(values.states);
  const Path out_dir = values.out_dir.empty() ? Path("out") : values.out_dir;
  Outcome outcome = RunRoute(values, out_dir, progress);
  for (const std::string& warning : StrayOverrides(out_dir)) {
    outcome.warnings.push_back(warning);
    outcome.report["warnings"].push_back(warning);
  }
  values.exporting.Follow(out_dir, outcome, progress);
  return outcome;
}

}  // namespace

Command AnimateCommand() {
  const auto values = std::make_shared<Values>();
  Command command = {
      .name = "animate",
      .purpose = "Make a character's moves from a picture or a clip",
      .examples =
          {"gambol animate hero.png --out-dir out",
           "gambol animate hero.png --state walk --style sneaking "
           "--ground-speed 90",
           "gambol animate walk.mp4 --state walk",
           "gambol animate sheet.png --grid 48x64 --state idle --state walk"},
      .flags = {{"INPUT", &values->input,
                 "A picture (flat, PSD, OpenRaster or Aseprite), a cut file, "
                 "drawn sprites, a clip or a folder of frames"},
                {"--parts", &values->parts,
                 "INPUT is a folder with a PNG for each part, all of one size"},
                {"--out-dir", &values->out_dir,
                 "Where the moves go; out if left out"},
                {"--state", &values->states,
                 "A move to make, or several with commas between. "
                 "For a clip, the move it shows"},
                {.name = "--moves",
                 .value = &values->moves,
                 .help =
                     "A set of moves to make (basic, unless --state is given)",
                 .choices = ChoicesOf(kMoveSetNames)},
                {.name = "--body-height",
                 .value = &values->body_height,
                 .help = "Reduce a taller figure to this many pixels (512); "
                         "for a clip, scale it to this",
                 .range = {{16, 2048}}},
                {.name = "--fps",
                 .value = &values->take.fps,
                 .help = "Frames a second (24; idle 12; a clip's own)",
                 .range = {{1, 120}}},
                {.name = "--frames",
                 .value = &values->take.frames,
                 .help = "Frames in each move",
                 .range = {{4, 240}}},
                {.name = "--facing",
                 .value = &values->facing,
                 .help = "The way to face, mirroring the picture if need be; "
                         "for a clip or drawn sprites, the way they do face",
                 .choices = {"left", "right"}},
                {.name = "--ground-speed",
                 .value = &values->take.ground_speed,
                 .help = "The game's walking speed, in pixels a second",
                 .range = {{1, 10'000}}},
                {.name = "--style",
                 .value = &values->style,
                 .help = "The manner of walking",
                 .choices = ChoicesOf(kGaitStyleNames)},
                {.name = "--look",
                 .value = &values->look,
                 .help = "gouache adds paper, wobbling edges and a pale fringe",
                 .choices = ChoicesOf(kLookNames)},
                {.name = "--scale",
                 .value = &values->scale,
                 .help = "Draw the figure at this many times its size",
                 .range = {{0.01, 64}}},
                {.name = "--paint",
                 .value = &values->paint,
                 .help = "The picture's pixels, or traced outlines (auto: "
                         "outlines for enlarged flat art)",
                 .choices = ChoicesOf(kMediumNames)},
                {.name = "--travel",
                 .value = &values->travel,
                 .help = "Where a figure seen from the front goes (sideways)",
                 .choices = ChoicesOf(kTravelNames)}},
      .run = [values](const Progress& progress) {
        return Run(*values, progress);
      }};
  std::ranges::copy(values->exporting.Flags(),
                    std::back_inserter(command.flags));
  std::ranges::copy(values->sprites.Flags(), std::back_inserter(command.flags));
  std::ranges::copy(values->clip.Flags(), std::back_inserter(command.flags));
  std::ranges::copy(values->views.Flags(), std::back_inserter(command.flags));
  return command;
}

}  // namespace gambol
