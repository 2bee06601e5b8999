#include "job/character/cutout.h"

#include "media/png.h"
#include "media/read_picture.h"
#include "support/footage.h"
#include "support/walker.h"

namespace gambol {

TEST(WriteCutout, WritesBesideThePictureAndSparesWhatAUserChanged) {
  const Scratch scratch;
  const Picture truth = Walker().Draw(0);
  const Path picture = scratch / "walker.png";
  const Path out = scratch / "walker_cutout.png";
  WriteFile(picture,
            EncodePng(LaidOver(truth, Plain(truth.size(), {0, 200, 0}))));

  WriteCutout({.picture = picture});
  WriteCutout({.picture = picture, .check_sheet = true});
  EXPECT_GT(SharedShare(ReadPicture(out), truth), 0.98);
  const Picture over_black = ReadPicture(scratch / "walker_cutout.check.png")
                                 .colRange(truth.cols, 2 * truth.cols);
  EXPECT_LE(WorstDifference(over_black, LaidOver(ReadPicture(out),
                                                 Plain(truth.size(), {}))),
            1);

  WriteFile(out, "touched up");
  EXPECT_THAT([&] { WriteCutout({.picture = picture}); }, Refuses("--out"));
  EXPECT_EQ(Contents(out), "touched up");
  EXPECT_THAT([&] { WriteCutout({.picture = picture, .out = picture}); },
              Refuses("would replace the input"));
}

}  // namespace gambol
