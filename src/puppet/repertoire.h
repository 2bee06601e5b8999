#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "puppet/action.h"
#include "puppet/body_plan.h"

namespace gambol {

// A puppet's actions: the built-in ones, in the forms that suit its body, then
// those of its own, which replace any of the same name.
[[nodiscard]] std::vector<Action> Repertoire(const Puppet& puppet,
                                             const BodyPlan& plan);

// The moves that a kind of game needs.
enum class MoveSet : std::uint8_t { kBasic, kPlatformer, kTopDown, kAll };
constexpr std::array<std::string_view, 4> kMoveSetNames{"basic", "platformer",
                                                        "top-down", "all"};

// Idle, walk and run, the set's actions, then the puppet's own.
[[nodiscard]] std::vector<std::string> StatesOf(const Puppet& puppet,
                                                MoveSet set = MoveSet::kBasic);

}  // namespace gambol
