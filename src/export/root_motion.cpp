#include "export/root_motion.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gambol {
namespace {

// A point for each frame, from those of the frames in `shown`.
Json ForEveryFrame(const Json& points, const std::vector<int>& shown,
                   int frames, cv::Point2d origin, double scale) {
  Json all = Json::array();
  for (int frame = 0; frame < frames; ++frame) {
    const auto next = std::ranges::lower_bound(shown, frame) - shown.begin();
    const auto after = std::min(next, std::ssize(shown) - 1);
    const auto before = std::max<std::ptrdiff_t>(next - 1, 0);
    const Json& from = points.at(before);
    const Json& to = points.at(after);
    const double share = before == after
                             ? 0
                             : 1.0 * (frame - shown.at(before)) /
                                   (shown.at(after) - shown[before]);
    const auto along = [&](int axis, double zero) {
      const double value = std::lerp(from.at(axis).get<double>(),
                                     to.at(axis).get<double>(), share);
      return Rounded(value * scale - zero, 4);
    };
    all.push_back({along(0, origin.x), along(1, origin.y)});
  }
  return all;
}

void CountInFrames(Json& spans, const Json& shown) {
  for (Json& span : spans) {
    for (const char* key :
         {"first", "last", "takeoff", "landing", "apex_cell"}) {
      if (span.contains(key) && !span[key].is_null()) {
        span[key] = shown.at(span[key].get<std::size_t>());
      }
    }
  }
}

}  // namespace

Json RootMotionOf(const Json& sidecar, cv::Point2d pivot, double scale) {
  Json motion = sidecar.at("root_motion");
  const Json& shown = sidecar.at("sample_indices");
  const int frames = sidecar.at("cycle_frames");
  motion["root"] =
      ForEveryFrame(motion.at("root"), shown, frames, pivot, scale);
  motion["ground_y"] =
      Rounded(motion.at("ground_y").get<double>() * scale - pivot.y, 2);
  CountInFrames(motion.at("contacts"), shown);
  CountInFrames(motion.at("air"), shown);
  for (Json& air : motion["air"]) {
    if (air["apex_px"].is_number()) {
      air["apex_px"] = Rounded(air["apex_px"].get<double>() * scale, 2);
    }
  }
  if (motion.contains("root_m")) {
    motion["root_m"] = ForEveryFrame(motion["root_m"], shown, frames, {}, 1);
    motion["meters_per_px"] = motion.at("meters_per_px").get<double>() / scale;
  }
  return motion;
}

}  // namespace gambol
