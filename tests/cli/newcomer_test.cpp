#include <string>
#include <utility>
#include <vector>

#include "core/read_json.h"
#include "media/png.h"
#include "support/program.h"
#include "support/walker.h"

// What someone types before they have read the manual.

namespace gambol {
namespace {

using testing::HasSubstr;
using testing::Not;

class Newcomer : public testing::Test {
 protected:
  Newcomer() {
    WriteFile(scratch / "hero.png", EncodePng(Walker().Draw(0)));
    WriteFile(scratch / "twin.png", EncodePng(Walker().Draw(0.5)));
  }

  Finished Run(const std::string& arguments) {
    return RunGambol(scratch.path(), arguments);
  }

  Scratch scratch;
};

TEST_F(Newcomer, IsToldWhatAStrayWordShouldHaveBeen) {
  const std::vector<std::pair<std::string, std::string>> slips = {
      {"hero.png", "gambol animate hero.png"},
      {"anmate hero.png", "did you mean animate?"},
      {"animate hero.png --out x", "did you mean --out-dir?"},
      {"animate hero.png -o x", "did you mean --out-dir?"},
      {"animate hero.png --stat=walk", "did you mean --state?"},
      {"export out --too godot", "did you mean --to?"},
      {"animate hero.png --xylophone", "has no flag --xylophone\n"},
      {"build hero.png", "use gambol animate"},
      {"animate gambol.toml", "use gambol build"},
      {"animate hero.png --body-height 96px", "not a number from 16 to"},
      {"animate hero.png twin.png", "gambol init"},
      {"animate hero.png --state walk run", "no place for \"run\""}};
  for (const auto& [typed, advice] : slips) {
    const Finished run = Run(typed);
    EXPECT_EQ(run.status, 2) << typed;
    EXPECT_THAT(run.err, HasSubstr(advice));
  }
}

TEST_F(Newcomer, MayAskForHelpAsACommand) {
  EXPECT_EQ(Run("help").out, Run("--help").out);
  EXPECT_THAT(Run("help build").out, HasSubstr("--dry-run"));
  EXPECT_THAT(Run("help animate").out, HasSubstr("--facing left|right "));
}

TEST_F(Newcomer, MayListMovesWithCommasAndCapitals) {
  ASSERT_EQ(Run("animate hero.png --frames 4 --state 'Walk, RUN'").status, 0);
  EXPECT_TRUE(std::filesystem::exists(scratch / "out/walk/walk.gif"));
  EXPECT_TRUE(std::filesystem::exists(scratch / "out/run/run.gif"));
}

TEST_F(Newcomer, IsWarnedOfPuttingTwoCharactersInOneFolder) {
  const std::string flags = ".png --frames 4 --state idle";
  const auto warning = HasSubstr("out held the moves of hero");
  EXPECT_THAT(Run("animate hero" + flags).err, Not(warning));
  EXPECT_THAT(Run("animate hero" + flags).err, Not(warning));
  EXPECT_THAT(Run("animate twin" + flags).err, warning);
}

TEST_F(Newcomer, GetsASwayThatIsTooStrongLoweredOrHeldAndIsTold) {
  const auto animate = [&](const std::string& sway) {
    WriteFile(scratch / "hero.cut.json", R"({"sway": {)" + sway + "}}");
    return Run("animate hero.png --frames 8 --state run");
  };
  const auto record = [&] {
    return ReadJsonObject(scratch / "out/run/run.strip.json")["soft_motion"];
  };
  const std::string strong = R"("regions": [[80, 95, 25, 25]], "gain": 100)";
  EXPECT_THAT(animate(strong).err, HasSubstr("in the run, the region"));
  EXPECT_GT(record()["reach_px"], 1);
  EXPECT_GT(record()["least_area"], 0);
  EXPECT_THAT(animate(R"("regions": [[80, 95, 1, 1]])").err,
              HasSubstr("held still"));
  EXPECT_EQ(record()["reach_px"], 0);
  EXPECT_EQ(animate(strong + R"(, "on_fold": "refuse")").status, 1);
}

TEST_F(Newcomer, IsToldWhichArtInitLeftOutAndMayListEnginesWithCommas) {
  std::filesystem::create_directories(scratch / "foes");
  std::filesystem::create_directories(scratch / "sounds");
  std::filesystem::rename(scratch / "twin.png", scratch / "foes/twin.png");
  for (const char* name : {"bat.svg", "hero.kra", "sounds/step.wav"}) {
    WriteFile(scratch / name, "x");
  }
  const Finished init = Run("init --json --to godot,Phaser");
  EXPECT_THAT(Json::parse(init.out)["warnings"].get<std::vector<std::string>>(),
              testing::ElementsAre(HasSubstr("bat.svg is left out"),
                                   HasSubstr("in foes/ are left out")));
  EXPECT_THAT(Contents(scratch / "gambol.toml"),
              HasSubstr(R"(to = ["godot", "phaser"])"));
}

}  // namespace
}  // namespace gambol
