#include "job/animate/animate_sprites.h"

#include "media/png.h"
#include "sprite/stored_loop.h"
#include "support/doll.h"
#include "support/footage.h"

namespace gambol {
namespace {

TEST(AnimateSprites, TakesAPlainBackdropForTransparency) {
  const Picture sprite = Doll{.outlined = true}.PaintPixels(12);
  // Two sprites and an empty cell.
  const cv::Size cell = sprite.size() + cv::Size(2, 4);
  Picture sheet = Picture::zeros(cell.height, 3 * cell.width);
  sprite.copyTo(sheet({{1, 1}, sprite.size()}));
  sprite.copyTo(sheet({{cell.width, 0}, sprite.size()}));
  const auto animate = [&](const Picture& saved, const Scratch& scratch) {
    WriteFile(scratch / "a.png", EncodePng(saved));
    AnimateSprites(scratch / "a.png", scratch / "out",
                   {.drawn = {.grid = cell}});
    return ReadLoop(scratch / "out/loop").cycle;
  };
  const Scratch clear;
  const Animation truth = animate(sheet, clear);
  for (const cv::Vec3b& colour : {cv::Vec3b(255, 0, 255), {255, 255, 255}}) {
    const Scratch plain;
    const Animation lifted =
        animate(LaidOver(sheet, Plain(sheet.size(), colour)), plain);
    ASSERT_EQ(lifted.frame_count, 2) << colour;
    EXPECT_EQ(lifted.anchor, truth.anchor) << colour;
    for (const int index : {0, 1}) {
      EXPECT_EQ(WorstDifference(lifted.frame(index), truth.frame(index)), 0)
          << colour;
    }
  }
}

}  // namespace
}  // namespace gambol
