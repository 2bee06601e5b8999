#pragma once

#include <array>
#include <cstdint>
#include <opencv2/core.hpp>
#include <optional>
#include <string>

#include "core/json.h"

// A video model keeps the framing of its first frame, so the room that a move
// needs must be there already. The still is never scaled.

namespace gambol {

enum class CanvasShape : std::uint8_t { kSquare, kTall, kWide };
constexpr std::array kCanvasShapeNames = {"square", "tall", "wide"};

struct Framing {
  std::string state;
  bool leftward = false;
  bool side_view = false;  // If so, a walk or run gets room for its stride.
  bool tight = false;      // No room at all.
  // These overrule the state's. Shares of the canvas: above the still, in front
  // of it and behind it.
  std::optional<CanvasShape> shape;
  std::optional<double> headroom;
  std::optional<double> lead;
  std::optional<double> trail;
  // Pixels in front of the figure that are added, if they are lacking, unless
  // a shape, a lead or a tight fit has settled that room.
  int clear_ahead = 0;
};

struct CanvasLayout {
  cv::Size size;
  cv::Point offset;  // Of the still's corner; a tight fit may crop it.
  Json record;       // The report's keys for all this.
};

// `subject` is the figure's box in the still. Throws Error for room that cannot
// be given.
[[nodiscard]] CanvasLayout LayOutCanvas(cv::Size still, cv::Rect subject,
                                        const Framing& framing);

}  // namespace gambol
