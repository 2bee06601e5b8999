#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "film/handed.h"
#include "film/phrasebook.h"
#include "film/shot_plan.h"

namespace gambol {

constexpr std::array kBodyPlanNames = {"biped", "quadruped", "legless"};
constexpr std::array kStillPoseNames = {"mid-step", "limbs-apart"};

// What one figure in the picture stands on.
struct PromptedBody {
  std::string figure;  // Empty for the character itself.
  std::string plan;    // One of kBodyPlanNames.
};

// Each is "quadruped", or "the horse=quadruped" where there are several.
[[nodiscard]] std::vector<PromptedBody> ReadPromptedBodies(
    const std::vector<std::string>& texts);

// What a prompt says of the character, whatever it does.
struct Portrayal {
  std::string character;
  std::vector<PromptedBody> bodies;  // One biped, if empty.
  std::vector<HandedItem> handed;
  std::string key = "green";
};

struct Prompt {
  std::string text;
  std::map<std::string, std::string> phrases;  // Those used, as they are kept.
};

// `motion` is the user's own words for the move, if any.
[[nodiscard]] Prompt ClipPrompt(const Phrasebook& book, const Portrayal& who,
                                const ShotPlan& shot, const std::string& motion,
                                const std::string& model);

// For redrawing a reference. `pose` is empty or one of kStillPoseNames, and
// `words` are the user's own.
[[nodiscard]] Prompt StillPrompt(const Phrasebook& book, const Portrayal& who,
                                 std::optional<Direction> direction,
                                 const std::string& pose,
                                 const std::string& words);

// What the still must show, since a model makes up whatever it hides.
[[nodiscard]] std::vector<std::string> StillNeeds(const Phrasebook& book,
                                                  const Portrayal& who,
                                                  const ShotPlan& shot);

}  // namespace gambol
