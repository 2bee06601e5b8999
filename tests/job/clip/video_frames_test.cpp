#include "job/clip/video_frames.h"

#include "media/png.h"
#include "media/read_picture.h"
#include "support/footage.h"
#include "support/walker.h"

namespace gambol {
namespace {

namespace fs = std::filesystem;

const Picture kScreen = Plain(Walker().size, {10, 190, 30});

Path Walk(const Path& path, double step = 0, const Picture& behind = kScreen) {
  std::vector<Picture> frames(6);
  for (int i = 0; i < 6; ++i) {
    frames[i] =
        LaidOver(Walker{.feet = {60 + step * i, 185}}.Draw(i / 6.0), behind);
  }
  return Filmed(frames, path);
}

Json ReportIn(const Path& folder) {
  return Json::parse(Contents(folder / "frames.report.json"));
}

}  // namespace

TEST(VideoFrames, WritesKeyedFramesAndAReport) {
  const Scratch scratch;
  const Path out = scratch / "out";
  VideoFrames(
      {.clip = Walk(scratch / "a.mp4"), .out_dir = out, .keep_raw = true});
  EXPECT_GT(SharedShare(ReadPicture(out / "keyed/frame-0004.png"),
                        Walker{.feet = {60, 185}}.Draw(0.5)),
            0.95);
  EXPECT_LE(cv::norm(ReadPicture(out / "raw/frame-0006.png")(0, 0),
                     kScreen(0, 0), cv::NORM_INF),
            3);
  const Json report = ReportIn(out);
  EXPECT_EQ(report["status"], "passed");
  EXPECT_EQ(report["fps"], 24);
  EXPECT_EQ(report["rows"].size(), 6);
  EXPECT_NEAR(report["key_read"][1], 190, 3);
}

TEST(VideoFrames, KeepsAnEarlierResultAndAUsersFilesThroughRefusals) {
  const Scratch scratch;
  const Path out = scratch / "out";
  const Path good = Walk(scratch / "good.mp4");
  VideoFrames({.clip = good, .out_dir = out});
  const std::string earlier = Contents(out / "keyed/frame-0001.png");
  WriteFile(out / "keyed/notes.txt", "mine");

  WriteFile(scratch / "cut.mp4", Contents(good).substr(0, 900));
  EXPECT_THAT(
      [&] { VideoFrames({.clip = scratch / "cut.mp4", .out_dir = out}); },
      Refuses("truncated"));
  EXPECT_EQ(ReportIn(out)["status"], "refused");
  EXPECT_EQ(Contents(out / "keyed/frame-0001.png"), earlier);

  const Path tight = Walk(scratch / "tight.mp4", 19);
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_THAT([&] { VideoFrames({.clip = tight, .out_dir = out}); },
                Refuses("--allow-subject-edge-contact"));
  }
  EXPECT_GT(ReportIn(out)["edge_contacts"].back()["right"], 0);
  EXPECT_FALSE(fs::exists(out / "keyed"));
  EXPECT_TRUE(fs::exists(out / "keyed.refused/frame-0006.png"));
  EXPECT_EQ(Contents(out / "previous/keyed/frame-0001.png"), earlier);
  EXPECT_EQ(Contents(out / "previous/keyed/notes.txt"), "mine");

  VideoFrames({.clip = good, .out_dir = out});
  EXPECT_FALSE(fs::exists(out / "keyed.refused"));
}

TEST(VideoFrames, ReplacesNoInputAndNoStrangersFile) {
  const Scratch scratch;
  const Path clip = Walk(scratch / "a.mp4");
  const Path out = scratch / "out";
  WriteFile(scratch / "mine.json", "{}");
  EXPECT_THAT(
      [&] {
        VideoFrames(
            {.clip = clip, .out_dir = out, .report = scratch / "mine.json"});
      },
      Refuses("not this command's report"));
  EXPECT_FALSE(fs::exists(out));
  VideoFrames({.clip = clip, .out_dir = out});
  EXPECT_THAT([&] { VideoFrames({.clip = out / "keyed", .out_dir = out}); },
              Refuses("would replace the input"));
}

TEST(VideoFrames, ChoosesTheSpillModeByTheReference) {
  const Scratch scratch;
  const Path clip = Walk(scratch / "a.mp4");
  const auto mode_for = [&](const Picture& still) {
    WriteFile(scratch / "still.png", EncodePng(LaidOver(still, kScreen)));
    return VideoFrames(
        {.clip = clip,
         .out_dir = scratch / "out",
         .keying = {.spill_reference =
                        scratch / "still.png"}})["spill"]["mode"];
  };
  Picture still = Walker().Draw(0);
  EXPECT_EQ(mode_for(still), "full");
  still({70, 85, 20, 25}) = cv::Vec4b(90, 140, 90, 255);
  EXPECT_EQ(mode_for(still), "small");
}

TEST(VideoFrames, ErasesThePropPlate) {
  const Scratch scratch;
  Picture behind = kScreen.clone();
  behind({121, 115, 24, 70}) = cv::Vec4b(255, 0, 255, 255);
  VideoFramesOptions options{.clip = Walk(scratch / "a.mp4", 0, behind),
                             .out_dir = scratch / "out",
                             .prop_plate = scratch / "canvas.json"};
  WriteFile(options.prop_plate, R"({"canvas": [320, 400]})");
  EXPECT_THAT([&] { VideoFrames(options); }, Refuses("holds no plate"));

  // The camera has moved since the canvas was painted.
  WriteFile(
      options.prop_plate,
      R"({"canvas": [320, 400], "prop_plate": {"box": [220, 230, 268, 370]}})");
  EXPECT_EQ(VideoFrames(options)["prop_plate"]["frames_changed"], 6);
  const Picture frame = ReadPicture(scratch / "out/keyed/frame-0001.png");
  EXPECT_TRUE(PaintedBounds(frame.colRange(112, 160)).empty());
  EXPECT_GT(SharedShare(frame, Walker{.feet = {60, 185}}.Draw(0)), 0.95);
}

}  // namespace gambol
