#include "media/plain_png.h"
#include "core/error.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "support/read_back.h"
#include "support/scratch.h"
#include "support/simd.h"

namespace gambol {

TEST(DecodePlainPng, UndoesTheEncoderAtAnySize) {
  OnEachTarget([] {
    cv::RNG dice(3);
    for (int round = 0; round < 40; ++round) {
      Picture picture(dice.uniform(1, 14), dice.uniform(1, 40));
      dice.fill(picture, cv::RNG::UNIFORM, 0, round % 2 == 0 ? 256 : 3);
      const auto decoded = DecodePlainPng(EncodePng(picture), picture.size());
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
  const auto decoded = DecodePlainPng(png, whole.size());
  EXPECT_EQ(WorstDifference(decoded.value_or(Picture()), whole), 0);
}

TEST(DecodePlainPng, AgreesWithFfmpegOnEveryFilterAndKindOfColour) {
  const Scratch scratch;
  Picture picture(21, 33);
  cv::RNG(7).fill(picture, cv::RNG::UNIFORM, 0, 256);
  WriteFile(scratch / "noise.png", EncodePng(picture));
  for (const char* kind :
       {"rgba -pred mixed", "rgba -pred none", "rgb24 -pred avg",
        "ya8 -pred sub", "gray -pred up", "pal8 -pred paeth"}) {
    const Path saved = scratch / "saved.png";
    OutputOf(fmt::format("ffmpeg -v error -y -i '{}' -pix_fmt {} '{}'",
                         (scratch / "noise.png").string(), kind,
                         saved.string()));
    const Picture expected = ReadWithFfmpeg(saved, picture.size()).at(0);
    OnEachTarget([&] {
      const auto decoded =
          DecodePlainPng(ReadFile(saved, 1 << 20), picture.size());
      EXPECT_EQ(WorstDifference(decoded.value_or(Picture()), expected), 0)
          << kind;
    });
  }
}

TEST(ReadPicture, RefusesAPlainPngCutShort) {
  const Scratch scratch;
  const std::string png = EncodePng(Picture::zeros(20, 33));
  WriteFile(scratch / "short.png", png.substr(0, png.size() - 12));
  EXPECT_THROW((void)ReadPicture(scratch / "short.png"), Error);
}

TEST(DecodePlainPng, TakesNoDamagedFileAndNoOtherSize) {
  Picture picture(20, 20);
  cv::randu(picture, 0, 256);
  std::string png = EncodePng(picture);
  EXPECT_FALSE(DecodePlainPng(png, {20, 21}));
  EXPECT_FALSE(DecodePlainPng(png.substr(0, png.size() / 2), {20, 20}));
  png[png.size() / 2] ^= 1;
  EXPECT_FALSE(DecodePlainPng(png, {20, 20}));
}

}  // namespace gambol
