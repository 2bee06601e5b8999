#include "cut/labelling.h"

#include <algorithm>
#include <opencv2/imgproc/detail/gcgraph.hpp>

namespace gambol {
namespace {

// The second sweep over the labels changes little, and a third next to nothing.
constexpr int kSweeps = 2;
constexpr int kFixed = -1;

// Lets any nodes take `label`, all at once, if that lowers the total.
void Expand(const cv::Mat1f& costs, std::span<const Bond> bonds,
            std::span<const float> bonded, int label,
            std::vector<int>& labels) {
  cv::detail::GCGraph<double> graph(labels.size(), 2 * bonds.size());
  std::vector<int> vertices(labels.size(), kFixed);
  for (int node = 0; node < costs.rows; ++node) {
    // No bond could make up for more than this.
    if (labels[node] == label ||
        costs(node, label) > costs(node, labels[node]) + bonded[node]) {
      continue;
    }
    vertices[node] = graph.addVtx();
    // Those left on the source's side take the label.
    graph.addTermWeights(vertices[node], costs(node, labels[node]),
                         costs(node, label));
  }
  // The library cannot search a graph with no edge.
  const int spare = graph.addVtx();
  graph.addEdges(spare, graph.addVtx(), 0, 0);

  for (const Bond& bond : bonds) {
    const int a = vertices[bond.first];
    const int b = vertices[bond.second];
    const double as_it_is =
        labels[bond.first] == labels[bond.second] ? 0 : bond.strength;
    if (a != kFixed && b != kFixed) {
      graph.addTermWeights(a, as_it_is, 0);
      graph.addEdges(a, b, bond.strength, bond.strength - as_it_is);
    } else if (a != kFixed || b != kFixed) {
      const int fixed = a == kFixed ? bond.first : bond.second;
      graph.addTermWeights(std::max(a, b), as_it_is,
                           labels[fixed] == label ? 0 : bond.strength);
    }
  }
  graph.maxFlow();
  for (int node = 0; node < costs.rows; ++node) {
    if (vertices[node] != kFixed && graph.inSourceSegment(vertices[node])) {
      labels[node] = label;
    }
  }
}

}  // namespace

std::vector<int> CheapestLabels(const cv::Mat1f& costs,
                                std::span<const Bond> bonds) {
  std::vector<int> labels(costs.rows);
  for (int node = 0; node < costs.rows; ++node) {
    labels[node] = static_cast<int>(
        std::min_element(costs[node], costs[node] + costs.cols) - costs[node]);
  }
  std::vector<float> bonded(costs.rows);
  for (const Bond& bond : bonds) {
    bonded[bond.first] += bond.strength;
    bonded[bond.second] += bond.strength;
  }
  for (int move = 0; move < kSweeps * costs.cols; ++move) {
    Expand(costs, bonds, bonded, move % costs.cols, labels);
  }
  return labels;
}

}  // namespace gambol
