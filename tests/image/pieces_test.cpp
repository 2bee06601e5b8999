#include "image/pieces.h"

#include <gmock/gmock.h>

#include <opencv2/imgproc.hpp>

namespace gambol {

TEST(FindPieces, AgreesWithOpenCvOnRandomMasks) {
  cv::RNG random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Mask noise(random.uniform(1, 40), random.uniform(1, 40));
    random.fill(noise, cv::RNG::UNIFORM, 0, 256);
    const Mask mask = noise < random.uniform(0, 256);
    cv::Mat1i labels;
    const int count = cv::connectedComponents(mask, labels, 8) - 1;

    const std::vector<Piece> pieces = FindPieces(mask);
    ASSERT_EQ(std::ssize(pieces), count);
    EXPECT_TRUE(std::ranges::is_sorted(pieces, std::greater(), &Piece::area));
    for (const Piece& piece : pieces) {
      const Mask truth = labels == labels(piece.runs[0].y, piece.runs[0].begin);
      Mask painted = Mask::zeros(mask.size());
      piece.Paint(painted, 255);
      EXPECT_EQ(cv::countNonZero(painted != truth), 0);
      EXPECT_EQ(piece.area, cv::countNonZero(truth));
    }
  }
}

TEST(Grown, AndItsKinAgreeWithOpenCvAtAnySize) {
  cv::RNG random(2);
  const cv::Mat square = cv::getStructuringElement(cv::MORPH_RECT, {3, 3});
  const cv::Mat cross = cv::getStructuringElement(cv::MORPH_CROSS, {3, 3});
  for (int trial = 0; trial < 200; ++trial) {
    Mask grey(random.uniform(1, 6), random.uniform(1, 70));
    random.fill(grey, cv::RNG::UNIFORM, 0, 256);
    const auto expect = [&](const Mask& ours, int operation,
                            const cv::Mat& shape) {
      Mask theirs;
      cv::morphologyEx(grey, theirs, operation, shape);
      EXPECT_EQ(cv::norm(ours, theirs), 0) << grey.size();
    };
    expect(Grown(grey, 1), cv::MORPH_DILATE, square);
    expect(Shrunk(grey, 1), cv::MORPH_ERODE, square);
    expect(GrownAtSides(grey), cv::MORPH_DILATE, cross);
    expect(ShrunkAtSides(grey), cv::MORPH_ERODE, cross);
  }
}

TEST(FindHoles, CountsAnOutlineJoinedAtCornersAsClosed) {
  const Mask diamond =
      Mask({3, 4}, {0, 255, 0, 0, 255, 0, 255, 0, 0, 255, 0, 0});
  const std::vector<Piece> holes = FindHoles(diamond);
  ASSERT_EQ(holes.size(), 1);
  EXPECT_EQ(holes[0].box, cv::Rect(1, 1, 1, 1));
}

}  // namespace gambol
