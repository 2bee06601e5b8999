#include "export/export.h"

#include <opencv2/imgproc.hpp>

#include "core/file_list.h"
#include "core/parallel.h"
#include "core/read_json.h"
#include "media/read_picture.h"
#include "support/blocks.h"
#include "support/program.h"

namespace gambol {
namespace {

using testing::HasSubstr;

const cv::Size kCell{60, 50};
const cv::Point kPivot{30, 48};

// Placed by its anchor in the cell that both moves need.
Picture Cell(const Animation& move, int frame) {
  return Crop(move.frame(frame), {cv::Point(move.anchor) - kPivot, kCell});
}

class Exporting : public testing::Test {
 public:
  Exporting() {
    walk.ground_speed = 50;
    walk.events = {{.frame = 1, .name = "a \"step\"\n"}};
    jump.loop = false;
    jump.durations = {0.1, 0.3, 0.05};
    jump.combat.hitboxes = {{1, {20, 10, 8, 6}}};
    Store(walk, hero);
    Store(jump, hero, Json::parse(R"({"root_motion": {"ground_y": 48, "air": [],
      "contacts": [],
      "root": [[10, 30], [10, 10], [12, 30]]}})"));
  }

  void Run(const ExportOptions& options) const { Export(hero, out, options); }

  const Scratch scratch;
  const Path hero = scratch / "hero";
  const Path out = scratch / "out";
  Animation walk = Blocks("walk", {45, 32}, 4);
  Animation jump = Blocks("jump", {30, 50}, 3);
};

TEST_F(Exporting, MeasuresFromThePivotAtTheExportsScale) {
  Run({.targets = {"pixi"}, .scale = 2});
  const Json data = ReadJsonObject(out / "hero.pixi.moves.json");
  EXPECT_EQ(data["cell"], Json({120, 100}));
  EXPECT_EQ(data["pivot"], Json({60, 96}));
  EXPECT_EQ(data["moves"]["walk"]["velocity"], Json({100, 0}));
  EXPECT_EQ(data["moves"]["walk"]["durations_ms"], Json({42, 41, 42, 42}));
  const Json& jumping = data["moves"]["jump"];
  EXPECT_EQ(jumping["hitboxes"][0],
            Json::parse(R"({"frame":1,"x":20,"y":-76,"w":16,"h":12})"));
  EXPECT_EQ(jumping["root_motion"]["root"][1], Json({0, -76}));
  EXPECT_EQ(jumping["root_motion"]["ground_y"], 0);
}

TEST_F(Exporting, AHeldFrameKeepsItsTimeAsGodotAndUnityCountIt) {
  Run({.targets = {"godot", "unity"}});
  const auto numbers_after = [](const std::string& text,
                                const std::string& key) {
    std::vector<double> numbers;
    for (auto at = text.find(key); at != std::string::npos;
         at = text.find(key, at + 1)) {
      numbers.push_back(std::stod(text.substr(at + key.size())));
    }
    return numbers;
  };
  // In Godot a frame lasts its duration over the animation's speed.
  const std::string frames = Contents(out / "hero.godot.tres");
  const std::vector<double> durations = numbers_after(frames, "\"duration\": ");
  const double speed = numbers_after(frames, "\"speed\": ").back();
  ASSERT_EQ(durations.size(), 4 + 3);
  for (int i = 0; i < 3; ++i) {
    EXPECT_NEAR(durations[4 + i] / speed, jump.durations[i], 1e-3);
  }
  // In Unity it lasts until the next key, or the clip's end.
  const std::string clip = Contents(out / "hero.unity.jump.anim");
  const std::vector<double> keys = numbers_after(clip, "- time: ");
  EXPECT_NEAR(keys.at(1), 0.1, 1e-3);
  EXPECT_NEAR(keys.at(2), 0.4, 1e-3);
  EXPECT_NEAR(numbers_after(clip, "m_StopTime: ").at(0), 0.45, 1e-3);
}

TEST_F(Exporting, WritesWholeCellsThatFfmpegReads) {
  Run({.targets = {"grid", "apng", "mp4", "webm"}});
  const Picture sheet = ReadPicture(out / "hero.grid.png");
  const auto apng = ReadWithFfmpeg(out / "hero.apng.jump.png", kCell);
  ASSERT_EQ(apng.size(), 3);
  for (int i = 0; i < 3; ++i) {
    EXPECT_EQ(WorstDifference(apng[i], Cell(jump, i)), 0);
    EXPECT_EQ(WorstDifference(sheet({{60 * i, 50}, kCell}), Cell(jump, i)), 0);
  }
  EXPECT_EQ(ReadJsonObject(out / "hero.grid.json")["moves"]["jump"]["first"],
            4);
  EXPECT_EQ(OutputOf(fmt::format("ffprobe -v error -show_entries "
                                 "packet=duration_time -of csv=p=0 '{}'",
                                 (out / "hero.apng.jump.png").string())),
            "0.100000\n0.300000\n0.050000\n");
  EXPECT_EQ(ReadWithFfmpeg(out / "hero.mp4.walk.mp4", kCell).size(), 4);
  EXPECT_EQ(ReadWithFfmpeg(out / "hero.webm.jump.webm", kCell).size(), 3);
}

TEST_F(Exporting, GivesUnityRectanglesAndPivotsWithYUp) {
  Run({.targets = {"unity"}});
  const Picture page = ReadPicture(out / "hero.unity.png");
  const std::string meta = Contents(out / "hero.unity.png.meta");
  std::size_t at = meta.find("name: \"hero_jump_01\"");
  const auto next = [&](const std::string& key) {
    at = meta.find(key, at) + key.size();
    return meta.substr(at, meta.find('\n', at) - at);
  };
  cv::Rect box{std::stoi(next("x: ")), std::stoi(next("y: ")),
               std::stoi(next("width: ")), std::stoi(next("height: "))};
  box.y = page.rows - box.br().y;
  const cv::Point pivot{cvRound(std::stod(next("x: ")) * box.width),
                        cvRound((1 - std::stod(next("y: "))) * box.height)};
  EXPECT_EQ(
      WorstDifference(Crop(page(box), {pivot - kPivot, kCell}), Cell(jump, 1)),
      0);
  EXPECT_THAT(
      Contents(out / "hero.unity.jump.anim"),
      HasSubstr("time: 0.100000\n      value: {fileID: " +
                next("internalID: ") + ", guid: " + meta.substr(27, 32)));
  EXPECT_THAT(Contents(out / "hero.unity.walk.anim"),
              HasSubstr(R"(data: "a \"step\"\n")"));
}

TEST_F(Exporting, KeepsIdsAndTheUsersFilesAndDropsAMoveThatHasGone) {
  const ExportOptions options{.targets = {"godot", "unity"}};
  Run(options);
  const auto before = Snapshot(out);
  const Path moved = scratch / "moved";
  std::filesystem::rename(out, moved);
  Export(hero, moved, options);
  EXPECT_EQ(Snapshot(moved), before);

  WriteFile(moved / "hero.godot.level.tscn", "mine");
  std::filesystem::remove_all(hero / "jump");
  Export(hero, moved, {.targets = {"unity"}});
  Export(hero, moved, {.targets = {"godot"}});
  EXPECT_EQ(Contents(moved / "hero.godot.level.tscn"), "mine");
  EXPECT_TRUE(exists(moved / "hero.unity.walk.anim"));
  EXPECT_FALSE(exists(moved / "hero.unity.jump.anim"));
}

TEST_F(Exporting, ChangesNothingIfAUsersFileIsInTheWay) {
  std::filesystem::create_directory(out);
  WriteFile(out / "hero.godot.tscn", "mine");
  const auto before = Snapshot(out);
  EXPECT_THAT([&] { Run({.targets = {"pixi", "godot"}}); },
              Refuses("was not written by gambol"));
  EXPECT_EQ(Snapshot(out), before);
}

TEST_F(Exporting, LetsManyCharactersShareAFolderAtOnce) {
  ParallelFor(16, [&](int i) {
    Run({.targets = {"pixi"}, .name = fmt::format("../<b>é {}", i)});
  });
  EXPECT_EQ(OwnFilesIn(out).size(), 3 * 16);
  EXPECT_TRUE(exists(out / "____b_é_7.pixi.json"));
}

TEST_F(Exporting, IsTheSameAtOneThreadAndAtMany) {
  const ExportOptions options{.targets = {"phaser", "mp4", "webm"}};
  WithThreads(1, [&] { Run(options); });
  const auto alone = Snapshot(out);
  WithThreads(4, [&] { Run(options); });
  EXPECT_EQ(Snapshot(out), alone);
}

TEST_F(Exporting, ScalesPixelArtOnlyByWholeNumbers) {
  const Animation art = Blocks("idle", {12, 12}, 2, 255);
  Store(art, scratch / "art");
  const auto at = [&](double scale) {
    Export(scratch / "art", out, {.targets = {"grid"}, .scale = scale});
  };
  EXPECT_THAT([&] { at(1.5); }, Refuses("whole number"));
  at(3);
  Picture expected;
  cv::resize(Crop(art.frame(0), {-4, 0, 16, 12}), expected, {}, 3, 3,
             cv::INTER_NEAREST);
  EXPECT_EQ(WorstDifference(ReadPicture(out / "art.grid.png").colRange(0, 48),
                            expected),
            0);
}

TEST_F(Exporting, RefusesWhatCannotBeMade) {
  EXPECT_THAT([&] { Run({.targets = {"spine"}}); }, Refuses("export sprites"));
  EXPECT_THAT([&] { Run({.targets = {"flash"}}); }, Refuses("choose from"));
  EXPECT_THAT([&] { Run({.targets = {"grid"}, .demo = true}); },
              Refuses("has a demo"));
  EXPECT_THAT([&] { Export(out, out, {.targets = {"grid"}}); },
              Refuses("holds no moves"));
}

}  // namespace
}  // namespace gambol
