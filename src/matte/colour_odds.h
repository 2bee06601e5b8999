#pragma once

#include "image/ycc.h"

namespace gambol {

// For each pixel, how common its colour and those near it are among the pixels
// of `samples`, as a share of them.
[[nodiscard]] cv::Mat1f ColourFrequency(const Planes& planes,
                                        const Mask& samples);

}  // namespace gambol
