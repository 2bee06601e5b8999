#pragma once

#include <optional>
#include <vector>

#include "core/files.h"
#include "sprite/animation.h"

namespace gambol {

// NAME.strip.json, if `path` is that or NAME.strip.png beside it.
[[nodiscard]] std::optional<Path> SidecarOfStrip(const Path& path);

// The cells of a sheet, in reading order, as a move's frames. The anchor and
// the body's height are left for the caller.
[[nodiscard]] Animation FromCells(const Picture& sheet, cv::Size cell,
                                  int first, int count);

// Stands the moves on the lowest paint of the first frame of idle, or else of
// the first move, at the middle of the cell, and takes the body's height from
// that frame.
void StandTogether(std::vector<Animation>& moves);

constexpr double kDrawnFps = 12;  // Where nothing says otherwise: on twos.

// The sidecar needs only `frames`, `w` and `h`. Whatever else it gives is kept.
[[nodiscard]] Animation ReadStrip(const Path& sidecar);

}  // namespace gambol
