#pragma once

#include <optional>
#include <string>

#include "motion/direction.h"

namespace gambol {

// Something worn or carried on one side only, which a mirror would move.
struct HandedItem {
  std::string item;
  bool own_left = false;
  std::string part = "side";

  [[nodiscard]] bool on_hand() const;
};

// From "the watch=left wrist". Throws Error for anything else.
[[nodiscard]] HandedItem ReadHandedItem(const std::string& text);

struct ItemPlacement {
  std::optional<bool> picture_left;  // Unset in profile.
  std::optional<bool> near;          // Unset from the front or back.
};

[[nodiscard]] ItemPlacement PlaceItem(const HandedItem& item,
                                      Direction direction);

}  // namespace gambol
