#include "matte/edges.h"

#include "matte/contour.h"
#include "matte/edge_alpha.h"
#include "matte/edge_colour.h"

namespace gambol {

Picture LiftFigure(const Comparison& seen, const Mask& figure,
                   const Picture& pixels, Decontam decontam) {
  EdgeBand band(seen, HalfCover(seen, figure));
  SolveEdgeAlpha(band);
  Picture lifted = WithAlpha(pixels, band.alpha);
  SolveEdgeColour(band, seen.matrix, decontam, lifted);
  return lifted;
}

Picture LiftFromSurroundings(const Frame& still, const Planes& planes,
                             const Mask& figure, Decontam decontam) {
  Comparison seen{.pixels = planes,
                  .plate = PlateBehind(planes, figure),
                  .matrix = still.matrix(),
                  .coarse_chroma = still.coarse_chroma()};
  seen.distance = Distance(seen.pixels, seen.plate);
  return LiftFigure(seen, figure, still.Pixels(), decontam);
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
