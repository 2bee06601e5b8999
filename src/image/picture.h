#pragma once

#include <opencv2/core.hpp>

namespace gambol {

// 8-bit sRGB in R, G, B, A order, not premultiplied. Like every cv::Mat, a
// copy shares its pixels: functions here never write to a picture passed in.
using Picture = cv::Mat4b;

// The same layout with colour scaled by alpha, for filtering and compositing.
// Its own type, so that the two cannot be mixed up.
struct Premultiplied {
  cv::Mat4b pixels;
};

// 0 is outside and 255 inside; a soft mask has the values between.
using Mask = cv::Mat1b;

constexpr int kAlpha = 3;         // The channel's index.
constexpr int kSolidAlpha = 128;  // From here up, a pixel is inside a shape.
constexpr int kVisibleAlpha = 8;  // From here up, a crop must keep a pixel.

// The pixels whose alpha is at least `least_alpha`.
[[nodiscard]] Mask Silhouette(const Picture& picture,
                              int least_alpha = kSolidAlpha);

// The box round those pixels; empty if there are none.
[[nodiscard]] cv::Rect PaintedBounds(const Picture& picture,
                                     int least_alpha = kVisibleAlpha);

// A copy of `box`, transparent wherever it reaches outside the picture.
[[nodiscard]] Picture Crop(const Picture& picture, cv::Rect box);

// Resamples without letting the colour of clear pixels into the edge.
[[nodiscard]] Picture Resize(const Picture& picture, cv::Size size);

}  // namespace gambol
