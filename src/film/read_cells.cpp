#include "film/read_cells.h"

#include "core/parallel.h"
#include "image/premultiply.h"
#include "motion/cycle_count.h"
#include "motion/distance.h"
#include "motion/gait_reading.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

void ReadSteps(const Cells& cells, const Footage& shown,
               const StateTraits& traits, Animation& animation) {
  const double cycles =
      CountCycles(shown, IsEndOn(animation.view), traits.floor).cycles;
  const GaitReading gait = ReadGait(shown, {animation.view, animation.facing,
                                            traits.flies, cvRound(2 * cycles)});
  for (Event footfall : gait.footfalls) {
    footfall.frame = cells.frames[footfall.frame];
    animation.events.push_back(footfall);
  }
  if (!gait.travel) return;
  cv::Point2d travel = *gait.travel;
  const bool level = animation.view == "side" || travel.y == 0;
  if (level) travel.y = 0;
  animation.heading = travel / cv::norm(travel);
  animation.ground_speed = cv::norm(travel) * shown.fps / cells.scale;
  if (animation.view.empty()) animation.view = level ? "side" : "three-quarter";
  if (animation.facing.empty()) {
    animation.facing = travel.x < 0 ? "left" : "right";
  }
}

}  // namespace

Footage AsFootage(const Cells& cells, const Animation& animation) {
  std::vector<Premultiplied> frames(cells.pictures.size());
  ParallelFor(std::ssize(frames),
              [&](int i) { frames[i] = Premultiply(cells.pictures[i]); });
  const double fps = animation.fps * std::ssize(frames) / animation.frame_count;
  return {std::move(frames), fps};
}

Json ReadCells(const Cells& cells, const Footage& shown, const Cut& cut,
               const StateTraits& traits, Animation& animation) {
  const std::vector<double> feet = Track(shown.bodies, &Body::foot_x);
  // A single play starts from where the character stands.
  const double foot_x =
      cut.loops() || shown.bodies.front().area == 0 ? Mean(feet) : feet.front();
  animation.anchor =
      animation.additive
          ? cv::Point2d(animation.size) / 2
          : cv::Point2d(cells.source.x + foot_x / cells.scale, 0);
  if (traits.is_gait() && cut.loops()) {
    ReadSteps(cells, shown, traits, animation);
  }
  if (animation.view.empty()) animation.view = "unknown";
  if (animation.facing.empty()) animation.facing = "right";

  Json sidecar = {
      {"foot_x", Rounded(foot_x, 1)},
      {"foot_sway_px", Rounded(Quantile(feet, 1) - Quantile(feet, 0), 1)}};
  if (!cut.loops()) {
    sidecar["hold_last"] = cut.kind == Cycle::kOnce;
    sidecar["returns"] =
        cut.kind == Cycle::kOnceReturn || cut.kind == Cycle::kOneShot;
  }
  if (cut.kind == Cycle::kOnce) {
    sidecar["end_frame"] = animation.frame_count - 1;
    const std::vector<double> steps = Steps(shown.frames);
    const auto peak = std::ranges::max_element(steps) - steps.begin() + 1;
    animation.events.push_back({cells.frames[peak], "motion_peak"});
  }
  return sidecar;
}

}  // namespace gambol
