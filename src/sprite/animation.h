#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "image/picture.h"
#include "sprite/combat.h"

namespace gambol {

struct Event {
  int frame = 0;
  std::string name;  // "footfall" or "hit".
  std::string limb;  // Which foot, where that is known.
};

// One move of one character. Both routes end here, and every writer starts
// here.
struct Animation {
  std::string state;  // "walk"; also the name of its folder.
  cv::Size size;      // Of every frame.
  int frame_count = 0;
  // Makes a frame on demand, black wherever it is clear. Safe to call from
  // several threads at once.
  std::function<Picture(int index)> frame;
  double fps = 24;
  // Seconds that each frame shows, if they differ; else empty. See timing.h.
  std::vector<double> durations;
  bool loop = true;
  bool additive = false;  // An effect: light that a game adds to its scene.

  cv::Point2d anchor;   // The pivot between the feet, in frame pixels.
  int body_height = 0;  // Of the standing figure, in frame pixels.
  std::string view;
  std::string facing;
  std::vector<Event> events;
  // Frame pixels a second at which a game must move the sprite, the way it
  // faces, for its feet not to slide.
  std::optional<double> ground_speed;
  // Which way that is on screen, as a unit vector.
  cv::Point2d heading{1, 0};
  Combat combat;
};

}  // namespace gambol
