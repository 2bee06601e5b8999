#include <utility>

#include "world/society.h"

namespace gambol {
namespace {

// Units:
constexpr float kSight = 8000;     // Within which it looks for other creatures.
constexpr float kOnlooking = 380;  // From a focus or an utterance.
constexpr float kLeastOuting = 450;
constexpr float kLongestOuting = 1300;
constexpr float kAlreadyThere = 300;
constexpr float kElbowRoom = 50;  // Since neither stops just on its spot.

// Keeps the best of the candidates that it is offered.
class BestOffer {
 public:
  BestOffer(const Creature& seeker, Choosing choosing, Chance& chance)
      : seeker_(&seeker), choosing_(choosing), chance_(&chance) {}

  void Offer(int candidate, float x, float width) {
    if (x < seeker_->role->from || x > seeker_->role->to) return;
    const float cost = Cost(x - seeker_->x, width);
    if (cost < least_cost_) {
      least_cost_ = cost;
      best_ = candidate;
    }
  }

  [[nodiscard]] int best() const { return best_; }

 private:
  [[nodiscard]] float Cost(float way, float width) const {
    constexpr float kLastResort = 1e6F;
    const float distance = std::abs(way);
    const float here = distance < kAlreadyThere ? 2 * kLastResort : 0;
    switch (choosing_) {
      case Choosing::kNearest:
        return distance;
      case Choosing::kFurthest:
        return -distance;
      case Choosing::kNarrowest:
        return width;
      case Choosing::kAny:
        return chance_->Between(0, 1000) + here;
      case Choosing::kNext:
        break;
    }
    return distance + here +
           (way * seeker_->actor.direction() < 0 ? kLastResort : 0);
  }

  const Creature* seeker_;
  Choosing choosing_;
  Chance* chance_;
  int best_ = kNobody;
  float least_cost_ = HUGE_VALF;
};

// How far from the middle of a landmark its user stands.
float StandingOff(const Creature& creature, const Landmark& landmark) {
  if (landmark.kind == LandmarkKind::kDoor) return 1.35F * creature.room;
  return landmark.kind == LandmarkKind::kPatch ? 1.4F * creature.room + 40 : 0;
}

}  // namespace

void Society::Choose(int who, const Chore& chore) noexcept {
  Creature& creature = creatures_[who];
  Goal goal;
  float gap = chore.amount;
  if (chore.goal <= GoalKind::kLockedDoor) {
    goal.landmark = ChooseLandmark(who, chore);
    if (goal.landmark == kNobody) return;
    const Landmark& landmark = plan_->landmarks[goal.landmark];
    goal.at = {landmark.x, landmark.kind == LandmarkKind::kPatch ? 0 : -350.0F};
    goal.claims = chore.amount == 0;
    if (goal.claims) gap = StandingOff(creature, landmark);
  } else if (chore.goal <= GoalKind::kKin || chore.goal == GoalKind::kNamed) {
    goal.creature = chore.goal == GoalKind::kNamed ? chore.which
                                                   : ChooseCreature(who, chore);
    if (goal.creature == kNobody) return;
  } else {
    const std::optional<Vec2> place = ChoosePlace(who, chore);
    if (!place) return;
    goal.at = *place;
    if (gap == 0 && chore.goal <= GoalKind::kFocus) gap = kOnlooking;
  }
  goal.chosen = true;
  goal.spot = goal.claims
                  ? goal.at.x + std::copysign(gap, creature.x - goal.at.x)
                  : std::clamp(creature.x, goal.at.x - gap, goal.at.x + gap);
  // Landmarks can be so close that their users would stand in one another.
  const auto clashes = [&](const LandmarkState& landmark) {
    if (landmark.user == kNobody) return false;
    const Creature& user = creatures_[landmark.user];
    return std::abs(user.goal.spot - goal.spot) <
           user.room + creature.room + kElbowRoom;
  };
  if (goal.claims) {
    if (std::ranges::any_of(landmarks_, clashes)) {
      goal.spot = 2 * goal.at.x - goal.spot;
    }
    if (std::ranges::any_of(landmarks_, clashes)) return;
    landmarks_[goal.landmark].user = who;
  }
  creature.goal = goal;
}

void Society::ForgetGoal(int who) noexcept {
  Goal& goal = creatures_[who].goal;
  if (goal.claims) landmarks_[goal.landmark].user = kNobody;
  goal = {};
}

int Society::ChooseLandmark(int who, const Chore& chore) noexcept {
  const bool locked = chore.goal == GoalKind::kLockedDoor;
  const LandmarkKind kind =
      locked ? LandmarkKind::kDoor : static_cast<LandmarkKind>(chore.goal);
  BestOffer offers(creatures_[who], chore.choosing, chance_);
  for (int index = 0; index < std::ssize(landmarks_); ++index) {
    const Landmark& landmark = plan_->landmarks[index];
    const LandmarkState& state = landmarks_[index];
    const bool taken = state.user != kNobody && chore.amount == 0;
    if (landmark.kind == kind && !taken && !(locked && state.open)) {
      offers.Offer(index, landmark.x, landmark.width);
    }
  }
  return offers.best();
}

int Society::ChooseCreature(int who, const Chore& chore) noexcept {
  const Creature& seeker = creatures_[who];
  BestOffer offers(seeker, chore.choosing, chance_);
  ForEachNear(who, kSight, [&](int near) {
    const Creature& other = creatures_[near];
    if (other.OnItsFeet() && (chore.goal != GoalKind::kKin ||
                              other.role->country == seeker.role->country)) {
      offers.Offer(near, other.x, other.room);
    }
  });
  return offers.best();
}

std::optional<Vec2> Society::ChoosePlace(int who, const Chore& chore) noexcept {
  Creature& creature = creatures_[who];
  const Role& role = *creature.role;
  if (chore.goal == GoalKind::kUtterance) {
    BestOffer offers(creature, chore.choosing, chance_);
    for (int index = 0; index < std::ssize(sky_); ++index) {
      offers.Offer(index, sky_[index].x, 0);
    }
    if (offers.best() == kNobody) return std::nullopt;
    return Vec2{sky_[offers.best()].x, -1000};
  }
  if (chore.goal == GoalKind::kFocus) {
    const bool near =
        creature.noticed.x >= role.from && creature.noticed.x <= role.to;
    if (!std::exchange(creature.curious, false) || !near) return std::nullopt;
    return creature.noticed;
  }
  const float level = creature.middle().y;
  if (chore.goal == GoalKind::kFarEnd) {
    const bool on_left = creature.x < (role.from + role.to) / 2;
    return Vec2{on_left ? role.to : role.from, level};
  }
  const float way = chore.goal == GoalKind::kOnward ? creature.actor.direction()
                                                    : chance_.Between(-1, 1);
  float step =
      std::copysign(chance_.Between(kLeastOuting, kLongestOuting), way);
  if (creature.x + step < role.from || creature.x + step > role.to) {
    step = -step;
  }
  return Vec2{std::clamp(creature.x + step, role.from, role.to), level};
}

}  // namespace gambol
