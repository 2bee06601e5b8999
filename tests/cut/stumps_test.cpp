#include "cut/stumps.h"

#include <gtest/gtest.h>

#include "support/patchwork.h"

namespace gambol {
namespace {

const Rig kOneLeg{
    .parts = {
        {.joints = {{{100, 70}, 40}, {{100, 40}, 40}}},
        {.kind = LimbKind::kLeg,
         .joints = {{{100, 85}, 11}, {{100, 135}, 10}, {{100, 185}, 10}}}}};

// Who gets a patch that the body has, between its skirt and the leg's stocking.
int OwnerOf(cv::Rect patch, const cv::Scalar& colour,
            const Rig& rig = kOneLeg) {
  Patchwork work({{{90, 100, 20, 90}, 1, {200, 40, 40}},
                  {{50, 10, 100, 90}, 0, {40, 60, 160}},
                  {patch, 0, colour}});
  ReturnStumps(work.paint(), rig, work.claims);
  return work.claims((patch.tl() + patch.br()) / 2);
}

TEST(ReturnStumps, GivesALegItsBareThigh) {
  EXPECT_EQ(OwnerOf({90, 100, 20, 30}, {240, 200, 170}), 1);
}

TEST(ReturnStumps, LeavesAPatchOnTheHemAndAShadedFlapOfTheSkirt) {
  EXPECT_EQ(OwnerOf({90, 80, 20, 20}, {240, 200, 170}), 0);
  EXPECT_EQ(OwnerOf({90, 100, 20, 30}, {28, 42, 112}), 0);
}

TEST(ReturnStumps, LeavesWhatWasBrushedOntoTheBody) {
  Rig rig = kOneLeg;
  rig.parts[0].name = "body";
  rig.strokes = {{.part = "body", .radius = 8, .points = {{100, 115}}}};
  EXPECT_EQ(OwnerOf({90, 100, 20, 30}, {240, 200, 170}, rig), 0);
}

}  // namespace
}  // namespace gambol
