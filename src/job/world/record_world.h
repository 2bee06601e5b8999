#pragma once

#include <string>
#include <vector>

#include "job/world/make_world.h"

namespace gambol {

struct WorldShot {
  double start = 0;  // Seconds that pass before it begins.
  double seconds = 20;
  double fps = 30;
  cv::Size size{1280, 720};
  // Places along the plain. The camera is at each at even times, in turn.
  std::vector<float> route;
  std::string follow;  // A creature's name, if the camera stays with one.
};

// Films the world, by the path's ending: .mp4, .webm, or .png for the first
// frame alone. Throws Error if there is no such creature to follow.
void RecordWorld(const MadeWorld& world, const WorldShot& shot,
                 const Path& path, const Progress& progress);

// All that happens from the beginning, as a line of JSON each.
[[nodiscard]] std::string WorldLog(const WorldPlan& plan, double seconds);

}  // namespace gambol
