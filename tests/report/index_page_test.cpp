#include "report/index_page.h"

#include <opencv2/imgproc.hpp>

#include <unistd.h>

#include "support/read_back.h"
#include "support/stored.h"

namespace gambol {
namespace {

using testing::HasSubstr;
using testing::Not;

// Four cells a second: a square that is red in the first, and greener in each.
void WriteSquares(const Path& folder, const std::string& state,
                  const std::vector<double>& durations = {}) {
  StoreLoop({.state = state,
             .size = {40, 40},
             .frame_count = 4,
             .frame =
                 [](int i) {
                   Picture cell = Picture::zeros(40, 40);
                   cell({10, 10, 20, 20}) = cv::Vec4b(255, 60 * i, 0, 255);
                   return cell;
                 },
             .fps = 4,
             .durations = durations,
             .anchor = {20, 30},
             .body_height = 20,
             .ground_speed = 12},
            folder / state);
}

// The page as Chromium shows it that long after it opens.
Picture Screenshot(const Path& page, double seconds) {
  const Path folder = page.parent_path();
  WriteFile(
      folder / "held.html",
      Contents(page) + fmt::format("<style>.steps{{animation-delay:-{}s;"
                                   "animation-play-state:paused}}</style>",
                                   seconds));
  OutputOf(fmt::format(
      "cd '{}' && chromium --headless --disable-background-networking {} "
      "--user-data-dir=.profile --window-size=600,900 --screenshot=shot.png "
      "held.html 2>&1",
      folder.string(), geteuid() == 0 ? "--no-sandbox" : ""));
  return ReadWithFfmpeg(folder / "shot.png", {600, 900}).at(0);
}

cv::Rect SquareOf(const Picture& shot, int cell) {
  const cv::Scalar colour(255, 60 * cell, 0, 255);
  Mask square;
  cv::inRange(shot, colour, colour, square);
  return cv::boundingRect(square);
}

TEST(WriteIndexPage, ListsEarlierLoopsInTheUsualOrderAndSkipsOtherFiles) {
  const Scratch scratch;
  WriteSquares(scratch.path(), "run");
  WriteIndexPage(scratch.path());
  WriteSquares(scratch.path(), "walk");
  WriteFile(scratch / "mine.strip.json", R"({"w": "wide"})");
  const std::string page = Contents(WriteIndexPage(scratch.path()));
  EXPECT_LT(page.find("walk/walk.strip.png"), page.find("run/run.strip.png"));
  EXPECT_THAT(page, HasSubstr("run/run.gif"));
  EXPECT_THAT(page, Not(HasSubstr("mine")));
}

TEST(WriteIndexPage, NamesStayText) {
  const Scratch scratch;
  WriteSquares(scratch.path(), "<b> \"é\" #1");
  const std::string page = Contents(WriteIndexPage(scratch.path(), "<i>"));
  EXPECT_THAT(page, Not(HasSubstr("<b>")));
  EXPECT_THAT(page, Not(HasSubstr("<i>")));
  EXPECT_THAT(page, HasSubstr("/%3Cb%3E%20%22%C3%A9%22%20%231.gif"));
}

TEST(WriteIndexPage, NeverReplacesSomeoneElsesPage) {
  const Scratch scratch;
  WriteFile(scratch / "index.html", "<h1>My game</h1>");
  EXPECT_THAT([&] { WriteIndexPage(scratch.path()); },
              Refuses("not written by gambol"));
  EXPECT_THAT([&] { CheckIndexPage(scratch / "index.html"); },
              Refuses("is a file"));
  EXPECT_EQ(Contents(scratch / "index.html"), "<h1>My game</h1>");
}

TEST(SlowIndexPage, ABrowserStepsTheCellsAndTheGroundTogether) {
  const Scratch scratch;
  WriteSquares(scratch.path(), "é & #1");
  const Path page = WriteIndexPage(scratch.path());
  const Picture early = Screenshot(page, 0.01);
  const Picture later = Screenshot(page, 0.26);
  EXPECT_EQ(WorstDifference(early, Screenshot(page, 0.24)), 0);
  const cv::Rect square = SquareOf(early, 0);
  ASSERT_GT(square.width, 100);
  EXPECT_EQ(SquareOf(later, 1), square);

  // In one cell the ground goes back 3 px, of the square's 20.
  const cv::Rect ground(square.x, square.br().y + 4, square.width, 1);
  const cv::Point back(cvRound(square.width * 3 / 20.0), 0);
  const double moved =
      cv::norm(early(ground), later(ground - back), cv::NORM_L1);
  EXPECT_LT(moved, 0.1 * cv::norm(early(ground), later(ground), cv::NORM_L1));
}

TEST(SlowIndexPage, ABrowserHoldsEachCellForItsOwnTime) {
  const Scratch scratch;
  WriteSquares(scratch.path(), "walk", {0.1, 0.7, 0.1, 0.1});
  const Path page = WriteIndexPage(scratch.path());
  for (const auto& [seconds, cell] :
       {std::pair(0.11, 1), {0.79, 1}, {0.81, 2}, {0.99, 3}}) {
    EXPECT_GT(SquareOf(Screenshot(page, seconds), cell).width, 100) << seconds;
  }
}

}  // namespace
}  // namespace gambol
