#include "cut/pixel_art.h"

#include <gtest/gtest.h>

#include "media/read_picture.h"
#include "support/doll.h"
#include "support/read_back.h"
#include "support/scratch.h"

namespace gambol {
namespace {

Picture Sprite() {
  Picture sprite = Doll{.outlined = true}.PaintPixels(6);
  // Speckled, so that most lines of the grid show.
  for (int y = 0; y < sprite.rows; ++y) {
    for (int x = y % 3; x < sprite.cols; x += 3) {
      sprite(y, x) = sprite(y, x)[kAlpha] == 0 ? cv::Vec4b() : Doll::Ink();
    }
  }
  return sprite(PaintedBounds(sprite)).clone();
}

TEST(AsPixelArt, RecoversTheArtistsPixelsFromAnyEnlargement) {
  const Picture sprite = Sprite();
  for (const double factor : {1.0, 2.0, 3.0, 3.4, 5.75, 8.0, 13.3}) {
    Picture enlarged;
    cv::resize(sprite, enlarged, {}, factor, factor, cv::INTER_NEAREST_EXACT);
    const std::optional<Picture> found = AsPixelArt(enlarged);
    ASSERT_TRUE(found) << factor;
    EXPECT_EQ(WorstDifference(*found, sprite), 0) << factor;
  }
}

TEST(AsPixelArt, LeavesSmoothArtAlone) {
  for (const char* name :
       {"keeper.png", "knight.png", "beetle.png", "slime.png"}) {
    const Picture picture = ReadPicture(Example(name));
    for (const int reduction : {1, 2, 7}) {
      const Picture figure = Resize(picture, picture.size() / reduction);
      EXPECT_FALSE(AsPixelArt(figure(PaintedBounds(figure))))
          << name << " / " << reduction;
    }
  }
}

TEST(AsPixelArt, IsNotMisledByTheGridOfASmoothEnlargement) {
  for (const char* name : {"keeper.png", "knight.png", "fox.png", "crab.png"}) {
    const Picture picture = ReadPicture(Example(name));
    for (const int reduction : {6, 7, 8, 10}) {
      Picture small;
      cv::resize(picture, small, picture.size() / reduction, 0, 0,
                 cv::INTER_NEAREST);
      const Picture figure = Resize(small, small.size() * 3);
      EXPECT_FALSE(AsPixelArt(figure(PaintedBounds(figure))))
          << name << " / " << reduction;
    }
  }
}

}  // namespace
}  // namespace gambol
