#include "core/json.h"
#include "media/read_picture.h"
#include "support/footage.h"
#include "support/program.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

using testing::HasSubstr;

Json ReadJson(const Path& path) { return Json::parse(Contents(path)); }

void FilmOn(Frames frames, const cv::Vec3b& backdrop, const Path& path) {
  for (Picture& frame : frames) {
    frame = LaidOver(frame, Plain(frame.size(), backdrop));
  }
  Filmed(frames, path);
}

constexpr double kPeriod = 22.3;

// A walk that drifts to the right by 8 px in each cycle.
Frames DriftingWalk() {
  return Acted(60, [](int i, Walker& walker) {
    walker.feet.x += 8 * (i - 30) / kPeriod;
    return i / kPeriod;
  });
}

TEST(AnimateClip, AFilmedWalkComesBackOnTheSpotWithItsSpeedAndFootfalls) {
  const Scratch scratch;
  FilmOn(DriftingWalk(), {8, 162, 24}, scratch / "a walk.mp4");
  ASSERT_EQ(RunGambol(scratch.path(), "animate 'a walk.mp4' --state walk").err,
            "");
  const Json sidecar = ReadJson(scratch / "out/walk/walk.strip.json");
  const int length = sidecar["cycle_frames"];
  const int start = sidecar["source_cut"]["start"];
  EXPECT_NEAR(length, kPeriod, 0.9);
  const double speed = Walker().Stride() * 24 / kPeriod;
  EXPECT_NEAR(sidecar["ground_speed"], speed, 0.03 * speed);
  EXPECT_EQ(sidecar["facing"], "right");
  ASSERT_EQ(sidecar["events"].size(), 2);
  for (const Json& event : sidecar["events"]) {
    EXPECT_NEAR(std::remainder(start + event["frame"].get<int>(), kPeriod / 2),
                0, 1);
  }
  const auto head_x = [&](int frame) {
    const Path file =
        scratch / fmt::format("out/walk/cycle/frame-{:03}.png", frame);
    return MeasureBody(Premultiply(ReadPicture(file))).head_x;
  };
  EXPECT_NEAR(head_x(length - 1), head_x(0), 1);
  EXPECT_THAT(Contents(scratch / "out/index.html"), HasSubstr("The wrap"));

  const auto files = Snapshot(scratch / "out");
  RunGambol(scratch.path(), "animate 'a walk.mp4' --state walk --threads 1");
  EXPECT_EQ(Snapshot(scratch / "out"), files);
}

TEST(AnimateClip, FallsBackAsFarAsItMustAndSaysSo) {
  const Scratch scratch;
  const auto animate = [&](const Frames& frames, const std::string& flags) {
    const Scratch input;
    return RunGambol(
               scratch.path(),
               fmt::format("animate '{}' {}",
                           SaveFrames(frames, input.path()).string(), flags))
        .out;
  };
  EXPECT_THAT(animate(Walking(40, 16), ""), HasSubstr("Cut as periodic"));
  EXPECT_TRUE(exists(scratch / "out/loop/loop.gif"));
  EXPECT_THAT(animate(Jumping(40, 10, 30), "--state jump"),
              HasSubstr("Cut as one-shot"));
  EXPECT_THAT(animate(Jumping(30, 2, 28), "--state attack"),
              HasSubstr("Cut as pinned"));
  EXPECT_THAT(animate(Toppling(36, 5, 20, 1.4), "--state death"),
              HasSubstr("Cut as once"));
  EXPECT_THAT(
      animate(Toppling(30, 5, 20, 1.4), "--state idle"),
      testing::AllOf(HasSubstr("Not pinned"), HasSubstr("Cut as single play")));
  EXPECT_EQ(ReadJson(scratch / "out/death/death.strip.json")["hold_last"],
            true);
}

TEST(AnimateClip, ALongClipWithNoCycleGivesAPartThatAStripCanHold) {
  const Scratch scratch;
  // It leans ever further, coming to rest every 14 frames.
  SaveFrames(Acted(60,
                   [](int i, Walker& walker) {
                     walker = {.feet = {35, 170},
                               .height = 110,
                               .step = 0.1,
                               .lean = 0.3 * (std::floor(i / 14.0) +
                                              Eased(i % 14, 2, 12))};
                     return 0;
                   }),
             scratch / "in");
  const std::string command = "animate in --fps 6 --json --state ";
  const Json idle =
      Json::parse(RunGambol(scratch.path(), command + "idle").out);
  EXPECT_EQ(idle["method"], "there and back");
  EXPECT_THAT(Contents(scratch / "out/index.html"), HasSubstr("<h2>idle"));
  const std::vector<int> shown = idle["moves"][0]["source_cut"]["samples"];
  EXPECT_EQ(shown.back(), shown.front() + 1);
  EXPECT_EQ(Contents(scratch / "out/idle/cycle/frame-001.png"),
            Contents(scratch / fmt::format("out/idle/cycle/frame-{:03}.png",
                                           shown.size() - 1)));
  for (const int turn : {shown.front(), std::ranges::max(shown)}) {
    EXPECT_NEAR(std::remainder(turn, 14), 0, 2);
  }
  const Json bow = Json::parse(RunGambol(scratch.path(), command + "bow").out);
  EXPECT_EQ(bow["method"], "single play");
  EXPECT_LE(bow["cycle_seconds"], 6);
}

TEST(AnimateClip, AnEffectOnBlackIsLightThatPlaysOnce) {
  const Scratch scratch;
  Frames frames;
  for (int i = 0; i < 20; ++i) {
    frames.push_back(Plain({120, 120}, {0, 0, 0}));
    if (i >= 4 && i < 14) {
      cv::circle(frames[i], {60, 60}, 3 * i, {200, 100, 0, 255}, cv::FILLED);
    }
  }
  SaveFrames(frames, scratch / "in");
  ASSERT_EQ(RunGambol(scratch.path(), "animate in --state effect").err, "");
  const Json sidecar = ReadJson(scratch / "out/effect/effect.strip.json");
  EXPECT_EQ(sidecar["blend"], "add");
  EXPECT_EQ(sidecar["cycle_frames"], 12);
  EXPECT_NEAR(sidecar["anchor"][1], sidecar["h"].get<double>() / 2, 1);
}

TEST(AnimateClip, PixelArtKeepsItsColoursWhenScaled) {
  const Scratch scratch;
  Frames frames = Walking(12, 12);
  for (Picture& frame : frames) {
    frame = (frame & cv::Scalar::all(0xc0)) | cv::Scalar(0, 0, 0, 0x3f);
    frame.setTo(0, ~Silhouette(frame, 255));
  }
  SaveFrames(frames, scratch / "in");
  ASSERT_EQ(RunGambol(scratch.path(), "animate in --body-height 333").err, "");
  EXPECT_EQ(ReadJson(scratch / "out/loop/loop.strip.json")["filter"],
            "nearest");
}

TEST(AnimateClip, ARefusalWritesItsReportAndChangesNoEarlierResult) {
  const Scratch scratch;
  SaveFrames(Walking(24, 24), scratch / "good");
  FilmOn(Jumping(40, 10, 30), {255, 0, 255}, scratch / "jump.mp4");
  WriteFile(scratch / "short.mp4",
            Contents(scratch / "jump.mp4").substr(0, 2000));
  ASSERT_EQ(RunGambol(scratch.path(), "animate good --state walk").status, 0);
  const auto earlier = Snapshot(scratch / "out/walk");
  const Path report = scratch / "out/walk.refused.report.json";
  for (const std::string clip : {"jump.mp4", "short.mp4"}) {
    const Finished run =
        RunGambol(scratch.path(), "animate --state walk " + clip);
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err,
                HasSubstr(ReadJson(report)["error"].get<std::string>()));
    EXPECT_EQ(Snapshot(scratch / "out/walk"), earlier);
  }
  RunGambol(scratch.path(), "animate good --state walk");
  EXPECT_FALSE(exists(report));
}

TEST(AnimateClip, FlagsThatCannotApplyAreAWrongCommandLine) {
  const Scratch scratch;
  SaveFrames(Walking(8, 8), scratch / "in");
  for (const std::string arguments :
       {"in --cycle fixed", "in --start 1 --length 6", "in --style sneaking",
        "in --state a --state b", "in --anchor motion",
        "in --cycle once --anchor body", "in --seam-pop-max 3",
        "in --state walk --cycle pinned --body-turn refuse",
        "in --anchor motion --anchor-region 1,2,x",
        "in/frame-0001.png --cycle once"}) {
    EXPECT_EQ(RunGambol(scratch.path(), "animate " + arguments).status, 2)
        << arguments;
  }
  EXPECT_FALSE(exists(scratch / "out"));
}

TEST(AnimateClip, SaysWhenAFlagCouldNotHaveItsWay) {
  const Scratch scratch;
  SaveFrames(Walking(8, 8), scratch / "in");
  const auto said = [&](const std::string& flags) {
    return RunGambol(scratch.path(), "animate in --state walk " + flags).err;
  };
  EXPECT_THAT(said("--body-height 200 --strip-height 100"),
              HasSubstr("raise --strip-height"));
  EXPECT_THAT(said("--anchor motion --anchor-region 0,0,9,9"),
              HasSubstr("none of the figure"));
}

TEST(AnimateClip, ReachesABodyHeightAboveTheUsualStripHeight) {
  const Scratch scratch;
  SaveFrames(Walking(8, 8), scratch / "in");
  RunGambol(scratch.path(), "animate in --state walk --body-height 600");
  EXPECT_EQ(ReadJson(scratch / "out/walk/walk.strip.json")["body_h"], 600);
}

TEST(AnimateClip, AProjectTurnsAClipThatIsKnownToFaceAway) {
  const Scratch scratch;
  SaveFrames(Walking(40, 16), scratch / "walk");
  SaveFrames(Jumping(30, 5, 25), scratch / "jump");
  WriteFile(scratch / "walk.clip.json",
            R"({"sway": {"regions": [[86, 95, 12, 12]]}})");
  const auto build = [&](const std::string& facing) {
    WriteFile(scratch / "gambol.toml", fmt::format(R"(facing = "{0}"
out = "{0}"
[characters.hero.move]
walk.clip = "walk"
jump = {{ clip = "jump", faces = "right" }}
leap.clip = "jump"
)",
                                                   facing));
    return RunGambol(scratch.path(), "build").status;
  };
  ASSERT_EQ(build("right"), 0);
  ASSERT_EQ(build("left"), 0);
  const auto frame = [&](const Path& move) {
    return ReadPicture(scratch / move / "cycle/frame-008.png");
  };
  Picture turned;
  cv::flip(frame("right/hero/jump"), turned, 1);
  EXPECT_EQ(WorstDifference(frame("left/hero/jump"), turned), 0);
  EXPECT_EQ(WorstDifference(frame("left/hero/leap"), frame("right/hero/leap")),
            0);

  const Json left = ReadJson(scratch / "left/hero/walk/walk.strip.json");
  const Json right = ReadJson(scratch / "right/hero/walk/walk.strip.json");
  EXPECT_EQ(left["facing"], "left");
  EXPECT_EQ(left["heading"], Json({-1, 0}));
  const auto sway_ahead = [](const Json& walk) {
    return walk["sway"]["regions"][0][0].get<double>() -
           walk["anchor"][0].get<double>();
  };
  EXPECT_NEAR(sway_ahead(left), -sway_ahead(right), 1.5);
}

TEST(VideoLoop, LosesNeitherItsFramesNorALoopOfAnotherName) {
  const Scratch scratch;
  SaveFrames(Walking(8, 8), scratch / "keyed");
  const auto status = [&](const std::string& flags) {
    return RunGambol(scratch.path(),
                     "video-loop --frames-dir keyed " + flags + " --state walk")
        .status;
  };
  ASSERT_EQ(status("--out-dir out --name a"), 0);
  const auto before = Snapshot(scratch.path());
  EXPECT_EQ(status("--out-dir keyed/"), 1);
  EXPECT_EQ(status("--out-dir out --report out/loop.strip.json"), 1);
  EXPECT_EQ(Snapshot(scratch.path()), before);

  EXPECT_EQ(status("--out-dir out --name b --jolt-max 0.001"), 1);
  EXPECT_TRUE(exists(scratch / "out/cycle"));
  EXPECT_EQ(status("--out-dir out --name b"), 0);
  EXPECT_EQ(Snapshot(scratch.path()).at("out/a.strip.png"),
            before.at("out/a.strip.png"));
}

TEST(VideoLoop, EveryAnchorUndoesADriftThatIsRefusedWithout) {
  const Scratch scratch;
  SaveFrames(DriftingWalk(), scratch / "keyed");
  const std::string command =
      "video-loop --frames-dir keyed --out-dir out --state walk --cycle fixed "
      "--start 20 --length 22 --anchor ";
  EXPECT_THAT(
      RunGambol(scratch.path(), command + "none --overlap-wrap off").err,
      HasSubstr("seam ratio"));
  for (const std::string anchor :
       {"feet", "body", "motion-auto",
        "motion --anchor-region 55,30,100,70 --anchor-region 55,70,100,120"}) {
    const Finished run = RunGambol(scratch.path(), command + anchor);
    ASSERT_EQ(run.err, "") << anchor;
    EXPECT_NEAR(Json::parse(run.out)["motion_anchor"]["dx"], 8, 1.5) << anchor;
  }
}

TEST(VideoLoop, BlendsAwayARedrawingAtAPinnedWrap) {
  const Scratch scratch;
  Frames frames = Acted(33, [](int i, Walker& walker) {
    walker.arm_raised = 0.02 * std::sin(i * std::numbers::pi / 16);
    return 0;
  });
  for (int i = 0; i < 33; ++i) {
    cv::subtract(frames[i], cv::Scalar(1, 1, 1, 0) * std::floor(i / 3.0),
                 frames[i]);
  }
  SaveFrames(frames, scratch / "keyed");
  const std::string command =
      "video-loop --frames-dir keyed --out-dir out --cycle pinned";
  EXPECT_EQ(RunGambol(scratch.path(), command + " --wrap-blend off").status, 1);
  ASSERT_EQ(RunGambol(scratch.path(), command).err, "");
  const cv::Point face(82, 50);
  EXPECT_NEAR(ReadPicture(scratch / "out/cycle/frame-031.png")(face)[0],
              frames[0](face)[0], 1);
  EXPECT_EQ(
      ReadJson(scratch / "out/loop.loop.report.json")["wrap_blend"]["applied"],
      true);
}

TEST(VideoLoop, ARefusalSetsTheEarlierResultAsideAndSparesTheUsersFiles) {
  const Scratch scratch;
  SaveFrames(Walking(48, 20), scratch / "keyed");
  WriteFile(scratch / "notes.txt", "mine");
  const std::string command =
      "video-loop --frames-dir keyed --out-dir . --state walk --report r.json";
  ASSERT_EQ(RunGambol(scratch.path(), command).status, 0);
  const std::string strip = Contents(scratch / "loop.strip.png");
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(RunGambol(scratch.path(), command + " --jolt-max 0.001").status,
              1);
    EXPECT_EQ(ReadJson(scratch / "r.json")["status"], "failed");
    EXPECT_FALSE(exists(scratch / "loop.strip.png"));
    EXPECT_TRUE(exists(scratch / "cycle.refused/frame-000.png"));
    EXPECT_EQ(Contents(scratch / "previous/loop.strip.png"), strip);
  }
  ASSERT_EQ(RunGambol(scratch.path(), command).status, 0);
  EXPECT_FALSE(exists(scratch / "cycle.refused"));
  EXPECT_EQ(Contents(scratch / "notes.txt"), "mine");
  EXPECT_TRUE(exists(scratch / "keyed/frame-0048.png"));

  WriteFile(scratch / "hero.gif", "mine");
  const auto before = Snapshot(scratch.path());
  EXPECT_THAT(RunGambol(scratch.path(), command + " --name hero").err,
              HasSubstr("not written by gambol"));
  EXPECT_EQ(Snapshot(scratch.path()), before);
}

TEST(AnimateClip, AnAnchorThatIsAskedForOverrulesSavedChoices) {
  const Scratch scratch;
  FilmOn(DriftingWalk(), {8, 162, 24}, scratch / "take.mp4");
  WriteFile(scratch / "take.clip.json", R"({"state": "walk"})");
  const Finished run =
      RunGambol(scratch.path(), "animate take.mp4 --anchor body --json");
  EXPECT_EQ(Json::parse(run.out)["anchor"], "body");
}

TEST(AnimateClip, ASeamThatCannotBeBridgedFallsBackPastAMethodWithNoCut) {
  const Scratch scratch;
  // It slides evenly, and is back where it began in the last frame.
  SaveFrames(Acted(7,
                   [](int i, Walker& walker) {
                     walker.feet.x += i % 6;
                     return 0;
                   }),
             scratch / "in");
  const Finished run =
      RunGambol(scratch.path(), "animate in --state attack --json");
  ASSERT_EQ(run.status, 0) << run.err;
  const Json report = Json::parse(run.out);
  EXPECT_THAT(report["attempts"][0].value("error", ""),
              HasSubstr("seam ratio"));
  EXPECT_EQ(report["method"], "single play");
}

TEST(AnimateClip, ASavedCutIsHeldToTheLeastLength) {
  const Scratch scratch;
  SaveFrames(Walking(8, 8), scratch / "in");
  WriteFile(scratch / "in.clip.json",
            R"({"start": 0, "length": 1, "once": true})");
  EXPECT_THAT(RunGambol(scratch.path(), "animate in").err,
              HasSubstr("length is 1; give a number from 6"));
}

TEST(AnimateClip, AProjectHoldsAWalkInPlaceAndSeesItsSavedChoices) {
  const Scratch scratch;
  SaveFrames(DriftingWalk(), scratch / "take");
  WriteFile(scratch / "gambol.toml",
            "[characters.hero.move.walk]\nclip = 'take/'\n");
  const Path sidecar = scratch / "out/hero/walk/walk.strip.json";
  ASSERT_EQ(RunGambol(scratch.path(), "build").status, 0);
  EXPECT_NEAR(ReadJson(sidecar)["drift_px"], 8, 1.5);
  WriteFile(scratch / "take.clip.json",
            R"({"start": 3, "length": 9, "once": true})");
  ASSERT_EQ(RunGambol(scratch.path(), "build").status, 0);
  EXPECT_EQ(ReadJson(sidecar)["cycle_frames"], 9);
}

}  // namespace
}  // namespace gambol
