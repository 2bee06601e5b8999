#include <libdeflate.h>

#include <opencv2/imgproc.hpp>

#include "core/parallel.h"
#include "media/codec/prefix_code.h"
#include "media/gif.h"
#include "media/png.h"
#include "media/webp.h"
#include "support/read_back.h"
#include "support/simd.h"

namespace gambol {
namespace {

// Patches of noise, flat colour, gradient and nothing, of every length.
Picture Patchwork(cv::Size size, std::uint64_t seed) {
  cv::RNG random(seed);
  Picture picture = Picture::zeros(size);
  for (int i = 0; i < 24; ++i) {
    const cv::Point corner(random(size.width), random(size.height));
    Picture patch =
        picture(cv::Rect(corner, cv::Size(1 + random(size.width - corner.x),
                                          1 + random(size.height - corner.y))));
    if (i % 3 == 0) random.fill(patch, cv::RNG::UNIFORM, 0, 256);
    if (i % 3 == 1) patch = cv::Vec4b(random(256), random(256), 9, 255);
    if (i % 6 == 2) cv::blur(patch.clone(), patch, {7, 7});
  }
  return picture;
}

Flipbook FlipbookOf(const std::vector<Picture>& frames, double seconds) {
  Flipbook flipbook{.frames = frames, .seconds = seconds};
  for (const Picture& frame : frames) {
    flipbook.bounds.push_back(PaintedBounds(frame, 1));
  }
  return flipbook;
}

std::vector<Picture> PlayGif(const Flipbook& flipbook) {
  const Scratch scratch;
  WriteFile(scratch / "a.gif", EncodeGif(flipbook));
  std::vector<Picture> frames =
      ReadWithFfmpeg(scratch / "a.gif", flipbook.frames[0].size());
  for (Picture& frame : frames) frame.setTo(0, ~Silhouette(frame));
  return frames;
}

// The joined IDAT chunks, inflated with their checksum verified.
bool InflatesTo(std::string_view png, std::size_t size) {
  std::string stream;
  for (png.remove_prefix(8); !png.empty();) {
    std::size_t length = 0;
    for (const unsigned char byte : png.substr(0, 4)) {
      length = length << 8 | byte;
    }
    if (png.substr(4, 4) == "IDAT") stream += png.substr(8, length);
    png.remove_prefix(length + 12);
  }
  std::string rows(size, '\0');
  libdeflate_decompressor* inflater = libdeflate_alloc_decompressor();
  const auto result = libdeflate_zlib_decompress(
      inflater, stream.data(), stream.size(), rows.data(), size, nullptr);
  libdeflate_free_decompressor(inflater);
  return result == LIBDEFLATE_SUCCESS;
}

TEST(BuildPrefixCode, IsCompleteAndWithinItsLimitForSkewedCounts) {
  std::vector<std::uint32_t> fibonacci = {1, 1};
  while (fibonacci.size() < 40) {
    fibonacci.push_back(fibonacci.back() + fibonacci[fibonacci.size() - 2]);
  }
  for (const int limit : {7, kMaxCodeLength}) {
    double kraft_sum = 0;
    for (const Codeword& word : BuildPrefixCode(fibonacci, limit)) {
      EXPECT_LE(word.length, limit);
      kraft_sum += std::ldexp(1, -word.length);
    }
    EXPECT_EQ(kraft_sum, 1);
  }
}

TEST(EncodePng, FfmpegReadsEveryPixelBack) {
  const Scratch scratch;
  for (const cv::Size size :
       {cv::Size(1, 1), {3, 70}, {701, 433}, {9001, 31}}) {
    const Picture picture = Patchwork(size, size.area());
    WriteFile(scratch / "a.png", EncodePng(picture));
    EXPECT_EQ(
        WorstDifference(ReadWithFfmpeg(scratch / "a.png", size).at(0), picture),
        0);
  }
}

TEST(EncodePng, RunsOfEveryLengthInflateToTheRightChecksum) {
  for (int width = 1; width < 400; ++width) {
    const Picture flat(3, width, cv::Vec4b(9, 8, 7, 6));
    EXPECT_TRUE(InflatesTo(EncodePng(flat), 3 * (4 * width + 1))) << width;
  }
  EXPECT_TRUE(InflatesTo(EncodePng(Patchwork({999, 999}, 1)), 999 * 3997));
}

TEST(EncodePng, ClearSpaceIsNearlyFree) {
  EXPECT_LT(EncodePng(Picture::zeros(1000, 1000)).size(), 10'000);
}

TEST(EncodePngStrip, IsThePngOfThePicturesJoined) {
  const std::vector<Picture> cells = {Patchwork({37, 50}, 1),
                                      Patchwork({64, 50}, 2)};
  Picture joined;
  cv::hconcat(cells, joined);
  EXPECT_EQ(EncodePngStrip(cells), EncodePng(joined));
}

TEST(Encoders, WriteTheSameBytesOnEveryProcessorAndThreadCount) {
  const Flipbook flipbook =
      FlipbookOf({Patchwork({531, 403}, 5), Patchwork({531, 403}, 6)}, 1);
  const auto encode = [&] {
    return EncodePngStrip(flipbook.frames) + EncodeWebp(flipbook) +
           EncodeGif(flipbook);
  };
  const std::string expected = encode();
  OnEachTarget(
      [&] { WithThreads(1, [&] { EXPECT_TRUE(encode() == expected); }); });
}

TEST(EncodeWebp, LibwebpPlaysEveryPixelBackInTheRightTime) {
  cv::RNG random(1);
  for (int round = 0; round < 40; ++round) {
    const cv::Size size = round == 0
                              ? cv::Size(9000, 9)
                              : cv::Size(9 + random(300), 9 + random(90));
    std::vector<Picture> frames;
    for (int i = 0; i < 7; ++i) {
      const Picture paint = Patchwork(size - cv::Size(8, 8), random());
      frames.push_back(Crop(paint, {cv::Point(-i, -i), size}));
      frames.back().setTo(0, ~Silhouette(frames.back(), 1));
    }
    const PlayedWebp played =
        PlayWithLibwebp(EncodeWebp(FlipbookOf(frames, 7 / 24.0)));
    ASSERT_EQ(played.frames.size(), 7);
    EXPECT_EQ(played.milliseconds, 292);
    for (int i = 0; i < 7; ++i) {
      EXPECT_EQ(WorstDifference(played.frames[i], frames[i]), 0);
    }
  }
}

TEST(EncodeGif, KeepsASmallPaletteExactlyAndClearsEachFrame) {
  cv::RNG random(2);
  std::vector<Picture> frames;
  for (int i = 0; i < 4; ++i) {
    Picture frame = Picture::zeros(400, 500);
    frame(390, 490 - i) = {0, 255, 7, 255};
    // Noise fills the dictionary many times; the colours differ by one level.
    for (cv::Vec4b& pixel : frame(cv::Rect(60 * i, 50 * i, 200, 150))) {
      const int shade = random(i == 0 ? 2 : 255);
      if (shade > 0) pixel = cv::Vec4b(shade, 100, 200, 255);
    }
    frames.push_back(frame);
  }
  const std::vector<Picture> played = PlayGif(FlipbookOf(frames, 1));
  ASSERT_EQ(played.size(), 4);
  for (int i = 0; i < 4; ++i) {
    EXPECT_EQ(WorstDifference(played[i], frames[i]), 0);
  }
}

TEST(EncodeGif, RendersThousandsOfColoursClosely) {
  Picture shaded(200, 200);
  shaded.forEach([](cv::Vec4b& pixel, const int* at) {
    pixel = cv::Vec4b(50 + at[0], 30 + at[1] / 2, 90, 255);
  });
  // 255 colours over a 200 by 100 plane are 9 levels apart: an error of 2.6
  // in each of two channels.
  const Picture played = PlayGif(FlipbookOf({shaded, shaded}, 1)).at(1);
  EXPECT_LT(cv::norm(played, shaded) / 200, 1.2 * 2.6 * std::sqrt(2));
}

TEST(Inspect, CountsFramesAndNoticesAShortFile) {
  const Flipbook flipbook = FlipbookOf({3, Patchwork({40, 30}, 3)}, 1);
  const FlipbookFacts facts{.size = {40, 30}, .frames = 3, .repeats = true};
  const std::string gif = EncodeGif(flipbook);
  const std::string webp = EncodeWebp(flipbook);
  EXPECT_EQ(InspectGif(gif), facts);
  EXPECT_EQ(InspectWebp(webp), facts);
  EXPECT_EQ(InspectGif(gif.substr(0, gif.size() - 9)).frames, 0);
  EXPECT_EQ(InspectWebp(webp.substr(0, webp.size() - 9)).frames, 0);
}

}  // namespace
}  // namespace gambol
