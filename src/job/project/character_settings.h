#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/json_node.h"
#include "job/animate/animate_picture.h"
#include "job/project/move_settings.h"

namespace gambol {

// All that a project file says of one character.
struct CharacterSettings {
  std::string name;
  Path folder;  // The project's.
  Path input;   // Empty if every move has a source of its own.
  AnimatePictureOptions animate;  // If the input is a picture.
  DrawnOptions drawn;             // If it is sprites.
  // A key of its own that suits only the one, or only the other.
  std::string puppet_key;
  std::string drawn_key;
  std::vector<MoveSettings> moves;

  // The character is made again when `written` changes, or one of the
  // `sources`: each file or folder that a key names.
  std::string written;
  std::vector<Path> sources;
};

// The keys that may stand at the top of a project file, for every character.
[[nodiscard]] std::vector<std::string_view> CastWideKeys();

// Throws Error for a key at the top that belongs to one character.
void RequireNoCharacterKeys(const JsonNode& project);

// A key that the character's `table` leaves out is taken from the `project`.
// Paths are relative to `folder`.
[[nodiscard]] CharacterSettings ReadCharacterSettings(const JsonNode& table,
                                                      const JsonNode& project,
                                                      const Path& folder);

}  // namespace gambol
