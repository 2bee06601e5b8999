#include "rig/network.h"

#include <cstring>

#include "core/error.h"
#include "rig/matrix.h"

namespace gambol {
namespace {

constexpr float kLargestByte = 127;

// A layer's bytes are its scales and biases as floats, then its weights.
std::size_t PackedSize(const cv::Mat1f& weights) {
  return weights.empty()
             ? 0
             : weights.cols * (2 * sizeof(float) + weights.rows - 1);
}

cv::Mat1f RunLayer(const NetworkLayer& layer, const cv::Mat1f& weights,
                   const CellGrid& cells, const Matrices& activity,
                   std::vector<float>& buffer) {
  const auto count = static_cast<int>(cells.levels[layer.level].cells.size());
  cv::Mat1f sums(count, layer.width);
  for (int first = 0; first < count; first += kCellBatch) {
    const cv::Range range(first, std::min(first + kCellBatch, count));
    for (int cell = range.start; cell < range.end; ++cell) {
      std::copy_n(weights[weights.rows - 1], layer.width, sums[cell]);
    }
    cv::Mat1f batch = sums.rowRange(range);
    if (layer.added != 0) {
      cv::add(batch, activity[layer.added].rowRange(range), batch);
    }
    const cv::Mat1f read =
        Gather(layer, cells, activity[layer.input], range, buffer);
    MultiplyAdd({read[0], read.rows, read.cols}, weights[0], layer.width,
                batch[0]);
    if (layer.output) continue;
    for (float& sum : std::span(batch[0], batch.total())) {
      sum = std::max(sum, 0.0F);
    }
  }
  return sums;
}

}  // namespace

Matrices ZeroWeights() {
  Matrices weights;
  for (std::size_t index = 1; index < kLayers.size(); ++index) {
    const NetworkLayer& layer = kLayers[index];
    weights[index] = cv::Mat1f::zeros(
        TapCount(layer.taps) * kLayers[layer.input].width + 1, layer.width);
  }
  return weights;
}

std::string PackWeights(const Matrices& weights) {
  std::string bytes;
  const auto append = [&](const cv::Mat& values) {
    bytes.append(values.ptr<char>(), values.total() * values.elemSize());
  };
  for (const cv::Mat1f& layer : std::span(weights).subspan(1)) {
    const cv::Mat1f factors = layer.rowRange(0, layer.rows - 1);
    cv::Mat1f scales;
    cv::reduce(cv::abs(factors) / kLargestByte + 1e-12, scales, 0,
               cv::REDUCE_MAX);
    append(scales);
    append(layer.row(layer.rows - 1));
    append(cv::Mat_<std::int8_t>(
        cv::Mat(factors / cv::repeat(scales, factors.rows, 1))));
  }
  return bytes;
}

Matrices UnpackWeights(std::string_view bytes) {
  Matrices weights = ZeroWeights();
  std::size_t size = 0;
  for (const cv::Mat1f& layer : weights) size += PackedSize(layer);
  if (bytes.size() != size) {
    throw Error(
        "the rig finder's weights do not match its layers; fit them again with "
        "fit_rig");
  }
  for (cv::Mat1f& layer : std::span(weights).subspan(1)) {
    std::vector<float> scales(layer.cols);
    const std::size_t row_size = layer.cols * sizeof(float);
    std::memcpy(scales.data(), bytes.data(), row_size);
    std::memcpy(layer[layer.rows - 1], bytes.data() + row_size, row_size);
    const char* packed = bytes.data() + 2 * row_size;
    for (int row = 0; row + 1 < layer.rows; ++row) {
      std::transform(scales.begin(), scales.end(), packed + row * layer.cols,
                     layer[row], [](float scale, char byte) {
                       return scale * static_cast<std::int8_t>(byte);
                     });
    }
    bytes.remove_prefix(PackedSize(layer));
  }
  return weights;
}

cv::Mat1f Gather(const NetworkLayer& layer, const CellGrid& cells,
                 const cv::Mat1f& input, cv::Range range,
                 std::vector<float>& buffer) {
  if (layer.taps == Taps::kSame) return input.rowRange(range);
  const int taps = TapCount(layer.taps);
  const std::span sources =
      cells.levels[layer.level].sources[static_cast<std::size_t>(layer.taps)];
  buffer.resize(
      std::max<std::size_t>(buffer.size(), range.size() * taps * input.cols));
  float* out = buffer.data();
  for (const int source :
       sources.subspan(range.start * taps, range.size() * taps)) {
    out = source < 0 ? std::fill_n(out, input.cols, 0.0F)
                     : std::copy_n(input[source], input.cols, out);
  }
  return {range.size(), taps * input.cols, buffer.data()};
}

Matrices RunNetwork(const Matrices& weights, const CellGrid& cells) {
  Matrices activity{cells.features};
  std::vector<float> buffer;
  for (std::size_t index = 1; index < kLayers.size(); ++index) {
    activity[index] =
        RunLayer(kLayers[index], weights[index], cells, activity, buffer);
  }
  return activity;
}

}  // namespace gambol
