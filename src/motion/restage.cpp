#include "motion/restage.h"

#include <atomic>
#include <memory>

#include "core/parallel.h"
#include "image/premultiply.h"
#include "image/shrink.h"

namespace gambol {
namespace {

constexpr std::int64_t kKeptBytes = 128 << 20;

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

}  // namespace gambol
