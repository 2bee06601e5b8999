#include "rig/windows.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>
#include <vector>

#include "rig/find_rig.h"
#include "support/doll.h"

namespace gambol {
namespace {

Picture DollWithHole(const std::vector<cv::Point>& corners) {
  Picture doll = Doll().Paint(Doll::kHead);
  cv::fillPoly(doll, corners, cv::Scalar::all(0));
  return doll;
}

Picture DollWithDoorway() {
  return DollWithHole(
      {{76, 200}, {76, 130}, {100, 110}, {124, 130}, {124, 200}});
}

TEST(WithWindowsShut, PaintsADoorwayLikeItsFrame) {
  const cv::Vec4b middle = WithWindowsShut(DollWithDoorway())(160, 100);
  EXPECT_LT(cv::norm(middle, Doll::Colour(Doll::kApron), cv::NORM_INF), 12);
}

TEST(WithWindowsShut, LeavesTheGapsThatLimbsEnclose) {
  const std::vector<cv::Point> elbow{{110, 120}, {75, 160}, {110, 200}};
  const std::vector<cv::Point> knees{
      {100, 120}, {80, 160}, {100, 200}, {120, 160}};
  for (const std::vector<cv::Point>& gap : {elbow, knees}) {
    EXPECT_EQ(WithWindowsShut(DollWithHole(gap))(160, 100)[kAlpha], 0);
  }
}

TEST(FindRig, RunsTheSpineThroughADoorway) {
  const Rig rig = FindRig(DollWithDoorway()).rig;
  const Part& body =
      *std::ranges::find(rig.parts, LimbKind::kBody, &Part::kind);
  for (const Joint& joint : body.joints) EXPECT_NEAR(joint.at.x, 100, 10);
}

}  // namespace
}  // namespace gambol
