#include "matte/brightness.h"

#include <span>

#include "image/pieces.h"
#include "image/premultiply.h"

namespace gambol {

constexpr int kBlackNoise = 2;  // Levels that compression leaves on black.

// Levels. A patch that is nowhere this bright is noise as well.
constexpr int kDimmestLight = 16;

Picture AlphaFromBrightness(const Picture& on_black) {
  Premultiplied light = Premultiply(on_black);
  for (cv::Vec4b& pixel : std::span(light.pixels[0], light.pixels.total())) {
    const std::uint8_t brightest = std::max({pixel[0], pixel[1], pixel[2]});
    pixel[kAlpha] = brightest > kBlackNoise ? brightest : 0;
  }
  Mask alpha;
  cv::extractChannel(light.pixels, alpha, kAlpha);
  for (const Piece& piece : FindPieces(alpha > 0)) {
    if (piece.Most(alpha) >= kDimmestLight) continue;
    piece.ForEach([&](cv::Point at) { light.pixels(at) = {}; });
  }
  return Unpremultiply(light);
}

}  // namespace gambol
