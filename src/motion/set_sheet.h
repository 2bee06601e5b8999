#pragma once

#include <span>

#include "core/json.h"
#include "motion/direction.h"
#include "sprite/animation.h"

namespace gambol {

struct SheetRow {
  Direction direction;
  Animation cells;
};

struct SetSheet {
  Picture picture;
  cv::Size cell;
  cv::Point anchor;  // In every cell; it is in the middle across.
  Json record;
};

// One row for each direction, in the order given, and one column for each
// frame. Nothing is scaled: each row is placed by its pivot. Throws Error if
// the sheet would be past the limits of a picture.
[[nodiscard]] SetSheet LaySheet(std::span<const SheetRow> rows);

}  // namespace gambol
