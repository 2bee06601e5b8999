#pragma once

#include "core/json.h"
#include "film/prompt.h"
#include "job/character/character.h"

namespace gambol {

// The plan that the character's rig suggests.
[[nodiscard]] std::vector<PromptedBody> BodiesOf(const Character& character);

struct VideoPromptOptions {
  ShotRequest shot;
  Portrayal who;
  std::string motion;
  std::string model;
  Path end_frame;
  Path phrases;
};

// The prompt that a set would send, with the commands that finish a clip made
// from it anywhere else.
[[nodiscard]] Json VideoPrompt(const VideoPromptOptions& options);

}  // namespace gambol
