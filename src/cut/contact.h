#pragma once

#include <array>

#include "cut/claims.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {

// Without the paint that is too faint to see, which holds nothing on.
[[nodiscard]] inline Claims SeenClaims(const Paintwork& paint,
                                       const Claims& claims) {
  Claims seen = claims.clone();
  seen.setTo(kUnclaimed, ~Silhouette(paint.figure, kSolidAlpha / 2));
  return seen;
}

// The part, other than `owner`, that a piece touches most; kUnclaimed if none.
// `weigh` is given each pixel of the piece and one that touches it.
template <class Weigh>
[[nodiscard]] int ChiefNeighbour(const Claims& claims, const Piece& piece,
                                 int owner, Weigh weigh) {
  std::array<float, kUnclaimed> touching{};
  piece.ForEach([&](cv::Point pixel) {
    ForEachAround(pixel, 1, claims.size(), [&](cv::Point other) {
      if (claims(other) == owner || claims(other) == kUnclaimed) return;
      touching[claims(other)] += weigh(pixel, other);
    });
  });
  const auto* const most = std::ranges::max_element(touching);
  return *most > 0 ? static_cast<int>(most - touching.begin()) : kUnclaimed;
}

}  // namespace gambol
