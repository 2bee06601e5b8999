#include "cut/eyelids.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

const cv::Vec4b kSkin(240, 190, 150, 255);
const cv::Vec4b kHair(40, 30, 60, 255);
const cv::Vec4b kIris(40, 170, 90, 255);

// Green eyes with whites, whose tops touch a fringe.
Picture Face() {
  Picture face = Picture::zeros(160, 160);
  cv::circle(face, {80, 80}, 74, cv::Scalar(kSkin), cv::FILLED);
  for (const int x : {52, 108}) {
    cv::circle(face, {x, 78}, 14, cv::Scalar::all(255), cv::FILLED);
    cv::circle(face, {x + 2, 79}, 8, cv::Scalar(kIris), cv::FILLED);
    cv::circle(face, {x + 2, 79}, 3, cv::Scalar(kHair), cv::FILLED);
  }
  face(cv::Rect(20, 40, 120, 26)) = kHair;
  return face;
}

Picture Shut(const Picture& face, const std::vector<Joint>& eyes) {
  Picture shut = face.clone();
  for (const Sheet& lid :
       PaintEyelids(StudyPaintwork(face, false), Silhouette(face),
                    {.view = View::kFront, .eyes = eyes})) {
    lid.picture.copyTo(shut({lid.origin, lid.picture.size()}),
                       Silhouette(lid.picture));
  }
  return shut;
}

int Count(const Picture& picture, cv::Vec4b colour) {
  return static_cast<int>(std::ranges::count(picture, colour));
}

TEST(Eyelids, CoverEyesThatAreOnlyRoughlyPlacedAndSpareTheHair) {
  const Picture face = Face();
  const Picture shut = Shut(face, {{{55, 76}, 12}, {{106, 81}, 16}});
  EXPECT_EQ(Count(shut, kIris), 0);
  EXPECT_EQ(Count(shut, cv::Vec4b::all(255)), 0);
  EXPECT_EQ(shut(72, 52), kSkin);
  EXPECT_EQ(Count(shut.rowRange(40, 62), kHair),
            Count(face.rowRange(40, 62), kHair));
}

TEST(Eyelids, SpareTheNoseBetweenTheEyesOfPixelArt) {
  const cv::Vec4b nose(215, 95, 120, 255);
  Picture face(30, 30, kSkin);
  face(cv::Rect(8, 10, 4, 3)) = kHair;
  face(cv::Rect(18, 10, 4, 3)) = kHair;
  face(cv::Rect(12, 12, 6, 3)) = nose;
  const std::vector<Sheet> lids =
      PaintEyelids(StudyPaintwork(face, true), Silhouette(face),
                   {.view = View::kFront,
                    .eyes = {{{10, 11.5F}, 2.5F}, {{20, 11.5F}, 2.5F}}});
  ASSERT_EQ(lids.size(), 2);
  for (const Sheet& lid : lids) {
    EXPECT_EQ(cv::countNonZero(Silhouette(lid.picture)), 12);
    EXPECT_EQ(Count(lid.picture, kHair), 4);
  }
}

TEST(Eyelids, NeverWink) {
  const Picture face = Face();
  for (const std::vector<Joint>& eyes : {std::vector<Joint>{{{52, 78}, 14}},
                                         {{{52, 78}, 14}, {{80, 125}, 10}}}) {
    const Picture shut = Shut(face, eyes);
    EXPECT_EQ(Count(shut.colRange(0, 80), kIris),
              Count(shut.colRange(80, 160), kIris));
  }
}

}  // namespace
}  // namespace gambol
