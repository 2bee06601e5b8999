#pragma once

#include "image/pieces.h"
#include "motion/flow.h"

namespace gambol {

// The depth of the clear rim that travels with paint; paint is in front of it.
constexpr float kBehindAll = 4;

// One drawing's paint, and what is known of each of its pixels.
struct Load {
  Piece pixels;
  Flow moves;       // To the in-between.
  Flow onward;      // All the way to the other drawing.
  cv::Mat1f doubt;  // From 0 to 1, that it is found there.
  cv::Mat1f depth;  // Greater is further behind.
};

// The same by the pixels of the in-between, for the paint that is in front.
struct Arrival {
  Flow back;
  Flow onward;
  cv::Mat1f doubt;
  cv::Mat1f depth;
  cv::Mat1f weight;  // 0 where none has come.
};

[[nodiscard]] Arrival Carry(const Load& load);

}  // namespace gambol
