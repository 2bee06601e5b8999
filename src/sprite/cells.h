#pragma once

#include <optional>
#include <vector>

#include "core/files.h"
#include "sprite/animation.h"

namespace gambol {

constexpr int kMaxCells = 64;
// Clear pixels, before scaling, that keep fitted cells apart.
constexpr int kCellMargin = 8;
constexpr int kMaxStripWidth = 32'000;  // Pixels; browsers stop near 32,767.

// How frames with room to spare become cells: cropped to the paint of them
// all, then scaled.
struct CellFit {
  int max_height = 520;
  // Scales the standing figure to this, up or down, within max_height.
  std::optional<int> body_height;
  // In the frames, if known. Otherwise the tallest frame on the floor gives it.
  std::optional<int> standing_height;
};

// The frames that a strip shows, and where they came from.
struct Cells {
  std::vector<Picture> pictures;
  std::vector<int> frames;  // Each cell's index in the animation.
  cv::Rect source;          // The part of a frame that a cell shows.
  double scale = 1;
  int source_body_height = 0;
};

// Pixel art gains no new colours.
[[nodiscard]] Picture ScaledCell(const Picture& cell, cv::Size size,
                                 bool pixel_art);

// Within cycle/.
[[nodiscard]] std::string CycleFrameName(int index);

// `count` of the indices below `total`, evenly spaced in time. A loop's last
// gap is its wrap; a single play keeps its last frame.
[[nodiscard]] std::vector<int> SampleEvenly(int total, int count, bool loop);

// Makes cycle/ afresh in a staged `folder`, and returns the cells. Without a
// fit, frames are cells as they are, each asked for once. Throws Error if a fit
// finds no paint.
[[nodiscard]] Cells WriteCycle(const Animation& animation,
                               const std::optional<CellFit>& fit,
                               const Path& folder);

}  // namespace gambol
