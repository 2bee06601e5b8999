#pragma once

#include <opencv2/core.hpp>

namespace gambol {

constexpr int kPaperTileSide = 512;  // Pixels.

// The tooth of a sheet of paper, to multiply a picture by: 255 leaves a colour
// as it is. It repeats with no seam, and is the same on every call.
[[nodiscard]] const cv::Mat1b& PaperTile();

}  // namespace gambol
