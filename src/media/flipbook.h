#pragma once

#include <cmath>

#include "image/picture.h"

namespace gambol {

// Frames of one size that share `seconds` evenly, and repeat for ever.
struct Flipbook {
  std::vector<Picture> frames;
  std::vector<cv::Rect> bounds;  // Round all the paint of each; never empty.
  double seconds = 0;

  // How long a frame is shown, in whole ticks. Its start and end are rounded,
  // not its length, so that the error does not add up.
  [[nodiscard]] int Ticks(int index, int ticks_per_second) const {
    const double each =
        seconds * ticks_per_second / static_cast<double>(frames.size());
    return static_cast<int>(std::lround((index + 1) * each) -
                            std::lround(index * each));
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
