#include "sprite/loop_folder.h"

#include <atomic>
#include <numeric>

#include "support/read_back.h"
#include "support/stored.h"
#include "support/walker.h"

namespace gambol {
namespace {

using testing::ElementsAre;

Animation Walk(int frames, double fps) {
  return {.state = "walk",
          .size = Walker().size,
          .frame_count = frames,
          .frame = [=](int i) { return Walker().Draw(1.0 * i / frames); },
          .fps = fps,
          .anchor = Walker().feet,
          .body_height = 150,
          .events = {{0, "footfall", "near"}},
          .ground_speed = 100};
}

Json Write(const Animation& animation, const Path& path,
           const LoopOptions& options = {}) {
  StoreLoop(animation, path, options);
  return Json::parse(Contents(path / "walk.strip.json"));
}

std::vector<int> GifDelays(const Path& gif) {
  std::istringstream lines(OutputOf(
      fmt::format("ffprobe -v error -show_entries packet=duration -of csv=p=0 "
                  "-min_delay 0 '{}'",
                  gif.string())));
  return {std::istream_iterator<int>(lines), {}};
}

TEST(LoopFolder, EveryFileHoldsTheFramesWhichAreMadeOnce) {
  const Scratch scratch;
  const Animation walk = Walk(8, 12);
  Animation counted = walk;
  std::atomic<int> made = 0;
  counted.frame = [&](int i) { return ++made, walk.frame(i); };
  const Json sidecar = Write(counted, scratch / "walk");
  EXPECT_EQ(made, 8);

  const auto cycle =
      ReadWithFfmpeg(scratch / "walk/cycle/frame-%03d.png", walk.size);
  const Picture strip =
      ReadWithFfmpeg(scratch / "walk/walk.strip.png", {8 * 160, 200}).at(0);
  const PlayedWebp webp = PlayWithLibwebp(Contents(scratch / "walk/walk.webp"));
  for (int i = 0; i < 8; ++i) {
    const Picture frame = walk.frame(i);
    EXPECT_EQ(WorstDifference(cycle.at(i), frame), 0);
    EXPECT_EQ(WorstDifference(strip.colRange(160 * i, 160 * i + 160), frame),
              0);
    EXPECT_EQ(WorstDifference(webp.frames.at(i), frame), 0);
  }
  EXPECT_EQ(sidecar["anchor"], Json({80, 185}));
  EXPECT_EQ(sidecar["body_h"], 150);
  EXPECT_EQ(sidecar["ground_speed"], 100);
  EXPECT_EQ(sidecar["events"][0]["limb"], "near");
  EXPECT_NEAR(sidecar["delay_ms"], 83.333, 0.001);
  EXPECT_THAT(GifDelays(scratch / "walk/walk.gif"),
              ElementsAre(8, 9, 8, 8, 9, 8, 8, 9));
}

TEST(LoopFolder, AFastGifDropsFramesAndKeepsItsTime) {
  const Scratch scratch;
  Write(Walk(30, 120), scratch / "walk");
  const std::vector<int> delays = GifDelays(scratch / "walk/walk.gif");
  EXPECT_EQ(std::reduce(delays.begin(), delays.end()), 25);
  EXPECT_GE(std::ranges::min(delays), 2);
}

TEST(LoopFolder, AFitScalesTheBodyAndItsSpeedAndStandsItOnTheFloor) {
  const Scratch scratch;
  const Json sidecar =
      Write(Walk(8, 12), scratch / "walk", {.fit = CellFit{.body_height = 75}});
  EXPECT_EQ(sidecar["body_h"], 75);
  EXPECT_NEAR(sidecar["ground_speed"], 50, 1.5);
  EXPECT_EQ(sidecar["anchor"][1], sidecar["h"]);
  const cv::Size size(8 * sidecar["w"].get<int>(), sidecar["h"]);
  const cv::Rect paint = PaintedBounds(
      ReadWithFfmpeg(scratch / "walk/walk.strip.png", size).at(0));
  EXPECT_EQ(paint.br().y, size.height);
  EXPECT_NEAR(paint.height, 75, 2);
}

TEST(LoopFolder, ALongCycleKeepsEveryFrameButNotEveryCell) {
  const Scratch scratch;
  const Json sidecar =
      Write(Walk(70, 35), scratch / "walk", {.fit = CellFit()});
  EXPECT_EQ(sidecar["frames"], 64);
  EXPECT_EQ(sidecar["delay_ms"], 2000 / 64.0);
  EXPECT_TRUE(exists(scratch / "walk/cycle/frame-069.png"));
}

TEST(LoopFolder, RefusesAnEmptyCutAndANameThatLeavesTheFolder) {
  const Scratch scratch;
  Animation empty = Walk(6, 12);
  empty.frame = [](int) -> Picture { return Picture::zeros(200, 160); };
  EXPECT_THAT([&] { Write(empty, scratch / "walk", {.fit = CellFit()}); },
              Refuses("empty"));
  EXPECT_THAT([&] { Write(Walk(6, 12), scratch / "walk", {.name = "../x"}); },
              Refuses("cannot name a file"));
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST(SampleEvenly, ALoopLeavesRoomForItsWrapAndASinglePlayEndsOnItsLastFrame) {
  EXPECT_THAT(SampleEvenly(12, 4, true), ElementsAre(0, 3, 6, 9));
  EXPECT_THAT(SampleEvenly(13, 4, false), ElementsAre(0, 4, 8, 12));
}

}  // namespace
}  // namespace gambol
