#include "motion/gait_reading.h"

#include "motion/rhythm.h"
#include "motion/statistics.h"
#include "motion/which_foot.h"

namespace gambol {
namespace {

// In body heights.
constexpr double kLeastSwing = 0.003;  // Of a measure that shows steps.
constexpr double kLeastReach = 0.01;
constexpr double kFootBand = 0.15;
constexpr double kOnFloor = 0.008;
// Of a step: how far from its even place a footfall may come.
constexpr double kLimp = 0.2;
// Height over length, by the spread of its mass, of a figure on two legs.
constexpr double kSquattest = 0.85;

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

// The first frame on the floor after each flight.
std::vector<int> Touchdowns(const Footage& loop, int steps) {
  const std::vector<double> bottom = Track(loop.bodies, &Body::bottom);
  const int count = loop.count();
  std::vector<int> frames = Crests(bottom, steps);
  for (int& frame : frames) {
    const double floor = bottom[frame] - kOnFloor * UsualHeight(loop.bodies);
    for (int back = 0;
         back < count / steps && bottom[(frame + count - 1) % count] >= floor;
         ++back) {
      frame = (frame + count - 1) % count;
    }
  }
  std::ranges::sort(frames);
  return frames;
}

// Where soles join the ground or, failing that, where a runner comes down and a
// walker's foot is furthest ahead (Zeni, Richards and Higginson, 2008).
std::vector<int> TwoLeggedStrikes(const Footage& loop, const GaitHints& hints,
                                  const std::optional<Tread>& tread,
                                  std::optional<bool> faces_left) {
  if (tread && AreEven(tread->landings, hints.steps, loop.count())) {
    return tread->landings;
  }
  const double height = UsualHeight(loop.bodies);
  if (hints.flies && Swings(Track(loop.bodies, &Body::bottom), hints.steps,
                            kLeastSwing * height)) {
    return Touchdowns(loop, hints.steps);
  }
  const std::vector<double> reach = faces_left
                                        ? Reach(loop, *faces_left)
                                        : Track(loop.bodies, &Body::leg_spread);
  if (Swings(reach, hints.steps, kLeastReach * height)) {
    return Crests(reach, hints.steps);
  }
  return {};
}

// In a walk, each foot has a fellow that lands half a cycle later, perhaps
// hidden behind it.
std::vector<int> WithFellows(std::vector<int> landings, int count, int steps) {
  const double step = 1.0 * count / steps;
  for (const int landing : std::vector(landings)) {
    const int due = cvRound(landing + step) % count;
    const auto is_near = [&](int other) {
      return std::abs(std::remainder(other - due, count)) <=
             std::max(1.0, kLimp * step);
    };
    if (std::ranges::none_of(landings, is_near)) landings.push_back(due);
  }
  std::ranges::sort(landings);
  return landings;
}

void NameFeet(const Footage& loop, bool faces_left,
              std::vector<Event>& footfalls) {
  const std::optional<bool> near =
      NearFootLands(loop, footfalls[0].frame, faces_left);
  if (!near) return;
  // A figure that faces right shows its right side.
  const int right = *near != faces_left ? 0 : 1;
  footfalls[right].limb = "right";
  footfalls[1 - right].limb = "left";
}

std::vector<Event> ProfileFootfalls(const Footage& loop, const GaitHints& hints,
                                    const std::optional<Tread>& tread) {
  const bool two_legged =
      Median(Track(loop.bodies, &Body::y_spread)) >
      kSquattest * Median(Track(loop.bodies, &Body::x_spread));
  if (!two_legged && tread) {
    return AsFootfalls(
        hints.flies ? tread->landings
                    : WithFellows(tread->landings, loop.count(), hints.steps));
  }
  std::optional<bool> faces_left;
  if (tread) faces_left = tread->travel.x < 0;
  if (hints.facing == "left" || hints.facing == "right") {
    faces_left = hints.facing == "left";
  }
  std::vector<Event> footfalls =
      AsFootfalls(TwoLeggedStrikes(loop, hints, tread, faces_left));
  if (faces_left && footfalls.size() == 2 && two_legged) {
    NameFeet(loop, *faces_left, footfalls);
  }
  return footfalls;
}

}  // namespace

GaitReading ReadGait(const Footage& loop, const GaitHints& hints) {
  GaitReading reading;
  if (IsEndOn(hints.view)) {
    reading.footfalls = EndOnFootfalls(loop, std::max(hints.steps / 2, 1));
  } else {
    reading.tread = MeasureTread(loop.frames, loop.bodies);
    reading.footfalls = ProfileFootfalls(loop, hints, reading.tread);
  }
  reading.by_legs = !reading.footfalls.empty();
  const std::vector<double> head = Track(loop.bodies, &Body::head_y);
  if (!reading.by_legs &&
      Swings(head, hints.steps, kLeastSwing * UsualHeight(loop.bodies))) {
    reading.footfalls = AsFootfalls(Crests(head, hints.steps));
  }
  if (hints.steps == 2 &&
      (hints.view.starts_with("back") || IsEndOn(hints.view))) {
    reading.same_foot = ReadFootPattern(FootLevels(loop.frames, loop.bodies)) ==
                        FootPattern::kSameFoot;
  }
  return reading;
}

}  // namespace gambol
