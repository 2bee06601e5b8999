#include "rig/network.h"

#include "rig/matrix.h"
#include "support/scratch.h"

namespace gambol {
namespace {

TEST(MultiplyAdd, AgreesWithAPlainProductAtAwkwardSizes) {
  cv::RNG random(1);
  for (int rows = 1; rows <= 14; ++rows) {
    cv::Mat1f left(rows + 4, rows);  // Used on its side.
    cv::Mat1f right(rows + 4, kColumnBlock * (1 + rows % 3));
    cv::Mat1f sum(rows, right.cols);
    for (const cv::Mat1f& matrix : {left, right, sum}) {
      random.fill(matrix, cv::RNG::UNIFORM, -1, 1);
    }
    const cv::Mat1f expected = left.t() * right + sum;
    MultiplyAdd(MatrixView{left[0], left.rows, left.cols}.Transposed(),
                right[0], right.cols, sum[0]);
    EXPECT_LT(cv::norm(sum, expected, cv::NORM_INF), 1e-5) << rows;
  }
}

TEST(PackWeights, KeepsEachWeightToAByte) {
  Matrices weights = ZeroWeights();
  cv::RNG random(1);
  for (const cv::Mat1f& layer : std::span(weights).subspan(1)) {
    random.fill(layer, cv::RNG::UNIFORM, -1, 1);
  }
  const std::string bytes = PackWeights(weights);
  const Matrices unpacked = UnpackWeights(bytes);
  for (std::size_t index = 1; index < weights.size(); ++index) {
    EXPECT_LE(cv::norm(weights[index], unpacked[index], cv::NORM_INF),
              1 / 250.0);
  }
  EXPECT_THAT([&] { (void)UnpackWeights(bytes.substr(1)); },
              Refuses("do not match"));
}

}  // namespace
}  // namespace gambol
