#include "cli/flags/direction_flags.h"

#include <fmt/format.h>

#include "cli/flags/choice_flag.h"
#include "cli/flags/flag_lists.h"
#include "core/error.h"
#include "job/directions/animate_directions.h"

namespace gambol {
namespace {

Base ReadBase(const std::string& text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string::npos || equals + 1 == text.size()) {
    throw UsageError(fmt::format(
        "--base {} is not VIEW=FILE, such as front=hero.png", text));
  }
  const std::string view = text.substr(0, equals);
  Base base{.direction = ReadDirection(view), .input = text.substr(equals + 1)};
  const bool is_code = view.size() <= 2;
  base.facing_given = !base.direction.end_on() &&
                      (is_code || view.find('@') != std::string::npos);
  base.is_clip = TakesFilmRoute(base.input);
  return base;
}

void RequireSuitedFlags(const DirectionsOptions& options, bool clip_flags) {
  const AnimatePictureOptions& picture = options.picture;
  if (picture.puppet.facing || picture.puppet.travel || picture.puppet.scale) {
    throw UsageError(
        "--facing, --travel and --scale do not go with --base; name the "
        "views, as side@left, and give --body-height");
  }
  if (std::ranges::none_of(options.bases, &Base::is_clip)) {
    if (clip_flags) {
      throw UsageError(
          "the flags listed under \"For a clip\" do not apply to pictures");
    }
    return;
  }
  if (picture.states.size() != 1 || picture.moves) {
    throw UsageError("a clip holds one move; name it with --state, once");
  }
  if (picture.take.frames || picture.take.ground_speed ||
      !options.clip.film.view.empty()) {
    throw UsageError(
        "--frames, --ground-speed and --view do not go with a clip in --base");
  }
  const PuppetOptions& puppet = picture.puppet;
  RequireUsage(!std::ranges::all_of(options.bases, &Base::is_clip) ||
                   !(puppet.style || puppet.look || puppet.medium),
               "--style, --look and --paint are for a picture, not a clip");
}

std::string Summarise(const Json& report) {
  std::string text;
  for (const Json& source : report["directions"]) {
    text += fmt::format("{:<3}{}{}{}\n", source["direction"].get<std::string>(),
                        source["base"].get<std::string>(),
                        source["mirrored"] ? ", mirrored" : "",
                        source["borrowed"] ? ", borrowed" : "");
  }
  for (const Json& move : report["moves"]) {
    if (move["direction"] != "s") continue;
    text +=
        fmt::format("{:<11}{:>3} frames\n", move["state"].get<std::string>(),
                    move["cycle_frames"].get<int>());
  }
  return text + fmt::format("Open {} to see them play.",
                            report["page"].get<std::string>());
}

}  // namespace

std::vector<Flag> DirectionFlags::Flags() {
  const std::vector<Flag> flags = {
      {"--base", &bases,
       "VIEW=FILE in place of INPUT, for each view: "
       "front, side, back, front_diagonal or "
       "back_diagonal, with @left or @right if need be"},
      ChoiceFlag("--directions", &directions, "How many to make",
                 {{"4", 4}, {"8", 8}}),
      {"--handed", &handed,
       "Something on one side only, such as \"the "
       "watch=left wrist\"; then no view is mirrored"}};
  return Grouped("For several directions", flags, &given);
}

bool DirectionFlags::ReplaceInput(const Path& input) const {
  if (input.empty() && bases.empty()) {
    throw UsageError("INPUT is required, or a --base for each view");
  }
  if (!input.empty() && given) {
    throw UsageError(
        "--base takes the place of INPUT, and --directions and --handed need "
        "it");
  }
  return input.empty();
}

Outcome DirectionFlags::Run(AnimatePictureOptions picture, bool exact_height,
                            AnimateClipFlags clip, const Path& out_dir,
                            const Progress& progress) const {
  FilmOptions& film = clip.cutting.film;
  if (!picture.states.empty()) film.state = picture.states.front();
  film.fps = picture.take.fps;
  picture.puppet.enlarge = exact_height;
  DirectionsOptions options{.directions = directions,
                            .may_mirror = handed.empty(),
                            .picture = picture,
                            .clip = clip.Options()};
  for (const std::string& base : bases) options.bases.push_back(ReadBase(base));
  RequireSuitedFlags(options, clip.given);
  const Json report = AnimateDirections(options, out_dir, progress);
  return {.report = report,
          .summary = Summarise(report),
          .warnings = report["warnings"]};
}

}  // namespace gambol
