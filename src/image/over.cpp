#include "image/over.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "image/pieces.h"
#include "image/premultiply.h"

namespace gambol {

Picture Over(const Picture& picture, cv::Vec3b backdrop) {
  // What shows through each alpha, which also tops that alpha up.
  std::array<std::uint32_t, 256> behind{};
  for (std::uint32_t clear = 0; clear < behind.size(); ++clear) {
    std::uint32_t& pixel = behind[255 - clear] = clear << 24;
    for (int channel = 0; channel < 3; ++channel) {
      pixel |= (backdrop[channel] * clear + 127) / 255 << 8 * channel;
    }
  }
  Picture flat = Premultiply(picture).pixels;
  for (std::uint32_t& pixel :
       std::span(flat.ptr<std::uint32_t>(), flat.total())) {
    pixel += behind[pixel >> 24];
  }
  return flat;
}

void LayOver(const Picture& picture, Picture under) {
  const Mask opaque = Silhouette(picture, 255);
  for (const auto [y, begin, end] : FindRuns(opaque)) {
    std::copy(picture[y] + begin, picture[y] + end, under[y] + begin);
  }
  ForEachInside(Silhouette(picture, 1) ^ opaque, [&](cv::Point at) {
    const cv::Vec4b from = picture(at);
    cv::Vec4b& onto = under(at);
    const int alpha = from[kAlpha];
    for (int channel = 0; channel < kAlpha; ++channel) {
      onto[channel] =
          (from[channel] * alpha + onto[channel] * (255 - alpha) + 127) / 255;
    }
  });
}

}  // namespace gambol
