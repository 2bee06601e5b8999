#include <gmock/gmock.h>

#include <string>

#include "support/program.h"

namespace gambol {
namespace {

using testing::HasSubstr;

std::string WithAFox(const std::string& flags) {
  return "world '" + Example("fox.png").string() + "' --alone " + flags;
}

TEST(WorldCommand, FilmsTheSameClipAndLogAtAnyNumberOfThreads) {
  const Scratch scratch;
  for (const std::string threads : {"1", "4"}) {
    const Finished run = RunGambol(
        scratch.path(),
        WithAFox(fmt::format(
            "--record {0}.mp4 --log {0}.log --threads {0} --start 30 "
            "--seconds 1 --fps 6 --width 320 --height 200 --follow Fox",
            threads)));
    ASSERT_EQ(run.status, 0) << run.err;
  }
  EXPECT_EQ(Snapshot(scratch.path()).size(), 4);
  EXPECT_THAT(Contents(scratch / "1.log"),
              HasSubstr(R"("event":"says","who":"fox","kind":"question")"));
  EXPECT_EQ(Contents(scratch / "1.log"), Contents(scratch / "4.log"));
  const auto one = ReadWithFfmpeg(scratch / "1.mp4", {320, 200});
  const auto four = ReadWithFfmpeg(scratch / "4.mp4", {320, 200});
  ASSERT_EQ(one.size(), 6);
  EXPECT_EQ(WorstDifference(one.back(), four.at(5)), 0);
  EXPECT_GT(WorstDifference(one.front(), one.back()), 50);
}

TEST(WorldCommand, ACopyOfTheWorldCanBeRepaintedAndIsNeverReplaced) {
  const Scratch scratch;
  ASSERT_EQ(RunGambol(scratch.path(), "world --init mine").status, 0);
  std::string text = Contents(scratch / "mine/world.toml");
  text.replace(text.find("sky = \"#") + 8, 6, "ff0000");
  WriteFile(scratch / "mine/world.toml", text);
  EXPECT_THAT(RunGambol(scratch.path(), "world --init mine").err,
              HasSubstr("not empty"));
  ASSERT_EQ(RunGambol(scratch.path(),
                      "world mine/world.toml --alone --record "
                      "still.png --width 200 --height 400")
                .status,
            0);
  const Picture still = ReadWithFfmpeg(scratch / "still.png", {200, 400}).at(0);
  const cv::Scalar sky = cv::mean(still.rowRange(0, 40));
  EXPECT_GT(sky[0], sky[2] + 120);
}

TEST(WorldCommand, AShellInTheEmptyFolderSeesTheCopy) {
  const Scratch scratch;
  EXPECT_EQ(
      OutputOf(fmt::format("cd '{}' && '{}' world --init . >/dev/null && ls -A",
                           scratch.path().string(), GAMBOL_PROGRAM)),
      "cast\nworld.toml\n");
}

TEST(WorldCommand, RefusesWhatItCouldNotDo) {
  const Scratch scratch;
  std::filesystem::copy(Example("fox.png"), scratch / "fox.png");
  const auto run = [&](const std::string& flags) {
    return RunGambol(scratch.path(), "world fox.png --alone " + flags);
  };
  EXPECT_EQ(run("--record fox.png").status, 1);
  EXPECT_EQ(run("--record fox.gif").status, 2);
  EXPECT_EQ(run("--log a.log --fps 10").status, 2);
  EXPECT_THAT(run("--record a.mp4 --follow hen").err,
              HasSubstr("choose from fox"));
  EXPECT_EQ(Snapshot(scratch.path()).size(), 1);
}

TEST(WorldCommand, NeverRecordsOverThePictureOfACutFile) {
  const Scratch scratch;
  std::filesystem::copy(Example("fox.png"), scratch / "fox.png");
  WriteFile(scratch / "fox.cut.json", "{}");
  EXPECT_THAT(
      RunGambol(scratch.path(), "world fox.cut.json --alone --record fox.png")
          .err,
      HasSubstr("replace the input"));
}

}  // namespace
}  // namespace gambol
