// Past any limit the program refuses, having read and held little.

#include "core/limits.h"

#include "media/png.h"
#include "support/footage.h"
#include "support/process.h"

namespace gambol {
namespace {
using namespace std::string_literals;

// Starting takes about 60; under a sanitizer, several times that.
constexpr bool kSanitized = __has_feature(address_sanitizer);
constexpr long kMostMegabytes = kSanitized ? 600 : 200;
constexpr long kMostBytesRead = kMaxJsonBytes + (8 << 20);

std::string Digits(std::uint32_t value, int bytes, bool big_endian = false) {
  std::string digits;
  for (int i = 0; i < bytes; ++i) digits += static_cast<char>(value >> 8 * i);
  if (big_endian) std::ranges::reverse(digits);
  return digits;
}

std::string Repeated(const std::string& piece, std::size_t times) {
  std::string text;
  while (times-- > 0) text += piece;
  return text;
}

// The start of a picture of that size, in each format.
std::map<std::string, std::string> Headers(int width, int height) {
  const auto tag = [](int id, int value) {
    return Digits(id, 2) + Digits(4, 2) + Digits(1, 4) + Digits(value, 4);
  };
  const std::string little = Digits(width, 2) + Digits(height, 2);
  return {
      {"a.png",
       EncodePng(Plain({1, 1}, {}))
           .replace(16, 8, Digits(width, 4, true) + Digits(height, 4, true))},
      {"a.jpg", "\xFF\xD8\xFF\xC0\0\x11\x08"s + Digits(height, 2, true) +
                    Digits(width, 2, true) +
                    "\3\1\x11\0\2\x11\0\3\x11\0\xFF\xDA"s},
      {"a.gif", "GIF89a" + little},
      {"a.bmp", "BM" + Digits(0, 4) + Digits(0, 4) + Digits(54, 4) +
                    Digits(40, 4) + Digits(width, 4) + Digits(height, 4)},
      {"a.webp", "RIFF" + Digits(1 << 28, 4) + "WEBPVP8X" + Digits(10, 4) +
                     Digits(0, 4) + Digits(width - 1, 3) +
                     Digits(height - 1, 3)},
      {"a.tif", "II*\0"s + Digits(8, 4) + Digits(4, 2) + tag(256, width) +
                    tag(257, height) + tag(273, 100) + tag(279, 1 << 27)},
      {"a.psd", "8BPS\0\1\0\0\0\0\0\0\0\3"s + Digits(height, 4, true) +
                    Digits(width, 4, true) + "\0\x08\0\3"s}};
}

class Limits : public testing::Test {
 protected:
  Limits() { WriteFile(scratch_ / "hero.png", Contents(Example("slime.png"))); }

  // The file is padded to `bytes` with a hole, which takes no room on disk.
  void Write(const Path& name, const std::string& start,
             std::uintmax_t bytes = 0) {
    ReplaceFile(scratch_ / name, start);
    if (bytes > 0) std::filesystem::resize_file(scratch_ / name, bytes);
  }

  void ExpectRefusal(const std::string& arguments, const std::string& words) {
    // A sanitizer reserves terabytes of addresses.
    const Ended ended = Process(scratch_.path(), arguments + " --threads 2",
                                kSanitized ? "-c 0" : "-v 1000000")
                            .Wait();
    SCOPED_TRACE(arguments);
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.output, testing::HasSubstr(words));
    EXPECT_LT(ended.peak_megabytes, kMostMegabytes);
    EXPECT_THAT(ended.bytes_read,
                testing::AllOf(testing::Gt(0), testing::Lt(kMostBytesRead)));
  }

  Scratch scratch_;
};

TEST_F(Limits, OfAPicture) {
  for (const auto& [name, header] : Headers(10'001, 10'000)) {
    Write(name, header, 700 << 20);
    ExpectRefusal("animate " + name, "10001 x 10000 px");
  }
  Write("parts/a.png", Headers(kMaxPictureSide + 1, 8)["a.png"], 700 << 20);
  ExpectRefusal("cutout parts/a.png", "32769 x 8 px");
  ExpectRefusal("animate parts --parts", "32769 x 8 px");
}

TEST_F(Limits, OfAClip) {
  const std::vector frames(2, Plain({16, 16}, {}));
  const std::string quick = " -preset ultrafast";
  Filmed(frames, scratch_ / "wide.mp4", "-s 4098x16" + quick);
  ExpectRefusal("animate wide.mp4", "4098 x 16 px");
  Filmed(frames, scratch_ / "long.mkv", "-vf loop=3599:1" + quick);
  ExpectRefusal("animate long.mkv", "limit of 3600");
  // Two frames, shown for an hour each.
  Filmed(frames, scratch_ / "slow.mkv",
         "-vf 'setpts=N*3600/TB' -fps_mode vfr" + quick);
  ExpectRefusal("video-frames --clip slow.mkv --out-dir out", "; ");

  Write("wide/1.png", Headers(kMaxClipSide + 1, 4000)["a.png"], 100 << 20);
  Write("wide/2.png", "not reached");
  ExpectRefusal("animate wide", "4097 x 4000 px");
  Write("long/0.png", EncodePng(frames[0]));
  for (int i = 1; i <= kMaxClipFrames; ++i) {
    std::filesystem::create_hard_link(scratch_ / "long/0.png",
                                      scratch_ / fmt::format("long/{}.png", i));
  }
  ExpectRefusal("animate long", "limit of 3600");
}

TEST_F(Limits, OfJson) {
  std::string keys;
  for (int i = 0; i < 1'000'000; ++i) keys += fmt::format("\"{}\":0,", i);
  for (const auto& [file, command] :
       {std::pair("hero.cut.json", "animate hero.png"),
        {"loop/walk.strip.json", "export loop --to grid --out-dir game"}}) {
    Write(file, "{", 900 << 20);
    ExpectRefusal(command, "limit of 16 MB");
    Write(file, Repeated("{\"a\":", 3'000'000));
    ExpectRefusal(command, "64");
    Write(file, "{\"a\":[" + Repeated("{},", 5'000'000) + "{}]}");
    ExpectRefusal(command, "values");
    Write(file, "{" + keys + "\"a\":0}");
    ExpectRefusal(command, "values");
  }
}

TEST_F(Limits, OfToml) {
  Write("a.toml", "a", 900 << 20);
  ExpectRefusal("build a.toml", "limit of 16 MB");
  Write("a.toml", "a = " + Repeated("[", 65) + Repeated("]", 65));
  ExpectRefusal("build a.toml", "64");
  Write("a.toml", Repeated("a.", 65) + "a = 1");
  ExpectRefusal("world a.toml --log log", "64");
  Write("a.toml", "a = [" + Repeated("0,", 8'000'000) + "]");
  ExpectRefusal("world a.toml --log log", "values");
}

}  // namespace
}  // namespace gambol
