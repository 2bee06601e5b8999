#include "film/states.h"

#include <algorithm>
#include <cctype>
#include <sstream>
#include <string>
#include <utility>

namespace gambol {
namespace {

constexpr StateTraits kRest = {.suits = Cycle::kPinned, .rests = true};
constexpr StateTraits kChange = {.suits = Cycle::kOnce, .terminal = true};
constexpr StateTraits kCollapsing = {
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
          .longest = 1.2,
          .flies = true}},
        {"idle", kRest},
        {"attack", {.suits = Cycle::kPinned}},
        {"death", kCollapsing},
        {"fall", kCollapsing},
        {"land", kChange},
        {"cast", kChange},
        {"hurt_hold", kChange},
        {"transform", kChange},
        {"effect", {.suits = Cycle::kLifetime}},
    });

constexpr auto kOtherNames =
    std::to_array<std::pair<std::string_view, std::string_view>>({
        {"walking", "walk"},
        {"running", "run"},
        {"jog", "run"},
        {"sprint", "run"},
        {"gallop", "run"},
        {"die", "death"},
        {"dying", "death"},
    });

// Words that tell versions of one move apart, as in "walk_left".
constexpr auto kQualifiers = std::to_array<std::string_view>(
    {"left",    "right",    "up",        "down",      "front",     "back",
     "side",    "diagonal", "north",     "south",     "east",      "west",
     "n",       "ne",       "e",         "se",        "s",         "sw",
     "w",       "nw",       "northeast", "southeast", "southwest", "northwest",
     "forward", "slow",     "fast",      "cycle",     "loop"});

}  // namespace

std::string MoveNamedBy(std::string_view state) {
  std::string spaced(state);
  for (char& letter : spaced) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool parts = byte < 0x80 && std::isalpha(byte) == 0;
    letter = parts ? ' ' : static_cast<char>(std::tolower(byte));
  }
  std::string move;
  std::istringstream words(spaced);
  for (std::string word; words >> word;) {
    if (std::ranges::count(kQualifiers, word) > 0) continue;
    move += (move.empty() ? "" : "_") + word;
  }
  for (const auto& [other, name] : kOtherNames) {
    if (move == other) return std::string(name);
  }
  return move;
}

StateTraits TraitsOf(std::string_view state) {
  const std::string move = MoveNamedBy(state);
  for (const auto& [name, traits] : kStates) {
    if (name == move) return traits;
  }
  return {};
}

}  // namespace gambol
