// One clip, in each common container and codec, reads as one.

#include "media/clip.h"
#include "media/read_picture.h"
#include "support/footage.h"

namespace gambol {
namespace {

constexpr int kFrames = 14;
constexpr int kGreyStep = 16;
const cv::Vec4b kOrange(230, 120, 30, 255);

// The top left is a grey that tells the frame's number; the rest is orange.
std::vector<Picture> Numbered(cv::Size size, std::uint8_t bottom_alpha) {
  std::vector<Picture> frames;
  for (int i = 0; i < kFrames; ++i) {
    Picture& frame = frames.emplace_back(size, kOrange);
    frame({0, 0, 32, 32}) = Plain({1, 1}, cv::Vec3b::all(kGreyStep * i))(0);
    frame.rowRange(48, size.height) = cv::Vec4b(230, 120, 30, bottom_alpha);
  }
  return frames;
}

void ExpectNumbered(const Path& file, const Picture& first) {
  ASSERT_TRUE(IsClip(file));
  const Clip clip(file);
  ASSERT_EQ(clip.info().frames, kFrames);
  EXPECT_NEAR(clip.info().fps, 24, 0.3);
  ASSERT_EQ(clip.info().size, first.size());
  for (const int index : {0, 1, 2, kFrames - 1, 7}) {
    const Picture frame = clip.At(index).Pixels();
    ASSERT_NEAR(frame(16, 16)[1], kGreyStep * index, 4);
    ASSERT_LE(
        cv::norm(cv::Vec4i(frame(24, 56)) - cv::Vec4i(kOrange), cv::NORM_INF),
        6)
        << frame(24, 56);
    ASSERT_NEAR(frame(60, 40)[kAlpha], first(60, 40)[kAlpha], 4);
  }
}

// Each is a file's name, then ffmpeg's options for it.
void ExpectAllAlike(
    const std::vector<Picture>& frames,
    const std::vector<std::pair<std::string, std::string>>& all) {
  const Scratch scratch;
  std::string outputs;
  for (const auto& [name, options] : all) {
    outputs +=
        fmt::format("-threads 1 {} '{}' ", options, (scratch / name).string());
  }
  Filmed(frames, scratch / "none", outputs + "-f null");
  for (const auto& [name, options] : all) {
    SCOPED_TRACE(name);
    try {
      ExpectNumbered(scratch / name, frames[0]);
    } catch (const Error& error) {
      ADD_FAILURE() << error.what();
    }
  }
}

TEST(ClipVariants, InEachCodec) {
  const std::string h264 = "-c:v libx264 -qp 4 -pix_fmt yuv420p ";
  const std::string hevc =
      "-c:v libx265 -preset ultrafast -x265-params log-level=none:qp=4 ";
  ExpectAllAlike(
      Numbered({80, 64}, 255),
      {{"fragments.mp4", h264 + "-g 5 -movflags frag_keyframe+empty_moov"},
       {"late.mp4", h264 + "-output_ts_offset 100"},
       {"late.mkv", h264 + "-output_ts_offset 100"},
       {"live.mkv", h264 + "-live 1"},
       {"a.m2ts", h264},
       {"a.3gp", h264},
       {"a.h264", h264},
       {"interlaced.mp4", h264 + "-flags +ildct"},
       {"deep.mp4", "-c:v libx264 -qp 4 -pix_fmt yuv420p10le"},
       {"rgb.mp4", "-c:v libx264rgb -qp 0"},
       {"hevc.mov", hevc + "-pix_fmt yuv420p -tag:v hvc1"},
       {"hevc10.mkv", hevc + "-pix_fmt yuv420p10le"},
       {"hevc.ts", hevc + "-pix_fmt yuv420p"},
       {"wide.mp4",
        h264 + "-vf scale=out_color_matrix=bt2020 -colorspace bt2020nc"},
       {"full.webm",
        "-c:v libvpx-vp9 -crf 4 -vf scale=out_range=pc -color_range pc "
        "-pix_fmt yuv420p"},
       {"vp8.webm", "-c:v libvpx -crf 4 -qmax 4 -pix_fmt yuv420p"},
       {"av1.mp4", "-c:v libaom-av1 -cpu-used 8 -crf 4 -pix_fmt yuv420p"},
       {"av1.webm", "-c:v libaom-av1 -cpu-used 8 -crf 4 -pix_fmt yuv420p10le"},
       {"xvid.avi", "-c:v mpeg4 -q:v 1 -bf 2"},
       {"mjpeg.avi", "-c:v mjpeg -q:v 1"},
       {"raw.avi", "-c:v rawvideo -pix_fmt bgr24"},
       {"huffyuv.avi", "-c:v huffyuv -pix_fmt yuv422p"},
       {"a.wmv", "-c:v wmv2 -q:v 1"},
       {"a.mpg", "-c:v mpeg1video -q:v 1"},
       {"mpeg2.mpg", "-c:v mpeg2video -q:v 1 -bf 2"},
       {"a.ogv", "-c:v libtheora -q:v 10 -pix_fmt yuv420p"},
       {"prores.mov", "-c:v prores_ks -pix_fmt yuv422p10le"},
       {"a.y4m", "-pix_fmt yuv420p"}});
}

TEST(ClipVariants, InHighDynamicRange) {
  const Scratch scratch;
  const cv::Vec3b clay(190, 110, 60);
  const std::vector frames(2, Plain({32, 32}, clay));
  for (const char* curve : {"arib-std-b67", "smpte2084"}) {
    const Clip clip(Filmed(
        frames, scratch / "a.mp4",
        fmt::format("-vf format=gbrp,zscale=tin=iec61966-2-1:pin=bt709:t={}:"
                    "p=bt2020:m=2020_ncl:r=tv:npl=203,format=yuv420p10le -qp 0",
                    curve)));
    EXPECT_LE(WorstDifference(clip.At(0).Pixels(), frames[0]), 12)
        << curve << clip.At(0).Pixels()(0);
  }
}

TEST(ClipVariants, AtAnOddSize) {
  ExpectAllAlike(Numbered({81, 65}, 255),
                 {{"a.mp4", "-c:v libx264 -qp 4 -pix_fmt yuv444p"},
                  {"a.webm", "-c:v libvpx-vp9 -crf 4 -pix_fmt yuv420p"},
                  {"a.avi", "-c:v mjpeg -q:v 1 -pix_fmt yuvj420p"},
                  {"a.mkv", "-c:v ffv1 -pix_fmt yuv420p10le"}});
}

TEST(ClipVariants, WithAlpha) {
  ExpectAllAlike(
      Numbered({80, 64}, 100),
      {{"vp8.webm",
        "-c:v libvpx -crf 4 -qmax 4 -pix_fmt yuva420p -auto-alt-ref 0"},
       {"vp9.mkv", "-c:v libvpx-vp9 -crf 4 -pix_fmt yuva420p"},
       {"rle.mov", "-c:v qtrle"},
       {"png.mov", "-c:v png"},
       {"ffv1.mkv", "-c:v ffv1 -pix_fmt bgra"},
       {"utvideo.avi", "-c:v utvideo -pix_fmt gbrap"},
       {"deep.apng", "-pix_fmt rgba64be"},
       {"lossy.webp", "-c:v libwebp_anim -quality 95"}});
}

}  // namespace
}  // namespace gambol
