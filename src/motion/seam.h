#pragma once

#include <span>
#include <vector>

namespace gambol {

// Frames. With fewer, one odd step sways the mean that the wrap is judged by.
constexpr int kMinLoopFrames = 6;

// A distance too small to see, however still the rest of a loop is.
constexpr double kUnseenDistance = 0.005;

// The mean of the steps that change the drawing, so that frames shown twice do
// not halve it.
[[nodiscard]] double MeanStep(std::span<const double> steps);

// The largest step over the mean of the others; 2 looks like a lost frame.
[[nodiscard]] double LargestStepRatio(std::span<const double> steps);

// How unevenly the steps run: their mean departure from their neighbours, over
// the median step.
[[nodiscard]] double JoltIndex(std::span<const double> steps);

struct Drawings {
  int count = 0;  // Frames that differ from the one before, and the first.
  int hold = 1;   // 2 or 3 if drawn on twos or threes.
};

[[nodiscard]] Drawings CountDrawings(std::span<const double> steps);

// The steps that change the drawing, by the frames that they leave.
[[nodiscard]] std::vector<int> Changes(std::span<const double> steps);

}  // namespace gambol
