#pragma once

#include <opencv2/core.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/json.h"

namespace gambol {

// What a game needs to make a sprite fight and carry things, in frame pixels.
struct Combat {
  // Every point within `radius` of a segment.
  struct Capsule {
    cv::Point2d from;
    cv::Point2d to;
    double radius = 0;
  };
  struct Hitbox {
    int frame = 0;
    cv::Rect2d box;
  };
  struct Place {
    cv::Point2d at;
    double degrees = 0;  // Clockwise from +x.
  };
  struct Track {
    std::string name;
    std::vector<Place> frames;
  };

  std::optional<Capsule> collider;
  std::vector<Hitbox> hitboxes;  // In order of frame.
  std::vector<Track> sockets;
};

// Scaled, then shifted.
[[nodiscard]] Combat Rescaled(Combat combat, double scale, cv::Point2d shift);

// The sidecar's `collider`, `hitboxes` and `sockets`, where there are any.
[[nodiscard]] Json DescribeCombat(const Combat& combat);

}  // namespace gambol
