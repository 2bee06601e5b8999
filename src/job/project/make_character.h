#pragma once

#include <string>
#include <vector>

#include "job/project/character_settings.h"

namespace gambol {

struct MadeCharacter {
  Json sidecars = Json::array();  // One for each move.
  std::vector<std::string> warnings;
};

// Makes each of a project's character's moves by its own route, as loop folders
// in `folder`.
[[nodiscard]] MadeCharacter MakeCharacter(const CharacterSettings& character,
                                          const Path& folder);

// What that would order for the filmed moves, as Purchase describes it. Changes
// nothing, and throws Error if a source is missing or an order would be
// refused.
[[nodiscard]] std::vector<Json> QuoteCharacter(
    const CharacterSettings& character, const Path& folder);

}  // namespace gambol
