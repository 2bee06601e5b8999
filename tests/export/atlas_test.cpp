#include "export/atlas.h"

#include <opencv2/imgproc.hpp>

#include "export/packing.h"
#include "image/box.h"
#include "media/read_picture.h"
#include "support/blocks.h"
#include "support/read_back.h"

namespace gambol {
namespace {

SpriteSet SetOf(const std::vector<Animation>& animations) {
  SpriteSet set{.name = "hero", .cell = {200, 100}, .pivot = {100, 90}};
  for (const Animation& animation : animations) {
    set.moves.push_back({animation.state, animation});
  }
  return set;
}

Picture Decoded(const AtlasPage& page) {
  const Scratch scratch;
  WriteFile(scratch / "page.png", page.png);
  return ReadPicture(scratch / "page.png");
}

TEST(Pack, FillsPagesWithoutOverlap) {
  cv::RNG dice(7);
  for (int round = 0; round < 20; ++round) {
    std::vector<cv::Size> boxes(dice.uniform(30, 120));
    for (cv::Size& box : boxes) {
      box = {dice.uniform(20, 60), dice.uniform(45, 60)};
    }
    const Packing packing = Pack(boxes, 1024);
    Mask taken = Mask::zeros(packing.size);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      Mask place = taken({packing.corners[i], boxes[i]});
      ASSERT_EQ(cv::countNonZero(place), 0);
      place = 1;
    }
    EXPECT_GT(cv::mean(taken)[0], 0.85);
    EXPECT_EQ(cv::boundingRect(taken).size(), packing.size);
  }
}

TEST(BuildAtlas, KeepsEachMoveOnOnePageAndEachPixelInItsPlace) {
  const SpriteSet set =
      SetOf({Blocks("idle", {40, 40}, 3), Blocks("walk", {60, 50}, 30),
             Blocks("run", {50, 70}, 2)});
  const Atlas atlas = BuildAtlas(set, 128);
  ASSERT_EQ(atlas.size(), 3);
  EXPECT_GT(atlas[1].size.area(), 128 * 128);
  for (const AtlasPage& page : atlas) {
    const Picture picture = Decoded(page);
    const auto& [move, frames] = page.moves.at(0);
    for (int i = 0; i < move->animation.frame_count; ++i) {
      const cv::Rect box = frames.at(i).in_page;
      Picture cell = Picture::zeros(set.cell);
      picture(box).copyTo(cell({frames[i].in_cell, box.size()}));
      EXPECT_EQ(WorstDifference(cell, set.Cell(*move, i)), 0);

      // The padding is clear, and has the edge's colour.
      const Picture padded = picture(Inflated(box, 1));
      EXPECT_EQ(PaintedBounds(padded, 1).size(), box.size());
      EXPECT_GE(padded(0, 0)[0], 90);
    }
  }
}

TEST(BuildAtlas, MergesRepeatsAndGivesAnEmptyFrameAPixel) {
  const Animation idle = Blocks("idle", {40, 40}, 2);
  Animation vanish = idle;
  vanish.frame = [&](int i) {
    return i == 0 ? idle.frame(1) : Picture(Picture::zeros(40, 40));
  };
  const SpriteSet set = SetOf({idle, vanish});
  const std::vector<AtlasMove> moves = BuildAtlas(set).at(0).moves;
  EXPECT_EQ(moves[1].frames[0].in_page, moves[0].frames[1].in_page);
  EXPECT_EQ(moves[1].frames[1].in_page.size(), cv::Size(1, 1));
}

TEST(BuildAtlas, NamesABodyHeightThatFits) {
  Animation wide = Blocks("crawl", {16'380, 4}, 1);
  wide.frame = [](int) { return Picture(4, 16'380, cv::Vec4b::all(255)); };
  wide.body_height = 1000;
  const SpriteSet set = SetOf({wide});
  // At 500 it would just fit.
  EXPECT_THAT([&] { return BuildAtlas(set); }, Refuses("--body-height 48"));
}

}  // namespace
}  // namespace gambol
