#include "film/states.h"

#include <algorithm>
#include <cctype>
#include <utility>

namespace gambol {
namespace {

constexpr StateTraits kRest = {.suits = Cycle::kPinned, .rests = true};
constexpr StateTraits kChange = {.suits = Cycle::kOnce, .terminal = true};
constexpr StateTraits kCollapse = {
    .suits = Cycle::kOnce, .terminal = true, .ends_down = true};

constexpr auto kStates =
    std::to_array<std::pair<std::string_view, StateTraits>>({
        {"walk",
         {.suits = Cycle::kPeriodic,
          .shortest = 0.5,
          .floor = 0.6,
          .longest = 1.6}},
        {"run",
         {.suits = Cycle::kPeriodic,
          .shortest = 0.3,
          .floor = 0.35,
          .longest = 1.2}},
        {"idle", kRest},
        {"attack", {.suits = Cycle::kPinned}},
        {"death", kCollapse},
        {"fall", kCollapse},
        {"land", kChange},
        {"cast", kChange},
        {"hurt_hold", kChange},
        {"transform", kChange},
        {"effect", {.suits = Cycle::kLifetime}},
    });

}  // namespace

StateTraits TraitsOf(std::string_view state) {
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  for (const auto& [name, traits] : kStates) {
    if (std::ranges::equal(name, state, {}, {}, lower)) return traits;
  }
  return {};
}

}  // namespace gambol
