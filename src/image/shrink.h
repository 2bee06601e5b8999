#pragma once

#include "image/picture.h"

namespace gambol {

// Each pixel is the mean of the area it covers, as with OpenCV's INTER_AREA,
// which is several times slower unless the sizes divide.
[[nodiscard]] Premultiplied ShrinkByArea(const Premultiplied& image,
                                         cv::Size size);

// As with OpenCV's INTER_CUBIC, which is several times slower.
[[nodiscard]] Premultiplied EnlargeByCubic(const Premultiplied& image,
                                           cv::Size size);

}  // namespace gambol
