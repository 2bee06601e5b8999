#include "paint/bake.h"

#include <opencv2/imgproc.hpp>

namespace gambol {

Shot Compose(const Painter& painter, Take take) {
  const Vec2 anchor = ReadBodyPlan(painter.puppet()).anchor;
  Shot shot{.take = std::move(take),
            .anchor = {cvRound(anchor.x), cvRound(anchor.y)}};
  shot.window = {shot.anchor, cv::Size(1, 1)};
  for (const Pose& pose : shot.take.poses) shot.window |= painter.Bounds(pose);
  return shot;
}

Animation Bake(const Painter& painter, Shot shot, int body_height,
               int magnification) {
  const Puppet& puppet = painter.puppet();
  const Vec2 heading = Normalized(ReadBodyPlan(puppet).heading);
  Take& take = shot.take;
  const int frame_count = static_cast<int>(take.poses.size());
  if (take.ground_speed) *take.ground_speed *= magnification;
  const auto paint = [&painter, poses = std::move(take.poses),
                      window = shot.window, magnification](int index) {
    Picture frame = painter.Paint(poses[index], window);
    cv::resize(frame, frame, {}, magnification, magnification,
               cv::INTER_NEAREST);
    return frame;
  };
  return {.state = take.state,
          .size = shot.window.size() * magnification,
          .frame_count = frame_count,
          .frame = paint,
          .fps = take.fps,
          .loop = take.loop,
          .anchor = (shot.anchor - shot.window.tl()) * magnification,
          .body_height = body_height * magnification,
          .view = std::string(NameOf(puppet.view, kViewNames)),
          .facing = std::string(NameOf(puppet.facing, kFacingNames)),
          .events = take.events,
          .ground_speed = take.ground_speed,
          .heading = {heading.x, heading.y}};
}

}  // namespace gambol
