#include "cut/sheet.h"

#include <gtest/gtest.h>

#include <random>

#include "cut/morphology.h"
#include "support/doll.h"

namespace gambol {
namespace {

// A part's sheet, in the figure's frame.
Picture SheetOf(const Picture& figure, const Rig& rig, int index) {
  const Paintwork paint = StudyPaintwork(figure, false);
  const Sheet sheet =
      CutSheet(paint, ClaimPaint(paint, rig), rig, index, Doll::kApron);
  return Crop(sheet.picture, {-sheet.origin, figure.size()});
}

Mask Where(const Picture& picture, cv::Vec4b colour, int tolerance = 6) {
  Mask mask;
  cv::inRange(picture, cv::Scalar(colour) - cv::Scalar::all(tolerance),
              cv::Scalar(colour) + cv::Scalar::all(tolerance), mask);
  return mask;
}

// As a person or the finder would give it: a few pixels out.
Rig Jittered(Rig rig, std::mt19937& random) {
  std::uniform_real_distribution<float> error(-1, 1);
  for (Part& part : rig.parts) {
    for (Joint& joint : part.joints) {
      joint.at += Vec2{error(random), error(random)} * 4;
      joint.radius *= 1 + 0.2F * error(random);
    }
  }
  return rig;
}

class EitherStyle : public testing::TestWithParam<bool> {
 protected:
  const Doll doll{.outlined = GetParam()};
  const Picture figure = doll.Paint();
};

INSTANTIATE_TEST_SUITE_P(Cut, EitherStyle, testing::Bool());

TEST_P(EitherStyle, EachPartClaimsItsOwnColourFromARoughRig) {
  std::mt19937 random(2);
  const Paintwork paint = StudyPaintwork(figure, false);
  for (int trial = 0; trial < 8; ++trial) {
    const Claims claims = ClaimPaint(paint, Jittered(doll.rig, random));
    for (int index = 0; index < std::ssize(doll.rig.parts); ++index) {
      const Mask painted = Where(figure, Doll::Colour(index));
      EXPECT_GT(cv::countNonZero(painted & (claims == index)),
                0.95 * cv::countNonZero(painted))
          << doll.rig.parts[index].name << " in trial " << trial;
    }
    EXPECT_EQ(cv::countNonZero(Silhouette(figure, 1) & (claims == kUnclaimed)),
              0);
  }
}

TEST_P(EitherStyle, TheApronIsWholeBehindTheArm) {
  const Mask apron = ShrunkRound(
      Where(doll.Paint(Doll::kApron), Doll::Colour(Doll::kApron)), 8);
  ASSERT_GT(cv::countNonZero(apron & Where(figure, Doll::Colour(Doll::kArm))),
            500);
  const Picture sheet = SheetOf(figure, doll.rig, Doll::kApron);
  EXPECT_LT(
      cv::countNonZero(apron & ~Where(sheet, Doll::Colour(Doll::kApron), 20)),
      10);
}

TEST_P(EitherStyle, TheArmTakesNoApronWithIt) {
  const Picture sheet = SheetOf(figure, doll.rig, Doll::kArm);
  EXPECT_LT(cv::countNonZero(Where(sheet, Doll::Colour(Doll::kApron), 40)), 5);
}

TEST_P(EitherStyle, ALegRunsOnToItsHipUnderTheApron) {
  const Picture sheet = SheetOf(figure, doll.rig, Doll::kNearLeg);
  EXPECT_LT(ColourGap(sheet(214, 82), Doll::Colour(Doll::kNearLeg)), 6);
  EXPECT_EQ(sheet(214, 82)[kAlpha], 255);
  // Its hidden side is outlined if the rest of the figure is.
  EXPECT_LT(ColourGap(sheet(216, 93),
                      GetParam() ? Doll::Ink() : Doll::Colour(Doll::kNearLeg)),
            40);
}

TEST_P(EitherStyle, TheOutlineIsMeasured) {
  const Paintwork paint = StudyPaintwork(figure, false);
  EXPECT_EQ(paint.ink_width, GetParam() ? 3 : 0);
}

}  // namespace
}  // namespace gambol
