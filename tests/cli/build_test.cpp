#include <algorithm>

#include "core/json.h"
#include "job/project/character_settings.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "support/program.h"
#include "support/walker.h"

namespace gambol {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kQuick = "moves = [\"idle\", \"walk\"]\nframes = 4\n";

class Build : public testing::Test {
 protected:
  // Knights of that height, which face left.
  void AddKnight(const std::string& name, int height) {
    static const Picture knight = ReadPicture(Example("knight.png"));
    const Picture paint = knight(PaintedBounds(knight));
    const cv::Size size(paint.cols * height / paint.rows, height);
    WriteFile(scratch_ / (name + ".png"),
              EncodePng(Crop(Resize(paint, size),
                             {{-4, -4}, size + cv::Size(8, 8)})));
    tables_ += fmt::format("[characters.\"{0}\"]\ninput = \"{0}.png\"\n", name);
    WriteProject(kQuick);
  }
  void WriteProject(const std::string& top) {
    WriteFile(scratch_ / "gambol.toml", top + tables_);
  }
  Finished Gambol(const std::string& arguments) {
    return RunGambol(scratch_.path(), arguments);
  }
  // Each character's name and status.
  std::vector<std::string> Statuses(const std::string& flags = "") {
    const Json report = Json::parse(Gambol("build --json " + flags).out);
    std::vector<std::string> statuses;
    for (const Json& item : report["characters"]) {
      statuses.push_back(item.value("name", "") + " " +
                         item.value("status", ""));
    }
    return statuses;
  }
  Json Sidecar(const std::string& name, const std::string& state) {
    return Json::parse(
        Contents(scratch_ / "out" / name / state / (state + ".strip.json")));
  }
  // Shell commands, with the program as $gambol and a way to wait for a test.
  std::string Shell(const std::string& script) {
    return OutputOf(fmt::format(
        "cd '{}'; gambol='{}'; await() {{ n=0; until \"$@\"; do sleep 0.02; "
        "n=$((n+1)); [ $n -lt 6000 ] || break; done; }}; {}",
        scratch_.path().string(), GAMBOL_PROGRAM, script));
  }

  Scratch scratch_;
  std::string tables_;
};

TEST_F(Build, InitGivesOneScaleAndFacingThatKeepTheBossBigger) {
  AddKnight("the bóss & co", 1024);
  AddKnight("hero", 256);
  EXPECT_THAT(Gambol("init").err, HasSubstr("is there already"));
  fs::remove(scratch_ / "gambol.toml");
  ASSERT_EQ(Gambol("init").status, 0);
  std::string text = Contents(scratch_ / "gambol.toml");
  ASSERT_THAT(text, HasSubstr("\nscale = 0.5\n"));
  text.replace(text.find("moves = \"basic\""), 15, kQuick);
  WriteFile(scratch_ / "gambol.toml", text);
  ASSERT_EQ(Gambol("build").status, 0);
  EXPECT_EQ(Sidecar("the bóss & co", "walk")["body_h"], 512);
  EXPECT_EQ(Sidecar("hero", "walk")["body_h"], 128);
  EXPECT_EQ(Sidecar("hero", "walk")["facing"], "right");
  EXPECT_THAT(Contents(scratch_ / "out/index.html"),
              HasSubstr("bóss &#38; co"));

  fs::copy(scratch_ / "hero.png", scratch_ / "twin.png");
  ASSERT_EQ(Gambol("init --add").status, 0);
  EXPECT_EQ(Contents(scratch_ / "gambol.toml"),
            text + "\n[characters.twin]\ninput = \"twin.png\"\n");
}

TEST_F(Build, NamesThatWouldShareAnExportAreKeptApart) {
  AddKnight("old man", 32);
  AddKnight("Old_man", 32);
  EXPECT_THAT(Gambol("build").err, HasSubstr("rename it"));
  fs::remove(scratch_ / "gambol.toml");
  EXPECT_THAT(Gambol("init").err, HasSubstr("old man.png is left out"));
}

TEST_F(Build, InitTakesNoExportedAtlasForACharacter) {
  AddKnight("hero", 32);
  WriteProject(std::string(kQuick) + "[[export]]\nto = 'grid'\nout = '.'\n");
  ASSERT_EQ(Gambol("build").status, 0);
  ASSERT_TRUE(fs::exists(scratch_ / "hero.grid.png"));
  EXPECT_THAT(Gambol("init --add").out, HasSubstr("Listed 0"));
}

TEST_F(Build, RemakesOnlyWhatHasChangedInContent) {
  AddKnight("a", 80);
  AddKnight("b", 90);
  EXPECT_THAT(Statuses(), ElementsAre("a made", "b made"));
  WriteFile(scratch_ / "a.png", Contents(scratch_ / "a.png"));
  WriteProject(std::string("# A remark.\n") + kQuick);
  EXPECT_THAT(Statuses(), ElementsAre("a unchanged", "b unchanged"));
  WriteFile(scratch_ / "b.cut.json", R"({"facing": "right"})");
  EXPECT_THAT(Statuses(), ElementsAre("a unchanged", "b made"));
  fs::remove(scratch_ / "out/a/walk/cycle/frame-002.png");
  EXPECT_THAT(Statuses(), ElementsAre("a made", "b unchanged"));

  WriteFile(scratch_ / "out/b/idle/notes.txt", "mine");
  WriteProject("moves = [\"walk\"]\nframes = 4\n");
  EXPECT_THAT(Statuses(), ElementsAre("a made", "b made"));
  EXPECT_FALSE(fs::exists(scratch_ / "out/a/idle"));
  EXPECT_EQ(Contents(scratch_ / "out/b/idle/notes.txt"), "mine");
}

TEST_F(Build, RemakesWhatAPowerCutHasEmptied) {
  AddKnight("hero", 60);
  Statuses();
  const Path strip = scratch_ / "out/hero/walk/walk.strip.png";
  const std::string whole = Contents(strip);
  fs::resize_file(strip, 0);
  Statuses();
  EXPECT_EQ(Contents(strip), whole);
}

TEST_F(Build, ADryRunForetellsTheBuildAndChangesNothing) {
  for (const char* name : {"kept", "repainted", "damaged", "lost"}) {
    AddKnight(name, 48);
  }
  ASSERT_EQ(Gambol("build").status, 0);
  Shell("mogrify -flop repainted.png; rm lost.png out/damaged/walk/walk.gif");
  AddKnight("new", 48);
  const auto before = Snapshot(scratch_.path());
  EXPECT_THAT(Statuses("--dry-run"),
              ElementsAre("kept unchanged", "repainted due", "damaged due",
                          "lost failed", "new due"));
  EXPECT_EQ(Snapshot(scratch_.path()), before);
  EXPECT_THAT(Statuses(),
              ElementsAre("kept unchanged", "repainted made", "damaged made",
                          "lost failed", "new made"));
  WriteProject(std::string(kQuick) + "export = { to = \"grid\" }\n");
  EXPECT_THAT(Gambol("build --dry-run --only kept").out,
              HasSubstr("Would export kept to grid"));
}

TEST_F(Build, InitTakesTheMovesTheHeightAndTheEngine) {
  AddKnight("hero", 96);
  fs::remove(scratch_ / "gambol.toml");
  ASSERT_EQ(Gambol("init --moves top-down --body-height 48 --to pixi").status,
            0);
  EXPECT_THAT(Gambol("build").out, HasSubstr("out/exports"));
  EXPECT_EQ(Sidecar("hero", "wave")["body_h"], 48);
  EXPECT_TRUE(fs::exists(scratch_ / "out/exports/hero.pixi.json"));
  EXPECT_EQ(Gambol("init --add --to godot").status, 2);
}

TEST_F(Build, ShardsOnOneThreadMakeTheSameFilesAsOneBuild) {
  for (const char* name : {"a", "b", "c"}) AddKnight(name, 64);
  EXPECT_THAT(Statuses("--shard 2/2 --threads 1"), ElementsAre("b made"));
  EXPECT_THAT(Contents(scratch_ / "out/index.html"),
              HasSubstr("not built yet"));
  EXPECT_THAT(Statuses("--shard 1/2 --threads 1"),
              ElementsAre("a made", "c made"));
  const auto sharded = Snapshot(scratch_ / "out");
  EXPECT_THAT(Statuses("--only c"), ElementsAre("c unchanged"));
  fs::remove_all(scratch_ / "out");
  Gambol("build");
  EXPECT_EQ(Snapshot(scratch_ / "out"), sharded);
  EXPECT_EQ(Gambol("build --shard 0/2").status, 2);
  EXPECT_EQ(Gambol("build --only d").status, 1);
}

TEST_F(Build, ABadCharacterFailsAloneAndIsListed) {
  AddKnight("bad", 64);
  AddKnight("good", 64);
  WriteFile(scratch_ / "bad.png", "no picture");
  const Finished run = Gambol("build");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, HasSubstr("1 made, 0 unchanged, 1 failed"));
  EXPECT_THAT(run.err, HasSubstr("bad: bad.png is not a picture"));
  EXPECT_THAT(Contents(scratch_ / "out/index.html"),
              HasSubstr("failed: bad.png"));
}

TEST_F(Build, NamesTheLineOfAnUnknownKey) {
  AddKnight("a", 64);
  tables_ += "stlye = 'heavy'\n";
  WriteProject("");
  EXPECT_THAT(Gambol("build").err,
              HasSubstr("gambol.toml line 3: characters.a.stlye is not a known "
                        "key; did you mean \"style\"?"));
  tables_ = "[characters.\"../a\"]\ninput = 'a.png'\n";
  WriteProject("");
  EXPECT_THAT(Gambol("build").err, HasSubstr("cannot name a folder"));
  WriteProject("export = {to = 'pixi', out = './out/'}\n");
  EXPECT_THAT(Gambol("build").err,
              HasSubstr("line 1: export.out is the project's own"));
  EXPECT_FALSE(fs::exists(scratch_ / "out"));
}

TEST_F(Build, SaysWhereAMisplacedSettingBelongs) {
  AddKnight("a", 64);
  const auto complaint = [&](const std::string& top, const std::string& own) {
    WriteFile(scratch_ / "gambol.toml", top + tables_ + own);
    return Gambol("build").err;
  };
  EXPECT_THAT(complaint("body_height = 64\n", ""), HasSubstr("set scale"));
  EXPECT_THAT(complaint("", "facing = 'left'"), HasSubstr("its cut file"));
  EXPECT_THAT(
      complaint("", "moves = 'walk'"),
      testing::AllOf(HasSubstr("in a list"), Not(HasSubstr("did you mean"))));
}

TEST_F(Build, WarnsOfACutFileOrMotionThatGoesUnused) {
  AddKnight("a", 64);
  for (const char* name : {"A.cut.json", "a.png.cut.json", "a.cut.json.txt"}) {
    WriteFile(scratch_ / name, "{}");
    EXPECT_THAT(Gambol("build").err,
                HasSubstr(std::string(name) + " is not read"));
  }
  WriteFile(scratch_ / "a.cut.json", "{}");
  EXPECT_THAT(Gambol("build").err, Not(HasSubstr("is not read")));

  tables_ = "[characters.b]\ninput = 'out/a/walk/walk.gif'\n";
  WriteProject(kQuick);
  EXPECT_THAT(Gambol("build").err, HasSubstr("only the first frame"));
}

TEST_F(Build, ResumesAfterBeingKilledAndLeavesNothingHalfMade) {
  AddKnight("a", 64);
  AddKnight("b", 400);
  tables_ += "frames = 48\n";
  WriteProject(kQuick);
  Shell(
      "$gambol build --threads 1 & "
      "staging() { ls -d out/b/.gambol-*.work/new/cycle >/dev/null 2>&1; }; "
      "await staging; kill -9 $!; wait");
  EXPECT_THAT(Statuses(), ElementsAre("a unchanged", "b made"));
  EXPECT_EQ(Shell("find out -name '*.work'"), "");
}

TEST_F(Build, WatchOutlivesAMistakeAndBuildsWhatIsSaved) {
  AddKnight("a", 64);
  Shell(
      "$gambol build --watch 2>log & "
      "await grep -qs '1 made' log; cp gambol.toml good; "
      "echo 'wrong = 1' >>gambol.toml; await grep -q 'known key' log; "
      "echo 'body_height = 40' >>good; mv good gambol.toml; "
      "await grep -qs '\"body_h\": 40' out/a/walk/walk.strip.json; "
      "kill $!; wait");
  EXPECT_EQ(Sidecar("a", "walk")["body_h"], 40);
}

TEST_F(Build, ARepaintedFrameSurvivesAndIsNeverTouched) {
  AddKnight("a", 64);
  Gambol("build");
  const Path frame = scratch_ / "out/a/walk/cycle/frame-001.png";
  Picture repainted = ReadPicture(frame);
  repainted({0, 0, 5, 5}) = cv::Vec4b(255, 0, 255, 255);
  const Path folder = scratch_ / "overrides/a/Walk";
  fs::create_directories(folder);
  WriteFile(folder / "frame-001.png", EncodePng(repainted));
  const auto before = Snapshot(folder);
  EXPECT_THAT(Gambol("build").err, Not(HasSubstr("has changed")));
  const Picture strip = ReadPicture(scratch_ / "out/a/walk/walk.strip.png");
  EXPECT_EQ(WorstDifference(strip({{repainted.cols, 0}, repainted.size()}),
                            repainted),
            0);

  // The same shape in another colour.
  Picture knight = ReadPicture(scratch_ / "a.png");
  knight({30, 30, 3, 3}) += cv::Scalar(9, 0, 0, 0);
  Gambol("rig a.png");
  WriteFile(scratch_ / "a.png", EncodePng(knight));
  for (int round = 0; round < 2; ++round) {
    EXPECT_THAT(Gambol("build --force").err,
                HasSubstr("walk has changed since"));
    EXPECT_EQ(WorstDifference(ReadPicture(frame), repainted), 0);
  }
  WriteProject(std::string("scale = 2\n") + kQuick);
  EXPECT_THAT(Gambol("build").err, HasSubstr("frame-001.png is "));
  EXPECT_EQ(WorstDifference(ReadPicture(frame), repainted), 0);
  EXPECT_EQ(Snapshot(folder), before);
}

TEST_F(Build, ADrawnMoveStandsInForThePuppetsAndIsExported) {
  AddKnight("a", 64);
  const Picture cell = ReadPicture(scratch_ / "a.png");
  WriteFile(scratch_ / "walk.png",
            EncodePngStrip(std::array{cell, cell, cell}));
  tables_ += fmt::format(
      "move.walk = {{sheet = 'walk.png', grid = '{}x{}', faces = 'left'}}\n"
      "[[export]]\nto = 'pixi'\nout = 'game'\n",
      cell.cols, cell.rows);
  WriteProject(kQuick);
  ASSERT_THAT(Statuses(), ElementsAre("a made"));
  Picture mirrored;
  cv::flip(cell, mirrored, 1);
  EXPECT_EQ(
      WorstDifference(ReadPicture(scratch_ / "out/a/walk/cycle/frame-002.png"),
                      mirrored),
      0);
  EXPECT_THAT(Statuses(), ElementsAre("a unchanged"));

  const auto exported = Snapshot(scratch_ / "game");
  const auto made = fs::last_write_time(scratch_ / "out/a/a.puppet");
  fs::remove_all(scratch_ / "game");
  EXPECT_THAT(Statuses(), ElementsAre("a made"));
  EXPECT_EQ(Snapshot(scratch_ / "game"), exported);
  EXPECT_EQ(fs::last_write_time(scratch_ / "out/a/a.puppet"), made);
}

TEST_F(Build, AnimateTakesASheetAndItsOverrides) {
  AddKnight("a", 64);
  const Picture cell = ReadPicture(scratch_ / "a.png");
  WriteFile(scratch_ / "sheet.png", EncodePngStrip(std::array{cell, cell}));
  fs::create_directories(scratch_ / "out/overrides/wlak");
  const std::string command =
      fmt::format("animate sheet.png --grid {}x{} ", cell.cols, cell.rows);
  const Finished run = Gambol(command + "--state walk --fps 5 --play once");
  EXPECT_THAT(run.err, HasSubstr("overrides/wlak is not used"));
  EXPECT_EQ(Sidecar("", "walk")["delay_ms"], 200);
  EXPECT_EQ(Sidecar("", "walk")["loop"], false);
  EXPECT_EQ(Gambol(command + "--state overrides").status, 1);
  EXPECT_EQ(Gambol(command + "--style heavy").status, 2);
}

TEST_F(Build, AClipsRepaintedFrameReachesItsStrip) {
  for (int i = 0; i < 40; ++i) {
    ReplaceFile(scratch_ / fmt::format("frames/{}.png", i),
                EncodePng(Walker().Draw(i / 18.0)));
  }
  ASSERT_EQ(Gambol("animate frames --state walk").status, 0);
  const cv::Vec4b magenta(255, 0, 255, 255);
  Picture frame = ReadPicture(scratch_ / "out/walk/cycle/frame-002.png");
  frame({77, 90, 6, 6}) = magenta;
  ReplaceFile(scratch_ / "out/overrides/walk/frame-002.png", EncodePng(frame));
  EXPECT_THAT(Gambol("animate frames --state walk").err,
              Not(HasSubstr("has changed")));
  const Picture strip = ReadPicture(scratch_ / "out/walk/walk.strip.png");
  EXPECT_EQ(std::ranges::count(strip, magenta), 36);
}

// Python's jsonschema is the judge.
TEST_F(Build, AFilmedMoveTakesItsRepaintedFrame) {
  AddKnight("hero", 96);
  tables_ +=
      "[characters.hero.move.walk]\nroute = 'film'\nresolution = '480p'\n";
  WriteProject(kQuick);
  ASSERT_EQ(Gambol("build").status, 0);
  const Path ours = scratch_ / "out/hero/walk/cycle/frame-001.png";
  Picture repainted = ReadPicture(ours);
  repainted.setTo(cv::Vec4b(1, 2, 250, 255), Silhouette(repainted));
  fs::create_directories(scratch_ / "overrides/hero/walk");
  WriteFile(scratch_ / "overrides/hero/walk/frame-001.png",
            EncodePng(repainted));
  ASSERT_EQ(Gambol("build").status, 0);
  EXPECT_EQ(cv::norm(ReadPicture(ours), repainted, cv::NORM_INF), 0);
}

TEST_F(Build, SchemasAcceptWhatIsWrittenAndKnowEveryKey) {
  const Path docs = Path(GAMBOL_SOURCE_DIR) / "docs";
  const Json schema = Json::parse(Contents(docs / "project.schema.json"));
  for (const std::string_view key : CastWideKeys()) {
    EXPECT_TRUE(schema["properties"].contains(key)) << key;
  }
  AddKnight("a", 64);
  tables_ += "unheard_of = 1\n";
  WriteProject("");
  const std::string known = Gambol("build").err;
  const Json& keys = schema["$defs"]["character"]["properties"];
  const std::string list = known.substr(known.find("one of"));
  EXPECT_EQ(std::ranges::count(list, ',') + 1, keys.size());
  for (const auto& key : keys.items()) {
    EXPECT_THAT(list, HasSubstr(" " + key.key()));
  }

  const auto faults = [&](const char* name, const char* files) {
    return Shell(fmt::format("'{}/tests/support/validate' '{}' {}",
                             GAMBOL_SOURCE_DIR, (docs / name).string(), files));
  };
  EXPECT_THAT(faults("project.schema.json", "gambol.toml"),
              HasSubstr("unheard_of"));
  Shell("rm gambol.toml; $gambol init; $gambol build; $gambol rig a.png");
  EXPECT_EQ(faults("project.schema.json", "gambol.toml"), "");
  EXPECT_EQ(faults("sidecar.schema.json", "out/a/*/*.strip.json"), "");
  EXPECT_EQ(faults("cut.schema.json", "a.cut.json"), "");

  const Json clip = Json::parse(Contents(docs / "clip.schema.json"));
  WriteFile(scratch_ / "b.clip.json", R"({"sway": {"regions": [[1, 2]]}})");
  EXPECT_THAT(faults("clip.schema.json", "b.clip.json"),
              HasSubstr("too short"));
  WriteFile(scratch_ / "b.clip.json", R"({"unheard_of": 1})");
  const std::string refusal =
      Shell("mkdir b; cp out/a/walk/cycle/* b; $gambol animate b 2>&1 || true");
  const std::string read = refusal.substr(refusal.find("one of"));
  EXPECT_EQ(std::ranges::count(read, ',') + 1, clip["properties"].size());
  for (const auto& key : clip["properties"].items()) {
    EXPECT_THAT(read, HasSubstr(" " + key.key()));
  }
}

TEST(Manual, BashCompletesCommandsFlagsAndChoices) {
  const Scratch scratch;
  WriteFile(scratch / "script",
            RunGambol(scratch.path(), "manual bash").out + R"(
offers() {
  COMP_WORDS=(gambol "$@"); COMP_CWORD=$#
  _gambol gambol "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  echo "${COMPREPLY[*]}"
}
offers bui; offers build --sh; offers animate --facing ''; offers animate he
)");
  EXPECT_EQ(OutputOf(fmt::format("bash '{}'", (scratch / "script").string())),
            "build\n--shard\nleft right\n\n");
}

}  // namespace
}  // namespace gambol
