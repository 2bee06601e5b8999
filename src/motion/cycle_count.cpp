#include "motion/cycle_count.h"

#include "motion/distance.h"
#include "motion/seam.h"
#include "motion/statistics.h"
#include "motion/strikes.h"

namespace gambol {
namespace {

constexpr int kMostCycles = 3;
constexpr double kLeastRepeat = 0.15;  // Below the mean distance, as for a cut.

// How nearly the loop comes round that many times: 1 exactly, 0 not at all.
double Repetition(const Footage& loop, int times) {
  const int count = loop.count();
  const auto at_lag = [&](int lag) {
    double sum = 0;
    for (int i = 0; i < count; ++i) {
      sum += Distance(loop.frames[i], loop.frames[(i + lag) % count]);
    }
    return sum;
  };
  const double period = 1.0 * count / times;
  const double apart =
      (at_lag(cvRound(period / 4)) + at_lag(cvRound(period / 2))) / 2;
  return apart > 0 ? 1 - at_lag(cvRound(period)) / apart : 0;
}

}  // namespace

CycleCount CountCycles(const Footage& loop, const GaitReading& gait,
                       double floor_seconds) {
  const auto could_hold = [&](int cycles) {
    return loop.count() >=
               cycles *
                   std::max<double>(kMinLoopFrames, floor_seconds * loop.fps) &&
           Repetition(loop, cycles) >= kLeastRepeat;
  };
  const int steps = static_cast<int>(gait.footfalls.size());
  // More legs than two make more footfalls than steps.
  const bool counted = gait.by_legs && IsUpright(loop.bodies);
  if (counted && steps == 1) return {0.5, "legs"};
  if (steps == 2) return {1, counted ? "legs" : "picture"};
  for (int cycles = kMostCycles; cycles > 1; --cycles) {
    if (!could_hold(cycles)) continue;
    if (counted && steps == 2 * cycles) return {1.0 * cycles, "legs"};
  }
  for (int cycles = 2; cycles <= kMostCycles; ++cycles) {
    // With legs alike, one cycle comes round twice as well.
    if (could_hold(cycles) &&
        (could_hold(2 * cycles) || steps % (2 * cycles) == 0)) {
      return {1, "picture", cycles};
    }
  }
  return {1, "time"};
}

}  // namespace gambol
