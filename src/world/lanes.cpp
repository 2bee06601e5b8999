#include "world/society.h"

namespace gambol {
namespace {

// It looks this many seconds ahead, which is time to cross a lane or two.
constexpr float kForesight = 2.8F;
constexpr float kFastest = 600;  // Units a second that others are watched for.
constexpr float kMargin = 40;    // Units kept beyond personal space.

// Units of depth within which two bodies would meet, and would brush.
constexpr float kSameLane = 0.6F * kLaneWidth;
constexpr float kNextLane = 1.5F * kLaneWidth;

// What counts against a lane:
constexpr float kEachLaneCrossed = 0.4F;
constexpr float kBrushingPast = 0.5F;
constexpr float kBackLane = 2;  // It is kept for those who use landmarks.
constexpr float kCuttingAcross = 8;
constexpr float kMeeting = 10;

// Adds what `other` costs each lane.
void CountAgainst(const Creature& creature, const Creature& other, bool abreast,
                  std::array<float, kLanes>& costs) {
  for (int lane = 0; lane < kLanes; ++lane) {
    const float depth = LaneDepth(lane);
    const float apart = std::min(std::abs(depth - other.depth),
                                 std::abs(depth - LaneDepth(other.lane)));
    if (apart < kSameLane) {
      costs[lane] += abreast ? 2 * kMeeting : kMeeting;
    } else if (apart < kNextLane && creature.wanted_velocity != 0) {
      costs[lane] += kBrushingPast;
    }
    const bool between =
        (other.depth - creature.depth) * (depth - other.depth) > 0;
    if (between) costs[lane] += abreast ? 4 * kCuttingAcross : 1;
  }
}

}  // namespace

// Picks the lane in which it will meet nobody, and waits while it is not yet
// out of someone's way. Changing lane needs no headway, so no two can jam.
void Society::KeepSpace(int who) noexcept {
  Creature& creature = creatures_[who];
  std::array<float, kLanes> costs{};
  for (int lane = 0; lane < kLanes; ++lane) {
    costs[lane] =
        kEachLaneCrossed * static_cast<float>(std::abs(lane - creature.lane));
  }
  const bool lands =
      creature.goal.claims &&
      std::abs(creature.goal.spot - creature.x) <=
          creature.stroll * LaneDepth(kLanes) / creature.sidestep;
  if (lands) {
    costs[0] -= kMeeting / 2;  // So it still waits for the lane to clear.
  } else if (!creature.driven) {
    costs[0] += kBackLane;
  }

  bool blocked = false;
  float way_out = 0;  // If it is in someone's space.
  const float reach = creature.room + widest_room_ + kForesight * kFastest;
  ForEachNear(who, reach, [&](int near) {
    const Creature& other = creatures_[near];
    if (!other.OnItsFeet()) return;
    const float side = other.x > creature.x ? 1 : -1;
    if (Overlap(creature, other)) way_out = -side;
    const float gap =
        std::abs(other.x - creature.x) - creature.room - other.room;
    const float closing =
        (creature.wanted_velocity - other.wanted_velocity) * side;
    // One that stands leaves the avoiding to one that walks.
    const bool approaches = creature.wanted_velocity * side > 0;
    if (gap >
        (approaches ? kMargin + kForesight * std::max(closing, 0.0F) : 0)) {
      return;
    }
    CountAgainst(creature, other, gap < kMargin / 2, costs);
    blocked =
        blocked || (approaches && gap < kMargin + creature.actor.speed() / 4 &&
                    std::abs(other.depth - creature.depth) < kSameLane);
  });
  if (creature.tucked == 0 && !creature.hiding) {
    creature.lane =
        static_cast<int>(std::ranges::min_element(costs) - costs.begin());
  }
  // With every lane taken, it edges through rather than wait for ever.
  constexpr float kEdging = 0.3F;
  const bool changing = creature.depth != LaneDepth(creature.lane);
  creature.headway = blocked ? (changing && way_out == 0 ? 0 : kEdging) : 1;
  // Boxed in on both sides, it has to walk out.
  if (creature.wanted_velocity == 0 && !creature.driven &&
      !creature.goal.claims) {
    creature.wanted_velocity = way_out * creature.stroll;
  }
}

}  // namespace gambol
