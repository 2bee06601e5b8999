#include "motion/cycle_count.h"

#include "motion/distance.h"
#include "motion/landings.h"
#include "motion/rhythm.h"
#include "motion/seam.h"
#include "motion/specks.h"
#include "motion/strikes.h"
#include "motion/which_foot.h"

namespace gambol {
namespace {

constexpr int kMostCycles = 3;
constexpr double kLeastRepeat = 0.15;  // Below the mean distance, as for a cut.
constexpr double kLongestStep = 1.4;   // Times the shortest cycle.
constexpr double kLeastSwing = 0.002;  // Of the body's height.
// A wave against one of half its rate: the most that is only that one's
// overtone, and the least that is steps of its own, however unequal.
constexpr double kMostOvertone = 0.35;
constexpr double kLeastLimp = 0.6;
// A foot goes back for a little over half a cycle, which is more than a step.
constexpr double kLongestRetreat = 0.85;  // Of a cycle.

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

// 1 if a signal swings with `steps` steps in the loop, -1 if with a number that
// many times fewer, and 0 if it does not say.
int Vote(std::span<const double> signal, int steps, int fewer,
         double least_swing) {
  const double more = std::abs(Harmonic(signal, steps));
  const double less = std::abs(Harmonic(signal, fewer));
  if (std::max(more, less) < least_swing) return 0;
  if (more > kLeastLimp * less) return 1;
  return more < kMostOvertone * less ? -1 : 0;
}

// Above 0 if the legs' paint shows that many cycles, and below if one: by how
// long a foot goes back, and how often the same leg passes in front.
int VoteByFollowing(const Footage& loop, int cycles) {
  const LegFlow legs(loop, cycles);
  const std::optional<GroundSlide> ground = FindGround(legs);
  int vote = 0;
  if (const auto share = ground ? RetreatShare(legs, *ground) : std::nullopt) {
    vote = *share * cycles < kLongestRetreat ? 1 : -1;
  }
  const std::vector<double> covers = legs.RightwardInFront();
  const double often = std::abs(Harmonic(covers, cycles));
  const double once = std::abs(Harmonic(covers, 1));
  if (std::max(often, once) * legs.cycle() / 2 < kLeastCover) return vote;
  return vote + (once < kMostOvertone * often) - (often < kMostOvertone * once);
}

// A body that rocks, as it does once a cycle, dips its head once too.
bool Rocks(const Footage& loop, int times) {
  return std::abs(Harmonic(Track(loop.bodies, &Body::head_x), times)) >
         std::abs(Harmonic(Track(loop.bodies, &Body::head_y), times));
}

}  // namespace

CycleCount CountCycles(const Footage& filmed, bool end_on,
                       double floor_seconds) {
  const Footage loop = WithoutSpecks(filmed).value_or(filmed);
  const double least = kLeastSwing * UsualHeight(loop.bodies);
  const std::vector<double> head = Track(loop.bodies, &Body::head_y);
  const std::vector<double> legs = end_on
                                       ? FootLevels(loop.frames, loop.bodies)
                                       : Track(loop.bodies, &Body::leg_spread);
  const auto by_legs = [&](int steps, int fewer) {
    // End on, the feet change places once in two steps.
    if (end_on) return Vote(legs, steps / 2, 1, kLeastSwing);
    return IsUpright(loop.bodies) ? Vote(legs, steps, fewer, least) : 0;
  };
  for (int cycles = kMostCycles; cycles > 1; --cycles) {
    if (loop.count() < cycles * std::max<double>(kMinLoopFrames,
                                                 floor_seconds * loop.fps) ||
        Repetition(loop, cycles) < kLeastRepeat) {
      continue;
    }
    // With legs alike, one cycle comes round twice as well.
    int feet = by_legs(2 * cycles, 2);
    int bob = Vote(head, 2 * cycles, 2, least);
    if (bob < 0 && Rocks(loop, 2)) bob = 0;
    if (!end_on && feet * bob <= 0) {
      if (const int followed = VoteByFollowing(loop, cycles)) feet = followed;
    }
    if (feet + bob > 0) return {1.0 * cycles, feet > 0 ? "legs" : "bob"};
    if (feet + bob == 0) return {1, "picture", cycles};
  }
  const bool brief = loop.count() < kLongestStep * floor_seconds * loop.fps;
  if (brief && !end_on && by_legs(2, 1) < 0 && Vote(head, 2, 1, least) < 0) {
    return {0.5, "legs"};
  }
  return {1, "legs"};
}

}  // namespace gambol
