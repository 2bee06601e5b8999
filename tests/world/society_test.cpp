#include "world/society.h"

#include <gmock/gmock.h>

#include <tuple>

#include "support/plains.h"
#include "world/plain.h"
#include "world/world_file.h"

namespace gambol {
namespace {

using enum Verb;

constexpr Chore kStand{.verb = kWait, .amount = 1000};
constexpr Chore kCross{.verb = kGo, .goal = GoalKind::kFarEnd};

constexpr Chore Saying(Speech speech) {
  return {.verb = kSay, .which = static_cast<int>(speech)};
}

constexpr Chore GoTo(Choosing choosing, GoalKind goal) {
  return {.verb = kGo, .choosing = choosing, .goal = goal};
}

struct History {
  explicit History(WorldPlan its_plan) : plan(std::move(its_plan)) {}

  void Pass(int seconds) {
    for (int tick = 0; tick < seconds * kTicksASecond; ++tick) {
      society.Tick(kNowhere);
      inspector.Look();
      for (const Happening& one : society.happenings()) all.push_back(one);
    }
  }

  [[nodiscard]] std::vector<Happening> Of(Deed deed) const {
    std::vector<Happening> found = all;
    std::erase_if(found,
                  [&](const Happening& one) { return one.deed != deed; });
    return found;
  }

  WorldPlan plan;
  Land land{plan.countries};
  Society society{plan, land};
  Inspector inspector{society};
  std::vector<Happening> all;
};

WorldPlan Crowd() {
  WorldPlan plan = BarePlain(6000);
  for (int who = 0; who < 8; ++who) {
    Role& role = AddRole(plan, 600 + 650.0F * who,
                         {{.verb = kGo},
                          Saying(Speech::kQuestion),
                          GoTo(Choosing::kAny, GoalKind::kCreature)});
    role.figurine = who % 2;
    role.height = who % 2 == 0 ? 500 : 220;
  }
  return plan;
}

TEST(Society, ACrowdKeepsItsSpaceAndItsFooting) {
  History history(Crowd());
  history.Pass(240);
  EXPECT_GE(history.inspector.FewestErrands(), 3);
  EXPECT_LT(history.inspector.furthest_slide, 0.05);
  EXPECT_LT(history.inspector.longest_inside, 3);
  EXPECT_LT(history.inspector.longest_stuck, 10);
}

TEST(Society, TwoWhoMeetHeadOnPassOnEitherSide) {
  WorldPlan plan = BarePlain(4000);
  AddRole(plan, 600, {kCross, kStand});
  AddRole(plan, 3400, {kCross, kStand});
  History history(plan);
  for (const int who : {0, 1}) history.society.creature(who).lane = 2;
  const std::span<const Creature> pair = history.society.creatures();
  for (int tick = 0; tick < 30 * kTicksASecond; ++tick) {
    history.society.Tick(kNowhere);
    ASSERT_FALSE(Overlap(pair[0], pair[1])) << tick;
  }
  EXPECT_GT(pair[0].x, pair[1].x + 2000);
}

TEST(Society, TheFurthestDoorIsUnlockedAndOneShutsWhenAllAreOpen) {
  WorldPlan plan = BarePlain(4000);
  for (const float x : {1000.0F, 1800.0F, 3000.0F}) {
    plan.landmarks.push_back({LandmarkKind::kDoor, x, 200});
  }
  AddRole(plan, 1200,
          {GoTo(Choosing::kFurthest, GoalKind::kLockedDoor),
           {.verb = kUse, .amount = 1}});
  History history(plan);
  history.Pass(60);
  const std::vector<Happening> unlocked = history.Of(Deed::kUnlocks);
  ASSERT_GE(unlocked.size(), 4);
  EXPECT_EQ(unlocked[0].detail, 2);
  EXPECT_EQ(unlocked[1].detail, 0);
  EXPECT_EQ(unlocked[2].detail, 1);
  const Happening shut = history.Of(Deed::kShuts).at(0);
  EXPECT_GT(shut.tick, unlocked[2].tick);
  EXPECT_NE(shut.detail, 1);
  EXPECT_EQ(unlocked[3].detail, shut.detail);
}

TEST(Society, TheUsersOfTwoCloseLandmarksDoNotStandInOneAnother) {
  WorldPlan plan = BarePlain(4000);
  plan.landmarks = {{LandmarkKind::kDoor, 1800, 200},
                    {LandmarkKind::kPatch, 2100, 200}};
  AddRole(plan, 3000, {GoTo(Choosing::kNearest, GoalKind::kDoor), kStand});
  AddRole(plan, 1000, {GoTo(Choosing::kNearest, GoalKind::kPatch), kStand});
  History history(plan);
  history.Pass(30);
  const std::span<const Creature> pair = history.society.creatures();
  EXPECT_EQ(pair[0].chore + pair[1].chore, 2);
  EXPECT_FALSE(Overlap(pair[0], pair[1]));
}

TEST(Society, GreetingsWaitOutTheirCooldown) {
  WorldPlan plan = BarePlain(4000);
  AddRole(plan, 500, {kCross}).greeting_rest = 12;
  for (const float x : {1500.0F, 1900.0F, 2800.0F}) AddRole(plan, x, {kStand});
  History history(plan);
  history.Pass(120);
  const std::vector<Happening> greetings = history.Of(Deed::kGreets);
  ASSERT_GE(greetings.size(), 3);
  for (std::size_t i = 1; i < greetings.size(); ++i) {
    EXPECT_GE(greetings[i].tick - greetings[i - 1].tick, 12 * kTicksASecond);
  }
}

TEST(Society, TheNearestKinAnswersACallInTheCallersVoice) {
  WorldPlan plan = BarePlain(4000);
  AddRole(plan, 1000, {Saying(Speech::kCall), kStand}).voice = {1, 2, 3};
  AddRole(plan, 1400, {kStand}).country = 1;
  AddRole(plan, 2000, {kStand});
  AddRole(plan, 3000, {kStand});
  History history(plan);
  history.Pass(10);
  const std::vector<Happening> answers = history.Of(Deed::kAnswers);
  ASSERT_EQ(answers.size(), 1);
  EXPECT_EQ(answers[0].who, 2);
  EXPECT_EQ(history.society.sky().back().colour.blue, 3);
}

TEST(Society, TheSkyKeepsOnlyTheLatestUtterances) {
  WorldPlan plan = BarePlain(4000);
  AddRole(plan, 1000, {Saying(Speech::kDissent)});
  History history(plan);
  history.Pass(150);
  EXPECT_EQ(history.society.sky().size(), 74);
  EXPECT_GT(history.society.sky().front().said_at, 30 * kTicksASecond);
}

TEST(Society, ADoorwayLeadsToAnotherAndTheNarrowestRecessIsChosen) {
  WorldPlan plan = BarePlain(6000);
  plan.landmarks = {{LandmarkKind::kDoorway, 1000, 300},
                    {LandmarkKind::kDoorway, 5000, 300},
                    {LandmarkKind::kRecess, 4400, 300},
                    {LandmarkKind::kRecess, 3500, 120}};
  AddRole(plan, 1500,
          {GoTo(Choosing::kNearest, GoalKind::kDoorway),
           {.verb = kUse},
           GoTo(Choosing::kNarrowest, GoalKind::kRecess),
           {.verb = kUse},
           kStand});
  History history(plan);
  history.Pass(30);
  EXPECT_EQ(history.Of(Deed::kPasses).at(0).x, 5000);
  EXPECT_NEAR(history.Of(Deed::kFolds).at(0).x, 3500, 40);
}

TEST(Society, ACarrierTakesAChildAlongAndSetsItDown) {
  WorldPlan plan = BarePlain(5000);
  AddRole(plan, 600,
          {{.verb = kGo, .goal = GoalKind::kNamed, .which = 1},
           {.verb = kLift},
           kCross,
           {.verb = kDrop},
           kStand});
  AddRole(plan, 1500, {kStand});
  History history(plan);
  const Creature& child = history.society.creatures()[1];
  history.Pass(8);
  EXPECT_EQ(child.aboard, 1);
  history.Pass(30);
  EXPECT_TRUE(child.OnItsFeet());
  EXPECT_GT(child.x, 4500);
}

TEST(Plain, OneSeedGivesOneHistoryAtAnyFrameRateFromAnyPlace) {
  const auto history = [](std::uint32_t seed, double fps, float camera) {
    WorldPlan plan = Crowd();
    plan.seed = seed;
    plan.opens_at = camera;
    Plain plain(plan);
    std::vector<std::tuple<std::int64_t, Deed, int, float>> log;
    constexpr int kTicks = 40 * kTicksASecond;
    while (plain.society().ticks() < kTicks) {
      plain.Advance(1 / fps);
      for (const Happening& one : plain.happenings()) {
        if (one.tick < kTicks) {
          log.emplace_back(one.tick, one.deed, one.who, one.x);
        }
      }
    }
    return log;
  };
  const auto first = history(5, 60, 0);
  EXPECT_GT(first.size(), 20);
  EXPECT_EQ(history(5, 143.9, 6000), first);
  EXPECT_EQ(history(5, 7, 3000), first);
  EXPECT_NE(history(6, 60, 0), first);
}

TEST(Plain, TheCameraFollowsWhoeverIsDrivenAndStaysWhenItIsLetGo) {
  WorldPlan plan = BarePlain(20'000);
  AddRole(plan, 1000, {Saying(Speech::kStatement), {.verb = kGo}}).to = 2000;
  Plain plain(plan);
  plain.Take(0);
  plain.Steer(2, 0);
  for (int second = 0; second < 12; ++second) plain.Advance(1);
  const float x = plain.society().creatures()[0].x;
  const Viewpoint& view = plain.camera().view();
  EXPECT_GT(x, 6000);
  EXPECT_NEAR(view.x, x, view.half_width() / 2);
  const float left_at = view.x;
  plain.Take(kNobody);
  for (int second = 0; second < 60; ++second) plain.Advance(1);
  EXPECT_LT(plain.society().creatures()[0].x, 2500);
  EXPECT_NEAR(view.x, left_at, view.half_width());
}

TEST(WorldFile, RefusesBytesThatAreCutShortOrNameNobody) {
  WorldPlan plan = Crowd();
  const std::string bytes = EncodeWorldFile(plan);
  EXPECT_EQ(EncodeWorldFile(DecodeWorldFile(bytes).value()), bytes);
  for (std::size_t size = 0; size < bytes.size(); size += 37) {
    ASSERT_FALSE(DecodeWorldFile(bytes.substr(0, size)));
  }
  plan.cast[0].errand[0] = {.verb = kGo, .goal = GoalKind::kNamed, .which = 99};
  EXPECT_FALSE(DecodeWorldFile(EncodeWorldFile(plan)));
}

}  // namespace
}  // namespace gambol
