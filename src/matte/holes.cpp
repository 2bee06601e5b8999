#include "matte/holes.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "matte/outlines.h"

namespace gambol {
namespace {

// Lengths are shares of the figure's long side, and areas of that squared.
constexpr double kPinholeArea = 0.00006;
constexpr double kGlintArea = 0.0012;  // A highlight, or a tooth.
constexpr double kPupilArea = 0.003;
constexpr double kEyeArea = 0.02;
constexpr double kThickestLimb = 0.09;  // At its thinnest, round a gap.
constexpr double kThinnestLimb = 0.01;
constexpr double kThickestOutline = 0.025;
constexpr double kShadingReach = 0.004;
constexpr double kBlackLineRadius = 0.004;

// Of the tolerance. Further than this from the plate on average is paint.
constexpr double kOffColour = 0.6;
constexpr double kOffColourIfSmeared = 1.2;
constexpr double kRingingLevel = 2.2;  // More again, near the edge.
constexpr int kRingingWidth = 4;       // Pixels.
// Of a hole's convex hull; see Hull.
constexpr double kEllipseRoundness = 0.98;
constexpr double kLeastRoundness = 0.965;
constexpr double kLeastPupilRoundness = 0.91;  // Lids and glints bite into it.
constexpr double kLongestEye = 3;
constexpr double kLeastPupilShare = 0.12;  // Of the eye.
// Of a hole's edge. With this much behind a mere line, the line is its outline.
constexpr double kOutlinedShare = 0.2;
// Of a hole's edge. With this much fading into shading, it is a lit surface.
constexpr double kShadedShare = 0.2;
constexpr double kShadingContrast = 0.4;  // Of the figure's own.
constexpr int kInkLuma = 110;             // Levels.
// Of the figure. With more ink than this, its limbs are ink as well.
constexpr double kAllInkShare = 0.7;

struct Hull {
  double area = 0;
  double roundness = 1;   // An ellipse is 1, a square 0.95 and a triangle 0.83.
  double elongation = 1;  // Length over width.
};

Hull HullOf(const Piece& hole) {
  std::vector<cv::Point> corners;
  cv::convexHull(hole.Edge(), corners);
  const cv::Moments shape = cv::moments(corners);
  const double spread = std::sqrt(
      std::max(0.0, shape.mu20 * shape.mu02 - shape.mu11 * shape.mu11));
  if (spread == 0) return {};
  const double longest = (shape.mu20 + shape.mu02) / 2 +
                         std::hypot((shape.mu20 - shape.mu02) / 2, shape.mu11);
  return {.area = shape.m00,
          .roundness = shape.m00 * shape.m00 / (4 * CV_PI * spread),
          .elongation = longest / spread};
}

double Perimeter(const Piece& hole) {
  return 2.0 * (hole.box.width + hole.box.height);
}

// Compression leaves blots in a gap that look like faint paint. White clips
// them away, and on white a lit surface is too common to give up.
bool IsSmeared(const Comparison& seen) {
  return seen.compressed && seen.tone != Tone::kLight;
}

// Compression tints the pixels near a hole's edge, and a small hole has no
// others.
bool IsOffColour(const Comparison& seen, const Piece& hole) {
  const double near_edge = kRingingWidth * Perimeter(hole);
  const double ringing =
      seen.compressed ? std::min(1.0, near_edge / hole.area) : 0;
  return hole.Mean(seen.distance) >
         ((IsSmeared(seen) ? kOffColourIfSmeared : kOffColour) +
          kRingingLevel * ringing) *
             seen.tolerance;
}

// Faint pixels with no strong edge near them, and their neighbours. A gap is
// bounded by crisp edges, where a lit surface fades into such shading.
Mask Shading(const Comparison& seen, const Mask& figure, double side) {
  const cv::Mat1b strongest =
      Grown(seen.distance, (seen.compressed ? kRingingWidth : 2) +
                               cvRound(kShadingReach * side));
  return Grown((seen.distance > seen.tolerance) &
                   (strongest < kShadingContrast * seen.Contrast(figure)),
               1);
}

// Judges holes by their shape and place, where the figure may well have the
// backdrop's very colour.
class HoleJudge {
 public:
  HoleJudge(const Comparison& seen, const Mask& figure, double side)
      : seen_(seen), side_(side) {
    cv::distanceTransform(WithoutHoles(figure), depth_, cv::DIST_L2, 3);
    const Mask ink = (seen.pixels[0] < kInkLuma) & figure;
    all_ink_ = cv::countNonZero(ink) > kAllInkShare * cv::countNonZero(figure);
  }

  [[nodiscard]] bool IsOwn(const Piece& hole) const {
    if (IsEyeOrGlint(hole, side_)) return true;
    const std::vector<cv::Point> edge = hole.Edge();
    double wall = side_;
    for (const cv::Point at : edge) wall = std::min<double>(wall, depth_(at));
    // The thicker its wall beside its own size, the less it is like a gap.
    const double span = std::max(hole.box.width, hole.box.height);
    if (wall >
        std::min(kThickestLimb * side_, 2 * kThinnestLimb * side_ + span)) {
      return true;
    }
    if (seen_.tone == Tone::kBlack) {
      return IsPupil(hole, wall / span) ||
             hole.area < kBlackLineRadius * side_ * std::ssize(edge);
    }
    const auto outlined = std::ranges::count_if(
        edge, [&](cv::Point at) { return IsBehindLine(at); });
    return seen_.is_page && outlined > kOutlinedShare * std::ssize(edge);
  }

 private:
  // A true ellipse is one however large, and though a turned head leaves it
  // little wall. `wall` is in the hole's own widths.
  [[nodiscard]] bool IsPupil(const Piece& hole, double wall) const {
    const double area = hole.area / (side_ * side_);
    const double roundness = HullOf(hole).roundness;
    return (area < kEyeArea && roundness > kEllipseRoundness) ||
           (area < kPupilArea && 3 * wall > 2 &&
            roundness > kLeastPupilRoundness);
  }

  // Whether only a line, and no limb, parts this pixel from the open backdrop.
  [[nodiscard]] bool IsBehindLine(cv::Point at) const {
    constexpr int kSoftPixels = 3;  // The line's two soft edges.
    if (depth_(at) <= kThinnestLimb * side_ + kSoftPixels / 2.0) return true;
    if (all_ink_ || depth_(at) > kThickestOutline * side_) return false;
    const cv::Rect inside(1, 1, depth_.cols - 2, depth_.rows - 2);
    int painted = 0;
    while (inside.contains(at) && depth_(at) > 0) {
      cv::Point outward;
      cv::minMaxLoc(depth_({at.x - 1, at.y - 1, 3, 3}), nullptr, nullptr,
                    &outward);
      at += outward - cv::Point(1, 1);
      painted += depth_(at) > 0 && seen_.pixels[0](at) >= kInkLuma;
    }
    return painted <= kSoftPixels;
  }

  const Comparison& seen_;
  double side_;
  cv::Mat1f depth_;  // Pixels to the open backdrop.
  bool all_ink_ = false;
};

}  // namespace

bool IsEyeOrGlint(const Piece& hole, double side) {
  const Hull hull = HullOf(hole);
  if (hull.roundness < kLeastRoundness) return false;
  const double area = hull.area / (side * side);
  return area < kGlintArea ||
         (area < kEyeArea && hull.elongation < kLongestEye &&
          hole.area < (1 - kLeastPupilShare) * hull.area);
}

void FillOwnHoles(const Comparison& seen, Mask& figure) {
  if (seen.tone == Tone::kVivid) return;
  const cv::Rect box = BoxWithMargin(figure, 0);
  const double side = std::max(box.width, box.height);
  if (seen.tone == Tone::kBlack) {  // Black lines run out into the backdrop.
    const int radius = cvRound(kBlackLineRadius * side / 2);
    figure = Shrunk(Grown(figure, radius), radius);
  } else if (seen.is_page) {
    if (const Mask solid = FillLineDrawing(figure); !solid.empty()) {
      figure = solid;
      return;
    }
  }
  std::vector<Piece> holes = FindHoles(figure);
  const auto fill_if = [&](const auto& is_own) {
    std::erase_if(holes, [&](const Piece& hole) {
      if (!is_own(hole)) return false;
      hole.Paint(figure, 255);
      return true;
    });
  };
  fill_if([&](const Piece& hole) {
    return hole.area < kPinholeArea * side * side || IsOffColour(seen, hole);
  });
  if (!holes.empty() && !IsSmeared(seen)) {
    const Mask shading = Shading(seen, figure, side);
    fill_if([&](const Piece& hole) {
      return hole.Mean(shading) / 255 * hole.area >
             kShadedShare * Perimeter(hole);
    });
  }
  if (holes.empty() || (seen.tone == Tone::kDull && !seen.is_page)) return;
  const HoleJudge judge(seen, figure, side);
  fill_if([&](const Piece& hole) { return judge.IsOwn(hole); });
}

}  // namespace gambol
