#include "matte/edge_colour.h"

#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

using enum EdgeBand::Ring;
using Spot = EdgeBand::Spot;

// Sigma in pixels of halving chroma and doubling it again, cut off at the
// window.
constexpr double kChromaBlur = 1.4;
constexpr int kChromaWindow = 5;

// The weight of the paint inside, where a solid pixel's own colour has 1.
constexpr float kSharpDoubt = 0.03F;
constexpr float kCoarseDoubt = 0.4F;
constexpr float kUtterDoubt = 1000;

// The mean of the neighbours further in, which are solved already.
EdgeColour PaintInside(EdgeBand& band, const Spot& spot) {
  const int ring = band.RingAt(spot.at);
  EdgeColour sum = cv::v_setzero_f32();
  float count = 0;
  for (const int side : band.sides) {
    const auto inner = static_cast<float>(band.RingAt(spot.at + side) > ring);
    sum += Widened(band.Pixel(spot.at + side)) * cv::v_setall_f32(inner);
    count += inner;
  }
  if (count > 0) return sum / cv::v_setall_f32(count);
  return Widened(ring == kInner1 ? band.Paint(spot.at) : band.Pixel(spot.at));
}

// Any error in alpha leaves the key's hue in an edge, or its opposite. So the
// edge may have no more of either than the paint inside it, or than grey.
EdgeColour WithKeyHueOf(const EdgeColour& inside, const EdgeColour& plate,
                        const EdgeColour& own) {
  const EdgeColour grey = cv::v_setall_f32(kNeutralChroma);
  const EdgeColour key = (plate - grey) * EdgeColour(0, 1, 1, 0);
  const float strength = cv::v_reduce_sum(key * key);
  if (strength < kVividChroma * kVividChroma) return own;
  const float allowed = cv::v_reduce_sum((inside - grey) * key);
  const float found = cv::v_reduce_sum((own - grey) * key);
  const float excess =
      found - std::clamp(found, std::min(allowed, 0.F), std::max(allowed, 0.F));
  return own - key * cv::v_setall_f32(excess / strength);
}

float ChromaDoubt(bool deblurs, Decontam decontam) {
  if (decontam == Decontam::kPalette) return kUtterDoubt;
  return deblurs ? kCoarseDoubt : kSharpDoubt;
}

}  // namespace

void SolveEdgeColour(EdgeBand& band, const YccMatrix& matrix, Decontam decontam,
                     Picture& figure) {
  const bool deblurs = band.coarse_chroma && decontam != Decontam::kOff;
  Mask chroma_alpha = deblurs ? Mask() : band.alpha;
  if (deblurs) {
    cv::GaussianBlur(band.alpha, chroma_alpha, {kChromaWindow, kChromaWindow},
                     kChromaBlur);
  }
  const float doubt = ChromaDoubt(deblurs, decontam);
  const EdgeColour doubts(kSharpDoubt, doubt, doubt, 1);
  for (int ring = kInner3; ring > kClear; --ring) {
    for (const Spot& spot : band.spots[ring]) {
      const std::uint8_t alpha = band.alpha.data[spot.at];
      const float spread = chroma_alpha.data[spot.at];
      if ((spread == 255 && ring > kInner1) ||
          (alpha == 0 && ring == kOuter2)) {
        continue;
      }
      const EdgeColour cover =
          EdgeColour(alpha, spread, spread, 0) * cv::v_setall_f32(1 / 255.F);
      const EdgeColour plate = Widened(spot.plate);
      const EdgeColour inside = PaintInside(band, spot);
      EdgeColour own = plate + ((Widened(band.Pixel(spot.at)) - plate) * cover +
                                (inside - plate) * doubts) /
                                   (cover * cover + doubts);
      if (decontam != Decontam::kOff) own = WithKeyHueOf(inside, plate, own);
      const cv::Vec4b& ycc = band.Pixel(spot.at) = Narrowed(own);
      if (alpha == 0) continue;
      const cv::Vec3f rgb = matrix.ToRgb(cv::Vec3f(ycc[0], ycc[1], ycc[2]));
      figure[0][spot.at] =
          Narrowed({rgb[0], rgb[1], rgb[2], static_cast<float>(alpha)});
    }
  }
}

}  // namespace gambol
