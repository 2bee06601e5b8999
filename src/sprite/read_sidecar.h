#pragma once

#include <optional>

#include "core/files.h"
#include "core/json.h"
#include "sprite/animation.h"
#include "sprite/cells.h"

namespace gambol {

struct SidecarReading {
  Animation cells;  // All but its frames.
  int strip_cells = 0;
  bool crisp = false;  // To be drawn with no filtering.
  cv::Rect source;     // The part of a frame in cycle/ that a cell shows.
  double scale = 1;
  int source_body_height = 0;
  std::optional<CellFit> fit;
};

// The reverse of DescribeStrip. Throws Error, naming `file` and the key, if a
// value is missing or out of range.
[[nodiscard]] SidecarReading ReadSidecar(const Json& sidecar, const Path& file);

// The animation's measures, for frames that are scaled and then shifted. Its
// size and frames are left for the caller to set.
[[nodiscard]] Animation Rescaled(Animation animation, double scale,
                                 cv::Point2d shift = {});

}  // namespace gambol
