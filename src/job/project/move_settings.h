#pragma once

#include <string>

#include "core/json_node.h"
#include "job/project/filmed_move.h"
#include "job/sway/soft_motion.h"
#include "sprite/drawn_moves.h"

namespace gambol {

// [characters.NAME.move.STATE]. With no sheet, clip or film, it is the
// puppet's.
struct MoveSettings {
  std::string state;
  Path sheet;
  DrawnOptions drawn;  // Its facing is also a clip's.
  Path clip;
  std::optional<FilmedMove> film;
  SoftMotion soft;

  [[nodiscard]] bool has_source() const {
    return !sheet.empty() || !clip.empty() || film;
  }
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
