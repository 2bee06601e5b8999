#include "fit_rig/learn.h"

#include "core/parallel.h"
#include "rig/matrix.h"

namespace gambol::figures {
namespace {

constexpr float kMomentum = 0.92F;
constexpr float kPowerMemory = 0.99F;
constexpr float kMuonRate = 0.012F;
constexpr float kAdamRate = 0.004F;
constexpr float kDecay = 0.02F;  // Of a weight, for each unit of kMuonRate.

MatrixView ViewOf(const cv::Mat1f& matrix) {
  return {matrix[0], matrix.rows, matrix.cols};
}

cv::Mat1f Product(const MatrixView& left, const cv::Mat1f& right) {
  cv::Mat1f product(left.rows, right.cols, 0.0F);
  MultiplyAdd(left, right[0], right.cols, product[0]);
  return product;
}

// The matrix with every singular value brought near 1, by Newton-Schulz steps.
cv::Mat1f Orthogonalised(const cv::Mat1f& matrix) {
  cv::Mat1f result = matrix / (cv::norm(matrix) + 1e-12);
  for (int step = 0; step < 4; ++step) {
    const cv::Mat1f gram = Product(ViewOf(result).Transposed(), result);
    const cv::Mat1f factor = Product(ViewOf(gram), gram) * 2.0315 -
                             gram * 4.775 +
                             cv::Mat1f::eye(gram.size()) * 3.4445;
    result = Product(ViewOf(result), factor);
  }
  return result;
}

// The reverse of Gather().
void Scatter(const NetworkLayer& layer, const CellGrid& cells,
             const cv::Mat1f& read, cv::Range range, cv::Mat1f& input) {
  const int taps = TapCount(layer.taps);
  const std::span sources =
      cells.levels[layer.level].sources[static_cast<std::size_t>(layer.taps)];
  const float* from = read[0];
  for (const int source :
       sources.subspan(range.start * taps, range.size() * taps)) {
    if (source >= 0) {
      std::transform(from, from + input.cols, input[source], input[source],
                     std::plus());
    }
    from += input.cols;
  }
}

}  // namespace

Matrices RandomWeights() {
  Matrices weights = ZeroWeights();
  cv::RNG random(1);
  for (std::size_t index = 1; index < kLayers.size(); ++index) {
    const int inputs = weights[index].rows - 1;
    // He's scale, but less where a sum would otherwise grow layer by layer.
    const double gain = kLayers[index].output       ? 0.1
                        : kLayers[index].added != 0 ? 0.5
                                                    : 1.4;
    random.fill(weights[index].rowRange(0, inputs), cv::RNG::NORMAL, 0,
                gain / std::sqrt(inputs));
  }
  return weights;
}

Matrices Transposed(const Matrices& weights) {
  Matrices transposed;
  for (std::size_t index = 1; index < kLayers.size(); ++index) {
    cv::transpose(weights[index].rowRange(0, weights[index].rows - 1),
                  transposed[index]);
  }
  return transposed;
}

Losses Study(const Lesson& lesson, const Matrices& weights,
             const Matrices& transposed, Matrices& gradient) {
  const Matrices activity = RunNetwork(weights, lesson.cells);
  Matrices slopes;
  for (std::size_t index = 1; index < kLayers.size(); ++index) {
    slopes[index] = cv::Mat1f::zeros(activity[index].size());
  }
  const Losses losses = MarkAnswers(lesson, activity, slopes);
  std::vector<float> buffer;
  for (std::size_t index = kLayers.size() - 1; index > 0; --index) {
    const NetworkLayer& layer = kLayers[index];
    cv::Mat1f& slope = slopes[index];
    if (!layer.output) {
      std::transform(
          slope[0], slope[0] + slope.total(), activity[index][0], slope[0],
          [](float value, float active) { return active > 0 ? value : 0; });
    }
    if (layer.added != 0) slopes[layer.added] += slope;
    const float one = 1;
    MultiplyAdd({&one, 1, slope.rows, 0, 0}, slope[0], layer.width,
                gradient[index][gradient[index].rows - 1]);
    for (int first = 0; first < slope.rows; first += kCellBatch) {
      const cv::Range range(first, std::min(first + kCellBatch, slope.rows));
      const cv::Mat1f read =
          Gather(layer, lesson.cells, activity[layer.input], range, buffer);
      MultiplyAdd(ViewOf(read).Transposed(), slope[first], layer.width,
                  gradient[index][0]);
      if (layer.input == 0) continue;
      Scatter(layer, lesson.cells,
              Product(ViewOf(slope.rowRange(range)), transposed[index]), range,
              slopes[layer.input]);
    }
  }
  return losses;
}

void Optimiser::Step(const Matrices& gradient, float pace, Matrices& weights) {
  ParallelFor(kLayers.size() - 1, [&](int task) {
    const int index = task + 1;
    cv::Mat1f& momentum = momentum_[index];
    cv::addWeighted(momentum, kMomentum, gradient[index], 1 - kMomentum, 0,
                    momentum);
    const int muon_rows = kLayers[index].output ? 0 : momentum.rows - 1;
    if (muon_rows > 0) {
      const cv::Range rows(0, muon_rows);
      const cv::Mat1f ahead = momentum.rowRange(rows) * kMomentum +
                              gradient[index].rowRange(rows) * (1 - kMomentum);
      cv::Mat1f factors = weights[index].rowRange(rows);
      cv::addWeighted(factors, 1 - pace * kMuonRate * kDecay,
                      Orthogonalised(ahead), -pace * kMuonRate, 0, factors);
    }
    for (int row = muon_rows; row < momentum.rows; ++row) {
      for (int column = 0; column < momentum.cols; ++column) {
        float& power = power_[index](row, column);
        const float slope = gradient[index](row, column);
        power = std::lerp(slope * slope, power, kPowerMemory);
        weights[index](row, column) -= pace * kAdamRate *
                                       momentum(row, column) /
                                       (std::sqrt(power) + 1e-8F);
      }
    }
  });
}

}  // namespace gambol::figures
