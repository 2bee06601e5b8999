#include "sprite/drawn_moves.h"

#include "media/png.h"
#include "sprite/mirror.h"
#include "support/layered_files.h"
#include "support/read_back.h"
#include "support/stored.h"

namespace gambol {
namespace {

using testing::ElementsAre;

const cv::Size kCell(12, 16);

// Noise with soft alpha, standing on row 14.
Picture Drawing(int number) {
  Picture cell = Picture::zeros(kCell);
  cv::RNG(number + 1).fill(cell({2, 4, 7, 10}), cv::RNG::UNIFORM, 20, 256);
  return cell;
}

// Each row has as many drawings as given, numbered across the whole sheet.
Path SaveSheet(const Path& path, int columns, const std::vector<int>& rows) {
  Picture sheet = Picture::zeros(kCell.height * static_cast<int>(rows.size()),
                                 kCell.width * columns);
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int i = 0; i < rows[row]; ++i) {
      Drawing(row * columns + i)
          .copyTo(sheet({{i * kCell.width, row * kCell.height}, kCell}));
    }
  }
  WriteFile(path, EncodePng(sheet));
  return path;
}

TEST(DrawnMoves, TakesASheetsRowsWithTheirPixelsUnchanged) {
  const Scratch scratch;
  const auto moves =
      ReadDrawnMoves(SaveSheet(scratch / "a.png", 3, {3, 2}),
                     {.grid = kCell, .states = {"walk", "Attack"}});
  ASSERT_EQ(moves.size(), 2);
  EXPECT_EQ(moves[1].frame_count, 2);
  EXPECT_EQ(WorstDifference(moves[1].frame(1), Drawing(4)), 0);
  EXPECT_TRUE(moves[0].loop);
  EXPECT_FALSE(moves[1].loop);
  EXPECT_EQ(moves[1].anchor, cv::Point2d(6, 14));
  EXPECT_EQ(moves[1].body_height, 10);
}

TEST(DrawnMoves, RefusesAGridThatDoesNotFit) {
  const Scratch scratch;
  const Path sheet = SaveSheet(scratch / "a.png", 3, {3, 2});
  const auto reading = [&](const DrawnOptions& options) {
    return [=] { (void)ReadDrawnMoves(sheet, options); };
  };
  EXPECT_THAT(reading({.grid = cv::Size(10, 16)}),
              Refuses("a.png is 36x32 px, which cells of 10x16 do not divide"));
  EXPECT_THAT(reading({.grid = cv::Size(3, 2)}), Refuses("give 12x16"));
  EXPECT_THAT(reading({.grid = kCell, .states = {"a", "b", "c"}}),
              Refuses("has 2 rows"));
  EXPECT_THAT(reading({.grid = kCell, .states = {"../a"}}),
              Refuses("no slash"));
}

TEST(DrawnMoves, TakesAStripWithAShortSidecarOrWithOurs) {
  const Scratch scratch;
  const Path strip = SaveSheet(scratch / "dash.strip.png", 4, {4});
  WriteFile(
      scratch / "dash.strip.json",
      R"({"frames": 4, "w": 12, "h": 16, "delay_ms": 50, "anchor": [3, 15],
                "ground_speed": 30, "events": [{"frame": 2, "name": "hit"}]})");
  const Json first =
      StoreLoop(ReadDrawnMoves(strip, {}).front(), scratch / "out");
  const Animation again =
      ReadDrawnMoves(scratch / "out/dash.strip.json", {}).front();
  EXPECT_EQ(again.state, "dash");
  EXPECT_EQ(again.fps, 20);
  EXPECT_EQ(again.ground_speed, 30);
  EXPECT_EQ(again.events.at(0).frame, 2);
  EXPECT_EQ(WorstDifference(again.frame(3), Drawing(3)), 0);
  EXPECT_EQ(Mirrored(again).anchor, cv::Point2d(9, 15));
  EXPECT_EQ(Mirrored(again).frame(0)(5, 9), Drawing(0)(5, 2));

  SaveSheet(strip, 5, {5});
  EXPECT_THAT([&] { (void)ReadDrawnMoves(strip, {}); },
              Refuses("gives 4 cells"));
}

TEST(DrawnMoves, PlaysAsepriteTagsInTheirDirectionAndTime) {
  const Scratch scratch;
  AsepriteWriter file{kCell};
  for (int frame = 0; frame < 3; ++frame) {
    file.Frame(100 * (frame + 1));
    if (frame == 0) file.Layer("ink");
    file.Cel(0, {}, Drawing(frame));
  }
  file.Frame(50);
  file.LinkedCel(0, {}, 1);
  file.Tag("Idle", 0, 2, /*direction=*/2);
  file.Tag("death", 2, 3, /*direction=*/1);
  WriteFile(scratch / "a.aseprite", file.Bytes());
  ASSERT_TRUE(HoldsDrawnMoves(scratch / "a.aseprite"));

  const auto moves = ReadDrawnMoves(scratch / "a.aseprite", {});
  ASSERT_EQ(moves.size(), 2);
  EXPECT_EQ(moves[0].state, "idle");
  EXPECT_THAT(moves[0].durations, ElementsAre(0.1, 0.2, 0.3, 0.2));
  EXPECT_EQ(WorstDifference(moves[1].frame(0), Drawing(1)), 0);
  EXPECT_EQ(WorstDifference(moves[1].frame(1), Drawing(2)), 0);
  EXPECT_THAT(
      [&] {
        (void)ReadDrawnMoves(scratch / "a.aseprite", {.states = {"run"}});
      },
      Refuses("choose from idle, death"));
}

}  // namespace
}  // namespace gambol
