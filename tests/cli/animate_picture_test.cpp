#include <gmock/gmock.h>

#include "core/json.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "puppet/puppet_file.h"
#include "support/doll.h"
#include "support/program.h"

namespace gambol {
namespace {
namespace fs = std::filesystem;
using testing::HasSubstr;

class Animate : public testing::Test {
 protected:
  Animate() { WriteFile(scratch / "doll.png", EncodePng(Doll().Paint())); }

  Finished Run(const std::string& arguments) {
    return RunGambol(scratch.path(), arguments);
  }

  Json Sidecar(const std::string& state) {
    return Json::parse(
        Contents(scratch / "out" / state / (state + ".strip.json")));
  }

  const Scratch scratch;
};

TEST_F(Animate, WritesSixMovesAPuppetAndAPage) {
  const Finished done = Run("animate doll.png --out-dir out");
  ASSERT_EQ(done.status, 0) << done.err;
  EXPECT_THAT(done.out, HasSubstr("out/index.html"));
  for (const std::string state :
       {"idle", "walk", "run", "jump", "attack", "death"}) {
    const Json sidecar = Sidecar(state);
    EXPECT_EQ(sidecar["loop"],
              state == "idle" || state == "walk" || state == "run");
    EXPECT_EQ(sidecar.contains("ground_speed"),
              state == "walk" || state == "run");
    EXPECT_EQ(sidecar["body_h"], PaintedBounds(Doll().Paint()).height);
    EXPECT_THAT(Contents(scratch / "out/index.html"), HasSubstr(state + "/"));
  }
  const std::optional<PuppetFile> file =
      DecodePuppetFile(Contents(scratch / "out/doll.puppet"));
  ASSERT_TRUE(file);
  EXPECT_EQ(std::ranges::count(file->puppet.limbs, LimbKind::kLeg, &Limb::kind),
            2);
  EXPECT_FALSE(ReadPicture(scratch / "out" / file->texture).empty());
}

TEST_F(Animate, GivesTheSameBytesAtOneThreadAndAtMany) {
  const std::string keeper = "animate '" + Example("keeper.png").string() +
                             "' --body-height 200 --out-dir out";
  ASSERT_EQ(Run(keeper + " --threads 1").status, 0);
  const auto alone = Snapshot(scratch / "out");
  fs::remove_all(scratch / "out");
  ASSERT_EQ(Run(keeper + " --threads 7").status, 0);
  EXPECT_EQ(Snapshot(scratch / "out"), alone);
}

TEST_F(Animate, ObeysAnAnimatorsControls) {
  const Finished done =
      Run("animate doll.png --state walk --state run --body-height 100 "
          "--facing LEFT --frames 10 --ground-speed 40 --json");
  ASSERT_EQ(done.status, 0) << done.err;
  EXPECT_EQ(Json::parse(done.out)["moves"].size(), 2);
  const Json walk = Sidecar("walk");
  EXPECT_EQ(walk["body_h"], 100);
  EXPECT_EQ(walk["facing"], "left");
  EXPECT_EQ(walk["cycle_frames"], 10);
  EXPECT_NEAR(walk["ground_speed"].get<double>(), 40, 0.01);
  EXPECT_GT(Sidecar("run")["ground_speed"].get<double>(), 80);
  EXPECT_FALSE(fs::exists(scratch / "out/idle"));
}

TEST_F(Animate, PlaysAMoveWrittenInTheCutFile) {
  WriteFile(scratch / "doll.cut.json", R"({"version": 1, "motion": {"actions": {
    "hop <b>": [{"at": 0.25, "up": 0.5, "airborne": 1, "event": "top"}, {"at": 0.5}]}}})");
  const Finished done = Run("animate doll.png --state 'hop <b>'");
  ASSERT_EQ(done.status, 0) << done.err;
  const Json sidecar = Sidecar("hop <b>");
  ASSERT_EQ(sidecar["events"][0]["name"], "top");
  const Picture top = ReadPicture(
      scratch / fmt::format("out/hop <b>/cycle/frame-{:03}.png",
                            sidecar["events"][0]["frame"].get<int>()));
  const double height = sidecar["body_h"];
  EXPECT_NEAR(sidecar["anchor"][1].get<double>() - PaintedBounds(top).br().y,
              height / 2, 0.04 * height);
  EXPECT_THAT(Contents(scratch / "out/index.html"),
              testing::Not(HasSubstr("hop <b>")));
}

TEST_F(Animate, RefusesBadInputAndLeavesEarlierResults) {
  ASSERT_EQ(Run("animate doll.png --state walk --body-height 60").status, 0);
  const auto before = Snapshot(scratch / "out");
  const std::string doll = Contents(scratch / "doll.png");
  WriteFile(scratch / "empty.png", "");
  WriteFile(scratch / "short.png", doll.substr(0, doll.size() / 2));
  WriteFile(scratch / "text.png", "not a picture at all");
  WriteFile(scratch / "clear.png", EncodePng(Picture::zeros(50, 50)));
  WriteFile(scratch / "plain.png",
            EncodePng(Picture(50, 50, cv::Vec4b(9, 200, 9, 255))));
  WriteFile(scratch / "long.png", EncodePng(Picture::zeros(1, 32'769)));
  WriteFile(scratch / "bad.cut.json",
            "{\"version\": 1, \"picture\": \"doll.png\",\n\"motion\": "
            "{\n\"strid\": 1}}");
  for (const auto& [arguments, words] : std::map<std::string, std::string>{
           {"missing.png", "does not exist"},
           {"empty.png", "is empty"},
           {"short.png", "short.png"},
           {"text.png", "text.png"},
           {"clear.png", "figure"},
           {"plain.png", "figure"},
           {"long.png", "limit"},
           {"bad.cut.json", "line 3: motion.strid"},
           {"doll.png --state ../walk", "no move called"},
           {"out/walk/cycle/frame-000.png", "replace the input"}}) {
    const Finished done = Run("animate " + arguments);
    EXPECT_EQ(done.status, 1) << arguments;
    EXPECT_THAT(done.err, testing::AllOf(HasSubstr(words), HasSubstr("; ")))
        << arguments;
    EXPECT_EQ(Snapshot(scratch / "out"), before) << arguments;
  }
}

TEST_F(Animate, NeverReplacesAUsersFile) {
  for (const char* name :
       {"index.html", "doll.puppet", "doll.puppet.png", "run/run.gif"}) {
    fs::remove_all(scratch / "out");
    ReplaceFile(scratch / "out" / name, "mine");
    const auto before = Snapshot(scratch / "out");
    EXPECT_EQ(Run("animate doll.png --body-height 60").status, 1) << name;
    EXPECT_EQ(Snapshot(scratch / "out"), before) << name;
  }
}

TEST_F(Animate, AWrongCommandLineExitsWithTwo) {
  for (const char* arguments :
       {"", "dance", "animate", "animate doll.png --fps 0",
        "animate doll.png --fps nan", "animate doll.png --style silly",
        "proof doll.png --out p.png",
        "proof doll.png --rest --grid --out p.png"}) {
    const Finished done = Run(arguments);
    EXPECT_EQ(done.status, 2) << arguments;
    EXPECT_EQ(done.out, "") << arguments;
  }
  EXPECT_THAT(Run("--version").out,
              testing::MatchesRegex("gambol [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  EXPECT_THAT(Run("animate --help").out,
              HasSubstr("Examples:\n  gambol animate"));
}

TEST_F(Animate, DrawsEachProofButNotOverItsInput) {
  for (const std::string kind : {"rest", "grid", "explode", "gait"}) {
    ASSERT_EQ(Run("proof doll.png --out proof.png --" + kind).status, 0)
        << kind;
    const Picture proof = ReadPicture(scratch / "proof.png");
    Mask apron;
    cv::inRange(proof, Doll::Colour(Doll::kApron), Doll::Colour(Doll::kApron),
                apron);
    EXPECT_GT(cv::countNonZero(apron), 5000) << kind;
  }
  WriteFile(scratch / "doll.cut.json", "{}");
  for (const std::string out : {"doll.png", "doll.cut.json"}) {
    EXPECT_THAT(Run("proof doll.png --rest --out " + out).err,
                HasSubstr("replace the input"));
  }
}

TEST(AnimatePicture, ARunsStartLeadsUpToTheRunsOwnSpeed) {
  const Scratch scratch;
  const auto moves = [&](const std::string& flags) {
    return Json::parse(
        RunGambol(scratch.path(),
                  fmt::format("animate '{}' --body-height 96 --json {}",
                              Example("knight.png").string(), flags))
            .out)["moves"];
  };
  const Json all = moves("--state run_start,run,walk --ground-speed 40");
  const double run = all[1]["ground_speed"];
  ASSERT_GT(run, 60);
  const Json alone =
      moves(fmt::format("--state run_start --ground-speed {}", run));
  EXPECT_NEAR(all[0]["ground_speed"], alone[0]["ground_speed"], 1);
}

TEST(AnimatePicture, ARigsStartEndsOnItsRunsFirstPoseAtAnyRate) {
  const Scratch scratch;
  ASSERT_EQ(RunGambol(scratch.path(),
                      fmt::format("animate '{}' --body-height 96 --fps 12 "
                                  "--state run_start,run --to spine",
                                  Example("knight.png").string()))
                .status,
            0);
  const Json moves = Json::parse(
      Contents(scratch / "out/export/knight.spine.json"))["animations"];
  int turning = 0;
  for (const auto& bone : moves["run"]["bones"].items()) {
    if (!bone.value().contains("rotate")) continue;
    const double first = bone.value()["rotate"].front().value("value", 0.0);
    const double last = moves["run_start"]["bones"]
                            .at(bone.key())
                            .at("rotate")
                            .back()
                            .value("value", 0.0);
    EXPECT_NEAR(std::remainder(last - first, 360), 0, 1) << bone.key();
    ++turning;
  }
  EXPECT_GT(turning, 6);
}

}  // namespace
}  // namespace gambol
