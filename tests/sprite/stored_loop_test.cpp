#include "sprite/stored_loop.h"

#include "sprite/loop_folder.h"
#include "support/read_back.h"
#include "support/stored.h"
#include "support/walker.h"

namespace gambol {
namespace {

Animation Walk(int frames) {
  const Walker walker{.size = {60, 70}, .feet = {30, 64}, .height = 50};
  return {.state = "walk",
          .size = walker.size,
          .frame_count = frames,
          .frame = [=](int i) { return walker.Draw(1.0 * i / frames); },
          .anchor = walker.feet,
          .body_height = 50,
          .events = {{.frame = 2, .name = "footfall", .limb = "near"}},
          .ground_speed = 40};
}

TEST(ReadLoop, GivesBackWhatWasWrittenWithItsDurations) {
  const Scratch scratch;
  Animation walk = Walk(4);
  walk.durations = {0.1, 0.25, 0.05, 0.1};
  StoreLoop(walk, scratch / "walk");
  const Animation read = AsCells(ReadLoop(scratch / "walk"));
  EXPECT_EQ(read.durations, walk.durations);
  EXPECT_EQ(read.anchor, walk.anchor);
  EXPECT_EQ(read.ground_speed, 40);
  EXPECT_EQ(read.events.at(0).limb, "near");
  EXPECT_EQ(WorstDifference(read.frame(3), walk.frame(3)), 0);
  EXPECT_EQ(PlayWithLibwebp(Contents(scratch / "walk/walk.webp")).milliseconds,
            500);
}

TEST(ReadLoop, RebuildsTheCellsThatAStripLeavesOut) {
  const Scratch scratch;
  StoreLoop(Walk(70), scratch / "walk", {.fit = CellFit{.body_height = 25}});
  const StoredLoop loop = ReadLoop(scratch / "walk/walk.strip.png");
  EXPECT_EQ(loop.cycle.size, cv::Size(60, 70));
  EXPECT_NEAR(loop.cycle.anchor.x, 30, 0.05);
  EXPECT_NEAR(loop.cycle.ground_speed.value_or(0), 40, 0.05);

  const Animation cells = AsCells(loop);
  EXPECT_EQ(cells.frame_count, 70);
  const int width = cells.size.width;
  const Picture strip = ReadWithFfmpeg(loop.File(".strip.png"),
                                       {64 * width, cells.size.height})[0];
  EXPECT_EQ(WorstDifference(cells.frame(loop.sidecar["sample_indices"][40]),
                            strip.colRange(40 * width, 41 * width)),
            0);
}

TEST(ReadLoop, RefusesAnIncompleteOrDamagedFolder) {
  const Scratch scratch;
  StoreLoop(Walk(4), scratch / "walk");
  const auto read = [&] { return ReadLoop(scratch / "walk"); };
  Json sidecar = read().sidecar;
  std::filesystem::remove(scratch / "walk/cycle/frame-002.png");
  EXPECT_THAT(read, Refuses("frame-002.png is missing"));
  sidecar["events"][0]["frame"] = 4;
  WriteFile(scratch / "walk/walk.strip.json", sidecar.dump());
  EXPECT_THAT(read, Refuses("\"events.frame\""));
  WriteFile(scratch / "walk/walk.strip.json", "{\"w\":");
  EXPECT_THAT(read, Refuses("truncated"));
  EXPECT_THAT([&] { return ReadLoop(scratch.path()); }, Refuses("holds 0"));
}

TEST(FindSidecars, PassesOverAResultThatWasSetAside) {
  const Scratch scratch;
  StoreLoop(Walk(4), scratch / "previous");
  EXPECT_THAT(FindSidecars(scratch.path()), testing::IsEmpty());
}

}  // namespace
}  // namespace gambol
