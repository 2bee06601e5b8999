#pragma once

#include <opencv2/core.hpp>
#include <span>
#include <vector>

namespace gambol {

// Two nodes, and the cost of giving them different labels.
struct Bond {
  int first = 0;
  int second = 0;
  float strength = 0;
};

// A label for each node, such that the sum of costs(node, label) and of broken
// bonds is near its least: the expansion moves of Boykov, Veksler and Zabih,
// "Fast Approximate Energy Minimization via Graph Cuts".
[[nodiscard]] std::vector<int> CheapestLabels(const cv::Mat1f& costs,
                                              std::span<const Bond> bonds);

}  // namespace gambol
