#include "matte/brightness.h"

#include "image/premultiply.h"

namespace gambol {

constexpr int kBlackNoise = 2;  // Levels that compression leaves on black.

Picture AlphaFromBrightness(const Picture& on_black) {
  Premultiplied light = Premultiply(on_black);
  for (cv::Vec4b& pixel : std::span(light.pixels[0], light.pixels.total())) {
    const std::uint8_t brightest = std::max({pixel[0], pixel[1], pixel[2]});
    pixel[kAlpha] = brightest > kBlackNoise ? brightest : 0;
  }
  return Unpremultiply(light);
}

}  // namespace gambol
