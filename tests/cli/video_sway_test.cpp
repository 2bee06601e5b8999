#include "core/read_json.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "sprite/stored_loop.h"
#include "support/bobber.h"
#include "support/program.h"
#include "support/stored.h"

namespace gambol {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Swaying : public testing::Test {
 protected:
  Swaying() { WriteLoop("walk", true); }

  void WriteLoop(const std::string& state, bool loop, int turn = 0,
                 const Json& keys = Json::object(), int frames = 24) {
    const SwayScene scene = Bobbing();
    StoreLoop({.state = state,
               .size = scene.reference.size(),
               .frame_count = frames,
               .frame = [&](int i) { return scene.frames[(i + turn) % 24]; },
               .loop = loop,
               .anchor = {70, 182},
               .body_height = 164,
               .view = "front",
               .facing = "none"},
              scratch / state, {.sidecar = keys});
  }

  Finished Run(const std::string& arguments) {
    return RunGambol(scratch.path(), arguments);
  }

  Finished SwayBelly(const std::string& flags) {
    return Run("video-sway --region 70,120,30,30 " + flags);
  }

  Picture Cell(const std::string& state, int index) {
    return AsCells(ReadLoop(scratch / state)).frame(index);
  }

  Scratch scratch;
};

TEST_F(Swaying, ASecondRunGivesTheSameBytesAndNoGainGivesTheOriginal) {
  const auto original = Snapshot(scratch / "walk");
  ASSERT_EQ(SwayBelly("--loop-dir walk --board board.png --threads 1").err, "");
  const auto swayed = Snapshot(scratch / "walk");
  EXPECT_NE(swayed.at("walk.webp"), original.at("walk.webp"));
  EXPECT_EQ(swayed.at("sway.source.png"), original.at("walk.strip.png"));
  EXPECT_EQ(ReadPicture(scratch / "board.png").size(), cv::Size(4 * 140, 200));
  SwayBelly("--loop-dir walk");
  EXPECT_EQ(Snapshot(scratch / "walk"), swayed);

  // Exports read these cells, and swaying cycle/ gives the same.
  ASSERT_EQ(SwayBelly("--frames walk/cycle --out frames").err, "");
  EXPECT_EQ(WorstDifference(ReadPicture(scratch / "frames/frame-004.png"),
                            Cell("walk", 4)),
            0);

  SwayBelly("--loop-dir walk --gain 0");
  const auto undone = Snapshot(scratch / "walk");
  for (const char* file : {"walk.strip.png", "walk.gif", "walk.webp"}) {
    EXPECT_EQ(undone.at(file), original.at(file)) << file;
  }
}

TEST_F(Swaying, ARefusalTouchesNothing) {
  WriteLoop("jump", false);
  const auto before = Snapshot(scratch.path());
  EXPECT_THAT(SwayBelly("--loop-dir jump").err, HasSubstr("plays once"));
  EXPECT_THAT(SwayBelly("--loop-dir walk --gain 9").err,
              HasSubstr("lower --gain"));
  EXPECT_THAT(
      SwayBelly("--loop-dir walk --band auto --hold-mask walk/walk.strip.png")
          .err,
      HasSubstr("pixel for pixel"));
  EXPECT_THAT(SwayBelly("--frames walk/cycle --out jump").err,
              HasSubstr("other work"));
  EXPECT_THAT(SwayBelly("--frames walk/cycle --out walk/cycle/x").err,
              HasSubstr("inside"));
  EXPECT_THAT(SwayBelly("--frames walk/cycle --out x --fps 30").err,
              HasSubstr("drop --fps"));
  EXPECT_THAT(
      SwayBelly("--loop-dir walk --read-on " + std::string(64, 'a')).err,
      HasSubstr("no-match"));
  EXPECT_EQ(SwayBelly("--loop-dir walk --lag 0.1").status, 2);
  EXPECT_EQ(Snapshot(scratch.path()), before);
}

TEST_F(Swaying, RegionsPlacedOnOneCutFindTheSamePaintOnAnother) {
  const Json clip = {{"source_cut", {{"source", "clip.mp4"}}}};
  WriteLoop("walk", true, 0, clip);
  const std::string hash =
      OutputOf("sha256sum " + (scratch / "walk/walk.strip.png").string())
          .substr(0, 64);
  WriteLoop("recut", true, 3, clip);
  WriteLoop("turned", true, 3,
            {{"cycle_align",
              {{"turned_by", 3}, {"origin", {{"strip_sha256", hash}}}}}});
  EXPECT_EQ(
      SwayBelly(
          "--loop-dir recut --read-on-cut walk/walk.strip.png --read-on " +
          hash)
          .err,
      "");
  EXPECT_EQ(SwayBelly("--loop-dir turned --read-on " + hash).err, "");
  SwayBelly("--loop-dir walk");
  EXPECT_LE(WorstDifference(Cell("recut", 1), Cell("walk", 4)), 1);
  EXPECT_LE(WorstDifference(Cell("turned", 1), Cell("walk", 4)), 1);
}

TEST_F(Swaying, InspectingProposesABellyAndOnlyReadsTheLoop) {
  const auto before = Snapshot(scratch / "walk");
  Run("video-sway-inspect --loop-dir walk --region auto --out-dir seen --scale "
      "0.5 --columns 6");
  EXPECT_EQ(Snapshot(scratch / "walk"), before);
  const Json record = ReadJsonObject(scratch / "seen/sway-inspect.json");
  EXPECT_THAT(record["proposed"].dump(), HasSubstr("belly"));
  EXPECT_EQ(record["cells"].size(), 24);
  EXPECT_EQ(ReadPicture(scratch / "seen/sway-inspect.moved.png").size(),
            cv::Size(420, 400));
}

TEST_F(Swaying, APartFollowsTheBreathOfAStill) {
  const Picture still = DrawBobber();
  WriteFile(scratch / "still.png", EncodePng(still));
  ASSERT_EQ(Run("breathe still.png in --mode smooth --depth 0.02 --fps 4").err,
            "");
  EXPECT_EQ(ReadJsonObject(scratch / "in/breathe.json")["frames"], 12);
  ASSERT_EQ(
      SwayBelly("--frames in --out on --breathe in/breathe.json --lag 0.2 "
                "--reference still.png")
          .err,
      "");
  EXPECT_EQ(WorstDifference(ReadPicture(scratch / "on/frame-000.png"), still),
            0);
  EXPECT_GT(SpotIn(ReadPicture(scratch / "on/frame-003.png")).y,
            SpotIn(ReadPicture(scratch / "in/frame-003.png")).y + 0.5);

  WriteFile(scratch / "tight.png", EncodePng(still.rowRange(18, 182).clone()));
  Run("breathe tight.png tall --loop-cells 6");
  EXPECT_EQ(ReadPicture(scratch / "tall/frame-000.png").rows, 164 + 7);
  EXPECT_THAT(
      SwayBelly("--frames tall --out x --breathe tall/breathe.json").err,
      HasSubstr("--mode smooth"));
}

TEST_F(Swaying, EnlargedPixelArtBreathesByWholeBlocks) {
  Picture small;
  Picture large;
  cv::resize(DrawBobber(), small, {}, 0.25, 0.25, cv::INTER_NEAREST);
  cv::resize(small, large, {}, 4, 4, cv::INTER_NEAREST);
  WriteFile(scratch / "large.png", EncodePng(large));
  Run("breathe large.png out --loop-cells 5");
  const Picture full = ReadPicture(scratch / "out/frame-002.png");
  EXPECT_GT(WorstDifference(full, large), 0);
  cv::resize(full, small, {}, 0.25, 0.25, cv::INTER_NEAREST);
  cv::resize(small, large, {}, 4, 4, cv::INTER_NEAREST);
  EXPECT_EQ(WorstDifference(full, large), 0);
}

TEST_F(Swaying, ALoopLongerThanItsStripIsSwayedInEveryFrame) {
  WriteLoop("long", true, 0, Json::object(), 72);
  SwayBelly("--loop-dir long");
  SwayBelly("--frames long/cycle --out frames");
  for (const int frame : {4, 5}) {
    EXPECT_EQ(
        WorstDifference(ReadPicture(scratch / "frames" / CycleFrameName(frame)),
                        Cell("long", frame)),
        0);
  }
}

TEST_F(Swaying, APlumeIsNotTakenForTheHead) {
  const Json record = Json::parse(
      Run("breathe " + Example("knight.png").string() + " out --loop-cells 2")
          .out);
  // His red collar is drawn on rows 235 to 255 or so.
  EXPECT_NEAR(record["resolved"]["anatomy"]["rigid_row"], 245, 30);
}

TEST_F(Swaying, ACutFileSwaysAPuppetsLoops) {
  fs::copy(Example("knight.png"), scratch / "knight.png");
  const Picture knight = ReadPicture(scratch / "knight.png");
  const cv::Rect body = PaintedBounds(knight);
  // Measured when the picture was twice the size.
  const cv::Point middle = body.tl() + body.br();
  WriteFile(scratch / "knight.cut.json",
            Json{{"version", 1},
                 {"size", {2 * knight.cols, 2 * knight.rows}},
                 {"breath", {{"mode", "smooth"}}},
                 {"sway", {{"regions", {{middle.x, middle.y, 180, 180}}}}}}
                .dump());
  ASSERT_EQ(Run("animate knight.png --state walk --state idle --body-height "
                "128 --out-dir out")
                .status,
            0);
  const Json walk =
      ReadJsonObject(scratch / "out/walk/walk.strip.json")["soft_motion"];
  EXPECT_GT(walk["reach_px"], 0.5);
  EXPECT_NEAR(walk["regions"][0][2], 90.0 * 128 / body.height, 1);
  EXPECT_EQ(
      ReadJsonObject(
          scratch / "out/idle/idle.strip.json")["soft_motion"]["drive"]["kind"],
      "breath");
  const std::string warnings = Run("export out --to gltf --out-dir rig").err;
  EXPECT_THAT(warnings, HasSubstr("no bones for some sway or breath of idle"));
  EXPECT_THAT(warnings, testing::Not(HasSubstr("of walk")));
}

TEST_F(Swaying, AFolderWithNoFramesIsRefused) {
  fs::create_directory(scratch / "none");
  for (const char* command :
       {"breathe none out",
        "video-sway --frames none --out out --fps 12 --region auto",
        "video-sway --loop-dir walk --region auto --region-mask none"}) {
    EXPECT_THAT(Run(command).err, HasSubstr("none holds no pictures"));
  }
}

TEST_F(Swaying, ABoardNeverReplacesAFrameOfTheLoop) {
  const auto original = Snapshot(scratch / "walk");
  EXPECT_EQ(
      SwayBelly("--loop-dir walk --board walk/cycle/frame-000.png").status, 1);
  EXPECT_EQ(Snapshot(scratch / "walk"), original);
}

}  // namespace
}  // namespace gambol
