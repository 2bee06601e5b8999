#include "core/read_json.h"
#include "media/read_picture.h"
#include "motion/distance.h"
#include "sprite/cells.h"
#include "support/program.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

using testing::HasSubstr;

Frames Flipped(Frames frames) {
  for (Picture& frame : frames) cv::flip(frame, frame, 1);
  return frames;
}

double Apart(const Picture& a, const Picture& b) {
  return Distance(Premultiply(a), Premultiply(b));
}

class DirectionSets : public testing::Test {
 protected:
  Finished Run(const std::string& arguments) {
    return RunGambol(scratch_.path(), arguments);
  }

  Json Pass(const std::string& arguments) {
    const Finished finished = Run(arguments + " --json");
    EXPECT_EQ(finished.status, 0) << finished.err;
    return Json::parse(finished.out);
  }

  void Cut(const std::string& name, const Frames& frames,
           const std::string& state = "walk") {
    SaveFrames(frames, scratch_ / (name + "-frames"));
    Pass(
        fmt::format("video-loop --frames-dir {0}-frames --out-dir {0} --state "
                    "{1} --cycle fixed "
                    "--start 0 --length {2} --anchor none --size-hold off",
                    name, state, frames.size()));
  }

  void ExpectRefusal(const std::string& arguments, const std::string& words) {
    const auto before = Snapshot(scratch_.path());
    const Finished finished = Run(arguments);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr(words));
    EXPECT_EQ(Snapshot(scratch_.path()), before);
  }

  Picture CycleFrame(const std::string& folder, int index) {
    return ReadPicture(scratch_ / folder / "cycle" / CycleFrameName(index));
  }

  Json Sidecar(const std::string& file) {
    return ReadJsonObject(scratch_ / (file + ".strip.json"));
  }

  Scratch scratch_;
};

constexpr auto kBoth =
    " --loop-dir e --view side@right --loop-dir w --view side@left";

TEST_F(DirectionSets,
       AlignGivesOneLengthAndOneFirstFootAndStartsAgainFromTheCut) {
  Cut("e", Acted(20, [](int i, Walker&) { return (i + 5) / 20.0; }));
  Cut("w", Flipped(Walking(32, 16)));
  const std::string align = std::string("video-cycle-align") + kBoth;
  const Json report = Pass(align + " --length 18");
  EXPECT_EQ(report["loops"][1]["cycles"], 2);
  // Facing right the right leg is the near one, and facing left the far one.
  EXPECT_EQ(Apart(CycleFrame("e", 0), Walker().Draw(0)), 0);
  EXPECT_EQ(Apart(CycleFrame("w", 0), Flipped({Walker().Draw(0.5)})[0]), 0);
  EXPECT_LT(Apart(CycleFrame("e", 3), Walker().Draw(3 / 18.0)), 0.002);
  for (const char* loop : {"e/loop", "w/loop"}) {
    const Json sidecar = Sidecar(loop);
    EXPECT_EQ(sidecar["cycle_frames"], 18);
    EXPECT_EQ(sidecar["events"][0],
              (Json{{"frame", 0}, {"name", "footfall"}, {"limb", "right"}}));
    EXPECT_NEAR(sidecar["ground_speed"], Walker().Stride() * 24 / 18, 10);
  }
  EXPECT_FALSE(exists(scratch_ / "e/cycle" / CycleFrameName(18)));

  const auto first = Snapshot(scratch_.path());
  Pass(align + " --length 22 --foot e=left");
  EXPECT_EQ(Apart(CycleFrame("e", 0), Walker().Draw(0.5)), 0);
  Pass(align + " --length 18");
  EXPECT_EQ(Snapshot(scratch_.path()), first);
}

TEST_F(DirectionSets, AlignSaysWhyAFootIsUnnamedAndThatASwayIsGone) {
  Frames shadow = Walking(20, 20);
  for (Picture& frame : shadow) frame &= cv::Scalar(0, 0, 0, 255);
  Cut("e", shadow);
  Cut("w", Flipped(Trotting(20, 20, 0.25)));
  const Json plain = Sidecar("e/loop");
  Pass(fmt::format(
      "video-sway --loop-dir e --gain 1 --on-fold lower --region {},60,16,16",
      plain["w"].get<int>() / 2));
  const Json report = Pass(std::string("video-cycle-align") + kBoth +
                           " --cycles e=1 --cycles w=1");
  EXPECT_EQ(report["unnamed_feet"][0]["foot_why"], "low-margin");
  EXPECT_EQ(report["unnamed_feet"][1]["foot_why"], "not-two-feet");
  EXPECT_EQ(report["loops"][0]["sway_cleared"], true);
  EXPECT_FALSE(report["loops"][1].contains("sway_cleared"));
  EXPECT_FALSE(Sidecar("e/loop").contains("sway"));
  EXPECT_FALSE(exists(scratch_ / "e/sway.source.png"));
}

TEST_F(DirectionSets, BadSetsAreRefusedBeforeAnythingIsWritten) {
  Cut("e", Walking(16, 16));
  Cut("w", Flipped(Walking(18, 18)));
  Cut("r", Walking(12, 12), "run");
  for (const std::string command :
       {"video-cycle-align", "video-set-sheet --out-dir sheet"}) {
    ExpectRefusal(command + " --loop-dir e --loop-dir w --view side",
                  "2 loops but 1 views");
    ExpectRefusal(
        command + " --loop-dir e --loop-dir ./e/ --view side --view front",
        "listed twice");
    ExpectRefusal(
        command + " --loop-dir e --loop-dir r --view side --view front",
        "one move");
    ExpectRefusal(
        command + " --loop-dir e --loop-dir w --view side --view side@right",
        "given twice");
    ExpectRefusal(command + " --loop-dir e --view front@left", "is no view");
  }
  const std::string align = std::string("video-cycle-align") + kBoth;
  ExpectRefusal(align + " --foot north=left", "LOOP=left|right");

  // Only the last folder cannot take its new files.
  std::filesystem::create_directory(scratch_ / "w/cycle.source");
  WriteFile(scratch_ / "w/cycle.source/frame-000.png", "mine");
  ExpectRefusal(align, "not written by gambol");
  std::filesystem::remove(scratch_ / "w/cycle" / CycleFrameName(7));
  ExpectRefusal(align, "incomplete");
}

TEST_F(DirectionSets, ASheetHasCompassOrderOneGroundLineAndItsCentre) {
  Cut("e", Walking(16, 16));
  Cut("w", Flipped(Walking(18, 18, {.height = 120})));
  WriteFile(scratch_ / "still.png", EncodePng(Walker{.height = 90}.Draw(0)));
  const Json record =
      Pass(std::string("video-set-sheet --out-dir sheet --center still.png") +
           kBoth);
  EXPECT_EQ(record["order"], Json::array({"W", "E"}));
  EXPECT_EQ(record["same_length"], false);
  const Picture sheet = ReadPicture(scratch_ / "sheet/set.sheet.png");
  const cv::Size cell(record["cell_w"], record["cell_h"]);
  ASSERT_EQ(sheet.size(), cv::Size(18 * cell.width, 2 * cell.height));
  const int ground = record["baseline_y"].get<int>() + 1;
  for (int row = 0; row < 2; ++row) {
    const cv::Rect paint =
        PaintedBounds(sheet({{0, row * cell.height}, cell}), kSolidAlpha);
    EXPECT_NEAR(paint.br().y, ground, 1);
    EXPECT_NEAR(paint.x + paint.width / 2.0, cell.width / 2.0, 4);
  }
  EXPECT_TRUE(
      PaintedBounds(sheet({{17 * cell.width, cell.height}, cell})).empty());
  const cv::Rect centre =
      PaintedBounds(ReadPicture(scratch_ / "sheet/set.center.png"));
  EXPECT_NEAR(centre.height, record["center"]["body_h"], 1);
  EXPECT_EQ(centre.br().y, ground);
}

TEST_F(DirectionSets, AStopLeavesItsLoopAndEndsOnTheStandingPicture) {
  const Frames frames = Acted(56, [](int i, Walker& walker) {
    walker.step *= Eased(i, 4, 20);
    walker.feet.x += 0.5 * std::min(i, 20) - 10;
    return i / 18.0;
  });
  SaveFrames(frames, scratch_ / "frames");
  Pass(
      "video-loop --frames-dir frames --out-dir walk --state walk --cycle "
      "fixed --start 30 --length 18");
  const std::string command =
      "video-stop --frames-dir frames --loop walk/loop.strip.json --out-dir "
      "stop";
  const Json report = Pass(command);
  const int entry = report["entry"];
  EXPECT_NEAR(entry, 17, 3);
  EXPECT_EQ(report["from_loop"]["from_cell"], (entry + 6) % 18);
  const Json sidecar = Sidecar("stop/stop");
  const int count = sidecar["frames"];
  EXPECT_EQ(sidecar["hold_last"], true);
  const Picture last = CycleFrame("stop", count - 1);
  EXPECT_EQ(
      Apart(last(PaintedBounds(last)), frames[0](PaintedBounds(frames[0]))), 0);
  EXPECT_THAT(Contents(scratch_ / "stop/stop.gif"),
              testing::Not(HasSubstr("NETSCAPE")));

  EXPECT_EQ(Pass(command + " --speed 2")["source_frames"].size(),
            count / 2 + 1);
  EXPECT_EQ(Pass(command + " --max-frames 4")["source_frames"].size(), 4);
  ExpectRefusal(command + " --run-up-max 0.2", "--run-up-max");
  SaveFrames({frames.begin() + 24, frames.end()}, scratch_ / "late");
  ExpectRefusal("video-stop --frames-dir late --loop walk --out-dir stop",
                "opens in mid stride");
}

TEST_F(DirectionSets, ThreePicturesMakeEightDirections) {
  const std::string bases = fmt::format(
      "animate --base front='{0}' --base side='{1}' --base back='{0}' "
      "--body-height 96 --state walk --state attack",
      Example("keeper.png").string(), Example("knight.png").string());
  const Json report = Pass(bases);
  EXPECT_EQ(report["borrowed"], Json::array({"sw", "nw", "ne", "se"}));
  const Json walk = Sidecar("out/walk-e/walk");
  const Json attack = Sidecar("out/attack-e/attack");
  for (const std::string code : {"s", "sw", "w", "nw", "n", "ne", "e", "se"}) {
    const Json own = Sidecar("out/walk-" + code + "/walk");
    const cv::Point2d way(code.ends_with('e') - code.ends_with('w'),
                          code.starts_with('s') - code.starts_with('n'));
    const cv::Point2d velocity(own["velocity"][0], own["velocity"][1]);
    EXPECT_LT(cv::norm(velocity - way / cv::norm(way) *
                                      walk["ground_speed"].get<double>()),
              0.01)
        << code;
    EXPECT_EQ(own["body_h"], 96);
    EXPECT_EQ(own["cycle_seconds"], walk["cycle_seconds"]);
    EXPECT_EQ(own["events"][0],
              (Json{{"frame", 0}, {"name", "footfall"}, {"limb", "right"}}));
    EXPECT_EQ(Sidecar("out/attack-" + code + "/attack")["events"],
              attack["events"]);
  }
  EXPECT_EQ(Apart(Flipped({CycleFrame("out/attack-w", 5)})[0],
                  CycleFrame("out/attack-e", 5)),
            0);
  EXPECT_EQ(
      ReadJsonObject(scratch_ / "out/sheets/walk.sheet.json")["rows"].size(),
      8);
  ExpectRefusal(bases + " --handed 'the sword=right hand'", "--handed forbids");
  ExpectRefusal(
      fmt::format("animate --base side='{}'", Example("knight.png").string()),
      "add --base front=");
}

TEST_F(DirectionSets, ASetHasItsPuppetsAndTakesRepaintedFrames) {
  const std::string bases = fmt::format(
      "animate --base front='{0}' --base side@right='{1}' --base back='{0}' "
      "--body-height 96 --state attack",
      Example("keeper.png").string(), Example("knight.png").string());
  EXPECT_EQ(Pass(bases)["puppets"].size(), 3);
  EXPECT_EQ(Sidecar("out/attack-w/attack")["puppet"], "knight-e.puppet");
  EXPECT_TRUE(exists(scratch_ / "out/knight-s.puppet.png"));

  const auto repaint = [&](const std::string& move, int frame) {
    Picture picture = CycleFrame("out/" + move, frame);
    picture({2, 2, 4, 4}) = cv::Vec4b(255, 0, 0, 255);
    create_directories(scratch_ / "out/overrides" / move);
    WriteFile(scratch_ / "out/overrides" / move / CycleFrameName(frame),
              EncodePng(picture));
    return picture;
  };
  const Picture plain = CycleFrame("out/attack-e", 2);
  const Picture east = repaint("attack-e", 1);
  const Picture north_east = repaint("attack-ne", 2);
  const Json report = Pass(bases);
  EXPECT_THAT(report["warnings"].dump(), testing::Not(HasSubstr("overrides")));
  EXPECT_EQ(Apart(CycleFrame("out/attack-se", 1), east), 0);
  EXPECT_EQ(Apart(CycleFrame("out/attack-w", 1), Flipped({east.clone()})[0]),
            0);
  EXPECT_EQ(Apart(CycleFrame("out/attack-ne", 2), north_east), 0);
  EXPECT_EQ(Apart(CycleFrame("out/attack-se", 2), plain), 0);
}

TEST_F(DirectionSets, AClipKeepsItsSavedSway) {
  SaveFrames(Walking(50, 20), scratch_ / "side");
  SaveFrames(Walking(50, 20), scratch_ / "near");
  const std::string bases =
      "animate --state walk --directions 4 --base side=side --base "
      "front_diagonal@right=near --base back_diagonal@right=near --out-dir ";
  Pass(bases + "plain");
  WriteFile(scratch_ / "side.clip.json",
            R"({"version": 1, "sway": {"regions": [[86, 98, 16, 16]]}})");
  Pass(bases + "out");
  const auto paint = [&](const std::string& folder, int i) {
    const Picture frame = CycleFrame(folder, i);
    return Crop(frame, {PaintedBounds(frame).tl(), cv::Size(120, 170)});
  };
  double swayed = 0;
  for (int i = 0; i < 20; ++i) {
    swayed += Apart(paint("plain/walk-w", i), paint("out/walk-w", i));
    EXPECT_EQ(Apart(paint("plain/walk-s", i), paint("out/walk-s", i)), 0);
  }
  EXPECT_GT(swayed, 0);
  EXPECT_TRUE(Sidecar("out/walk-w/walk").contains("soft_motion"));
}

TEST_F(DirectionSets, ABaseSwaysAndBreathesAsItsPictureAloneDoes) {
  std::filesystem::copy(Example("knight.png"), scratch_ / "knight.png");
  const cv::Rect body = PaintedBounds(ReadPicture(scratch_ / "knight.png"));
  // Off the middle, so that it shows if the region is wrongly mirrored.
  const Json region = {body.x + body.width * 0.6, body.y + body.height / 2, 90,
                       90};
  const Json soft = {{"version", 1},
                     {"breath", {{"mode", "smooth"}, {"depth", 0.02}}},
                     {"sway", {{"regions", Json::array({region})}}}};
  WriteFile(scratch_ / "knight.cut.json", soft.dump());
  const std::string moves =
      " --body-height 96 --state idle --state walk --frames 8";
  Pass("animate knight.png --out-dir alone" + moves);
  Pass(
      fmt::format("animate --directions 4 --base side=knight.png --base "
                  "front='{0}' --base back='{0}' {1}",
                  Example("keeper.png").string(), moves));
  for (const std::string state : {"idle", "walk"}) {
    const Json alone = Sidecar(fmt::format("alone/{0}/{0}", state));
    const std::string folder =
        "out/" + state + (alone["facing"] == "left" ? "-w" : "-e");
    // A direction's walk may start on the other foot.
    int same = 0;
    for (int i = 0; i < 8; ++i) {
      same += WorstDifference(CycleFrame(folder, i),
                              CycleFrame("alone/" + state, 3)) == 0;
    }
    EXPECT_GE(same, 1) << state;
    for (const char* code : {"e", "w"}) {
      EXPECT_EQ(Sidecar(fmt::format("out/{0}-{1}/{0}", state,
                                    code))["soft_motion"]["reach_px"],
                alone.at("soft_motion").at("reach_px"));
    }
  }
  EXPECT_FALSE(Sidecar("out/walk-s/walk").contains("soft_motion"));
}

TEST_F(DirectionSets, ClipsAreBroughtToOneHeightAndLength) {
  SaveFrames(Walking(50, 20), scratch_ / "side");
  SaveFrames(Walking(50, 18, {.height = 120, .step = 0.2}), scratch_ / "near");
  const std::string bases =
      "animate --state walk --directions 4 --base side=side --base "
      "front_diagonal@right=near --base back_diagonal@right=near ";
  for (const std::string idle : {"--parts", "--play once", "--style heavy"}) {
    EXPECT_EQ(Run(bases + idle).status, 2) << idle;
  }
  EXPECT_EQ(Pass(bases + "--n-out 4")["moves"].size(), 4);
  EXPECT_EQ(ReadJsonObject(scratch_ /
                           "out/walk-e/walk.loop.report.json")["gif"]["frames"],
            4);
  const Json east = Sidecar("out/walk-e/walk");
  const Json south = Sidecar("out/walk-s/walk");
  EXPECT_EQ(east["body_h"], south["body_h"]);
  EXPECT_EQ(east["cycle_frames"], 18);
  EXPECT_EQ(east["ground_speed"], south["ground_speed"]);
  EXPECT_FALSE(exists(scratch_ / "out/walk-se"));
}

TEST_F(DirectionSets, APuppetStartsAndStopsBetweenItsOwnLoops) {
  Pass(
      fmt::format("animate '{}' --body-height 96 --state idle --state run "
                  "--state run_start --state run_stop",
                  Example("knight.png").string()));
  const auto paint = [&](const std::string& state, bool last) {
    const int count = Sidecar("out/" + state + "/" + state)["cycle_frames"];
    const Picture frame = CycleFrame("out/" + state, last ? count - 1 : 0);
    return Crop(frame, {PaintedBounds(frame).tl(), cv::Size(120, 120)});
  };
  EXPECT_LT(Apart(paint("run_start", false), paint("idle", false)), 1e-4);
  EXPECT_LT(Apart(paint("run_start", true), paint("run", false)), 1e-4);
  EXPECT_LT(Apart(paint("run_stop", false), paint("run", false)), 1e-4);
  EXPECT_LT(Apart(paint("run_stop", true), paint("idle", false)), 1e-4);
  EXPECT_TRUE(Sidecar("out/run_stop/run_stop").contains("root_motion"));
}

}  // namespace
}  // namespace gambol
