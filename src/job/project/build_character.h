#pragma once

#include "job/project/build_record.h"
#include "job/project/project.h"

namespace gambol {

struct BuiltCharacter {
  BuildRecord record;  // Its error says why, if the character failed.
  bool changed = false;
};

// Brings one character's folder and exports up to date, or with `force` makes
// them all again. Throws nothing.
[[nodiscard]] BuiltCharacter BuildCharacter(const Project& project,
                                            const CharacterSettings& character,
                                            bool force);

}  // namespace gambol
