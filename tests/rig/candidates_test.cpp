#include "rig/candidates.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "rig/choose_legs.h"
#include "rig/choose_props.h"
#include "rig/choose_view.h"
#include "rig/fit_limb.h"
#include "rig/stance.h"

// Each test tells the choosing what a network might have seen.

namespace gambol {
namespace {

constexpr int kSide = 40;  // Cells.

// A cell of that kind wherever the joints' capsules lie, voting for them.
std::span<Opinion> See(Perception& perception, LimbKind kind,
                       const std::array<Joint, kJoints>& joints) {
  if (perception.index.empty()) perception.index = cv::Mat1i(kSide, kSide, -1);
  const std::size_t first = perception.cells.size();
  for (int square = 0; square < kSide * kSide; ++square) {
    const cv::Point cell(square % kSide, square / kSide);
    Opinion opinion{
        .at = MiddleOfCell(cell), .votes = joints, .errors = {2, 2, 2, 2}};
    if (perception.index(cell) >= 0 ||
        DistanceToCapsules(joints, opinion.at) > 0) {
      continue;
    }
    opinion.kinds[static_cast<std::size_t>(kind)] = 1;
    perception.index(cell) = static_cast<int>(perception.cells.size());
    perception.cells.push_back(opinion);
  }
  return std::span(perception.cells).subspan(first);
}

std::array<Joint, kJoints> Bar(Vec2 from, Vec2 to, float radius) {
  return {{{from, radius},
           {Lerp(from, to, 0.5F), radius},
           {Lerp(from, to, 0.85F), radius},
           {to, radius}}};
}

Shape ShapeSeen(const Perception& perception) {
  Shape shape;
  cv::resize(perception.index >= 0, shape.mask, {}, kCellSide, kCellSide,
             cv::INTER_NEAREST);
  cv::distanceTransform(shape.mask, shape.depth, cv::DIST_L2, cv::DIST_MASK_5);
  shape.picture = Picture(shape.mask.size(), cv::Vec4b::all(255));
  shape.bounds = cv::boundingRect(shape.mask);
  return shape;
}

// An upright leg whose foot has that much evidence.
void SeeLeg(Perception& perception, float x, float evidence) {
  for (Opinion& cell :
       See(perception, LimbKind::kLeg, Bar({x, 95}, {x, 148}, 7))) {
    cell.end = evidence * std::max(0.0F, 1 - Distance(cell.at, {x, 146}) / 30);
  }
}

TEST(WeighLegs, TellsTwoFeetThatTouchByTheirDepth) {
  for (const float depth : {0.0F, 1.0F}) {
    Perception perception;
    perception.foot_counts[1] = perception.foot_counts[2] = 0.5F;
    for (const auto& [x, far] : {std::pair(80.0F, 0.0F), {91.0F, depth}}) {
      for (Opinion& cell :
           See(perception, LimbKind::kLeg, Bar({x, 60}, {x, 140}, 7))) {
        cell.far = far;
        cell.end = 0.9F - Distance(cell.at, {82, 138}) / 40;  // Only one peak.
      }
    }
    const LegReadings legs = WeighLegs(ShapeSeen(perception), perception);
    ASSERT_EQ(legs.feet.size(), depth == 0 ? 1 : 2);
    EXPECT_NEAR(legs.feet.back().end.x, depth == 0 ? 80 : 91, 1);
  }
}

TEST(ChooseParts, TakesTheFeetThatMatchAndLetsABroomHang) {
  Perception perception;
  perception.foot_counts[2] = 1;
  See(perception, LimbKind::kBody, Bar({80, 70}, {80, 30}, 24));
  SeeLeg(perception, 42, 0.45F);
  SeeLeg(perception, 82, 0.7F);
  SeeLeg(perception, 122, 0.8F);
  Shape shape = ShapeSeen(perception);
  shape.picture.colRange(66, 98) = cv::Vec4b(230, 190, 60, 255);
  const ChosenParts chosen =
      ChooseParts(shape, perception, WeighLegs(shape, perception), {});
  ASSERT_EQ(chosen.legs.size(), 2);
  EXPECT_NEAR(std::abs(chosen.legs[0].end.x - chosen.legs[1].end.x), 80, 2);
  ASSERT_EQ(chosen.others.size(), 1);
  EXPECT_EQ(chosen.others[0].kind, LimbKind::kLoose);
  EXPECT_NEAR(chosen.others[0].end.x, 82, 4);
}

TEST(WeighLegs, KeepsAThirdFootOnlyIfTheWeightNeedsIt) {
  for (const float second : {42.0F, 142.0F}) {
    Perception perception;
    perception.foot_counts[2] = 0.6F;
    perception.foot_counts[3] = 0.1F;
    See(perception, LimbKind::kBody, Bar({30, 65}, {130, 65}, 28));
    SeeLeg(perception, 18, 0.9F);
    SeeLeg(perception, second, 0.85F);
    SeeLeg(perception, 114, 0.6F);
    EXPECT_EQ(WeighLegs(ShapeSeen(perception), perception).Likeliest(),
              second < 80 ? 3 : 2);
  }
}

TEST(WeighLegs, FindsNoFeetInAHem) {
  Perception perception;
  perception.foot_counts[2] = 1;
  See(perception, LimbKind::kBody, Bar({80, 100}, {80, 50}, 34));
  for (Opinion& cell :
       See(perception, LimbKind::kLeg, Bar({40, 142}, {120, 142}, 9))) {
    cell.end = std::abs(cell.at.x - 80) / 110;
    cell.votes = Bar({cell.at.x, 120}, cell.at, 6);
  }
  EXPECT_EQ(WeighLegs(ShapeSeen(perception), perception).Likeliest(), 0);
}

TEST(ChooseView, FacesAwayFromATailAndSquareOnWhenItIsATossUp) {
  Perception perception{.facings = {0.3F, 0.35F, 0.35F}};
  See(perception, LimbKind::kBody, Bar({30, 80}, {90, 80}, 24));
  ChosenParts chosen;
  ChooseView(perception, {}, chosen);
  EXPECT_EQ(chosen.facing, Facing::kNone);
  See(perception, LimbKind::kTail, Bar({115, 80}, {155, 60}, 9));
  ChooseView(perception, {}, chosen);
  EXPECT_EQ(chosen.facing, Facing::kLeft);
}

TEST(HeedStance, TakesFlippersForArmsAndLeavesTheFeet) {
  Perception perception{.facings = {0, 0, 1}};
  perception.foot_counts[4] = 1;
  See(perception, LimbKind::kBody, Bar({80, 100}, {80, 30}, 26));
  for (const float side : {-1.0F, 1.0F}) {
    See(perception, LimbKind::kLeg,
        Bar({80 + 25 * side, 45}, {80 + 50 * side, 105}, 7));
    SeeLeg(perception, 80 + 15 * side, 0.5F);
  }
  HeedStance(ShapeSeen(perception), perception);
  EXPECT_LT(MiddleOfCells(perception, WholeOf(perception, LimbKind::kArm)).y,
            90);
  EXPECT_GT(MiddleOfCells(perception, WholeOf(perception, LimbKind::kLeg)).y,
            125);
  EXPECT_GT(WholeOf(perception, LimbKind::kArm).certainty, 0.99F);
}

TEST(FaceWeapon, TurnsAFrontViewUnlessItLooksTheOtherWay) {
  for (const float rightward : {0.5F, 0.9F}) {
    ChosenParts chosen{
        .body = {.joints = Bar({80, 110}, {80, 60}, 18)},
        .others = {{.joints = Bar({30, 140}, {30, 10}, 4), .holder = 0}},
        .rightward = rightward,
        .view = View::kFront};
    FaceWeapon({.bounds = {0, 0, 120, 160}}, chosen);
    EXPECT_EQ(chosen.facing, rightward == 0.5F ? Facing::kLeft : Facing::kNone);
  }
}

TEST(GraspProps, TakesABladeForNoTailAndTakesItsButtToo) {
  Perception perception;
  See(perception, LimbKind::kBody, Bar({50, 110}, {50, 60}, 18));
  See(perception, LimbKind::kArm, Bar({64, 64}, {116, 86}, 7));
  See(perception, LimbKind::kTail, Bar({116, 76}, {116, 10}, 6));
  See(perception, LimbKind::kBody, Bar({116, 94}, {116, 140}, 3));
  ChosenParts chosen{.body = WholeOf(perception, LimbKind::kBody),
                     .legs = std::vector<Candidate>(2),
                     .arms = {WholeOf(perception, LimbKind::kArm)}};
  const Shape shape = ShapeSeen(perception);
  GraspProps(shape, perception, FindPropPieces(shape, perception, chosen),
             chosen);
  ASSERT_EQ(chosen.others.size(), 1);
  EXPECT_EQ(chosen.others[0].kind, LimbKind::kProp);
  for (const Vec2 end : {Vec2{116, 10}, {116, 140}}) {
    EXPECT_LT(DistanceToCells(perception, chosen.others[0], end), kCellSide);
  }
}

TEST(GraspProps, AddsTheArmThatAPlainPropNeedsButNoneOutOfAir) {
  for (const bool arm_shows : {true, false}) {
    Perception perception;
    See(perception, LimbKind::kBody, Bar({50, 110}, {50, 60}, 18));
    if (arm_shows) See(perception, LimbKind::kArm, Bar({64, 64}, {106, 84}, 6));
    See(perception, LimbKind::kProp,
        {{{{116, 100}, 6}, {{116, 86}, 6}, {{116, 50}, 6}, {{116, 12}, 6}}});
    ChosenParts chosen{.body = WholeOf(perception, LimbKind::kBody)};
    const Shape shape = ShapeSeen(perception);
    GraspProps(shape, perception, FindPropPieces(shape, perception, chosen),
               chosen);
    ASSERT_EQ(chosen.arms.size(), arm_shows ? 1 : 0);
    ASSERT_EQ(chosen.others.size(), chosen.arms.size());
    if (!arm_shows) continue;
    EXPECT_LT(Distance(chosen.others[0].joints[1].at, {116, 86}), 12);
    EXPECT_LT(Distance(chosen.others[0].joints[3].at, {116, 12}), 8);
  }
}

TEST(FitLimb, PutsTheKneeAtTheFoldThoughTheVotesFallShort) {
  const Vec2 fold{120, 70};
  Perception perception;
  See(perception, LimbKind::kLeg,
      {{{{60, 30}, 5}, {fold, 5}, {{64, 104}, 5}, {{56, 110}, 5}}});
  Candidate leg = WholeOf(perception, LimbKind::kLeg);
  leg.joints[1].at = {80, 68};
  std::array joints = leg.joints;
  FitLimb(ShapeSeen(perception), perception, leg, joints);
  EXPECT_LT(Distance(joints[1].at, fold), 6);
}

}  // namespace
}  // namespace gambol
