#include "motion/sway_ledger.h"

#include <gtest/gtest.h>

namespace gambol {
namespace {

TEST(MeasurePaintStrain, CountsOnlySolidPaintThatIsPressedOrStretched) {
  // Ten rows spread by a quarter, and the next ten close up again.
  MoveField field{.box = {0, 0, 11, 21}, .moves = cv::Mat2f(21, 11)};
  for (int y = 0; y <= 20; ++y) {
    field.moves.row(y) = cv::Vec2f(0, 0.25F * (10 - std::abs(y - 10)));
  }
  Picture cell = Picture::zeros(21, 11);
  cell({0, 0, 4, 15}) = cv::Vec4b::all(255);
  const PaintStrain strain = MeasurePaintStrain(cell, field);
  EXPECT_EQ(strain.stretched, 4 * 10);
  EXPECT_EQ(strain.pressed, 4 * 5);
  EXPECT_EQ(strain.pressed_box, cv::Rect(0, 10, 4, 5));
  EXPECT_EQ(strain.least_area, 0.75);
  EXPECT_EQ(strain.most_area, 1.25);
  EXPECT_EQ(strain.longest_move, 2.5);
}

}  // namespace
}  // namespace gambol
