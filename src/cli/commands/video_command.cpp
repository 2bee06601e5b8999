#include "cli/commands.h"
#include "cli/flags/choice_flag.h"
#include "cli/flags/filming_flags.h"
#include "film/canvas.h"
#include "job/filming/single_purchase.h"
#include "provider/services.h"

namespace gambol {
namespace {

struct GenValues {
  GenOptions options{.provider = {.name = ""}};

  ViewFlags direction;
  PortrayalFlags portrayal;
  std::string key = "auto";
};

Outcome RunGen(GenValues values) {
  GenOptions& options = values.options;
  if (values.direction.view) {
    options.direction = values.direction.Exact();
  } else if (values.direction.leftward.has_value()) {
    throw UsageError("--facing needs --direction");
  } else if (options.words.empty() && options.pose.empty()) {
    throw UsageError("say what to draw with --prompt, --direction or --pose");
  }

  options.who = values.portrayal.Read();
  options.who.key = values.key;
  options.phrases = values.portrayal.phrases;
  RequireUsage(options.facing_fix == FacingFix::kNone ||
                   (options.direction && !options.direction->end_on()),
               "--facing-fix needs a side or diagonal --direction");
  RequireUsage(
      options.facing_fix != FacingFix::kMirror || options.who.handed.empty(),
      "a mirror would move a --handed item to the other side; use "
      "--facing-fix regen");
  const Json report = MakeStill(options);
  return {.report = report, .warnings = report["warnings"]};
}

}  // namespace

Command VideoCommand() {
  const auto options = std::make_shared<VideoOptions>();
  const std::vector<Flag> flags = {
      {"--image", &options->image, "The first frame, from video-canvas", true},
      {"--out", &options->out, "The clip, an MP4", true},
      {"--last-frame", &options->last_frame, "A picture to end on"},
      {"--prompt-file", &options->prompt_file, "The words, from video-prompt"},
      {"--state", &options->state,
       "The move, which sets the usual length and is what a puppet acts"}};
  return {.name = "video",
          .purpose = "Have a canvas acted as a clip",
          .examples = {"gambol video --image canvas.png --state walk --out "
                       "clip.mp4",
                       "gambol video --provider xai --image canvas.png "
                       "--prompt-file prompt.txt --out clip.mp4"},
          .flags = Joined({flags, VideoProviderFlags(options->provider)}),
          .run = [options](const Progress&) {
            return Outcome{.report = MakeVideo(*options)};
          }};
}

Command GenCommand() {
  const auto values = std::make_shared<GenValues>();
  GenOptions& options = values->options;
  const std::vector<Flag> flags = {
      {.name = "--provider",
       .value = &options.provider.name,
       .help = "The paid service that draws it",
       .required = true,
       .choices = ImageServiceNames()},
      {"--ref", &options.references, "A picture of the character", true},
      {"--out", &options.out, "The new picture, a PNG", true},
      {"--prompt", &options.words, "Your own words"},
      ChoiceFlag("--facing-fix", &options.facing_fix,
                 "What to do with a picture that faces the other way; regen "
                 "pays for one more",
                 kFacingFixNames),
      {.name = "--pose",
       .value = &options.pose,
       .help = "mid-step starts a walk well; limbs-apart makes a good puppet",
       .choices = ChoicesOf(kStillPoseNames)},
      {.name = "--key",
       .value = &values->key,
       .help = "The background to ask for; auto is one that the figure lacks",
       .choices = ChoicesOf(kCanvasKeyNames)}};
  return {
      .name = "gen",
      .purpose = "Have an image model redraw a character in another view",
      .examples = {"gambol gen --provider openai --ref hero.png --direction "
                   "back --pose limbs-apart --out back.png"},
      .flags =
          Joined({flags, values->direction.Flags(/*required=*/false),
                  values->portrayal.Flags(), PayingFlags(options.provider)}),
      .run = [values](const Progress&) { return RunGen(*values); }};
}

}  // namespace gambol
