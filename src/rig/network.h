#pragma once

#include <span>
#include <string>
#include <vector>

#include "rig/cells.h"

namespace gambol {

// A small U-Net (Ronneberger et al. 2015) over the painted cells of a figure.
// Every layer is one matrix product. tools/fit_rig fits the weights.

struct NetworkLayer {
  int level = 0;
  int width = 0;  // Numbers for each cell.
  Taps taps = Taps::kSame;
  int input = 0;  // An earlier layer, like the next.
  int added = 0;  // If not 0, it is added before negative sums are zeroed.
  bool output = false;  // Keeps its negative sums.
};

// Layer 0 is the cells' features.
constexpr auto kLayers = std::to_array<NetworkLayer>({
    {0, kCellFeatures},
    {0, 32, Taps::kAround, 0},
    {1, 48, Taps::kFiner, 1},
    {1, 48, Taps::kAround, 2, 2},
    {2, 64, Taps::kFiner, 3},
    {2, 64, Taps::kAround, 4},  // 5
    {2, 64, Taps::kAround, 5, 4},
    {3, 96, Taps::kFiner, 6},
    {3, 96, Taps::kAround, 7},
    {3, 96, Taps::kAround, 8, 7},
    {4, 96, Taps::kFiner, 9},  // 10
    {4, 96, Taps::kAround, 10},
    {4, 96, Taps::kAround, 11, 10},
    {3, 96, Taps::kCoarser, 12, 9},
    {3, 96, Taps::kAround, 13, 13},
    {2, 64, Taps::kCoarser, 14, 6},  // 15
    {2, 64, Taps::kAround, 15},
    {2, 64, Taps::kAround, 16, 15},
    {1, 48, Taps::kCoarser, 17, 3},
    {1, 48, Taps::kAround, 18},
    {1, 48, Taps::kAround, 19, 18},  // 20
    {0, 48, Taps::kSame, 1},
    {0, 48, Taps::kCoarser, 20, 21},
    {0, 16, Taps::kAround, 22},
    {0, 48, Taps::kSame, 23, 22},
    {0, 32, Taps::kSame, 24, 0, true},  // 25
    {3, 16, Taps::kSame, 14, 0, true},
});
constexpr int kCellLayer = 25;    // Says what each cell is part of.
constexpr int kFigureLayer = 26;  // Says what the whole figure is.

// A matrix for each layer. As weights, it has a row for each number read and
// a last row of biases; as activity, a row for each cell.
using Matrices = std::array<cv::Mat1f, kLayers.size()>;

[[nodiscard]] Matrices ZeroWeights();

// One byte a weight, with a scale for each column.
[[nodiscard]] std::string PackWeights(const Matrices& weights);
// Throws Error unless `bytes` is of the size that kLayers needs.
[[nodiscard]] Matrices UnpackWeights(std::string_view bytes);

// Cells are taken this many at a time, so that what they read stays in cache.
constexpr int kCellBatch = 96;

// What the layer reads for the cells in `range`, a row each, in `buffer`.
[[nodiscard]] cv::Mat1f Gather(const NetworkLayer& layer, const CellGrid& cells,
                               const cv::Mat1f& input, cv::Range range,
                               std::vector<float>& buffer);

[[nodiscard]] Matrices RunNetwork(const Matrices& weights,
                                  const CellGrid& cells);

}  // namespace gambol
