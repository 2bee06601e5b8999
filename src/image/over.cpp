#include "image/over.h"

#include <array>
#include <cstdint>
#include <span>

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
  for (int y = 0; y < picture.rows; ++y) {
    const cv::Vec4b* from = picture[y];
    cv::Vec4b* onto = under[y];
    for (int x = 0, width = picture.cols; x < width; ++x) {
      const int alpha = from[x][kAlpha];
      if (alpha == 255) onto[x] = from[x];
      if (alpha == 255 || alpha == 0) continue;
      for (int channel = 0; channel < kAlpha; ++channel) {
        onto[x][channel] = (from[x][channel] * alpha +
                            onto[x][channel] * (255 - alpha) + 127) /
                           255;
      }
    }
  }
}

}  // namespace gambol
