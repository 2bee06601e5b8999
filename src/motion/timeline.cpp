#include "motion/timeline.h"

#include <algorithm>
#include <cmath>

namespace gambol {
namespace {

constexpr double kSameTime = 0.03;  // Frames; no eye would see the difference.

}  // namespace

Showing Timeline::At(double time) const {
  const int count = static_cast<int>(drawings.size());
  time = period ? time - *period * std::floor(time / *period)
                : std::clamp(time, drawings.front().time, drawings.back().time);
  const auto drawing = [&](int index) -> std::optional<Drawing> {
    const int turns = cvFloor(1.0 * index / count);
    if (turns != 0 && !period) return std::nullopt;
    Drawing found = drawings[index - turns * count];
    found.time += turns * period.value_or(0);
    return found;
  };
  const int next = static_cast<int>(
      std::ranges::upper_bound(drawings, time, {}, &Drawing::time) -
      drawings.begin());
  const Drawing from = *drawing(next - 1);
  const Drawing to = drawing(next).value_or(from);
  const Drawing nearer = time - from.time <= to.time - time ? from : to;
  Showing showing{.time = time, .frame = nearer.frame};
  if (std::abs(time - nearer.time) > kSameTime && from.frame != to.frame) {
    showing.moment = {from, to, time, drawing(next - 2), drawing(next + 1)};
  }
  return showing;
}

bool Timeline::LeaveOut(int frame) {
  const bool is_end =
      frame == drawings.front().frame || frame == drawings.back().frame;
  if (drawings.size() <= 2 || (is_end && !period)) return false;
  std::erase_if(drawings,
                [&](const Drawing& drawing) { return drawing.frame == frame; });
  return true;
}

Timeline EveryFrame(int count, bool loop) {
  Timeline timeline;
  for (int i = 0; i < count; ++i) timeline.drawings.push_back({i, 1.0 * i});
  if (loop) timeline.period = count;
  return timeline;
}

std::vector<Showing> Sampled(const Timeline& timeline, int count,
                             double start) {
  const double gap =
      timeline.period ? *timeline.period / count
                      : timeline.drawings.back().time / std::max(count - 1, 1);
  std::vector<Showing> showings(count);
  for (int i = 0; i < count; ++i) showings[i] = timeline.At(start + i * gap);
  return showings;
}

}  // namespace gambol
