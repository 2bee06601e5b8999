#include <gmock/gmock.h>

#include <memory>
#include <random>
#include <string>
#include <vector>

#include "capi/gambol.h"
#include "puppet/ground.h"
#include "puppet/puppet_file.h"
#include "support/skeletons.h"

namespace gambol {
namespace {

constexpr float kFrame = 1.0F / 60;

using LiveActor = std::unique_ptr<gambol_actor, void (*)(gambol_actor*)>;

// Frees the puppet at once, since an actor keeps what it needs.
LiveActor Spawn(const Puppet& figure, float scale = 1) {
  const std::string bytes = EncodePuppetFile({"figure.png", figure});
  gambol_puppet* puppet = nullptr;
  EXPECT_EQ(gambol_puppet_load(bytes.data(), bytes.size(), &puppet), GAMBOL_OK);
  LiveActor actor(gambol_actor_new(puppet, scale), gambol_actor_free);
  gambol_puppet_free(puppet);
  return actor;
}

void SetGround(gambol_actor* actor, const std::vector<Vec2>& line) {
  std::vector<gambol_point> points;
  points.reserve(line.size());
  for (const Vec2 point : line) points.push_back({point.x, point.y});
  ASSERT_EQ(gambol_actor_set_ground(actor, points.data(), points.size()),
            GAMBOL_OK);
}

Vec2 At(gambol_point point) { return {point.x, point.y}; }

// Up one in four, then down stairs of 18 in 70.
std::vector<Vec2> Hill() {
  std::vector<Vec2> line{{100, 0}, {700, -150}};
  for (float x = 900; line.back().y < 0; x += 70) {
    line.push_back({x, line.back().y});
    line.push_back({x, line.back().y + 18});
  }
  return line;
}

class OverAHill : public testing::TestWithParam<int> {};

// A centipede's legs end in points, which are the tips of their second bones.
TEST_P(OverAHill, APlantedFootIsOnTheGroundAndStaysThere) {
  const int legs = GetParam();
  const std::vector<Vec2> hill = Hill();
  const LiveActor actor = Spawn(Centipede(legs), 0.8F);
  SetGround(actor.get(), hill);
  gambol_actor_place(actor.get(), 0, 0);
  std::vector<std::optional<Vec2>> prints(legs);
  float furthest = 0;
  for (int frame = 0; frame < 50 * 60; ++frame) {
    gambol_actor_set_velocity(actor.get(), frame < 25 * 60 ? 70 : -70);
    const gambol_frame& now = *gambol_actor_step(actor.get(), kFrame);
    furthest = std::max(furthest, now.position.x);
    for (int leg = 0; leg < legs; ++leg) {
      if (now.feet[leg].planted == 0) {
        prints[leg].reset();
        continue;
      }
      const Vec2 tip = At(now.bones[2 + 2 * leg].tip);
      if (!prints[leg]) prints[leg] = tip;
      ASSERT_LT(Distance(tip, *prints[leg]), 0.05F) << frame;
      ASSERT_NEAR(tip.y, Ground{hill}.At(tip.x).y, 0.05F) << frame;
      // Nor has the leg come off the body to stay there.
      const Vec2 hip = At(now.bones[1 + 2 * leg].pivot);
      const Vec2 from = At(now.bones[0].pivot);
      const Vec2 to = At(now.bones[0].tip);
      ASSERT_LT(Distance(hip, Lerp(from, to, NearestOnSegment(hip, from, to))),
                20)
          << frame;
    }
  }
  EXPECT_GT(furthest, hill.back().x);
}

INSTANTIATE_TEST_SUITE_P(Legs, OverAHill, testing::Values(2, 4, 6));

TEST(CInterface, ASoleLiesAlongTheSlope) {
  const Puppet person = Person();
  const LiveActor actor = Spawn(person);
  SetGround(actor.get(), {{-1000, 300}, {1000, -300}});
  gambol_actor_place(actor.get(), 0, 0);
  const gambol_frame& frame = *gambol_actor_step(actor.get(), 1);
  const gambol_bone foot = frame.bones[person.limbs[kNearLeg].last_bone()];
  EXPECT_NEAR((foot.tip.y - foot.pivot.y) / (foot.tip.x - foot.pivot.x), -0.3,
              0.02);
}

TEST(CInterface, AStandingFigureStepsOntoGroundThatHasMoved) {
  const LiveActor actor = Spawn(Centipede(4));
  SetGround(actor.get(), {{0, 20}});
  for (int second = 0; second < 4; ++second) gambol_actor_step(actor.get(), 1);
  const gambol_frame& frame = *gambol_actor_step(actor.get(), kFrame);
  EXPECT_NEAR(frame.position.y, 20, 0.1);
  for (int leg = 0; leg < 4; ++leg) {
    EXPECT_NEAR(frame.bones[2 + 2 * leg].tip.y, 20, 0.1);
  }
}

TEST(CInterface, ReportsAMovesEventOnceAtAnyFrameRate) {
  for (const float seconds : {1.0F / 240, 1.0F / 7}) {
    const LiveActor actor = Spawn(Person());
    ASSERT_EQ(gambol_actor_play(actor.get(), "attack"), GAMBOL_OK);
    int hits = 0;
    for (int step = 0; step < 3 / seconds; ++step) {
      const gambol_frame& frame = *gambol_actor_step(actor.get(), seconds);
      for (const auto& event : std::span(frame.events, frame.event_count)) {
        hits += std::string(event.name) == "hit" ? 1 : 0;
      }
    }
    EXPECT_EQ(hits, 1);
    EXPECT_EQ(gambol_actor_step(actor.get(), 0)->move, nullptr);
  }
}

TEST(CInterface, TheHeadTurnsTowardsItsTargetWhicheverWayItFaces) {
  const Puppet person = Person();
  for (const float way : {1.0F, -1.0F}) {
    const auto crown_ahead = [&](float target_y) {
      const LiveActor actor = Spawn(person);
      gambol_actor_set_velocity(actor.get(), way * 1e-3F);
      const gambol_point target{way * 200, target_y};
      gambol_actor_look_at(actor.get(), &target);
      const gambol_frame& frame = *gambol_actor_step(actor.get(), 1);
      return way * frame.bones[person.limbs[kSkull].last_bone()].tip.x;
    };
    EXPECT_GT(crown_ahead(0), crown_ahead(-400) + 4);
  }
}

TEST(CInterface, RefusesWhatItCannotUse) {
  const LiveActor actor = Spawn(Person());
  const std::vector<gambol_point> backwards{{5, 0}, {4, 0}};
  EXPECT_EQ(gambol_actor_play(actor.get(), "juggle"), GAMBOL_NO_SUCH_MOVE);
  EXPECT_EQ(gambol_actor_set_velocity(actor.get(), NAN), GAMBOL_BAD_NUMBER);
  EXPECT_EQ(gambol_actor_place(actor.get(), 0, INFINITY), GAMBOL_BAD_NUMBER);
  EXPECT_EQ(gambol_actor_set_ground(actor.get(), backwards.data(), 2),
            GAMBOL_GROUND_OUT_OF_ORDER);
  EXPECT_EQ(gambol_actor_step(actor.get(), NAN)->position.x, 0);
  EXPECT_EQ(Spawn(Person(), 0), nullptr);
}

TEST(CInterface, DamagedBytesGiveAnErrorOrAPuppetThatStillSteps) {
  const std::string whole = EncodePuppetFile({"figure.png", Person()});
  gambol_puppet* puppet = nullptr;
  EXPECT_EQ(gambol_puppet_load("\x89PNG", 4, &puppet), GAMBOL_NOT_A_PUPPET);
  for (std::size_t size = 8; size < whole.size(); ++size) {
    ASSERT_EQ(gambol_puppet_load(whole.data(), size, &puppet), GAMBOL_DAMAGED);
    ASSERT_EQ(puppet, nullptr);
  }
  std::mt19937 random(1);
  int refused = 0;
  for (int trial = 0; trial < 500; ++trial) {
    std::string bytes = whole;
    bytes[random() % bytes.size()] = static_cast<char>(random());
    if (gambol_puppet_load(bytes.data(), bytes.size(), &puppet) != GAMBOL_OK) {
      ++refused;
      continue;
    }
    const LiveActor actor(gambol_actor_new(puppet, 1), gambol_actor_free);
    SetGround(actor.get(), Hill());
    gambol_actor_set_velocity(actor.get(), -100);
    gambol_actor_step(actor.get(), 0.5F);
    gambol_puppet_free(puppet);
  }
  EXPECT_GT(refused, 50);
}

}  // namespace
}  // namespace gambol
