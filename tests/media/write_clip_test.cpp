#include "media/write_clip.h"

#include "media/clip.h"
#include "support/read_back.h"

namespace gambol {
namespace {

const cv::Vec4b kPaint(200, 60, 30, 255);

// A block that moves 4 px a frame, on frames of odd size.
Reel SlidingBlock() {
  return {.size = {63, 41},
          .frame_count = 10,
          .frame =
              [](int index) {
                Picture frame = Picture::zeros(41, 63);
                frame({4 * index, 10, 20, 20}) = kPaint;
                return frame;
              },
          .fps = 25,
          .backdrop = {0, 180, 0}};
}

double SecondsByFfprobe(const Path& path) {
  return std::stod(OutputOf(fmt::format(
      "ffprobe -v error -show_entries format=duration -of csv=p=0 '{}'",
      path.string())));
}

TEST(WriteClip, PutsAnMp4OverItsBackdrop) {
  const Scratch scratch;
  WriteClip(scratch / "a", SlidingBlock(), ClipFormat::kMp4);
  const std::vector<Picture> frames = ReadWithFfmpeg(scratch / "a", {64, 42});
  ASSERT_EQ(frames.size(), 10);
  EXPECT_LT(cv::norm(frames[9](20, 46), kPaint), 8);
  EXPECT_LT(cv::norm(frames[9](20, 10), cv::Vec4b(0, 180, 0, 255)), 8);
  EXPECT_NEAR(SecondsByFfprobe(scratch / "a"), 0.4, 1e-3);
}

TEST(WriteClip, KeepsAlphaInAWebmWithNoDarkRim) {
  const Scratch scratch;
  WriteClip(scratch / "a", SlidingBlock(), ClipFormat::kWebm);
  const Clip clip(scratch / "a");
  EXPECT_EQ(clip.info().frames, 10);
  const Picture last = clip.At(9).Pixels();
  EXPECT_LT(last(20, 10)[kAlpha], 4);
  EXPECT_LT(cv::norm(last(20, 36), kPaint), 20);
}

TEST(WriteClip, GivesHeldFramesTheirTime) {
  const Scratch scratch;
  Reel reel = SlidingBlock();
  reel.durations.assign(10, 0.05);
  reel.durations[2] = reel.durations[9] = 0.3;
  for (const ClipFormat format : {ClipFormat::kMp4, ClipFormat::kWebm}) {
    WriteClip(scratch / "a", reel, format);
    EXPECT_NEAR(SecondsByFfprobe(scratch / "a"), 1, 2e-3);
  }
}

}  // namespace
}  // namespace gambol
