#include "motion/sole_slide.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include <iterator>
#include "core/parallel.h"
#include "image/box.h"
#include "image/pieces.h"

// The fit is Lucas and Kanade's, with a turn about the lowest point, so that a
// foot that rolls on heel or toe gives the ground's speed too.

namespace gambol {
namespace {

constexpr double kSoleDepth = 0.02;  // Body heights of a foot that are fitted.
constexpr int kSoleMargin = 2;       // Pixels of air beside and below them.
constexpr int kFitRounds = 5;
// Levels: a pixel that is this far off may be hidden, and counts for half; and
// no fit is trusted as if its noise were less than the second.
constexpr double kHalfTrusted = 100;
constexpr double kLeastNoise = 4;
// Of the flow's slide: a fit outside the first two, or that rises by more than
// the third, is of a foot in the air.
constexpr double kLeastShare = 0.6;
constexpr double kMostShare = 3;
constexpr double kMostLift = 0.25;
// How far from the median a fit may be: in the loop's pixels, and as a share.
constexpr double kNearPixels = 1.2;
constexpr double kNearShare = 0.5;

struct SoleFit {
  cv::Point2d slide;
  double weight = 0;
};

std::vector<cv::Rect> PlantedSoles(const LegFlow& legs,
                                   const GroundSlide& ground, int drawing) {
  const cv::Size size = legs.Paint(drawing).pixels.size();
  Mask soles = Mask::zeros(size);
  for (const cv::Point at : legs.Soles(drawing)) soles(at) = 255;
  Mask planted = Mask::zeros(size);
  for (const Planted& paint : ground.planted) {
    if (paint.drawing == drawing) planted(cv::Point(paint.at)) = 255;
  }
  const int depth = cvCeil(kSoleDepth * legs.body_height()) + 1;
  std::vector<cv::Rect> boxes;
  for (const Piece& sole : FindPieces(GrownAtSides(soles))) {
    if (sole.Most(planted) == 0) continue;
    boxes.emplace_back(sole.box.x - kSoleMargin, sole.box.br().y - depth,
                       sole.box.width + 2 * kSoleMargin, depth + kSoleMargin);
  }
  return boxes;
}

// What comes to lie in `box`. A motion is across, down, and a small turn.
cv::Mat4f MovedPatch(const cv::Mat4f& paint, cv::Rect box, cv::Point2d pivot,
                     const cv::Vec3d& motion) {
  const auto [across, down, turn] = motion.val;
  const cv::Point2d arm = cv::Point2d(box.tl()) - pivot;
  cv::Mat4f patch;
  cv::warpAffine(paint, patch,
                 cv::Matx23d(1, -turn, box.x + across - turn * arm.y,  //
                             turn, 1, box.y + down + turn * arm.x),
                 box.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
  return patch;
}

SoleFit FitSole(const cv::Mat4f& from, const cv::Mat4f& to, cv::Rect box,
                cv::Point2d guess) {
  const cv::Point2d pivot(box.x + (box.width - 1) / 2.0,
                          box.br().y - kSoleMargin - 0.5);
  const cv::Mat4f first = MovedPatch(from, Inflated(box, 1), pivot, {});
  cv::Vec3d motion(guess.x, guess.y, 0);
  double variance = 0;
  for (int round = 0; round < kFitRounds; ++round) {
    const cv::Mat4f second = MovedPatch(to, box, pivot, motion);
    cv::Matx33d normal = cv::Matx33d::eye();
    cv::Vec3d pull;
    double misfit = 0;
    for (int i = 0; i < box.area(); ++i) {
      const int x = i % box.width;
      const int y = i / box.width;
      const cv::Point2f arm = cv::Point2d(box.x + x, box.y + y) - pivot;
      const cv::Vec4f across = (first(y + 1, x + 2) - first(y + 1, x)) / 2;
      const cv::Vec4f down = (first(y + 2, x + 1) - first(y, x + 1)) / 2;
      const cv::Vec4f error = first(y + 1, x + 1) - second(y, x);
      const double trust =
          1 / (1 + error.dot(error) / (kHalfTrusted * kHalfTrusted));
      misfit += trust * error.dot(error);
      for (int c = 0; c < 4; ++c) {
        const cv::Vec3d slope(across[c], down[c],
                              arm.x * down[c] - arm.y * across[c]);
        normal += trust * slope * slope.t();
        pull += trust * error[c] * slope;
      }
    }
    const cv::Matx33d doubt = normal.inv();
    motion += doubt * pull;
    variance = doubt(0, 0) * (misfit / box.area() + kLeastNoise * kLeastNoise);
  }
  return {{motion[0], motion[1]}, 1 / std::sqrt(variance)};
}

bool KeepsToTheGround(cv::Point2d slide, cv::Point2d ground) {
  const double share = slide.x / ground.x;
  return share > kLeastShare && share < kMostShare &&
         std::abs(slide.y - share * ground.y) < kMostLift * std::abs(slide.x);
}

// Across. A loop that was steadied by whole pixels has steps of two lengths, a
// `pixel` apart, so this is the mean of the fits that are near their median.
double UsualSlide(std::vector<SoleFit> fits, double pixel) {
  std::ranges::sort(fits, {}, [](const SoleFit& fit) { return fit.slide.x; });
  double above = 0;
  for (const SoleFit& fit : fits) above += fit.weight / 2;
  const double median = std::ranges::find_if(fits, [&](const SoleFit& fit) {
                          return (above -= fit.weight) <= 0;
                        })->slide.x;
  const double near =
      std::min(kNearPixels * pixel, kNearShare * std::abs(median));
  double sum = 0;
  double total = 0;
  for (const auto& [slide, weight] : fits) {
    if (std::abs(slide.x - median) > near) continue;
    sum += weight * slide.x;
    total += weight;
  }
  return sum / total;
}

}  // namespace

cv::Point2d SlideOfSoles(const LegFlow& legs, const GroundSlide& ground) {
  const int count = legs.drawings();
  std::vector<cv::Mat4f> soft(count);
  ParallelFor(count, [&](int i) {
    cv::GaussianBlur(cv::Mat4f(legs.Paint(i).pixels), soft[i], {3, 3}, 0);
  });
  std::vector<std::vector<SoleFit>> by_drawing(count);
  ParallelFor(count, [&](int i) {
    for (const cv::Rect box : PlantedSoles(legs, ground, i)) {
      by_drawing[i].push_back(
          FitSole(soft[i], soft[(i + 1) % count], box, ground.slide));
    }
  });
  std::vector<SoleFit> fits;
  for (const std::vector<SoleFit>& soles : by_drawing) {
    std::ranges::copy_if(soles, std::back_inserter(fits),
                         [&](const SoleFit& fit) {
                           return KeepsToTheGround(fit.slide, ground.slide);
                         });
  }
  if (fits.empty()) return ground.slide;
  return ground.slide * (UsualSlide(fits, legs.scale()) / ground.slide.x);
}

}  // namespace gambol
