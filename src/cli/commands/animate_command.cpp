#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/flags/animate_clip_flags.h"
#include "cli/flags/animate_sprite_flags.h"
#include "cli/flags/choice_flag.h"
#include "cli/flags/direction_flags.h"
#include "cli/flags/export_flags.h"
#include "cli/flags/flag_lists.h"
#include "core/ending.h"
#include "core/names.h"
#include "core/text.h"
#include "job/animate/animate_picture.h"
#include "sprite/overrides.h"

namespace gambol {
namespace {

struct AnimateValues {
  Path input;
  Path out_dir;
  AnimatePictureOptions picture;  // The other routes take what suits them.
  std::optional<int> body_height;
  bool parts = false;
  AnimateSpriteFlags sprites;
  AnimateClipFlags clip;
  ExportFlags exporting;
  DirectionFlags views;
};

AnimatePictureOptions PictureOptions(const AnimateValues& values) {
  RequireUsage(!values.picture.puppet.scale || !values.body_height,
               "--scale and --body-height both set the size; give one");
  AnimatePictureOptions options = values.picture;
  options.puppet.body_height = values.body_height.value_or(kDefaultBodyHeight);
  return options;
}

// Empty if --facing is left out.
std::string FacingName(const AnimateValues& values) {
  const std::optional<Facing> facing = values.picture.puppet.facing;
  return facing ? std::string(NameOf(*facing, kFacingNames)) : "";
}

NamedValues<std::optional<GaitStyle>> NamedStyles() {
  NamedValues<std::optional<GaitStyle>> styles;
  for (const GaitStyle& style : kGaitStyles) {
    styles.emplace_back(kGaitStyleNames[styles.size()], style);
  }
  return styles;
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

bool AsksForAPuppet(const AnimateValues& values) {
  const PuppetOptions& puppet = values.picture.puppet;
  return values.picture.take.frames || values.picture.moves || puppet.style ||
         puppet.travel || puppet.look || puppet.medium || puppet.scale ||
         values.parts;
}

Json RunSprites(const AnimateValues& values, const Path& out_dir) {
  if (AsksForAPuppet(values) || values.body_height || values.clip.given) {
    throw UsageError(
        "drawn sprites are taken as they are; give only --grid, --state, "
        "--fps, --play, --facing and --ground-speed");
  }
  return values.sprites.Run(values.input, out_dir,
                            {.states = values.picture.states,
                             .fps = values.picture.take.fps,
                             .ground_speed = values.picture.take.ground_speed,
                             .facing = FacingName(values)});
}

Outcome RunClip(AnimateValues values, const Path& out_dir,
                const Progress& progress) {
  if (AsksForAPuppet(values) || values.picture.take.ground_speed) {
    throw UsageError(
        "--frames, --ground-speed, --moves, --style, --travel, --look, --paint "
        "and --scale are for a picture, not a clip");
  }
  if (values.picture.states.size() > 1) {
    throw UsageError("a clip holds one move; give --state once");
  }
  FilmOptions& film = values.clip.cutting.film;
  if (!values.picture.states.empty()) {
    film.state = values.picture.states.front();
  }
  film.fps = values.picture.take.fps;
  film.facing = FacingName(values);
  film.fit.body_height = values.body_height;
  Outcome outcome = values.clip.Run(values.input, out_dir, progress);
  outcome.summary += Summarise(outcome.report);
  return outcome;
}

Json RunPicture(const AnimateValues& values, const Path& out_dir,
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

Outcome RunRoute(const AnimateValues& values, const Path& out_dir,
                 const Progress& progress) {
  if (values.views.ReplaceInput(values.input)) {
    RequireUsage(
        !values.parts && values.sprites.grid.empty() && !values.sprites.loop,
        "--parts, --grid and --play do not go with --base");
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

Outcome Run(AnimateValues& values, const Progress& progress) {
  values.picture.states =
      SplitAtCommas(fmt::format("{}", fmt::join(values.picture.states, ",")));
  values.exporting.Check();
  RequireUsage(EndingOf(values.input) != ".toml",
               "animate takes one character; for a project, use gambol build");
  const Path out_dir = values.out_dir.empty() ? Path("out") : values.out_dir;
  Outcome outcome = RunRoute(values, out_dir, progress);
  for (const std::string& warning : StrayOverrides(out_dir)) {
    outcome.warnings.push_back(warning);
    outcome.report["warnings"].push_back(warning);
  }
  values.exporting.RunAfterAnimate(out_dir, outcome, progress);
  return outcome;
}

std::vector<Flag> OwnFlags(AnimateValues& values) {
  AnimatePictureOptions& picture = values.picture;
  PuppetOptions& puppet = picture.puppet;
  return {{"INPUT", &values.input,
           "A picture (flat, PSD, OpenRaster or Aseprite), a cut file, "
           "drawn sprites, a clip or a folder of frames"},
          {"--parts", &values.parts,
           "INPUT is a folder with a PNG for each part, all of one size"},
          {"--out-dir", &values.out_dir, "Where the moves go; out if left out"},
          {"--state", &picture.states,
           "A move to make, or several with commas between. "
           "For a clip, the move it shows"},
          ChoiceFlag("--moves", &picture.moves,
                     "A set of moves to make (basic, unless --state is given)",
                     kMoveSetNames),
          {.name = "--body-height",
           .value = &values.body_height,
           .help = "Reduce a taller figure to this many pixels (512); "
                   "for a clip, scale it to this",
           .range = {{kMinBodyHeight, kMaxBodyHeight}}},
          {.name = "--fps",
           .value = &picture.take.fps,
           .help = "Frames a second (24; idle 12; a clip's own)",
           .range = {{1, kMaxMoveFps}}},
          {.name = "--frames",
           .value = &picture.take.frames,
           .help = "Frames in each move",
           .range = {{kMinMoveFrames, kMaxMoveFrames}}},
          ChoiceFlag("--facing", &puppet.facing,
                     "The way to face, mirroring the picture if need be; "
                     "for a clip or drawn sprites, the way they do face",
                     {{"left", Facing::kLeft}, {"right", Facing::kRight}}),
          {.name = "--ground-speed",
           .value = &picture.take.ground_speed,
           .help = "The game's walking speed, in pixels a second",
           .range = {{1, kMaxGroundSpeed}}},
          ChoiceFlag("--style", &puppet.style, "The manner of walking",
                     NamedStyles()),
          ChoiceFlag("--look", &puppet.look,
                     "gouache adds paper, wobbling edges and a pale fringe",
                     kLookNames),
          {.name = "--scale",
           .value = &puppet.scale,
           .help = "Draw the figure at this many times its size",
           .range = {{0.01, 64}}},
          ChoiceFlag("--paint", &puppet.medium,
                     "The picture's pixels, or traced outlines (auto: "
                     "outlines for enlarged flat art)",
                     kMediumNames),
          ChoiceFlag("--travel", &puppet.travel,
                     "Where a figure seen from the front goes (sideways)",
                     kTravelNames)};
}

}  // namespace

Command AnimateCommand() {
  const auto values = std::make_shared<AnimateValues>();
  return {
      .name = "animate",
      .purpose = "Make a character's moves from a picture or a clip",
      .examples =
          {"gambol animate hero.png --out-dir out",
           "gambol animate hero.png --state walk --style sneaking "
           "--ground-speed 90",
           "gambol animate walk.mp4 --state walk",
           "gambol animate sheet.png --grid 48x64 --state idle --state walk"},
      .flags = Joined({OwnFlags(*values), values->exporting.Flags(),
                       values->sprites.Flags(), values->clip.Flags(),
                       values->views.Flags()}),
      .run = [values](const Progress& progress) {
        return Run(*values, progress);
      }};
}

}  // namespace gambol
