#pragma once

#include <array>
#include <opencv2/core/types.hpp>
#include <string>
#include <string_view>

namespace gambol {

// One of the eight ways that a character may face on screen.
struct Direction {
  std::string_view code;  // "sw"; south is towards the viewer.
  std::string_view view;  // "front_diagonal".
  std::string_view
      facing;     // "left", "right", or "none" from the front or back.
  cv::Point way;  // y points down.

  [[nodiscard]] cv::Point2d heading() const {
    return cv::Point2d(way) / cv::norm(way);
  }
  // "front", or "side@left".
  [[nodiscard]] std::string name() const;
  [[nodiscard]] int row() const;  // In Compass().
  [[nodiscard]] const Direction& mirrored() const;
  bool operator==(const Direction&) const = default;
};

// Clockwise from the viewer, as a character turns.
[[nodiscard]] const std::array<Direction, 8>& Compass();

// From a name or a code, in any letter case. A turned view with no side faces
// right. Throws Error for anything else.
[[nodiscard]] const Direction& ReadDirection(std::string_view text);

}  // namespace gambol
