#include "film/loop/stretch_cuts.h"

#include <fmt/format.h>

#include "film/loop/rank_cuts.h"
#include "motion/seam.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

constexpr double kRestSeconds = 0.1;  // Each way; more than a held drawing.
constexpr double kEndWeight =
    2;  // Of the pace at each end, against the whole's.

// From half of `seconds` to all of it, or as much as there is.
Cut LivelyStretch(const Footage& footage, cv::Range within, double seconds,
                  Cycle kind) {
  const DistanceTable table(footage.frames, 0);
  const int reach = std::max(1, footage.FramesIn(kRestSeconds));
  const auto pace = [&](cv::Range frames) {
    frames = frames & within;
    return Mean(table.steps(frames.start, frames.size()));
  };
  const auto pace_at = [&](int frame) {
    return pace({frame - reach, frame + reach + 1});
  };
  const int longest = std::min(
      std::max(footage.FramesIn(seconds), kMinLoopFrames), within.size());
  cv::Range best;
  double best_worth = -HUGE_VAL;
  for (int length = longest; length > longest / 2; --length) {
    for (int end = within.start + length; end <= within.end; ++end) {
      const cv::Range frames(end - length, end);
      const double worth = pace(frames) - kEndWeight * (pace_at(frames.start) +
                                                        pace_at(end - 1));
      if (worth > best_worth) {
        std::tie(best, best_worth) = std::pair(frames, worth);
      }
    }
  }
  return {kind, best, DescribeSeam(table, best)};
}

}  // namespace

Cut ThereAndBackCut(const Footage& footage) {
  Cut cut = LivelyStretch(footage, {0, footage.count()}, kLongestLoop / 2,
                          Cycle::kPeriodic);
  cut.there_and_back = true;
  cut.record = {{"there_and_back", true}};
  return cut;
}

Cut Shortened(const Footage& footage, const Cut& whole) {
  if (whole.frames.size() <= footage.FramesIn(kLongestPlay)) return whole;
  Cut cut = LivelyStretch(footage, whole.frames, kLongestLoop, whole.kind);
  cut.warnings.push_back(fmt::format(
      "the motion lasts {:.0f} s, too long for a strip, so a lively part is "
      "taken; for all of it, pass --cycle once --start {} --length {}",
      whole.frames.size() / footage.fps, whole.frames.start,
      whole.frames.size()));
  return cut;
}

}  // namespace gambol
