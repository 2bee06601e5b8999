#include "motion/soles.h"

#include <algorithm>

namespace gambol {
namespace {

// In body heights.
constexpr double kFloorDepth = 0.12;  // A far foot stands this much higher.
constexpr double kSoleHeight = 0.04;  // More takes in the shin, which lags.
constexpr double kSoleMargin = 0.02;  // Clear room that shows its outline.

// The row of each column's lowest solid pixel, or -1.
std::vector<int> Underside(const cv::Mat4b& pixels) {
  std::vector<int> lowest(pixels.cols, -1);
  for (int y = 0; y < pixels.rows; ++y) {
    const cv::Vec4b* row = pixels[y];
    for (int x = 0; x < pixels.cols; ++x) {
      if (row[x][kAlpha] >= kSolidAlpha) lowest[x] = y;
    }
  }
  return lowest;
}

}  // namespace

std::vector<cv::Rect> FindSoles(const Premultiplied& frame, double height) {
  const std::vector<int> underside = Underside(frame.pixels);
  const int width = frame.pixels.cols;
  const int rise = cvCeil(kSoleHeight * height);
  const int margin = cvCeil(kSoleMargin * height);
  const double highest =
      std::max(std::ranges::max(underside) - kFloorDepth * height, 0.0);
  std::vector<int> unclaimed = underside;
  std::vector<cv::Rect> soles;
  while (std::ranges::max(unclaimed) >= highest) {
    int left = std::ranges::max_element(unclaimed) - unclaimed.begin();
    int right = left + 1;
    const int level = underside[left];
    const auto belongs = [&](int x) {
      return x >= 0 && x < width && underside[x] >= std::max(level - rise, 0);
    };
    while (belongs(left - 1)) --left;
    while (belongs(right)) ++right;
    std::fill(unclaimed.begin() + left, unclaimed.begin() + right, -1);
    // Otherwise it is the slope of a leg that leads down to another sole.
    if (*std::max_element(underside.begin() + left,
                          underside.begin() + right) == level) {
      soles.emplace_back(cv::Point(left - margin, level - rise),
                         cv::Point(right + margin, level + margin + 1));
    }
  }
  return soles;
}

}  // namespace gambol
