#pragma once

#include <array>
#include <opencv2/core.hpp>
#include <span>

namespace gambol {

[[nodiscard]] inline int MedianLevel(const cv::Mat1b& values) {
  std::array<std::size_t, 256> counts{};
  for (int y = 0; y < values.rows; ++y) {
    for (const int value : std::span(values[y], values.cols)) ++counts[value];
  }
  int median = 0;
  for (std::size_t below = 0; (below += counts[median]) * 2 < values.total();) {
    ++median;
  }
  return median;
}

}  // namespace gambol
