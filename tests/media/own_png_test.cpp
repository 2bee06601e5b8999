#include "core/error.h"
#include "media/png.h"
#include "media/read_frame.h"
#include "media/read_picture.h"
#include "support/read_back.h"
#include "support/scratch.h"
#include "support/simd.h"

namespace gambol {

TEST(DecodeOwnPng, UndoesTheEncoderAtAnySize) {
  OnEachTarget([] {
    cv::RNG dice(3);
    for (int round = 0; round < 40; ++round) {
      Picture picture(dice.uniform(1, 14), dice.uniform(1, 40));
      dice.fill(picture, cv::RNG::UNIFORM, 0, round % 2 == 0 ? 256 : 3);
      const auto decoded = DecodeOwnPng(EncodePng(picture), picture.size());
      EXPECT_EQ(WorstDifference(decoded.value_or(Picture()), picture), 0);
    }
  });
}

TEST(EncodePngShelves, StacksShelvesOfAnyHeight) {
  Picture whole(23, 31);
  cv::RNG(6).fill(whole, cv::RNG::UNIFORM, 0, 256);
  const std::array tops = {0, 1, 9, whole.rows};
  const std::string png = EncodePngShelves(3, [&](int i) {
    const Picture shelf = whole.rowRange(tops[i], tops[i + 1]);
    return std::vector<Picture>{shelf.colRange(0, 7 + i),
                                shelf.colRange(7 + i, whole.cols)};
  });
  const auto decoded = DecodeOwnPng(png, whole.size());
  EXPECT_EQ(WorstDifference(decoded.value_or(Picture()), whole), 0);
}

TEST(ReadFrame, AgreesWithLibavAndRefusesAFileCutShort) {
  const Scratch scratch;
  Picture picture(20, 33);
  cv::RNG(7).fill(picture, cv::RNG::UNIFORM, 0, 256);
  const std::string png = EncodePng(picture);
  WriteFile(scratch / "whole.png", png);
  WriteFile(scratch / "short.png", png.substr(0, png.size() / 2));
  EXPECT_EQ(WorstDifference(ReadFrame(scratch / "whole.png"),
                            ReadPicture(scratch / "whole.png")),
            0);
  EXPECT_THROW((void)ReadFrame(scratch / "short.png"), Error);
}

TEST(DecodeOwnPng, TakesNoDamagedFileAndNoOtherSize) {
  Picture picture(20, 20);
  cv::randu(picture, 0, 256);
  std::string png = EncodePng(picture);
  EXPECT_FALSE(DecodeOwnPng(png, {20, 21}));
  EXPECT_FALSE(DecodeOwnPng(png.substr(0, png.size() / 2), {20, 20}));
  png[png.size() / 2] ^= 1;
  EXPECT_FALSE(DecodeOwnPng(png, {20, 20}));
}

}  // namespace gambol
