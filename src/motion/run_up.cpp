#include "motion/run_up.h"

#include <fmt/format.h>

#include "core/error.h"
#include "motion/distance.h"
#include "motion/seam.h"
#include "motion/steady.h"

namespace gambol {
namespace {

constexpr double kSamePose = 0.35;  // Of a step.

// The figures with their mass in the middle, so that only poses differ.
std::vector<Premultiplied> Centred(const Footage& footage, cv::Size size) {
  std::vector<Premultiplied> frames(footage.count());
  for (int i = 0; i < footage.count(); ++i) {
    const Body& body = footage.bodies[i];
    frames[i] = Place(
        footage.frames[i],
        {.shift = {size.width / 2.0 - body.x, size.height / 2.0 - body.y}},
        size);
  }
  return frames;
}

struct Match {
  int cell = 0;
  double steps = 0;
};

}  // namespace

RunUp FindRunUp(const Footage& clip, const Footage& loop,
                const RunUpLimits& limits) {
  const cv::Size size = clip.frames[0].pixels.size();
  const std::vector<Premultiplied> frames = Centred(clip, size);
  const std::vector<Premultiplied> cells = Centred(loop, size);
  const double step =
      MeanStep(Steps(cells)) * std::max(1.0, loop.fps / clip.fps);
  const double period = loop.count() * clip.fps / loop.fps;
  const auto from_rest = [&](int frame) {
    return Distance(frames[frame], frames[0]) / step;
  };
  const auto match = [&](int frame) {
    Match best{0, HUGE_VAL};
    for (int cell = 0; cell < loop.count(); ++cell) {
      // Legs that pass each other look like standing: the stride must go on
      // too.
      const int later = std::min(frame + cvRound(period / 4), clip.count() - 1);
      const int later_cell =
          (cell + cvRound((later - frame) * loop.fps / clip.fps)) %
          loop.count();
      const double steps =
          std::max(Distance(frames[frame], cells[cell]),
                   Distance(frames[later], cells[later_cell])) /
          step;
      if (steps < best.steps) best = {cell, steps};
    }
    return best;
  };
  if (!(match(0).steps > kSamePose)) {
    throw Error(
        "the clip opens in mid stride, so it holds no start to play "
        "backward; film it from a standing picture");
  }
  RunUp run_up;
  while (run_up.rest_end < clip.count() &&
         from_rest(run_up.rest_end) <= kSamePose) {
    ++run_up.rest_end;
  }

  // A period that is no whole number of frames may never match closely: then
  // the nearest pose within the limit will do, if its seam passes.
  const int end = std::min(
      clip.count(), run_up.rest_end + cvFloor(limits.run_up_max * period) + 1);
  Match best{0, HUGE_VAL};
  for (int frame = run_up.rest_end; frame < end && best.steps > kSamePose;
       ++frame) {
    const Match here = match(frame);
    if (here.steps < best.steps) {
      std::tie(best, run_up.entry) = std::pair(here, frame);
    }
  }
  if (run_up.entry == 0) {
    throw Error(
        "the figure never sets off; give the clip that the loop was cut from");
  }
  run_up.cell = best.cell;
  run_up.seam = Distance(cells[best.cell], frames[run_up.entry - 1]) / step;
  run_up.cycles = (run_up.entry - run_up.rest_end) / period;
  if (std::max(run_up.seam, best.steps) > limits.seam_max) {
    throw Error(fmt::format(
        "within --run-up-max {} cycles of setting off, the best seam with the "
        "loop "
        "is {:.2f} steps, over --seam-max {}; check that the loop was cut from "
        "these frames, raise a limit, or film a quicker start",
        limits.run_up_max, std::max(run_up.seam, best.steps), limits.seam_max));
  }
  double furthest = 0;
  for (int frame = run_up.rest_end; frame < run_up.entry; ++frame) {
    if (furthest >= 1 && from_rest(frame) <= kSamePose) {
      throw Error(fmt::format(
          "the figure sets off and stands again at frame {}, so its stop would "
          "stutter; film it again",
          frame));
    }
    furthest = std::max(furthest, from_rest(frame));
  }
  const Body& filmed = clip.bodies[run_up.entry];
  const Body& cut = loop.bodies[best.cell];
  run_up.offset = {cut.x - filmed.x, cut.y - filmed.y};
  return run_up;
}

}  // namespace gambol
