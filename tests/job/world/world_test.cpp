#include <gmock/gmock.h>
#include <malloc.h>

#include <string>

#include "core/names.h"
#include "job/world/make_world.h"
#include "support/plains.h"
#include "support/scratch.h"

namespace gambol {
namespace {

// Its creature's errand is on line 9.
std::string OneCreature(const std::string& errand) {
  std::string colours;
  for (const std::string_view name : kPigmentNames) {
    colours += (colours.empty() ? "" : ", ") + std::string(name) + "='#A0b0c0'";
  }
  return "[[country]]\nname = 'Here'\ncolours = {" + colours +
         "}\nlandmarks = [{kind = 'door', at = 900}]\n"
         "[[creature]]\nname = 'Old Fox'\npicture = '" +
         Example("fox.png").string() + "'\nerrand = ['wait 1',\n'" + errand +
         "']\n";
}

WorldSource Read(const std::string& text) {
  const Scratch scratch;
  WriteFile(scratch / "world.toml", text);
  return ReadWorldToml(scratch / "world.toml");
}

TEST(WorldToml, ReadsAChoreHoweverItIsSpaced) {
  const Chore chore =
      Read(OneCreature(" Go to  FURTHEST locked door within 2.5"))
          .plan.cast.at(0)
          .errand.at(1);
  EXPECT_EQ(chore.verb, Verb::kGo);
  EXPECT_EQ(chore.choosing, Choosing::kFurthest);
  EXPECT_EQ(chore.goal, GoalKind::kLockedDoor);
  EXPECT_EQ(chore.amount, 2.5);
}

TEST(WorldToml, NamesTheLineAndCauseOfAMistake) {
  const std::pair<std::string, std::string> mistakes[]{
      {"dance 3", "a verb"},
      {"go nearest moon", "has \"moon\""},
      {"go nearest doorway", "needs a doorway"},
      {"go old fox", "to itself"},
      {"wait", "its seconds"},
      {"wait nan", "its seconds"},
      {"say call twice", "nothing more"},
      {"use 2", "nothing to use"},
      {"lift", "nobody to lift"}};
  for (const auto& mistake : mistakes) {
    const auto read = [&] { return Read(OneCreature(mistake.first)); };
    EXPECT_THAT(read,
                testing::AllOf(Refuses("line 9"), Refuses(mistake.second)));
  }
  EXPECT_THAT([] { return Read(OneCreature("turn") + "hieght = 300"); },
              testing::AllOf(Refuses("line 10"), Refuses("height")));
}

TEST(WorldToml, RefusesANewerVersion) {
  EXPECT_NO_THROW(Read("version = 1\n" + OneCreature("turn")));
  EXPECT_THAT([] { return Read("version = 2\n" + OneCreature("turn")); },
              Refuses("newer"));
}

TEST(SlowWorld, AnHourOnEachOfTwentySeeds) {
  const Scratch scratch;
  const WorldPlan own =
      MakeWorld(ReadWorldToml(WriteOwnWorld(scratch.path())), IgnoreProgress)
          .plan;
  ASSERT_EQ(own.cast.size(), 21);
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    SCOPED_TRACE(seed);
    WorldPlan plan = own;
    plan.seed = seed;
    const Land land(plan.countries);
    Society society(plan, land);
    Inspector inspector(society);
    for (std::size_t deed = 0; deed < kDeedNames.size(); ++deed) {
      inspector.deeds[static_cast<Deed>(deed)] = 0;
    }
    inspector.Look();
    const std::size_t memory = mallinfo2().uordblks;
    while (society.ticks() < 3600 * kTicksASecond) {
      society.Tick(kNowhere);
      inspector.Look();
    }
    EXPECT_EQ(mallinfo2().uordblks, memory);
    EXPECT_GE(inspector.FewestErrands(), 1);
    EXPECT_LT(inspector.furthest_slide, 0.05);
    EXPECT_LT(inspector.longest_inside, 2);
    EXPECT_LT(inspector.longest_stuck, 15);
    for (const auto& [deed, count] : inspector.deeds) {
      EXPECT_TRUE(count > 0 || deed == Deed::kGivesUp)
          << NameOf(deed, kDeedNames);
    }
  }
}

TEST(WorldToml, FindsAPictureWhosePathWasTypedOnWindows) {
  std::string text = OneCreature("wait 1");
  text[text.rfind('/')] = '\\';
  EXPECT_THAT(Read(text).pictures, testing::ElementsAre(Example("fox.png")));
}

}  // namespace
}  // namespace gambol
