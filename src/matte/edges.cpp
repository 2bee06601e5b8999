#include "matte/edges.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "matte/contour.h"

// Each pixel of an edge is a mix of the plate and the paint just inside it.
// Alpha comes mostly from luma, which video keeps sharp. Colour is then solved
// from the inside out, with alpha blurred as the codec blurred the chroma.

namespace gambol {
namespace {

// Rings of pixels about the contour at half cover.
enum Ring : std::uint8_t {
  kClear,
  kOuter2,
  kOuter1,
  kInner1,
  kInner2,
  kInner3,
  kCore
};

constexpr int kClimbSteps = 3;      // Pixels from the contour to pure paint.
constexpr float kOpposedLuma = 14;  // Levels each side of the plate.
constexpr float kRinging =
    5;  // Levels of darkness beside a pale edge that mean nothing.
constexpr float kInkDarkness = 0.5F;  // Of the plate's luma.
constexpr float kBehindInk = 3;       // Times the ink's cover.
// Cover this near to none, or to full, is only noise away from it.
constexpr float kNoiseCover = 0.025F;
// The least that alpha falls from one ring to the next one out.
constexpr float kLeastFall = 0.25F;

// How far each channel can be trusted.
struct Channels {
  float chroma_weight;     // Beside luma, in finding alpha.
  float chroma_steepness;  // Makes up for the blur of its edge.
  float chroma_blur;       // Sigma, in pixels.
  float chroma_doubt;      // The weight of the paint inside, in finding colour.
};
constexpr Channels kSharpChroma = {1, 1, 0, 0.03F};
constexpr Channels kCoarseChroma = {0.22F, 1.5F, 1.25F, 0.4F};
constexpr float kLumaDoubt = 0.03F;
constexpr float kNoTrust = 1000;

using Colour = cv::Vec4f;  // Luma and chroma; the fourth is padding.

// Any error in alpha leaves the key's hue in an edge, or its opposite. So the
// edge may have no more of either than the paint inside it, or than grey.
void KeepKeyHueWithin(const Colour& inside, const Colour& plate, Colour& own) {
  const auto chroma = [](const Colour& colour) {
    return cv::Vec2f(colour[1] - kNeutralChroma, colour[2] - kNeutralChroma);
  };
  const cv::Vec2f key = chroma(plate);
  const float strength = key.dot(key);
  if (strength < kVividChroma * kVividChroma) return;
  const float allowed = chroma(inside).dot(key);
  const float found = chroma(own).dot(key);
  const float excess =
      found - std::clamp(found, std::min(allowed, 0.F), std::max(allowed, 0.F));
  own[1] -= excess / strength * key[0];
  own[2] -= excess / strength * key[1];
}

class EdgeSolver {
 public:
  EdgeSolver(const Comparison& seen, const Mask& cover)
      : seen_(seen),
        channels_(seen.coarse_chroma ? kCoarseChroma : kSharpChroma),
        sides_({-1, 1, -cover.cols, cover.cols}),
        alpha_(cover.clone()),
        paint_(cover.size()) {
    const std::array<cv::Mat, 4> planes = {seen.pixels[0], seen.pixels[1],
                                           seen.pixels[2], cover};
    cv::merge(planes.data(), planes.size(), pixels_);
    FindRings(cover);
  }

  const Mask& SolveAlpha() {
    for (const Spot& spot : rings_[kInner1]) {
      paint_[0][spot.at] = pixels_[0][Climb(spot)];
      SetAlpha(spot, CoverOf(spot));
    }
    for (const Spot& spot : rings_[kInner2]) {
      const float beside = BorrowPaint(spot, kInner1).least;
      SetAlpha(spot, std::max(CoverOf(spot), beside + kLeastFall));
    }
    for (const Ring ring : {kOuter1, kOuter2}) {
      for (const Spot& spot : rings_[ring]) {
        const float beside = BorrowPaint(spot, Ring(ring + 1)).most;
        SetAlpha(spot, std::min(CoverOf(spot), beside - kLeastFall));
      }
    }
    KeepThinOutlines();
    // A median leaves a clean edge as it is, and takes the grain off a noisy
    // one.
    if (seen_.coarse_chroma) cv::medianBlur(alpha_.clone(), alpha_, 3);
    return alpha_;
  }

  // Writes the edge's own colour into `figure`, which already has its alpha.
  void SolveColour(Decontam decontam, Picture& figure) {
    Mask blurred = alpha_;
    float doubt =
        decontam == Decontam::kPalette ? kNoTrust : channels_.chroma_doubt;
    if (decontam == Decontam::kOff) {
      doubt = kLumaDoubt;
    } else if (channels_.chroma_blur > 0) {
      blurred = Mask();
      cv::GaussianBlur(alpha_, blurred, {7, 7}, channels_.chroma_blur);
    }
    const Colour doubts(kLumaDoubt, doubt, doubt, 1);
    const int innermost = seen_.coarse_chroma ? kInner3 : kInner2;
    for (int ring = innermost; ring > kClear; --ring) {
      for (const Spot& spot : rings_[ring]) {
        const float chroma_cover = blurred[0][spot.at];
        const Colour cover =
            Colour(alpha_[0][spot.at], chroma_cover, chroma_cover) *
            (1 / 255.F);
        const Colour plate = spot.plate;
        const Colour inside = PaintInside(spot) - plate;
        Colour own = Offset(spot, spot.at).mul(cover) + inside.mul(doubts);
        for (int c = 0; c < 4; ++c) {
          own[c] = plate[c] + own[c] / (cover[c] * cover[c] + doubts[c]);
        }
        if (decontam != Decontam::kOff)
          KeepKeyHueWithin(plate + inside, plate, own);
        pixels_[0][spot.at] = own;
        if (const std::uint8_t alpha = alpha_[0][spot.at]) {
          const cv::Vec3b rgb = seen_.matrix.ToRgb({own[0], own[1], own[2]});
          figure[0][spot.at] = {rgb[0], rgb[1], rgb[2], alpha};
        }
      }
    }
  }

 private:
  struct Spot {
    int at;  // Counted along the rows.
    cv::Vec4b plate;
  };
  struct AlphaRange {
    float least = 1;
    float most = 0;
  };

  void FindRings(const Mask& cover) {
    ring_ = cover & 1;
    Mask grown = cover;
    Mask shrunk = cover;
    for (int ring = kInner1; ring < kCore; ++ring) {
      shrunk = ShrunkAtSides(shrunk);

      cv::add(ring_, shrunk & 1, ring_);
      if (ring == kInner3) break;
      grown = GrownAtSides(grown);
      cv::add(ring_, grown & 1, ring_);
    }
    // The border is left as it is, so that every spot has all its neighbours.
    Mask band = grown - shrunk;
    cv::rectangle(band, cv::Rect({}, band.size()), 0);
    for (Mask line : {Mask(ring_.row(0)), Mask(ring_.row(ring_.rows - 1)),
                      Mask(ring_.col(0)), Mask(ring_.col(ring_.cols - 1))}) {
      line = kClear;
    }
    ForEachInside(band, [&](cv::Point at) {
      const Planes& plate = seen_.plate;
      rings_[ring_(at)].push_back({at.y * cover.cols + at.x,
                                   {plate[0](at), plate[1](at), plate[2](at)}});
    });
  }

  [[nodiscard]] Colour Offset(const Spot& spot, int at) const {
    return Colour(pixels_[0][at]) - Colour(spot.plate);
  }

  // Goes inward for as long as the colour keeps leaving the plate's the same
  // way.
  [[nodiscard]] int Climb(const Spot& spot) const {
    const Colour way =
        Offset(spot, spot.at)
            .mul({1, channels_.chroma_weight, channels_.chroma_weight, 0});
    const int row = ring_.cols;
    int at = spot.at;
    float highest = way.dot(pixels_[0][at]);
    for (int step = 0, from = -1; step < kClimbSteps && at != from; ++step) {
      from = at;
      for (const int move :
           {-1, 1, -row, row, -row - 1, -row + 1, row - 1, row + 1}) {
        if (ring_[0][from + move] < ring_[0][from]) continue;
        // An outline is not a mix of the plate and the paint on its other side.
        if (way[0] * (pixels_[0][from + move][0] - spot.plate[0]) <
            -kOpposedLuma * kOpposedLuma)
          continue;
        const float height = way.dot(pixels_[0][from + move]);
        if (height > highest)
          std::tie(highest, at) = std::pair(height, from + move);
      }
    }
    return at;
  }

  // Gives the spot the mean paint of its neighbours in `ring`.
  AlphaRange BorrowPaint(const Spot& spot, Ring ring) {
    AlphaRange range;
    Colour sum;
    int count = 0;
    for (const int side : sides_) {
      if (ring_[0][spot.at + side] != ring) continue;
      const float alpha = alpha_[0][spot.at + side] * (1 / 255.F);
      range = {std::min(range.least, alpha), std::max(range.most, alpha)};
      sum += Colour(paint_[0][spot.at + side]);
      ++count;
    }
    paint_[0][spot.at] =
        count ? cv::Vec4b(sum * (1.F / count)) : pixels_[0][spot.at];
    return range;
  }

  [[nodiscard]] float CoverOf(const Spot& spot) const {
    const Colour mixed = Offset(spot, spot.at);
    const Colour pure = Colour(paint_[0][spot.at]) - Colour(spot.plate);
    const float full = pure[1] * pure[1] + pure[2] * pure[2];
    const float part = mixed[1] * pure[1] + mixed[2] * pure[2];
    const float steepened =
        full / 2 + (part - full / 2) * channels_.chroma_steepness;
    const float cover =
        (mixed[0] * pure[0] + channels_.chroma_weight * steepened + 1) /
        (pure[0] * pure[0] + channels_.chroma_weight * full + 1);
    return (cover - kNoiseCover) / (1 - 2 * kNoiseCover);
  }

  // A hairline of ink round pale paint is darker than the plate, so it is no
  // mix of the two. It counts as ink by its darkness, and what it rings is
  // solid.
  void KeepThinOutlines() {
    constexpr int kInk = 3;  // The spare channel of paint_ holds its cover.
    for (int ring = kOuter2; ring <= kInner2; ++ring) {
      for (const Spot& spot : rings_[ring]) {
        int outside = 0;
        for (const int side : sides_) {
          const int next = ring_[0][spot.at + side];
          if (next == ring - 1 && next != kClear)
            outside = std::max<int>(outside, paint_[0][spot.at + side][kInk]);
        }
        cv::Vec4b& paint = paint_[0][spot.at];
        const float darkness =
            spot.plate[0] - pixels_[0][spot.at][0] - kRinging;
        const bool is_pale = paint[0] > spot.plate[0] + kOpposedLuma;
        const float own =
            is_pale
                ? 255 * darkness / (kInkDarkness * spot.plate[0] + kOpposedLuma)
                : 0;
        paint[kInk] =
            cv::saturate_cast<std::uint8_t>(std::max<float>(own, outside));
        const float least = std::max(own, kBehindInk * outside);
        if (least > alpha_[0][spot.at]) SetAlpha(spot, least / 255);
      }
    }
  }

  void SetAlpha(const Spot& spot, float alpha) {
    alpha_[0][spot.at] = cv::saturate_cast<std::uint8_t>(255 * alpha);
  }

  // The mean of the neighbours further in, which are solved already.
  [[nodiscard]] Colour PaintInside(const Spot& spot) const {
    Colour sum;
    int count = 0;
    for (const int side : sides_) {
      if (ring_[0][spot.at + side] <= ring_[0][spot.at]) continue;
      sum += Colour(pixels_[0][spot.at + side]);
      ++count;
    }
    if (count) return sum * (1.F / count);
    return ring_[0][spot.at] == kInner1 ? paint_[0][spot.at]
                                        : pixels_[0][spot.at];
  }

  const Comparison& seen_;
  Channels channels_;
  std::array<int, 4> sides_;
  cv::Mat4b pixels_;
  cv::Mat1b ring_;
  std::array<std::vector<Spot>, kCore> rings_;
  Mask alpha_;
  cv::Mat4b paint_;  // The pure colour that each spot is a mix of.
};

}  // namespace

Picture LiftFigure(const Comparison& seen, const Mask& figure,
                   const Picture& pixels, Decontam decontam) {
  if (HasHardEdges(seen, figure)) return WithAlpha(pixels, figure);
  EdgeSolver solver(seen, HalfCover(seen, figure));
  Picture lifted = WithAlpha(pixels, solver.SolveAlpha());
  solver.SolveColour(decontam, lifted);
  return lifted;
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
