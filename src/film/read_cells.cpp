#include "film/read_cells.h"

#include "core/parallel.h"
#include "image/premultiply.h"
#include "motion/distance.h"
#include "motion/ground_speed.h"
#include "motion/statistics.h"
#include "motion/strikes.h"

namespace gambol {
namespace {

// Two legs are furthest apart as a walker's heel lands. A runner is still in
// the air then, and the spread of more legs tells little.
std::vector<int> Footfalls(const Footage& shown,
                           const std::optional<Tread>& tread,
                           const StateTraits& traits) {
  std::vector<int> strikes = FindStrikes(shown.bodies);
  if (!tread || tread->landings.size() < 2) return strikes;
  if (!IsUpright(shown.bodies)) return tread->landings;
  const bool clearer =
      tread->landings.size() == 2 && (traits.flies || strikes.size() != 2);
  return clearer ? tread->landings : strikes;
}

void ReadGait(const Cells& cells, const Footage& shown,
              const StateTraits& traits, Animation& animation) {
  std::optional<Tread> tread;
  if (animation.view != "front" && animation.view != "back") {
    tread = MeasureTread(shown.frames, shown.bodies);
  }
  for (const int cell : Footfalls(shown, tread, traits)) {
    animation.events.push_back({cells.frames[cell], "footfall"});
  }
  if (!tread) return;
  cv::Point2d travel = tread->travel;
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
    ReadGait(cells, shown, traits, animation);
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
