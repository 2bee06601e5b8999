#include "matte/edge_band.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"

namespace gambol {

EdgeBand::EdgeBand(const Comparison& seen, const Mask& cover)
    : coarse_chroma(seen.coarse_chroma),
      sides({-1, 1, -cover.cols, cover.cols}),
      ring(Mask::zeros(cover.size())),
      pixels(cover.size()),
      paint(cover.size()),
      alpha(cover.clone()) {
  // A pixel's ring is how many of these nested masks hold it.
  std::array<Mask, kCore + 1> nested;
  nested[kInner1] = alpha;
  for (int i = kOuter1; i > kClear; --i) {
    nested[i] = GrownAtSides(nested[i + 1]);
  }
  for (int i = kInner2; i <= kCore; ++i) {
    nested[i] = ShrunkAtSides(nested[i - 1]);
  }
  // The border is left as it is, so that every spot has all its neighbours.
  Mask band = nested[kOuter2] & ~nested[kCore];
  cv::rectangle(band, cv::Rect({}, band.size()), 0);
  std::uint8_t* __restrict count = ring.data;
  const std::size_t total = ring.total();
  for (int i = kOuter2; i <= kCore; ++i) {
    const std::uint8_t* held = nested[i].data;
    for (std::size_t at = 0; at < total; ++at) count[at] += held[at] & 1;
  }
  cv::rectangle(ring, cv::Rect({}, ring.size()), kClear);

  const auto at_pixel = [](const Planes& planes, cv::Point at) {
    return cv::Vec4b(planes[0](at), planes[1](at), planes[2](at));
  };
  ForEachInside(band, [&](cv::Point at) {
    spots[ring(at)].push_back(
        {at.y * cover.cols + at.x, at_pixel(seen.plate, at)});
  });
  // Only this much is ever read, since a climb stops on reaching the core.
  ForEachInside(Grown(band, 1),
                [&](cv::Point at) { pixels(at) = at_pixel(seen.pixels, at); });
}

}  // namespace gambol
