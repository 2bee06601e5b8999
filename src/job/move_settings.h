#pragma once

#include <string>

#include "core/json_node.h"
#include "sprite/drawn_moves.h"

namespace gambol {

// A move that has a source of its own: [characters.NAME.move.STATE].
struct MoveSettings {
  std::string state;
  Path sheet;
  DrawnOptions drawn;
};

// Paths are relative to `folder`. Each file that it names is added to
// `sources`.
[[nodiscard]] MoveSettings ReadMoveSettings(const JsonNode& table,
                                            const Path& folder,
                                            std::vector<Path>& sources);

[[nodiscard]] cv::Size ReadGrid(const JsonNode& node);

// "left" or "right".
[[nodiscard]] std::string ReadSide(const JsonNode& node);

}  // namespace gambol
