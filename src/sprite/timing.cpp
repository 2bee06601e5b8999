#include "sprite/timing.h"

namespace gambol {

std::vector<double> FrameTimes(const Animation& animation) {
  std::vector<double> times = {0};
  for (int i = 0; i < animation.frame_count; ++i) {
    times.push_back(animation.durations.empty()
                        ? (i + 1) / animation.fps
                        : times.back() + animation.durations[i]);
  }
  return times;
}

double SecondsOf(const Animation& animation) {
  return FrameTimes(animation).back();
}

}  // namespace gambol
