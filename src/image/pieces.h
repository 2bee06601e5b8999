#pragma once

#include <vector>

#include "image/picture.h"

namespace gambol {

struct PixelRun {
  int y = 0;
  int begin = 0;
  int end = 0;  // One past the last.
};

// A connected part of a mask. Kept as runs, since a mask has thousands of
// times fewer runs than pixels.
struct Piece {
  std::vector<PixelRun> runs;
  cv::Rect box;
  int area = 0;

  template <class Visit>
  void ForEach(const Visit& visit) const {
    for (const PixelRun& run : runs) {
      for (int x = run.begin; x < run.end; ++x) visit(cv::Point(x, run.y));
    }
  }

  void Paint(Mask& mask, std::uint8_t value) const;
  [[nodiscard]] double Mean(const cv::Mat1b& values) const;
  [[nodiscard]] int Most(const cv::Mat1b& values) const;
  [[nodiscard]] int Least(const cv::Mat1b& values) const;
  [[nodiscard]] bool TouchesBorder(cv::Size size) const;

  // Its outermost pixels, in order round it.
  [[nodiscard]] std::vector<cv::Point> Edge() const;
};

// These take masks of 0 and 255 only.

[[nodiscard]] std::vector<PixelRun> FindRuns(const Mask& mask,
                                             std::uint8_t value = 255);

template <class Visit>
void ForEachInside(const Mask& mask, const Visit& visit) {
  Piece{.runs = FindRuns(mask)}.ForEach(visit);
}

// The parts that are inside, joined at corners too; the largest first.
[[nodiscard]] std::vector<Piece> FindPieces(const Mask& mask);

// The parts that are outside and cannot reach the border; the largest first.
[[nodiscard]] std::vector<Piece> FindHoles(const Mask& mask);

[[nodiscard]] Mask WithoutHoles(const Mask& mask);

// The box round the inside, widened but kept within the mask; empty for none.
[[nodiscard]] cv::Rect BoxWithMargin(const Mask& mask, int margin);

// Dilation and erosion by a square that reaches `radius` pixels each way.
[[nodiscard]] Mask Grown(const Mask& mask, int radius);
[[nodiscard]] Mask Shrunk(const Mask& mask, int radius);

// By one pixel at the sides, and not at the corners.
[[nodiscard]] Mask GrownAtSides(const Mask& mask);
[[nodiscard]] Mask ShrunkAtSides(const Mask& mask);

}  // namespace gambol
