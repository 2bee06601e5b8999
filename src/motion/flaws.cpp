#include "motion/flaws.h"

#include <opencv2/imgproc.hpp>

#include "motion/between_faults.h"
#include "motion/distance.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

constexpr int kChangedLevels = 25;       // In any channel of a pixel.
constexpr double kChangedShare = 0.005;  // Of the figure's pixels.
// Of the steps on either side of a run. With more, it is only slow motion.
constexpr double kHeldStep = 0.25;

// Of the body's height. So blurred, a frame's change grows as its motion does.
constexpr double kJumpBlur = 0.03;
// In usual steps: half the second difference in the worst of nine windows,
// where good takes stay under 1.7; and one step against those beside it.
constexpr double kLeastStray = 3;
constexpr double kLeastLeap = 2.2;

constexpr double kLeastGhost = 0.02;  // Of the figure, over the usual share.

// Nine overlapping windows, each half of the box each way.
std::vector<cv::Rect> Windows(cv::Size size) {
  std::vector<cv::Rect> windows;
  windows.reserve(9);
  for (int i = 0; i < 9; ++i) {
    windows.emplace_back(
        cv::Point(i % 3 * size.width / 4, i / 3 * size.height / 4),
        (size + cv::Size(1, 1)) / 2);
  }
  return windows;
}

std::vector<cv::Mat> Blurred(std::span<const Premultiplied> frames,
                             double body_height) {
  cv::Rect box(0, 0, 0, 0);
  for (const Premultiplied& frame : frames) box |= PaintedBounds(frame.pixels);
  std::vector<cv::Mat> blurred;
  if (box.empty()) return blurred;
  for (const Premultiplied& frame : frames) {
    cv::Mat soft;
    cv::GaussianBlur(frame.pixels(box), soft, {}, kJumpBlur * body_height);
    soft.convertTo(blurred.emplace_back(), CV_16S);
  }
  return blurred;
}

// For each frame, how far it strays from the mean of its neighbours.
std::vector<double> Strays(const std::vector<cv::Mat>& changes) {
  std::vector<double> usual;
  const std::vector<cv::Rect> windows = Windows(changes[0].size());
  for (const cv::Rect& window : windows) {
    std::vector<double> steps(changes.size());
    std::ranges::transform(changes, steps.begin(), [&](const cv::Mat& change) {
      return cv::norm(change(window), cv::NORM_L1);
    });
    usual.push_back(Median(steps));
  }
  // A part that hardly moves must not make a jump of any stir.
  const double least = Mean(usual) + 1;
  std::vector<double> strays(changes.size() + 1);
  for (std::size_t i = 1; i < changes.size(); ++i) {
    for (std::size_t w = 0; w < windows.size(); ++w) {
      strays[i] = std::max(strays[i],
                           cv::norm(changes[i](windows[w]),
                                    changes[i - 1](windows[w]), cv::NORM_L1) /
                               (2 * std::max(usual[w], least)));
    }
  }
  return strays;
}

}  // namespace

bool AreOnePicture(const Premultiplied& a, const Premultiplied& b) {
  cv::Mat difference;
  cv::absdiff(a.pixels, b.pixels, difference);
  Mask same;
  cv::inRange(difference, cv::Scalar::all(0), cv::Scalar::all(kChangedLevels),
              same);
  return static_cast<int>(same.total()) - cv::countNonZero(same) <=
         kChangedShare * cv::countNonZero(Silhouette(a.pixels, kVisibleAlpha));
}

std::vector<HeldRun> FindHeldRuns(std::span<const Premultiplied> frames,
                                  bool loop) {
  const int count = static_cast<int>(frames.size());
  std::vector<double> steps = Steps(frames);
  steps.push_back(loop ? Distance(frames.back(), frames.front()) : 1);
  const double usual = Quantile(std::span(steps).first(count - 1), 0.75);
  std::vector<bool> held(count);
  for (int i = 0; i < count; ++i) {
    held[i] = steps[i] <= kHeldStep * usual &&
              AreOnePicture(frames[i], frames[(i + 1) % count]);
  }
  std::vector<HeldRun> runs;
  for (int first = 0; first < count; ++first) {
    const int before = (first + count - 1) % count;
    if (!held[first] || held[before]) continue;
    int last = first;
    double largest = 0;
    for (; held[last % count]; ++last) {
      largest = std::max(largest, steps[last % count]);
    }
    if (largest <= kHeldStep * std::min(steps[before], steps[last % count])) {
      runs.push_back({first, last - first + 1});
    }
  }
  return runs;
}

void LeaveOutStalls(std::span<const HeldRun> runs, Timeline& timeline) {
  const int total = static_cast<int>(timeline.drawings.size());
  for (const auto& [first, count] : runs) {
    if (count > kLongestStall) continue;
    for (int i = 1; i < count; ++i) timeline.LeaveOut((first + i) % total);
  }
}

std::vector<Jump> FindJumps(std::span<const Premultiplied> frames,
                            double body_height) {
  const std::vector<cv::Mat> blurred = Blurred(frames, body_height);
  if (blurred.size() < 4) return {};
  std::vector<cv::Mat> changes;
  std::vector<double> steps;
  for (std::size_t i = 1; i < blurred.size(); ++i) {
    changes.emplace_back(blurred[i] - blurred[i - 1]);
    steps.push_back(cv::norm(changes.back(), cv::NORM_L1));
  }
  const double usual = Median(steps) + 1;
  const std::vector<double> strays = Strays(changes);
  std::vector<Jump> found;
  for (int i = 1; i < std::ssize(steps); ++i) {
    // A frame that strays leaves its neighbours nearer to each other than to
    // it.
    if (strays[i] >= kLeastStray &&
        cv::norm(blurred[i - 1], blurred[i + 1], cv::NORM_L1) <
            std::min(steps[i - 1], steps[i])) {
      found.push_back({{i, i + 1}, strays[i]});
    }
    if (i + 1 == std::ssize(steps)) break;
    const double leap =
        steps[i] / std::max({steps[i - 1], steps[i + 1], usual});
    if (leap >= kLeastLeap) found.push_back({{i, i + 2}, leap});
  }
  std::ranges::sort(found, std::greater(), &Jump::size);
  std::vector<Jump> jumps;
  for (const Jump& jump : found) {
    const auto touches = [&](const Jump& other) {
      return jump.frames.start <= other.frames.end &&
             other.frames.start <= jump.frames.end;
    };
    if (std::ranges::none_of(jumps, touches)) jumps.push_back(jump);
  }
  return jumps;
}

std::vector<int> FindGhosts(std::span<const Premultiplied> frames) {
  std::vector<double> shares(frames.size());
  std::ranges::transform(frames, shares.begin(), GhostShare);
  const double usual = Median(shares);
  std::vector<int> ghosts;
  for (int i = 0; i < std::ssize(shares); ++i) {
    if (shares[i] > 2 * usual + kLeastGhost) ghosts.push_back(i);
  }
  return ghosts;
}

}  // namespace gambol
