#include "film/loop/search_window.h"

#include "motion/distance.h"
#include "motion/seam.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

constexpr double kSlowGait = 1.75;       // Times the usual longest cycle.
constexpr double kStandingStep = 0.3;    // Of a lively step.
constexpr double kShortestIdle = 1;      // Seconds.
constexpr double kShortestPause = 0.25;  // Seconds.
constexpr double kLivelyQuantile =
    0.9;  // Of the steps; the largest may be a jump.
constexpr double kShortestAction = 0.5;  // Seconds.

// A long idle repeats less plainly, so it takes up to this share of the clip,
// and by preference no less than the second share of that.
constexpr double kLongestIdleShare = 0.95;
constexpr double kAmpleIdleShare = 0.63;

}  // namespace

SearchWindow WindowFor(const Footage& footage, int frames,
                       const CutOptions& options) {
  const StateTraits& traits = options.traits;
  const int longest = footage.FramesIn(kLongestLoop);
  SearchWindow window;
  if (traits.is_gait()) {
    // From low enough to see a single step.
    window.usual = {footage.FramesIn(traits.shortest / 2),
                    std::min(footage.FramesIn(traits.longest), frames / 2) + 1};
    window.allowed = {0, footage.FramesIn(kSlowGait * traits.longest) + 1};
  } else if (traits.rests) {
    const int most = std::min(cvRound(kLongestIdleShare * frames), longest);
    window.usual = {cvRound(kAmpleIdleShare * most), most + 1};
    window.allowed = {std::min(footage.FramesIn(kShortestIdle), frames / 2),
                      most + 1};
  } else {
    window.usual = window.allowed = {
        std::min(frames / 10, footage.FramesIn(kShortestAction)),
        std::min(frames / 2, longest) + 1};
  }
  if (options.min_length) {
    window.usual.start = window.allowed.start = *options.min_length;
    window.allowed.end = std::max(window.allowed.end, 2 * *options.min_length);
  }
  if (options.max_length) {
    window.usual.end = window.allowed.end = *options.max_length + 1;
  }
  window.allowed = window.allowed & cv::Range(kMinLoopFrames, frames + 1);
  return window;
}

cv::Range WalkingRange(const Footage& footage, int lead_in) {
  const std::vector<double> steps =
      Steps(std::span(footage.frames).subspan(lead_in));
  const double standing = kStandingStep * Quantile(steps, kLivelyQuantile);
  const auto moves = [&](double step) { return step > standing; };
  int before = std::ranges::find_if(steps, moves) - steps.begin();
  int after =
      std::find_if(steps.rbegin(), steps.rend(), moves) - steps.rbegin();
  // A shorter pause may be a held drawing.
  const int pause = std::max(3, footage.FramesIn(kShortestPause));
  if (before < pause) before = 0;
  if (after < pause) after = 0;
  const cv::Range range(lead_in + before, footage.count() - after);
  return range.size() >= kMinLoopFrames ? range : cv::Range(0, footage.count());
}

}  // namespace gambol
