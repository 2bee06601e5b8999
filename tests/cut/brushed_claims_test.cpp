#include <gtest/gtest.h>

#include "cut/claims.h"

namespace gambol {
namespace {

TEST(ObeyStrokes, OverruleTheCapsules) {
  Picture figure = Picture::zeros(104, 204);
  figure(cv::Rect(2, 2, 200, 100)) = cv::Vec4b(200, 120, 60, 255);
  const Paintwork paint = StudyPaintwork(figure, false);
  Rig rig{
      .parts = {{.name = "tail",
                 .kind = LimbKind::kTail,
                 .joints = {{{150, 50}, 30}, {{190, 50}, 30}}},
                {.name = "body", .joints = {{{30, 50}, 50}, {{90, 50}, 50}}}}};
  const Claims before = ClaimPaint(paint, rig);
  ASSERT_EQ(before(50, 80), 1);
  ASSERT_EQ(before(50, 175), 0);

  rig.strokes = {{"tail", false, 15, {{70, 50}, {150, 50}}}};
  EXPECT_EQ(ClaimPaint(paint, rig)(50, 80), 0);
  rig.strokes = {{"tail", true, 15, {{175, 0}, {175, 100}}}};
  EXPECT_EQ(ClaimPaint(paint, rig)(50, 175), 1);
}

}  // namespace
}  // namespace gambol
