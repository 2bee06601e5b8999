#include "job/animate/picture_steps.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/parallel.h"
#include "job/character/trusted_rig.h"
#include "puppet/animator.h"

namespace gambol {

namespace {

// The gait itself, or its start or stop.
bool IsOfGait(const std::string& state, const std::string& gait) {
  return state == gait || state == gait + "_start" || state == gait + "_stop";
}

}  // namespace

std::vector<std::string> WarningsAbout(const Character& character) {
  std::vector<std::string> warnings = character.reading.doubts;
  if (IsUnclear(character.reading)) {
    warnings.push_back(fmt::format(
        "the body is unclear, so the figure moves as one piece; to "
        "give it legs, list its \"feet\" in {}",
        character.cut_file.value_or(CutFileBeside(character.picture))
            .filename()
            .string()));
  }
  return warnings;
}

std::vector<Take> RecordAll(const MadePuppet& made,
                            const AnimatePictureOptions& options) {
  const Puppet& puppet = made.cut.puppet;
  std::vector<std::string> asked;
  if (options.moves || options.states.empty()) {
    asked = StatesOf(puppet, options.moves.value_or(MoveSet::kBasic));
  }
  asked.insert(asked.end(), options.states.begin(), options.states.end());
  std::vector<std::string> states;
  const std::vector<std::string> known = StatesOf(puppet, MoveSet::kAll);
  for (std::string& state : asked) {
    if (std::ranges::count(known, state) == 0) state = cv::toLowerCase(state);
    if (std::ranges::count(states, state) +
            std::ranges::count(options.left_out, state) ==
        0) {
      states.push_back(state);
    }
  }
  const bool walks = std::ranges::any_of(
      states, [](const std::string& state) { return IsOfGait(state, "walk"); });
  std::vector<Take> takes(states.size());
  ParallelFor(static_cast<int>(states.size()), [&](int index) {
    TakeOptions take = options.take;
    if (take.ground_speed) *take.ground_speed /= made.magnification;
    if (take.ground_speed && walks && IsOfGait(states[index], "run")) {
      const Paces paces = Animator(puppet).paces();
      *take.ground_speed *= paces.run.speed / paces.walk.speed;
    }
    takes[index] = Record(puppet, states[index], take);
  });
  return takes;
}

}  // namespace gambol
