#include "motion/gait_reading.h"

#include <numbers>

#include "motion/landings.h"
#include "motion/rhythm.h"
#include "motion/sole_slide.h"
#include "motion/specks.h"
#include "motion/statistics.h"
#include "motion/strike_vote.h"
#include "motion/which_foot.h"

namespace gambol {
namespace {

// In body heights.
constexpr double kLeastSwing = 0.002;  // Of a measure that shows steps.
constexpr double kLeastReach = 0.01;
constexpr double kFootBand = 0.15;
// Of a step: how far from its even place a footfall may come.
constexpr double kLimp = 0.2;
// Height over length, by the spread of its mass, of a figure on two legs and of
// one on four.
constexpr double kSquattestOnTwo = 0.55;
constexpr double kTallestOnFour = 1.2;
// Of the first pair's votes, those that show a second under a body that may be
// on four legs, and under a taller one.
constexpr double kLikelyPair = 0.15;
constexpr double kUnlikelyPair = 0.6;
// Of a step: how long after a footfall the head is lowest. A walker's weight
// comes down at once; a runner sinks until the foot is under the body.
constexpr double kWalkingDip = 0.12;
constexpr double kRunningDip = 0.38;
// Drawings. A walker's foot that stops this soon after one is down in it.
constexpr double kNearlyDown = 0.25;

bool Swings(std::span<const double> signal, int times, double least) {
  return std::abs(Harmonic(signal, times)) >= least;
}

std::vector<Event> AsFootfalls(const std::vector<int>& frames,
                               const std::string& limb = "") {
  std::vector<Event> footfalls;
  footfalls.reserve(frames.size());
  for (const int frame : frames) footfalls.push_back({frame, "footfall", limb});
  return footfalls;
}

bool AreEven(const std::vector<int>& frames, int steps, int count) {
  const double step = 1.0 * count / steps;
  for (std::size_t i = 1; i < frames.size(); ++i) {
    if (std::abs(frames[i] - frames[i - 1] - step) >
        std::max(1.0, kLimp * step)) {
      return false;
    }
  }
  return std::ssize(frames) == steps;
}

// From the front, a foot is lowest as it lands. From behind it is lowest as it
// leaves, which is when the other lands.
std::vector<Event> EndOnFootfalls(const Footage& loop, int cycles) {
  const std::vector<double> levels = FootLevels(loop.frames, loop.bodies);
  if (!Swings(levels, cycles, kLeastSwing)) return {};
  const auto [left, right] = SoleRows(loop.frames, loop.bodies);
  std::array sides = {Crests(left, cycles), Crests(right, cycles)};
  std::vector<int> all = sides[0];
  all.insert(all.end(), sides[1].begin(), sides[1].end());
  std::ranges::sort(all);
  // If one foot reaches across the middle or hides, the clearer tells for both.
  if (!AreEven(all, 2 * cycles, loop.count())) {
    const int clear =
        std::abs(Harmonic(left, cycles)) > std::abs(Harmonic(right, cycles))
            ? 0
            : 1;
    sides[1 - clear] = sides[clear];
    for (int& frame : sides[1 - clear]) {
      frame = (frame + loop.count() / (2 * cycles)) % loop.count();
    }
  }
  std::vector<Event> footfalls = AsFootfalls(sides[0], "right");
  std::ranges::copy(AsFootfalls(sides[1], "left"),
                    std::back_inserter(footfalls));
  std::ranges::sort(footfalls, {}, &Event::frame);
  return footfalls;
}

// For each frame, how far ahead of the body's mass its leading toe is.
std::vector<double> Reach(const Footage& loop, bool faces_left) {
  std::vector<double> reach(loop.count());
  const double floor = Quantile(Track(loop.bodies, &Body::bottom), 1);
  const int top =
      std::max(0, cvFloor(floor - kFootBand * UsualHeight(loop.bodies)));
  for (int i = 0; i < loop.count(); ++i) {
    const cv::Mat4b& pixels = loop.frames[i].pixels;
    const cv::Rect feet =
        PaintedBounds(pixels.rowRange(top, pixels.rows), kSolidAlpha);
    if (feet.empty()) continue;
    reach[i] =
        faces_left ? loop.bodies[i].x - feet.x : feet.br().x - loop.bodies[i].x;
  }
  return reach;
}

// When a foot lands, as a share of the loop, by the bob of the head.
std::optional<double> DueByBob(const Footage& loop, const GaitHints& hints) {
  const std::vector<double> head = Track(loop.bodies, &Body::head_y);
  if (!Swings(head, hints.steps, kLeastSwing * UsualHeight(loop.bodies))) {
    return std::nullopt;
  }
  const double lowest =
      -std::arg(Harmonic(head, hints.steps)) / (2 * std::numbers::pi);
  return (1 + lowest - (hints.flies ? kRunningDip : kWalkingDip)) / hints.steps;
}

std::vector<int> StrikesByBob(const Footage& loop, const GaitHints& hints) {
  const std::optional<double> due = DueByBob(loop, hints);
  std::vector<int> frames;
  for (int i = 0; due && i < hints.steps; ++i) {
    frames.push_back(cvRound((*due + 1.0 * i / hints.steps) * loop.count()) %
                     loop.count());
  }
  std::ranges::sort(frames);
  return frames;
}

double Tallness(const Footage& loop) {
  return Median(Track(loop.bodies, &Body::y_spread)) /
         Median(Track(loop.bodies, &Body::x_spread));
}

// In a gallop the body pitches once a cycle. In a run or trot it bounces twice,
// and any two feet land together.
bool Gallops(const Footage& loop, const GaitHints& hints) {
  const std::vector<double> head = Track(loop.bodies, &Body::head_y);
  return hints.steps % 2 == 0 && Tallness(loop) < kTallestOnFour &&
         std::abs(Harmonic(head, hints.steps / 2)) >
             std::abs(Harmonic(head, hints.steps));
}

// The first drawing that shows each foot down.
std::vector<int> StrikesBySoles(const Footage& loop, const GaitHints& hints,
                                const LegFlow& legs,
                                const GroundSlide& ground) {
  const std::vector<double> landings = FindLandings(legs, ground, hints.flies);
  StrikeEvidence evidence{
      .drawings = legs.drawings(), .steps = hints.steps, .landings = landings};
  if (!hints.flies || Gallops(loop, hints)) {
    evidence.second_pair =
        Tallness(loop) < kTallestOnFour ? kLikelyPair : kUnlikelyPair;
  } else if (const std::optional<double> due = DueByBob(loop, hints)) {
    evidence.due = *due * legs.drawings();
  }
  std::vector<int> frames;
  for (const double time : ElectStrikes(evidence)) {
    frames.push_back(
        legs.FrameOf(cvCeil(time - (hints.flies ? 0 : kNearlyDown))));
  }
  std::ranges::sort(frames);
  frames.erase(std::ranges::unique(frames).begin(), frames.end());
  return frames;
}

// Where a walker's foot is furthest ahead (Zeni, Richards and Higginson, 2008).
std::vector<int> StrikesByReach(const Footage& loop, const GaitHints& hints,
                                std::optional<bool> faces_left) {
  const std::vector<double> reach = faces_left
                                        ? Reach(loop, *faces_left)
                                        : Track(loop.bodies, &Body::leg_spread);
  if (!Swings(reach, hints.steps, kLeastReach * UsualHeight(loop.bodies))) {
    return {};
  }
  return Crests(reach, hints.steps);
}

void NameFeet(const Footage& loop, const LegFlow& legs, bool faces_left,
              std::vector<Event>& footfalls) {
  const std::optional<bool> near =
      NearFootLands(loop, legs, footfalls[0].frame, faces_left);
  if (!near) return;
  // A figure that faces right shows its right side.
  const int right = *near != faces_left ? 0 : 1;
  footfalls[right].limb = "right";
  footfalls[1 - right].limb = "left";
}

GaitReading ReadProfile(const Footage& loop, const GaitHints& hints) {
  const LegFlow legs(loop, hints.steps / 2.0);
  GaitReading reading;
  std::vector<int> strikes;
  std::optional<bool> faces_left;
  if (const std::optional<GroundSlide> ground = FindGround(legs)) {
    reading.travel = -SlideOfSoles(legs, *ground) / legs.scale() *
                     legs.drawings() / loop.count();
    faces_left = reading.travel->x < 0;
    strikes = StrikesBySoles(loop, hints, legs, *ground);
  }
  if (hints.facing == "left" || hints.facing == "right") {
    faces_left = hints.facing == "left";
  }
  // A runner's foot is furthest ahead while it is still in the air.
  if (strikes.empty() && !(hints.flies && DueByBob(loop, hints))) {
    strikes = StrikesByReach(loop, hints, faces_left);
  }
  reading.by_legs = !strikes.empty();
  reading.footfalls =
      AsFootfalls(reading.by_legs ? strikes : StrikesByBob(loop, hints));
  if (faces_left && reading.footfalls.size() == 2 && hints.steps == 2 &&
      Tallness(loop) > kSquattestOnTwo) {
    NameFeet(loop, legs, *faces_left, reading.footfalls);
  }
  return reading;
}

GaitReading ReadEndOn(const Footage& loop, const GaitHints& hints) {
  const std::vector<Event> footfalls =
      EndOnFootfalls(loop, std::max(hints.steps / 2, 1));
  if (!footfalls.empty()) return {.footfalls = footfalls, .by_legs = true};
  return {.footfalls = AsFootfalls(StrikesByBob(loop, hints))};
}

}  // namespace

GaitReading ReadGait(const Footage& filmed, const GaitHints& hints) {
  const auto read = IsEndOn(hints.view) ? ReadEndOn : ReadProfile;
  const std::optional<Footage> swept = WithoutSpecks(filmed);
  const Footage& loop = swept ? *swept : filmed;
  GaitReading reading = read(loop, hints);
  // The specks may have been feet that are drawn apart from the body.
  if (swept &&
      !(IsEndOn(hints.view) ? reading.by_legs : reading.travel.has_value())) {
    if (GaitReading whole = read(filmed, hints); whole.by_legs) {
      reading = std::move(whole);
    }
  }
  if (hints.steps == 2 &&
      (hints.view.starts_with("back") || IsEndOn(hints.view))) {
    reading.same_foot = ReadFootPattern(FootLevels(loop.frames, loop.bodies)) ==
                        FootPattern::kSameFoot;
  }
  return reading;
}

}  // namespace gambol
