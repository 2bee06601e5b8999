#include "motion/ground_speed.h"

#include <opencv2/imgproc.hpp>

#include "core/parallel.h"
#include "image/shrink.h"
#include "motion/distance.h"
#include "motion/match.h"
#include "motion/seam.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

constexpr double kWorkingHeight = 160;  // Pixels; finer is slower and no surer.
// In body heights.
constexpr double kFootReach = 0.08;  // Round the lowest point.
constexpr double kLongestStride = 3;
constexpr double kShortestStride = 0.15;

// Of the typical slide: how near to it a slide must be to agree.
constexpr double kTolerance = 0.4;
constexpr double kLeastAgreement = 0.5;  // Of the drawings.

// Where the foot that reaches lowest lies in the frame.
cv::Rect LowestFoot(const Premultiplied& frame, double height) {
  const Mask solid = Silhouette(frame.pixels);
  const int sole = cv::boundingRect(solid).br().y - 1;
  if (sole < 0) return {0, 0, 1, 1};
  std::vector<cv::Point> touching;
  cv::findNonZero(solid.row(sole), touching);
  const int reach = cvCeil(kFootReach * height);
  return {touching[touching.size() / 2].x - reach, sole - reach, 2 * reach,
          reach + reach / 3 + 1};
}

std::vector<Premultiplied> Shrunk(std::span<const Premultiplied> frames,
                                  int factor) {
  std::vector<Premultiplied> small(frames.size());
  ParallelFor(std::ssize(frames), [&](int i) {
    const cv::Size size = frames[i].pixels.size() / factor;
    small[i] =
        ShrinkByArea({frames[i].pixels(cv::Rect({0, 0}, size * factor))}, size);
  });
  return small;
}

// The mean of the largest group of slides that agree, if they are most of all.
std::optional<cv::Point2d> Consensus(std::span<const cv::Point2d> slides) {
  cv::Point2d best_sum;
  int most = 0;
  for (const cv::Point2d& typical : slides) {
    cv::Point2d sum;
    int count = 0;
    for (const cv::Point2d& slide : slides) {
      if (cv::norm(slide - typical) >= kTolerance * cv::norm(typical)) continue;
      sum += slide;
      ++count;
    }
    if (count > most) std::tie(best_sum, most) = std::pair(sum, count);
  }
  if (most < 3 || most < kLeastAgreement * std::ssize(slides)) {
    return std::nullopt;
  }
  return best_sum / most;
}

}  // namespace

std::optional<cv::Point2d> MeasureTravel(std::span<const Premultiplied> loop,
                                         std::span<const Body> bodies) {
  const int factor = std::clamp(cvRound(UsualHeight(bodies) / kWorkingHeight),
                                1, loop.front().pixels.cols);
  const double height = UsualHeight(bodies) / factor;
  const std::vector<Premultiplied> frames = Shrunk(loop, factor);
  const std::vector<double> steps = Steps(frames);
  const std::vector<int> changes = Changes(steps);
  if (changes.empty()) return std::nullopt;

  const int drawings = static_cast<int>(changes.size()) + 1;
  const int reach = cvCeil(kLongestStride * height / std::max(drawings, 8));
  std::vector<cv::Point2d> slides(changes.size());
  ParallelFor(std::ssize(changes), [&](int i) {
    const Premultiplied& from = frames[changes[i]];
    slides[i] = FindShift(from, frames[changes[i] + 1],
                          LowestFoot(from, height), {}, {reach, reach / 3 + 1});
  });
  const std::optional<cv::Point2d> slide = Consensus(slides);
  if (!slide || cv::norm(*slide) * drawings < kShortestStride * height ||
      std::abs(slide->x) < std::abs(slide->y)) {
    return std::nullopt;
  }
  return -*slide * factor * drawings / static_cast<double>(loop.size());
}

}  // namespace gambol
