#include "paint/bake.h"

#include <opencv2/imgproc.hpp>

#include "core/names.h"
#include "paint/measure_combat.h"

namespace gambol {

Shot Compose(const Painter& painter, Take take) {
  const Vec2 anchor = take.anchor;
  Shot shot{.take = std::move(take),
            .anchor = {cvRound(anchor.x), cvRound(anchor.y)}};
  shot.window = {shot.anchor, cv::Size(1, 1)};
  for (std::size_t frame = 0; frame < shot.take.poses.size(); ++frame) {
    // Pixel art is never resampled, so it turns all at once.
    if (painter.puppet().pixel_art && !shot.take.widths.empty()) {
      shot.take.widths[frame] = std::copysign(1.0F, shot.take.widths[frame]);
    }
    shot.window |= painter.Bounds(shot.take.poses[frame], shot.squeeze(frame));
  }
  return shot;
}

Animation Bake(const Painter& painter, Shot shot, int body_height,
               int magnification) {
  const Puppet& puppet = painter.puppet();
  const Take& take = shot.take;
  Animation animation{
      .state = take.state,
      .size = shot.window.size() * magnification,
      .frame_count = static_cast<int>(take.poses.size()),
      .fps = take.fps,
      .loop = take.loop,
      .anchor = (shot.anchor - shot.window.tl()) * magnification,
      .body_height = body_height * magnification,
      .view = std::string(NameOf(puppet.view, kViewNames)),
      .facing = std::string(NameOf(puppet.facing, kFacingNames)),
      .events = take.events,
      .ground_speed = take.ground_speed,
      .heading = {take.heading.x, take.heading.y},
      .combat = Rescaled(MeasureCombat(puppet, shot), magnification,
                         -shot.window.tl() * magnification)};
  if (animation.ground_speed) *animation.ground_speed *= magnification;
  animation.frame = [&painter, shot = std::move(shot),
                     magnification](int index) {
    Picture frame =
        painter.Paint(shot.take.poses[index], shot.window, shot.squeeze(index));
    cv::resize(frame, frame, {}, magnification, magnification,
               cv::INTER_NEAREST);
    return frame;
  };
  return animation;
}

}  // namespace gambol
