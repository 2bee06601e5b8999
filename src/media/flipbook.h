#pragma once

#include <cmath>

#include "image/picture.h"

namespace gambol {

// Frames of one size that share `seconds`, and repeat for ever.
struct Flipbook {
  std::vector<Picture> frames;
  std::vector<cv::Rect> bounds;  // Round all the paint of each; never empty.
  double seconds = 0;
  std::vector<double> starts;  // Of each frame, in seconds; empty if even.

  [[nodiscard]] double Start(int index) const {
    const int count = static_cast<int>(frames.size());
    return starts.empty() || index == count ? seconds * index / count
                                            : starts[index];
  }

  // How long a frame is shown, in whole ticks. Its start and end are rounded,
  // not its length, so that the error does not add up.
  [[nodiscard]] int Ticks(int index, int ticks_per_second) const {
    return static_cast<int>(std::lround(Start(index + 1) * ticks_per_second) -
                            std::lround(Start(index) * ticks_per_second));
  }
};

// What a written animation turns out to hold.
struct FlipbookFacts {
  cv::Size size;
  int frames = 0;
  bool repeats = false;

  bool operator==(const FlipbookFacts&) const = default;
};

}  // namespace gambol
