#include "motion/gait_reading.h"

#include "motion/strikes.h"
#include "motion/which_foot.h"

namespace gambol {
namespace {

// Two legs are furthest apart as a walker's heel lands. A runner is still in
// the air then, and the spread of more legs tells little.
std::vector<int> Strikes(const Footage& loop, const std::optional<Tread>& tread,
                         bool flies) {
  std::vector<int> strikes = FindStrikes(loop.bodies);
  if (!tread || tread->landings.size() < 2) return strikes;
  if (!IsUpright(loop.bodies)) return tread->landings;
  const bool clearer =
      tread->landings.size() == 2 && (flies || strikes.size() != 2);
  return clearer ? tread->landings : strikes;
}

// Whether the first of two footfalls is the right foot's.
std::optional<bool> RightLandsFirst(const Footage& loop, const GaitHints& hints,
                                    const GaitReading& reading) {
  const int first = reading.footfalls[0].frame;
  if (IsEndOn(hints.view)) {
    const std::vector<double> levels = FootLevels(loop.frames, loop.bodies);
    if (ReadFootPattern(levels) != FootPattern::kAlternate) return std::nullopt;
    return levels[first] > levels[reading.footfalls[1].frame];
  }
  const bool told = hints.facing == "left" || hints.facing == "right";
  if (!told && !reading.tread) return std::nullopt;
  const bool faces_left =
      told ? hints.facing == "left" : reading.tread->travel.x < 0;
  const std::optional<bool> near = NearFootLands(loop, first, faces_left);
  // A figure that faces right shows its right side.
  return near ? std::optional(*near != faces_left) : std::nullopt;
}

}  // namespace

GaitReading ReadGait(const Footage& loop, const GaitHints& hints) {
  GaitReading reading;
  if (!IsEndOn(hints.view))
    reading.tread = MeasureTread(loop.frames, loop.bodies);
  for (const int frame : Strikes(loop, reading.tread, hints.flies)) {
    reading.footfalls.push_back({frame, "footfall"});
  }
  const std::optional<StepCount> count = CountSteps(loop.bodies, loop.count());
  reading.by_legs = reading.tread || (count && count->by_legs);
  if (hints.view.starts_with("back") || IsEndOn(hints.view)) {
    reading.same_foot = ReadFootPattern(FootLevels(loop.frames, loop.bodies)) ==
                        FootPattern::kSameFoot;
  }
  if (reading.footfalls.size() != 2 || !IsUpright(loop.bodies)) return reading;
  if (const std::optional<bool> right = RightLandsFirst(loop, hints, reading)) {
    reading.footfalls[*right ? 0 : 1].limb = "right";
    reading.footfalls[*right ? 1 : 0].limb = "left";
  }
  return reading;
}

}  // namespace gambol
