#include <atomic>
#include <chrono>
#include <csignal>

#include "core/read_json.h"
#include "image/over.h"
#include "media/clip.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "provider/base64.h"
#include "support/fake_service.h"
#include "support/program.h"

namespace gambol {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class PaidSet : public testing::Test {
 protected:
  PaidSet() {
    WriteFile(scratch / "hero.png", EncodePng(Walker().Draw(0)));
    server.FilmAsXai(WalkerClip(61));
  }

  Finished Run(const std::string& arguments) {
    return RunGambol(scratch.path(), arguments, Reaching(server));
  }

  Finished Set(const std::string& flags) {
    return Run(
        "video-set --base side=hero.png --provider xai --start-gap 0 "
        "--out-dir set " +
        flags);
  }

  Scratch scratch;
  FakeService server;
};

TEST_F(PaidSet, ADryRunCountsTheBillAndChangesNothing) {
  const auto before = Snapshot(scratch.path());
  const Json bill = Json::parse(Set("--base front=hero.png --dry-run").out);
  // Two views of 3 + 3 + 3 + 3 + 2 seconds, and the front walk's redrawing.
  EXPECT_EQ(bill["paid_requests"], 11);
  EXPECT_EQ(bill["video_seconds"], 28);
  EXPECT_TRUE(server.Seen().empty());
  EXPECT_EQ(Snapshot(scratch.path()), before);
}

TEST_F(PaidSet, OneFailureStopsOnlyItsItemAndARerunBuysNothing) {
  // The walker never falls.
  const Finished first = Set("--states walk,death --body-height 100");
  EXPECT_EQ(first.status, 1);
  EXPECT_THAT(first.err, HasSubstr("side-death: "));
  const Json report = ReadJsonObject(scratch / "set/set.report.json");
  EXPECT_EQ(report["ok"], 1);
  EXPECT_EQ(report["items"][0]["loop"]["cycle"], 20);
  EXPECT_THAT(Contents(scratch / "set/table.md"), HasSubstr("FAILED at loop"));
  EXPECT_THAT(Contents(scratch / "set/index.html"),
              HasSubstr("side-walk/loop/side-walk.strip.png"));

  const Finished again = Set("--states walk --body-height 100");
  EXPECT_EQ(Json::parse(again.out)["items"][0]["loop"]["reused"], true);
  EXPECT_EQ(Set("--states walk --body-height 60").status, 0);
  EXPECT_EQ(ReadJsonObject(scratch /
                           "set/side-walk/loop/side-walk.strip.json")["body_h"],
            60);
  // Forgetting the provider must not cost the clip.
  EXPECT_THAT(
      Run("video-set --base side=hero.png --states walk --out-dir set").err,
      HasSubstr("bought with another provider"));
  EXPECT_EQ(server.posts(), 2);
  EXPECT_EQ(OutputOf(fmt::format("grep -rl {} '{}' || true", kMadeUpKey,
                                 scratch.path().string())),
            "");
}

TEST_F(PaidSet, AFrontWalkIsFilmedFromItsRedrawing) {
  const Picture redrawn = Over(Walker().Draw(0.25), {0, 255, 0});
  server.On("POST /images/edits",
            {Saying({{"data", {{{"url", server.Url("/still")}}}}})});
  server.On("GET /still", {{200, EncodePng(redrawn)}});
  const std::string set =
      "video-set --base front=hero.png --states walk --start-gap 0 --out-dir "
      "set --body-plan biped --provider ";
  EXPECT_THAT(Run(set + "fal").err, HasSubstr("--still-provider"));
  Run(set + "xai");
  Run(set + "xai");
  ASSERT_EQ(server.posts(), 2);
  EXPECT_THAT(server.Seen("POST")[0].body, HasSubstr("one foot raised"));
  EXPECT_EQ(Json::parse(server.Seen("POST")[1].body)["image"]["url"],
            DataUri(ReadPicture(scratch / "set/front-walk/canvas.png")));
  EXPECT_THAT(
      ReadJsonObject(scratch / "set/front-walk/canvas.report.json")["still"],
      HasSubstr("walk-start.png"));
}

TEST_F(PaidSet, ARunKilledAtAnyStagePaysOnce) {
  ASSERT_EQ(Run("video-canvas --still hero.png --out canvas.png").status, 0);
  WriteFile(scratch / "prompt.txt", "It walks.\r\n");
  const std::string clip = WalkerClip(3);
  const std::vector<std::pair<std::string, Canned>> stages = {
      {"POST /videos/generations", Saying({{"request_id", "r1"}})},
      {"GET /videos/r1", server.XaiDone()},
      {"GET /clip.mp4", {200, clip}}};
  for (std::size_t stage = 0; auto [route, reply] : stages) {
    const std::string out = fmt::format("{}.mp4", stage);
    const std::string video =
        "video --provider xai --image canvas.png --prompt-file prompt.txt "
        "--out " +
        out;
    reply.first = [&] { kill(std::stoi(Contents(scratch / "pid")), SIGKILL); };
    server.FilmAsXai(clip);
    server.On(route, {reply});
    // The shell writes its own id, and then becomes the program.
    RunGambol(scratch.path(), video,
              Reaching(server) + R"( sh -c 'echo $$ >pid; exec "$0" "$@"')");
    EXPECT_FALSE(fs::exists(scratch / out));

    server.FilmAsXai(clip);
    const Finished resumed = Run(video);
    if (stage == 0) {
      EXPECT_THAT(resumed.err, HasSubstr("may have been accepted"));
    } else {
      EXPECT_EQ(Contents(scratch / out), clip) << resumed.err;
    }
    EXPECT_EQ(server.posts(), ++stage);
  }
}

TEST_F(PaidSet, GenDescribesTheViewAndTheItem) {
  server.On("POST /images/edits", {Drawing(Walker().Draw(0))});
  const std::string gen = "gen --ref hero.png --out new.png --direction side ";
  EXPECT_EQ(Run(gen + "--facing left").status, 2);
  EXPECT_EQ(Run(gen + "--provider openai").status, 2);
  EXPECT_EQ(Run(gen + "--provider openai --facing left --pose limbs-apart "
                      "--handed 'the watch=left wrist'")
                .status,
            0);
  ASSERT_EQ(server.posts(), 1);
  EXPECT_THAT(
      server.Seen()[0].get_file_value("prompt").content,
      testing::ContainsRegex("pointing left.*every limb.*nearer the viewer"));
}

TEST_F(PaidSet, WhatIsWrongIsRefusedBeforeAnythingIsBought) {
  for (const auto& [flags, words] :
       std::vector<std::pair<std::string, std::string>>{
           {"--facing right,left", "gen --direction side"},
           {"--states walk,../x", "cannot name a file"},
           {"--play punch=loop", "no state or item"},
           {"--play walk=once-hold", "only as loop"},
           {"--end-frame side-walk=hero.png", "drop --end-frame"},
           {"--facing-fix mirror --handed a=left", "other side"},
           {"--base top=hero.png", "choose from side"}}) {
    EXPECT_THAT(Set(flags).err, HasSubstr(words));
  }
  EXPECT_THAT(Run("video-set --base side=hero.png --motion 'walk=It limps.' "
                  "--out-dir set")
                  .err,
              HasSubstr("--provider xai"));
  EXPECT_TRUE(server.Seen().empty());
  EXPECT_FALSE(fs::exists(scratch / "set"));
}

TEST_F(PaidSet, AProjectFilmsOneMoveAtItsPuppetsHeightAndBuysItOnce) {
  WriteFile(scratch / "gambol.toml", R"([characters.hero]
input = "hero.png"
body_height = 96
moves = ["walk"]
move.walk.sway = { regions = [[30, 45, 14, 14]], on_fold = "lower" }
move.march = { route = "film", provider = "xai", play = "loop" }
)");
  EXPECT_THAT(Run("build --dry-run").out, HasSubstr("pay xai for 3 s"));
  EXPECT_TRUE(server.Seen().empty());
  EXPECT_FALSE(fs::exists(scratch / "out"));
  const Finished built = Run("build");
  ASSERT_EQ(built.status, 0) << built.err;
  const Json plan = Json::parse(Run("build --force --dry-run --json").out);
  EXPECT_EQ(plan["characters"][0]["requests"][0]["action"], "reuse");
  EXPECT_EQ(plan["paid_requests"], 0);
  EXPECT_EQ(Run("build --force").status, 0);
  EXPECT_EQ(server.posts(), 1);
  const Path hero = scratch / "out/hero";
  EXPECT_EQ(ReadJsonObject(hero / "march/march.strip.json")["body_h"], 96);
  EXPECT_EQ(ReadJsonObject(hero / "walk/walk.strip.json")["body_h"], 96);
  EXPECT_TRUE(fs::exists(hero / "walk/sway.source.png"));
  EXPECT_EQ(
      Json::parse(
          Run("export out/hero --to grid --out-dir x --json").out)["moves"],
      Json({"walk", "march"}));
}

TEST_F(PaidSet, AProjectCutsAMoveFromItsOwnClipAndAgainWhenThatChanges) {
  WriteFile(scratch / "gambol.toml", R"([characters.hero]
input = "hero.png"
body_height = 96
moves = ["idle", "walk"]
frames = 4
move.walk.clip = "take.mp4"
)");
  for (const int period : {20, 18}) {
    WriteFile(scratch / "take.mp4", WalkerClip(61, period));
    const Finished built = Run("build");
    ASSERT_EQ(built.status, 0) << built.err;
    const Json walk = ReadJsonObject(scratch / "out/hero/walk/walk.strip.json");
    EXPECT_EQ(walk["cycle_frames"], period);
    EXPECT_EQ(walk["body_h"], 96);
  }
  EXPECT_TRUE(server.Seen().empty());
}

TEST_F(PaidSet, AStillThatFacesAwayIsMirroredOnlyIfAsked) {
  WriteFile(scratch / "hero.cut.json", R"({"version": 1, "facing": "right"})");
  server.On("POST /videos/generations", {Saying(Json::object(), 400)});
  // The figure on the canvas that was sent to be filmed.
  const auto sent = [&](const std::string& fix, const char* warning) {
    EXPECT_THAT(
        Run(fmt::format(
                "video-set --base side=hero.png --states walk --provider "
                "xai --facing left --facing-fix {0} --out-dir {0}",
                fix))
            .err,
        HasSubstr(warning));
    const Picture canvas = ReadPicture(scratch / fix / "side-walk/canvas.png");
    EXPECT_EQ(
        Json::parse(
            server.Seen("POST").at(server.posts() - 1).body)["image"]["url"],
        DataUri(canvas));
    Mask backdrop;
    cv::inRange(canvas, cv::Scalar(canvas(0, 0)), cv::Scalar(canvas(0, 0)),
                backdrop);
    return Resize(canvas(cv::boundingRect(~backdrop)), {40, 80});
  };
  const Picture as_drawn = sent("none", "pass --facing-fix mirror");
  const Picture mirrored = sent("mirror", "so it is mirrored");
  EXPECT_EQ(server.posts(), 2);
  Picture flipped;
  cv::flip(as_drawn, flipped, 1);
  EXPECT_LT(cv::norm(mirrored, flipped), 0.2 * cv::norm(mirrored, as_drawn));
}

TEST_F(PaidSet, ASecondRequestWaitsOutTheStartGap) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  std::atomic<int> early = 0;
  Canned refusal = Saying(Json::object(), 400);
  // Longer than the usual gap. A slow machine only makes requests later.
  refusal.first = [&] {
    early += Clock::now() - start < std::chrono::seconds(3);
  };
  server.On("POST /videos/generations", {refusal});
  Run("video-set --base side=hero.png --states walk,run --provider xai "
      "--concurrency 2 --start-gap 3 --out-dir set");
  EXPECT_EQ(server.posts(), 2);
  EXPECT_LE(early, 1);
}

TEST(VideoPrompt, ItsCommandsFinishAClipThatAPuppetActs) {
  const Scratch scratch;
  fs::copy(Example("knight.png"), scratch / "still.png");
  const Json prompt =
      Json::parse(RunGambol(scratch.path(),
                            "video-prompt --direction side --state walk --json")
                      .out);
  WriteFile(scratch / "prompt.txt", prompt["prompt"].get<std::string>());
  for (std::string command : prompt["commands"]) {
    for (const auto& [blank, value] : std::map<std::string, std::string>{
             {"gambol ", ""},
             {"<still>", "still.png"},
             {"<prompt>", "prompt.txt"},
             {"<provider>",
              "puppet --resolution 480p --fault drift --fault dull-key"},
             {"<fps>", "24"}}) {
      const std::size_t at = command.find(blank);
      if (at != std::string::npos) command.replace(at, blank.size(), value);
    }
    const Finished run = RunGambol(scratch.path(), command);
    ASSERT_EQ(run.status, 0) << command << run.err;
  }
  const Clip clip(scratch / "clip.mp4");
  EXPECT_EQ(clip.info().codec, "h264");
  EXPECT_EQ(clip.info().frames, 73);
  EXPECT_NEAR(clip.At(0).Pixels()(2, 2)[1], 170, 4);
  EXPECT_GT(ReadJsonObject(scratch / "loop/side-walk.strip.json")["drift_px"],
            5);
}

TEST(HandedCheck, FailsAMirroredFrameAndDrawsIt) {
  const Scratch scratch;
  std::vector<Picture> cells = {Walker().Draw(0), {}};
  cells[0]({86, 90, 6, 6}) = cv::Vec4b(0, 255, 255, 255);
  cv::flip(cells[0], cells[1], 1);
  WriteFile(scratch / "a.png", EncodePng(cells[0]));
  WriteFile(scratch / "w.strip.png", EncodePngStrip(cells));
  WriteFile(scratch / "w.strip.json", R"({"frames": 2})");
  const std::string check =
      "handed-check --direction front --handed 'pin=left chest' --marker "
      "'#00ffff' ";
  EXPECT_EQ(RunGambol(scratch.path(), check + "--image a.png").status, 0);
  const Finished run =
      RunGambol(scratch.path(),
                check + "--strip w.strip.png --reference a.png --board b.png");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out,
              testing::AllOf(HasSubstr("frame 1"), Not(HasSubstr("frame 0"))));
  EXPECT_FALSE(ReadPicture(scratch / "b.png").empty());
}

TEST(SlowVideoSet, FiveViewsOfFiveStatesAlignIntoSheets) {
  const Scratch scratch;
  fs::copy(Example("knight.png"), scratch / "a.png");
  const std::string set =
      "video-set --base side=a.png --base front=a.png --base back=a.png --base "
      "front_diagonal=a.png --base back_diagonal=a.png --resolution 480p "
      "--body-height 128 --out-dir set";
  const Finished run = RunGambol(scratch.path(), set);
  ASSERT_EQ(run.status, 0) << run.err;
  for (const std::string state : {"idle", "walk", "run", "jump", "attack"}) {
    const Json sheet =
        ReadJsonObject(scratch / "set/sheets" / (state + ".sheet.json"));
    EXPECT_EQ(sheet["rows"].size(), 5);
    EXPECT_TRUE(sheet["same_length"] == true || state == "jump") << state;
  }
  const auto written =
      fs::last_write_time(scratch / "set/sheets/walk.sheet.png");
  RunGambol(scratch.path(), set);
  EXPECT_EQ(fs::last_write_time(scratch / "set/sheets/walk.sheet.png"),
            written);
}

TEST(SlowVideoSet, APuppetActsFiveMovesOfEachBodyAtOneSize) {
  for (const char* name : {"knight", "fox", "slime"}) {
    const Scratch scratch;
    const Finished run = RunGambol(
        scratch.path(),
        fmt::format("video-set --base 'side={}.png' --resolution 480p "
                    "--body-height 200 --out-dir set",
                    Example(name).string()));
    EXPECT_EQ(Json::parse(run.out)["ok"], 5) << name << run.err;
    const Path attack = scratch / "set/side-attack/loop/side-attack.strip";
    const int width = ReadJsonObject(attack.string() + ".json")["w"];
    EXPECT_NEAR(
        PaintedBounds(ReadPicture(attack.string() + ".png").colRange(0, width))
            .height,
        200, 4);
  }
}

}  // namespace
}  // namespace gambol
