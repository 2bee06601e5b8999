#include "cli/commands.h"
#include "cli/flags/choice_flag.h"
#include "cli/flags/filming_flags.h"
#include "job/filming/video_prompt.h"
#include "provider/services.h"

namespace gambol {
namespace {

struct PromptValues {
  VideoPromptOptions options{.model = std::string(kXaiVideoModel)};
  ViewFlags direction;
  PortrayalFlags portrayal;
  Path still;

  std::string key = "green";
  bool no_last_frame = false;
  bool unpinned = false;
};

Outcome Run(PromptValues values) {
  VideoPromptOptions& options = values.options;
  options.who = values.portrayal.Read();
  options.who.key = values.key;
  options.phrases = values.portrayal.phrases;
  if (options.who.bodies.empty() && !values.still.empty()) {
    options.who.bodies = BodiesOf(LoadCharacter(values.still));
  }
  ShotRequest& shot = options.shot;
  shot.direction = values.direction.Read();
  shot.has_end_frame = !options.end_frame.empty();

  if (values.no_last_frame) shot.pinning = Pinning::kImpossible;
  if (values.unpinned) shot.pinning = Pinning::kWaived;
  const Json report = VideoPrompt(options);
  return {.report = report,
          .summary = report["prompt"],
          .warnings = report["warnings"]};
}

}  // namespace

Command VideoPromptCommand() {
  const auto values = std::make_shared<PromptValues>();
  VideoPromptOptions& options = values->options;
  const std::vector<Flag> flags = {
      {"--state", &options.shot.state, "The move: walk, attack or any name",
       true},
      values->portrayal.CharacterFlag(),
      {"--motion", &options.motion, "Your own sentences for the move"},
      ChoiceFlag("--play", &options.shot.play,
                 "How the move plays, if not as its state does",
                 kPlayModeNames),
      {"--end-frame", &options.end_frame, "The pose that a once-hold ends in"},
      {"--still", &values->still, "The picture, to read its body plan from"},
      {"--model", &options.model, "A Lite model is told to walk calmly"},
      DurationFlag(&options.shot.seconds),
      {"--no-last-frame", &values->no_last_frame,
       "The clip's maker cannot end it on a picture: refuse a move that must"},
      {"--unpinned", &values->unpinned,
       "Film such a move anyway, and search for its loop"},
      {.name = "--key",
       .value = &values->key,
       .help = "The canvas's colour",
       .choices = {"green", "magenta", "blue", "white"}}};
  return {
      .name = "video-prompt",
      .purpose = "Write the prompt that has a video model act a move",
      .examples = {"gambol video-prompt --direction side --state walk",
                   "gambol video-prompt --direction front --state punch "
                   "--play once-return --motion \"It throws a jab.\" --json"},
      .flags = Joined({values->direction.Flags(/*required=*/true), flags,
                       values->portrayal.Flags()}),
      .run = [values](const Progress&) { return Run(*values); }};
}

}  // namespace gambol
