#include "motion/specks.h"

#include "core/parallel.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr double kLargestSpeck = 0.03;  // Of the figure's area.

Premultiplied Swept(const Premultiplied& frame) {
  const std::vector<Piece> pieces =
      FindPieces(Silhouette(frame.pixels, kVisibleAlpha));
  const auto is_speck = [&](const Piece& piece) {
    return piece.area < kLargestSpeck * pieces.front().area;
  };
  if (std::ranges::none_of(pieces, is_speck)) return frame;
  cv::Mat4b swept = frame.pixels.clone();
  for (const Piece& piece : pieces) {
    if (is_speck(piece)) piece.ForEach([&](cv::Point at) { swept(at) = {}; });
  }
  return {swept};
}

}  // namespace

std::optional<Footage> WithoutSpecks(const Footage& footage) {
  std::vector<Premultiplied> frames(footage.count());
  ParallelFor(footage.count(),
              [&](int i) { frames[i] = Swept(footage.frames[i]); });
  const auto pixels = [](const Premultiplied& frame) {
    return frame.pixels.data;
  };
  if (std::ranges::equal(frames, footage.frames, {}, pixels, pixels)) {
    return std::nullopt;
  }
  return Footage(std::move(frames), footage.fps);
}

}  // namespace gambol
