#include "cut/labelling.h"

#include <gmock/gmock.h>

#include <random>

namespace gambol {
namespace {

float Total(const cv::Mat1f& costs, const std::vector<Bond>& bonds,
            const std::vector<int>& labels) {
  float total = 0;
  for (int node = 0; node < costs.rows; ++node) {
    total += costs(node, labels[node]);
  }
  for (const Bond& bond : bonds) {
    total += labels[bond.first] == labels[bond.second] ? 0 : bond.strength;
  }
  return total;
}

TEST(CheapestLabels, MatchesTryingEveryLabellingWithTwoLabels) {
  constexpr int kNodes = 9;
  std::mt19937 random(5);
  std::uniform_real_distribution<float> cost(0, 1);
  for (int trial = 0; trial < 100; ++trial) {
    cv::Mat1f costs(kNodes, 2);
    for (float& value : costs) value = cost(random);
    std::vector<Bond> bonds;
    for (int node = 0; node < kNodes; ++node) {
      for (const int hop : {1, 4}) {
        bonds.push_back({node, (node + hop) % kNodes, 0.3F * cost(random)});
      }
    }
    float least = HUGE_VALF;
    for (int bits = 0; bits < 1 << kNodes; ++bits) {
      std::vector<int> labels(kNodes);
      for (int node = 0; node < kNodes; ++node) labels[node] = bits >> node & 1;
      least = std::min(least, Total(costs, bonds, labels));
    }
    ASSERT_NEAR(Total(costs, bonds, CheapestLabels(costs, bonds)), least, 1e-4);
  }
}

TEST(CheapestLabels, BreaksAChainAtItsWeakestBond) {
  const cv::Mat1f costs =
      (cv::Mat1f(4, 3) << 9, 0, 9, 1, 1, 1, 1, 1, 1, 9, 9, 0);
  const std::vector<Bond> bonds{{0, 1, 3}, {1, 2, 2}, {2, 3, 1}};
  EXPECT_THAT(CheapestLabels(costs, bonds), testing::ElementsAre(1, 1, 1, 2));
}

}  // namespace
}  // namespace gambol
