#include "cli/flags/filming_flags.h"

#include <algorithm>

#include "cli/flags/choice_flag.h"
#include "job/filming/puppet_provider.h"

namespace gambol {

std::vector<Flag> ViewFlags::Flags(bool required) {
  Flag direction = ChoiceFlag("--direction", &view, "How the figure is seen",
                              kFilmViewNames);
  direction.required = required;
  return {direction, ChoiceFlag("--facing", &leftward,
                                "The way it faces in a side or diagonal view",
                                {{"right", false}, {"left", true}})};
}

Direction ViewFlags::Exact() const {
  const Direction direction = Read();
  if (direction.end_on() == leftward.has_value()) {
    throw UsageError(
        "a side or diagonal view needs --facing; a front or back view takes "
        "none");
  }
  return direction;
}

Direction ViewFlags::Read() const {
  return {view.value_or(FilmView::kSide), leftward.value_or(false)};
}

std::vector<Flag> PortrayalFlags::Flags() {
  return {{"--handed", &handed,
           "Something on one side only: \"the watch=left wrist\""},
          {"--body-plan", &bodies,
           "biped, quadruped or legless; or \"the horse=quadruped\" for each "
           "figure. Read from the picture if left out"},
          {"--phrases", &phrases,
           "A JSON file of sentences to use in place of ours"}};
}

Flag PortrayalFlags::CharacterFlag() {
  return {"--character", &character, "A few words for it: \"a young knight\""};
}

Portrayal PortrayalFlags::Read() const {
  Portrayal who{.character = character, .bodies = ReadPromptedBodies(bodies)};
  std::ranges::transform(handed, std::back_inserter(who.handed),
                         ReadHandedItem);
  return who;
}

std::vector<Flag> PayingFlags(ProviderChoice& choice) {
  return {{"--model", &choice.model, "The provider's model, if not its usual"},
          {.name = "--timeout",
           .value = &choice.timeout,
           .help = "Seconds to wait for a result; a later run resumes it",
           .range = {{1, 86'400}}},
          {"--force", &choice.force,
           "Make it again, keeping what was paid for in previous/"},
          {"--dry-run", &choice.dry_run,
           "List what would be bought, and send nothing"}};
}

std::vector<Flag> VideoProviderFlags(ProviderChoice& choice) {
  return Joined(
      {{{.name = "--provider",
         .value = &choice.name,
         .help = "Who acts it: our puppet, offline and free, or a paid model",
         .choices = VideoProviderNames()},
        DurationFlag(&choice.seconds),
        {.name = "--resolution",
         .value = &choice.resolution,
         .help = "The clip's size",
         .choices = ChoicesOf(kResolutionNames)},
        {.name = "--fault",
         .value = &choice.faults,
         .help = "Have the puppet make a model's mistake, to test a pipeline",
         .choices = ChoicesOf(kPuppetFaultNames)}},
       PayingFlags(choice)});
}

Flag DurationFlag(std::optional<int>* seconds) {
  return {.name = "--duration",
          .value = seconds,
          .help = "Seconds of video (3; an attack 2)",
          .range = {{1, kMaxClipSeconds}}};
}

}  // namespace gambol
