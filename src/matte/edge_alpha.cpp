#include "matte/edge_alpha.h"

#include <opencv2/imgproc.hpp>
#include <utility>

namespace gambol {
namespace {

using enum EdgeBand::Ring;
using Spot = EdgeBand::Spot;

constexpr int kClimbSteps = 3;  // Pixels from the contour to pure paint.
// Cover this near to none, or to full, is only noise away from it.
constexpr float kNoiseCover = 0.025F;
// The least that alpha falls from one ring to the next one out, of 255.
constexpr int kLeastFall = 64;
// Coarse chroma counts for less than luma, and its edge is steepened by as much
// as it was blurred.
constexpr float kCoarseChromaWeight = 0.22F;
constexpr float kCoarseChromaSteepness = 1.5F;

// Levels of luma.
constexpr int kOpposedLuma = 14;  // This far each side of the plate is no mix.
constexpr int kRinging = 5;
constexpr int kWhiskerContrast = 70;

constexpr float kInkDarkness = 0.5F;  // Of the plate's luma.
constexpr float kHairlineDarkness = 0.8F;
constexpr float kThinnestHairline = 4;  // Times thinner than a pixel.
constexpr int kBehindInk = 3;  // Times the cover of the ink outside it.

EdgeColour Weights(const EdgeBand& band) {
  const float chroma = band.coarse_chroma ? kCoarseChromaWeight : 1;
  return {1, chroma, chroma, 0};
}

// Goes inward for as long as the colour keeps leaving the plate's the same way.
int Climb(EdgeBand& band, const Spot& spot) {
  const EdgeColour way =
      (Widened(band.Pixel(spot.at)) - Widened(spot.plate)) * Weights(band);
  const auto height_at = [&](int at) {
    return cv::v_reduce_sum(way * Widened(band.Pixel(at)));
  };
  const auto luma_offset = [&](int at) {
    return band.Pixel(at)[0] - spot.plate[0];
  };
  const int row = band.ring.cols;
  int at = spot.at;
  float highest = height_at(at);
  for (int step = 0, from = -1; step < kClimbSteps && at != from; ++step) {
    from = at;
    for (const int move :
         {-1, 1, -row, row, -row - 1, -row + 1, row - 1, row + 1}) {
      const int next = from + move;
      if (band.RingAt(next) < band.RingAt(from) ||
          luma_offset(next) * luma_offset(spot.at) <
              -kOpposedLuma * kOpposedLuma) {
        continue;
      }
      const float height = height_at(next);
      at = height > highest ? next : at;
      highest = std::max(highest, height);
    }
    if (band.RingAt(at) == kCore) break;
  }
  return at;
}

cv::Vec4b PurePaint(EdgeBand& band, const Spot& spot) {
  const int peak = Climb(band, spot);
  const cv::Vec4b& seen = band.Pixel(peak);
  const bool is_hairline = std::ranges::all_of(band.sides, [&](int side) {
    return band.RingAt(peak + side) <= kInner1;
  });
  const int darkness = spot.plate[0] - seen[0];
  if (band.RingAt(peak) != kInner1 || !is_hairline || darkness < kOpposedLuma) {
    return seen;
  }
  // A dark line under a pixel wide never shows its own colour; it is taken for
  // ink.
  const float thinning = std::clamp(
      kHairlineDarkness * spot.plate[0] / darkness, 1.F, kThinnestHairline);
  const EdgeColour plate = Widened(spot.plate);
  return Narrowed(plate + (Widened(seen) - plate) * cv::v_setall_f32(thinning));
}

// The spot's alpha by its paint alone, of 255 but not clamped.
int CoverOf(EdgeBand& band, const Spot& spot) {
  const EdgeColour plate = Widened(spot.plate);
  const EdgeColour pure = Widened(band.Paint(spot.at)) - plate;
  const EdgeColour half = pure * cv::v_setall_f32(0.5F);
  const float steep = band.coarse_chroma ? kCoarseChromaSteepness : 1;
  const EdgeColour mixed =
      half + (Widened(band.Pixel(spot.at)) - plate - half) *
                 EdgeColour(1, steep, steep, 0);
  const EdgeColour weighted = pure * Weights(band);
  // Paint of the plate's own colour comes out as solid.
  const float cover = (cv::v_reduce_sum(mixed * weighted) + 1) /
                      (cv::v_reduce_sum(pure * weighted) + 1);
  return cvRound(255 * (cover - kNoiseCover) / (1 - 2 * kNoiseCover));
}

// Gives the spot the mean paint of its neighbours in `ring`, and returns the
// least and most of their alphas.
std::pair<int, int> BorrowPaint(EdgeBand& band, const Spot& spot, int ring) {
  int least = 255;
  int most = 0;
  EdgeColour sum = cv::v_setzero_f32();
  float count = 0;
  for (const int side : band.sides) {
    const int next = spot.at + side;
    if (band.RingAt(next) != ring) continue;
    least = std::min<int>(least, band.alpha.data[next]);
    most = std::max<int>(most, band.alpha.data[next]);
    sum += Widened(band.Paint(next));
    ++count;
  }
  band.Paint(spot.at) =
      count > 0 ? Narrowed(sum / cv::v_setall_f32(count)) : band.Pixel(spot.at);
  return {least, most};
}

void SetAlpha(EdgeBand& band, const Spot& spot, int alpha) {
  band.alpha.data[spot.at] = std::clamp(alpha, 0, 255);
}

// A hairline of ink round pale paint is darker than the plate, so it is no mix
// of the two. It counts as ink by its darkness, and what it rings is solid.
void KeepThinOutlines(EdgeBand& band) {
  Mask behind_ink = Mask::zeros(band.alpha.size());
  for (int ring = kOuter2; ring <= kInner2; ++ring) {
    for (const Spot& spot : band.spots[ring]) {
      const int plate = spot.plate[0];
      const int darkness = plate - band.Pixel(spot.at)[0] - kRinging;
      const bool is_ink =
          darkness > 0 && band.Paint(spot.at)[0] > plate + kOpposedLuma;
      const int own =
          is_ink
              ? cvRound(255 * darkness / (kInkDarkness * plate + kOpposedLuma))
              : 0;
      const int outside = behind_ink.data[spot.at];
      if (own == 0 && outside == 0) continue;
      SetAlpha(
          band, spot,
          std::max({int{band.alpha.data[spot.at]}, own, kBehindInk * outside}));
      for (const int side : band.sides) {
        if (band.RingAt(spot.at + side) != ring + 1) continue;
        std::uint8_t& inside = behind_ink.data[spot.at + side];
        inside = std::min(255, std::max({int{inside}, own, outside}));
      }
    }
  }
}

// A median leaves a clean edge as it is, and takes the grain off a noisy one.
void SmoothGrain(EdgeBand& band) {
  const Mask rough = std::exchange(band.alpha, {});
  cv::medianBlur(rough, band.alpha, 3);
  for (const Spot& spot : band.spots[kInner1]) {  // But a whisker is no grain.
    if (std::abs(band.Paint(spot.at)[0] - spot.plate[0]) < kWhiskerContrast) {
      continue;
    }
    SetAlpha(band, spot,
             std::max(band.alpha.data[spot.at], rough.data[spot.at]));
  }
}

}  // namespace

void SolveEdgeAlpha(EdgeBand& band) {
  for (const Spot& spot : band.spots[kInner1]) {
    band.Paint(spot.at) = PurePaint(band, spot);
    SetAlpha(band, spot, CoverOf(band, spot));
  }
  for (const Spot& spot : band.spots[kInner2]) {
    const int least = BorrowPaint(band, spot, kInner1).first + kLeastFall;
    if (least < 255) SetAlpha(band, spot, std::max(least, CoverOf(band, spot)));
  }
  for (const int ring : {kOuter1, kOuter2}) {
    for (const Spot& spot : band.spots[ring]) {
      const int most = BorrowPaint(band, spot, ring + 1).second - kLeastFall;
      if (most > 0) SetAlpha(band, spot, std::min(most, CoverOf(band, spot)));
    }
  }
  KeepThinOutlines(band);
  if (band.coarse_chroma) SmoothGrain(band);
}

}  // namespace gambol
