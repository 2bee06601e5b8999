#include "matte/edges.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"

namespace gambol {

Picture LiftFigure(const Comparison& seen, const Mask& figure,
                   const Picture& pixels, Decontam /*decontam*/) {
  const Mask rim = figure - Shrunk(figure, 3);
  return WithAlpha(
      pixels, figure - (rim & (seen.distance < Grown(seen.distance, 2) / 2)));
}

Picture WithAlpha(const Picture& pixels, const Mask& alpha) {
  Picture picture(pixels.size());
  const int width = picture.cols;
  for (int y = 0; y < picture.rows; ++y) {
    const auto* in = pixels.ptr<std::uint32_t>(y);
    const std::uint8_t* cover = alpha[y];
    auto* __restrict out = picture.ptr<std::uint32_t>(y);
    for (int x = 0; x < width; ++x) {
      const std::uint32_t pixel = (in[x] & 0xFFFFFF) | std::uint32_t{cover[x]}
                                                           << 24;
      out[x] = cover[x] == 0 ? 0 : pixel;
    }
  }
  return picture;
}

}  // namespace gambol
