#include "rig/ground.h"

#include "media/read_picture.h"
#include "support/footage.h"

namespace gambol {
namespace {

Picture Standing(const std::string& name) {
  const Picture picture = ReadPicture(Example(name));
  const Picture figure = picture(PaintedBounds(picture));
  const cv::Size size = figure.size() * 300 / figure.rows;
  return Crop(Resize(figure, size), {-60, 0, size.width + 120, 340});
}

TEST(WithoutGround, TakesAnOpaqueShadowOrALawnFromUnderTheFeet) {
  for (const char* name : {"keeper.png", "fox.png"}) {
    const Picture bare = Standing(name);
    for (const cv::Scalar& colour :
         {cv::Scalar(120, 120, 135, 255), cv::Scalar(70, 160, 60, 255)}) {
      Picture grounded = Picture::zeros(bare.size());
      cv::ellipse(grounded, {bare.cols / 2, 294}, {bare.cols / 2 - 50, 20}, 0,
                  0, 360, colour, cv::FILLED);
      bare.copyTo(grounded, Silhouette(bare));
      EXPECT_LT(SharedShare(grounded, bare), 0.92);
      EXPECT_GT(SharedShare(WithoutGround(grounded), bare), 0.985)
          << name << colour;
    }
  }
}

TEST(WithoutGround, LeavesFiguresThatHaveNone) {
  for (const char* name :
       {"keeper.png", "fox.png", "beetle.png", "crab.png", "slime.png"}) {
    const Picture bare = Standing(name);
    EXPECT_EQ(WorstDifference(WithoutGround(bare), bare), 0) << name;
  }
}

}  // namespace
}  // namespace gambol
