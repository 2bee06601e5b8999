#pragma once

#include "image/picture.h"

namespace gambol {

// How far the part of `from` inside `box` has moved in `to`, to a fraction of
// a pixel. The search goes `reach` pixels each way from `guess`.
[[nodiscard]] cv::Point2d FindShift(const Premultiplied& from,
                                    const Premultiplied& to, cv::Rect box,
                                    cv::Point guess, cv::Size reach);

}  // namespace gambol
