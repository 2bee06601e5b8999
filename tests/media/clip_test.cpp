#include "media/clip.h"

#include "media/png.h"
#include "media/read_picture.h"
#include "media/sources/frame_rate.h"
#include "support/footage.h"

namespace gambol {
namespace {

constexpr int kGreyStep = 4;

// The left half is a grey that tells the frame's number; the right is orange.
std::vector<Picture> Counting(int frames, std::uint8_t right_alpha = 255) {
  std::vector<Picture> pictures;
  for (int i = 0; i < frames; ++i) {
    pictures.push_back(Plain({64, 32}, cv::Vec3b::all(kGreyStep * i)));
    pictures.back().colRange(32, 64) = cv::Vec4b(230, 120, 30, right_alpha);
  }
  return pictures;
}

int NumberOf(const Frame& frame) {
  return cvRound(1.0 * frame.Pixels()(8, 8)[1] / kGreyStep);
}

}  // namespace

TEST(Clip, GivesEveryFrameOfEachContainerInAnyOrder) {
  const Scratch scratch;
  const std::string h264 = "-c:v libx264 -pix_fmt yuv420p -qp 4 -g 12";
  for (const auto& [name, options] :
       std::vector<std::pair<std::string, std::string>>{
           {"a.mp4", h264},
           {"open.mp4", h264 + " -x264-params open-gop=1:b-adapt=0"},
           {"a.mkv", h264},
           {"a.ts", h264},
           {"a.avi", h264},
           {"a.flv", h264},
           {"a.gif", "-vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse'"},
           {"a.apng", ""},
           {"a.webp", "-c:v libwebp_anim -lossless 1"}}) {
    SCOPED_TRACE(name);
    std::filesystem::rename(Filmed(Counting(48), scratch / name, options),
                            scratch / "clip");
    ASSERT_TRUE(IsClip(scratch / "clip"));
    const Clip clip(scratch / "clip");
    ASSERT_EQ(clip.info().frames, 48);
    EXPECT_NEAR(clip.info().fps, 24, 0.1);
    clip.ForEach([](int index, const Frame& frame) {
      EXPECT_EQ(NumberOf(frame), index);
    });
    for (const int index : {40, 3, 25, 24, 23, 47, 0, 36, 11, 12}) {
      EXPECT_EQ(NumberOf(clip.At(index)), index);
    }
  }
}

TEST(Clip, HonoursMatrixAndRange) {
  const Scratch scratch;
  for (const char* options :
       {"-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p",
        "-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt "
        "yuv422p10le",
        "-pix_fmt yuv420p", "-pix_fmt yuvj420p"}) {
    const Clip clip(Filmed(Counting(2), scratch / "a.mp4", options));
    EXPECT_LE(cv::norm(clip.At(0).Pixels()(16, 50),
                       cv::Vec4b(230, 120, 30, 255), cv::NORM_INF),
              4)
        << options;
  }
}

TEST(Clip, TurnsAsFfmpegDoes) {
  const Scratch scratch;
  const Path flat = Filmed(Counting(2), scratch / "a.mp4");
  for (const int degrees : {90, 180, 270}) {
    const Path turned = scratch / "b.mp4";
    OutputOf(fmt::format(
        "ffmpeg -v error -y -i '{}' -c copy -metadata:s:v rotate={} '{}'",
        flat.string(), degrees, turned.string()));
    const Picture ours = Clip(turned).At(0).Pixels();
    ASSERT_EQ(ours.cols, degrees == 180 ? 64 : 32);
    EXPECT_LT(
        cv::norm(ours, ReadWithFfmpeg(turned, ours.size())[0], cv::NORM_L1) /
            ours.total(),
        8);
  }
}

TEST(Clip, MakesPixelsSquare) {
  const Scratch scratch;
  const Clip clip(Filmed(Counting(2), scratch / "a.mp4", "-vf setsar=3/2"));
  EXPECT_EQ(clip.info().size, cv::Size(96, 32));
}

TEST(Clip, KeepsItsOwnAlpha) {
  const Scratch scratch;
  for (const auto& [name, options] :
       {std::pair("a.webm", "-c:v libvpx-vp9 -pix_fmt yuva420p"),
        std::pair("a.mov", "-c:v prores_ks -pix_fmt yuva444p10le")}) {
    const Picture frame =
        Clip(Filmed(Counting(3, 100), scratch / name, options)).At(2).Pixels();
    EXPECT_NEAR(frame(16, 50)[kAlpha], 100, 3) << name;
    EXPECT_NEAR(frame(16, 8)[kAlpha], 255, 1) << name;
  }
}

TEST(Clip, HoldsFramesThroughTheGapsOfAVariableRate) {
  const Scratch scratch;
  const Clip clip(Filmed(Counting(24), scratch / "a.mkv",
                         "-vf 'select=not(between(n\\,5\\,9))' -fps_mode vfr "
                         "-pix_fmt yuv420p -qp 4"));
  ASSERT_EQ(clip.info().frames, 24);
  for (int i = 0; i < 24; ++i) {
    EXPECT_EQ(NumberOf(clip.At(i)), i >= 5 && i <= 9 ? 4 : i);
  }
}

TEST(Clip, ReadsAFolderInNaturalOrder) {
  const Scratch scratch;
  const std::vector<Picture> frames = Counting(12);
  for (int i = 0; i < 12; ++i) {
    WriteFile(scratch / fmt::format("{} {}.{}", i % 2 ? "Walk" : "walk", i,
                                    i % 3 ? "png" : "PNG"),
              EncodePng(frames[i]));
  }
  WriteFile(scratch / "notes.txt", "not a frame");
  WriteFile(scratch / "._walk 1.png", "nor this");
  const Clip clip(scratch.path());
  ASSERT_EQ(clip.info().frames, 12);
  for (int i = 0; i < 12; ++i) EXPECT_EQ(NumberOf(clip.At(i)), i);

  WriteFile(scratch / "walk 12.png", EncodePng(Plain({8, 8}, {})));
  EXPECT_THAT([&] { return Clip(scratch.path()).At(12); }, Refuses("one size"));
}

TEST(Clip, RefusesATruncatedFile) {
  const Scratch scratch;
  for (const auto& [name, options] :
       std::vector<std::pair<std::string, std::string>>{
           {"a.mp4", ""},
           {"b.mp4", "-movflags faststart"},
           {"a.mkv", ""},
           {"a.avi", "-c:v mjpeg"},
           {"a.gif", ""},
           {"a.apng", ""},
           {"a.webp", "-c:v libwebp_anim"}}) {
    const std::string whole =
        Contents(Filmed(Counting(48), scratch / name, options));
    WriteFile(scratch / "cut", whole.substr(0, whole.size() * 3 / 4));
    EXPECT_THAT(
        [&] { Clip(scratch / "cut").ForEach([](int, const Frame&) {}); },
        Refuses("truncated"))
        << name;
  }
}

TEST(Clip, RefusesOneTooLargeOrTooLong) {
  const Scratch scratch;
  const Path wide =
      Filmed(Counting(2), scratch / "a.mp4", "-s 4100x16 -preset ultrafast");
  EXPECT_THAT([&] { return Clip(wide).info(); }, Refuses("4100 x 16 px"));
  const Path endless = Filmed(Counting(1), scratch / "b.mp4",
                              "-vf loop=3600:1 -preset ultrafast");
  EXPECT_THAT([&] { return Clip(endless).info(); }, Refuses("limit of 3600"));
}

TEST(EvenRate, FindsTheRateBehindRoundedTimes) {
  for (const double fps : {12.0, 24.0, 30000 / 1001.0, 60.0}) {
    std::vector<double> times;
    for (int i = 0; i <= 120; ++i) {
      times.push_back(std::round(1000 * i / fps) / 1000);
    }
    EXPECT_DOUBLE_EQ(EvenRate(times), fps);
  }
}

}  // namespace gambol
