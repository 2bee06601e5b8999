#include "motion/direction.h"

#include <fmt/format.h>

#include <algorithm>
#include <opencv2/core.hpp>

#include "core/error.h"

namespace gambol {

std::string Direction::name() const {
  return way.x == 0 ? std::string(view) : fmt::format("{}@{}", view, facing);
}

int Direction::row() const {
  return static_cast<int>(std::ranges::find(Compass(), *this) -
                          Compass().begin());
}

const Direction& Direction::mirrored() const {
  return *std::ranges::find(Compass(), cv::Point(-way.x, way.y),
                            &Direction::way);
}

const std::array<Direction, 8>& Compass() {
  static const std::array<Direction, 8> compass = {{
      {"s", "front", "none", {0, 1}},
      {"sw", "front_diagonal", "left", {-1, 1}},
      {"w", "side", "left", {-1, 0}},
      {"nw", "back_diagonal", "left", {-1, -1}},
      {"n", "back", "none", {0, -1}},
      {"ne", "back_diagonal", "right", {1, -1}},
      {"e", "side", "right", {1, 0}},
      {"se", "front_diagonal", "right", {1, 1}},
  }};
  return compass;
}

const Direction& ReadDirection(std::string_view text) {
  std::string name = cv::toLowerCase(std::string(text));
  std::ranges::replace(name, '-', '_');
  for (const Direction& direction : Compass()) {
    if (name == direction.code || name == direction.name() ||
        name + "@right" == direction.name()) {
      return direction;
    }
  }
  throw Error(fmt::format(
      "\"{}\" is no view; use front or back, or side, front_diagonal or "
      "back_diagonal with @left or @right",
      text));
}

}  // namespace gambol
