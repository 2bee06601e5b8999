#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rig/shape.h"

namespace gambol {

// Which cells a layer of the network reads to make one of its own.
enum class Taps : std::uint8_t {
  kSame,     // The cell itself.
  kAround,   // The three by three round it.
  kFiner,    // Three by three of the level below.
  kCoarser,  // The cell of the level above that holds it.
};

constexpr int TapCount(Taps taps) {
  return taps == Taps::kAround || taps == Taps::kFiner ? 9 : 1;
}

// The painted cells of a figure at one size. Empty cells are never computed,
// which halves the work.
struct CellLevel {
  cv::Mat1i index;  // Of each square's cell; -1 where it is empty.
  std::vector<cv::Point> cells;
  // For each Taps, the TapCount() cells that each cell reads; -1 for none.
  std::array<std::vector<int>, 4> sources;
};

constexpr int kLevels = 5;  // Each has cells twice as wide as the last.
constexpr int kCellFeatures = 32;

// A Shape as the network sees it.
struct CellGrid {
  std::array<CellLevel, kLevels> levels;
  cv::Mat1f features;  // A row for each cell of the finest level.
};

[[nodiscard]] CellGrid CellsOf(const Shape& shape);

[[nodiscard]] inline Vec2 MiddleOfCell(cv::Point cell) {
  return CentreOf(cell) * kCellSide;
}

}  // namespace gambol
