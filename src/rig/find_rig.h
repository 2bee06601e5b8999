#pragma once

#include <optional>
#include <string>
#include <vector>

#include "image/picture.h"
#include "rig/rig.h"

namespace gambol {

// What a person has said about a figure, in the picture's pixels. Whatever is
// given is taken as true and steers the rest.
struct RigHints {
  std::optional<std::vector<Vec2>> feet;  // All that show; empty means legless.
  std::optional<Facing> facing;
  std::optional<View> view;
  std::optional<Vec2> head;  // Its middle.
};

struct Reading {
  Rig rig;
  double confidence = 0;            // From 0, a guess, to 1.
  std::vector<std::string> doubts;  // Each says what to check, for a person.
};

// Finds the body in a figure on transparency. Throws Error if there is no
// paint at all.
[[nodiscard]] Reading FindRig(const Picture& figure,
                              const RigHints& hints = {});

}  // namespace gambol
