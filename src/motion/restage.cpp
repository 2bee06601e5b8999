#include "motion/restage.h"

#include <atomic>
#include <memory>

#include "core/parallel.h"
#include "image/premultiply.h"
#include "image/shrink.h"

namespace gambol {
namespace {

constexpr std::int64_t kKeptBytes = 128 << 20;

std::string OtherSide(const std::string& side) {
  if (side == "left") return "right";
  return side == "right" ? "left" : side;
}

}  // namespace

Animation InMemory(Animation animation) {
  using Kept = std::pair<Picture, cv::Point>;
  const auto kept = std::make_shared<std::vector<Kept>>(animation.frame_count);
  std::atomic<std::int64_t> bytes = 0;
  ParallelFor(animation.frame_count, [&](int i) {
    if (bytes > kKeptBytes) return;
    const Picture frame = animation.frame(i);
    const cv::Rect box = PaintedBounds(frame, 1);
    bytes += 4L * box.area();
    if (!box.empty()) (*kept)[i] = {Crop(frame, box), box.tl()};
  });
  animation.frame = [kept, frame = animation.frame,
                     size = animation.size](int i) {
    const auto& [paint, corner] = (*kept)[i];
    return paint.empty() ? frame(i) : Crop(paint, {-corner, size});
  };
  return animation;
}

Footage Thumbnails(const Animation& animation, int height) {
  std::vector<cv::Rect> boxes(animation.frame_count);
  ParallelFor(animation.frame_count,
              [&](int i) { boxes[i] = PaintedBounds(animation.frame(i)); });
  cv::Rect all;
  for (const cv::Rect& box : boxes) all |= box;
  if (all.empty()) all = {{0, 0}, animation.size};
  const double scale = std::min(1.0, 1.0 * height / all.height);
  const cv::Size size(cvCeil(all.width * scale), cvRound(all.height * scale));
  std::vector<Premultiplied> frames(animation.frame_count);
  ParallelFor(animation.frame_count, [&](int i) {
    frames[i] = ShrinkByArea(Premultiply(animation.frame(i)(all)), size);
  });
  return {std::move(frames), animation.fps};
}

Animation Mirrored(Animation animation) {
  animation.frame = [frame = animation.frame](int i) {
    Picture mirrored;
    cv::flip(frame(i), mirrored, 1);
    return mirrored;
  };
  const auto mirror = [&](cv::Point2d& point) {
    point.x = animation.size.width - point.x;
  };
  mirror(animation.anchor);
  animation.heading.x = 0 - animation.heading.x;  // Never a negative zero.
  animation.facing = OtherSide(animation.facing);
  for (Event& event : animation.events) event.limb = OtherSide(event.limb);
  Combat& combat = animation.combat;
  if (combat.collider) {
    mirror(combat.collider->from);
    mirror(combat.collider->to);
  }
  for (auto& [frame, box] : combat.hitboxes)
    box.x = animation.size.width - box.br().x;
  for (Combat::Track& socket : combat.sockets) {
    for (auto& [at, degrees] : socket.frames) {
      mirror(at);
      degrees = std::remainder(180 - degrees, 360);
    }
  }
  return animation;
}

}  // namespace gambol
