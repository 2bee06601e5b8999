#pragma once

#include <optional>
#include <string>
#include <vector>

#include "motion/footage.h"
#include "sprite/animation.h"

namespace gambol {

// What is known of a walk or run before its frames are read.
struct GaitHints {
  std::string view;    // As in a sidecar; may be empty.
  std::string facing;  // If neither "left" nor "right", the feet tell.
  bool flies = false;  // It is a run.
  int steps = 2;       // In the loop.
};

struct GaitReading {
  // Pixels a frame that the figure would go, if its planted feet tell.
  std::optional<cv::Point2d> travel;
  // In order. Their limb is the figure's own "left" or "right", where two legs
  // can be told apart.
  std::vector<Event> footfalls;
  bool by_legs = false;    // Otherwise by the body's bob alone.
  bool same_foot = false;  // Seen end on, one foot steps twice in a row.
};

[[nodiscard]] GaitReading ReadGait(const Footage& filmed,
                                   const GaitHints& hints);

[[nodiscard]] inline bool IsEndOn(const std::string& view) {
  return view == "front" || view == "back";
}

}  // namespace gambol
