#include "world/society.h"

namespace gambol {
namespace {

constexpr float kArrived = 24;  // Units from its spot.
// Units between two who have met, beyond their personal space.
constexpr float kCourtesy = 60;
// It quickens by this much after a creature that is walking off.
constexpr float kHurry = 1.25F;
constexpr int kMostShuffles = 3;

// Seconds:
constexpr float kPatience = 120;  // With a chase, or with nowhere to go.
constexpr float kGreetingTime = 2.6F;
constexpr float kReplyDelay = 1.1F;
constexpr float kSayingTime = 1.2F;
constexpr int kShutDelay = 4;

constexpr float kWatering = 0.5F;  // Of a patch's full growth.

}  // namespace

void Society::RunErrand(int who, float seconds) noexcept {
  Creature& creature = creatures_[who];
  const std::vector<Chore>& errand = creature.role->errand;
  creature.wanted_velocity = 0;
  if (Greet(who, seconds)) return;
  const Chore& chore = errand[creature.chore];
  if (Perform(who, chore)) {
    const int next = (creature.chore + 1) % static_cast<int>(errand.size());
    if (next == 0) Record(Deed::kFinishes, who);
    BeginChore(who, next);
    return;
  }
  creature.elapsed += seconds;
  const bool may_never_end =
      chore.verb == Verb::kLift ||
      (chore.verb == Verb::kGo &&
       (!creature.goal.chosen || creature.goal.creature != kNobody));
  if (may_never_end && creature.elapsed > kPatience) {
    Record(Deed::kGivesUp, who);
    BeginChore(who, 0);
  }
}

void Society::BeginChore(int who, int chore) noexcept {
  Creature& creature = creatures_[who];
  creature.chore = chore;
  creature.elapsed = 0;
  creature.used = false;
  creature.attitude = Attitude::kNone;
  if (creature.role->errand[chore].verb == Verb::kGo) ForgetGoal(who);
}

// Returns whether it has stopped for someone.
bool Society::Greet(int who, float seconds) noexcept {
  Creature& creature = creatures_[who];
  if (creature.greeting > 0) {
    creature.greeting -= seconds;
    if (creature.greeting <= 0) creature.attitude = Attitude::kNone;
    creature.until_greeting = creature.role->greeting_rest;
    return true;
  }
  if (creature.role->greeting_rest == 0 || creature.until_greeting > 0 ||
      creature.actor.speed() == 0) {
    return false;
  }
  int met = kNobody;
  ForEachNear(who, creature.room + widest_room_ + 3 * kCourtesy, [&](int near) {
    const Creature& other = creatures_[near];
    const float gap = (other.x - creature.x) * creature.actor.direction() -
                      creature.room - other.room;
    if (gap > 0 && gap < 3 * kCourtesy && other.OnItsFeet() && !other.hiding) {
      met = near;
    }
  });
  if (met == kNobody) return false;
  creature.greeting = kGreetingTime;
  creature.attitude = Attitude::kBow;
  Record(Deed::kGreets, who, met);
  Say(who, Speech::kStatement);
  if (!creatures_[met].reply) {
    creatures_[met].reply = {kReplyDelay, Speech::kAgreement, met};
  }
  return true;
}

bool Society::Perform(int who, const Chore& chore) noexcept {
  Creature& creature = creatures_[who];
  const bool begins = creature.elapsed == 0;
  switch (chore.verb) {
    case Verb::kGo:
      return Go(who, chore);
    case Verb::kWait:
      return creature.elapsed >= chore.amount;
    case Verb::kPose:
      creature.attitude = static_cast<Attitude>(chore.which);
      if (begins) Record(Deed::kPoses, who, kNobody, chore.which);
      return creature.elapsed >= chore.amount;
    case Verb::kSay:
      if (begins) Say(who, static_cast<Speech>(chore.which));
      return creature.elapsed >= kSayingTime;
    case Verb::kTurn:
      if (begins) creature.actor.Face(-creature.actor.direction());
      return !begins && !creature.actor.turning();
    case Verb::kUse:
      return Use(who, chore);
    case Verb::kLift:
      return Lift(who);
    case Verb::kDrop:
      break;
  }
  return Drop(who);
}

bool Society::Go(int who, const Chore& chore) noexcept {
  Creature& creature = creatures_[who];
  Goal& goal = creature.goal;
  if (!goal.chosen) Choose(who, chore);
  if (!goal.chosen) return false;
  float speed = creature.stroll;
  if (goal.creature != kNobody) {
    const Creature& other = creatures_[goal.creature];
    goal.at = other.middle();
    if (goal.shuffles == 0) {
      const float gap =
          std::max(chore.amount, creature.room + other.room + kCourtesy);
      goal.spot = std::clamp(creature.x, other.x - gap, other.x + gap);
      const float retreat = other.velocity() * creature.actor.direction();
      speed = std::max(speed, kHurry * retreat + kArrived);
    }
  }
  const float way = goal.spot - creature.x;
  if (std::abs(way) > kArrived) {
    // It slows as it comes up, but never to a crawl.
    creature.wanted_velocity = std::copysign(
        goal.creature != kNobody ? speed : std::min(speed, 2 * std::abs(way)),
        way);
    return false;
  }
  if (!FindRoom(who)) return false;
  if (std::abs(goal.at.x - creature.x) > 2 * kArrived) {
    creature.actor.Face(goal.at.x - creature.x);
  }
  return !goal.claims || creature.depth == 0;
}

// Returns whether its spot is clear. If not, it moves the spot on past whoever
// stands there, who would otherwise be hidden.
bool Society::FindRoom(int who) noexcept {
  Creature& creature = creatures_[who];
  Goal& goal = creature.goal;
  if (goal.claims || goal.shuffles == kMostShuffles) return true;
  const Creature* in_the_way = nullptr;
  ForEachNear(who, creature.room + widest_room_, [&](int near) {
    const Creature& other = creatures_[near];
    if (other.wanted_velocity == 0 && other.OnItsFeet() &&
        std::abs(other.x - creature.x) < 0.8F * (creature.room + other.room)) {
      in_the_way = &other;
    }
  });
  if (in_the_way == nullptr) return true;
  const float side = goal.shuffles == 0
                         ? std::copysign(1.0F, creature.x - in_the_way->x)
                         : creature.actor.direction();
  goal.spot = std::clamp(
      in_the_way->x + side * (creature.room + in_the_way->room + kArrived),
      creature.room, land_->length() - creature.room);
  ++goal.shuffles;
  return false;
}

bool Society::Use(int who, const Chore& chore) noexcept {
  Creature& creature = creatures_[who];
  if (!creature.goal.claims) return true;
  const LandmarkKind kind = plan_->landmarks[creature.goal.landmark].kind;
  const bool enters =
      kind == LandmarkKind::kRecess || kind == LandmarkKind::kDoorway;
  if (!creature.used) {
    constexpr std::array kAttitudes{Attitude::kReach, Attitude::kPour,
                                    Attitude::kFold, Attitude::kNone};
    creature.attitude = kAttitudes[static_cast<std::size_t>(kind)];
    creature.hiding = enters;
    if (enters ? creature.tucked < 1 : creature.elapsed < chore.amount) {
      return false;
    }
    Affect(who);
    creature.used = true;
    creature.elapsed = 0;
  }
  if (enters && creature.elapsed < chore.amount) return false;
  creature.hiding = false;
  creature.attitude = Attitude::kNone;
  return creature.tucked == 0;
}

// Does to its landmark what that kind is for.
void Society::Affect(int who) noexcept {
  Creature& creature = creatures_[who];
  const int index = creature.goal.landmark;
  const LandmarkKind kind = plan_->landmarks[index].kind;
  LandmarkState& state = landmarks_[index];
  if (kind == LandmarkKind::kPatch) {
    state.extent = std::min(state.extent + kWatering, 1.0F);
  } else if (kind == LandmarkKind::kDoor) {
    state.open = true;
    state.extent = 1;
    if (ChooseLandmark(who, {.goal = GoalKind::kLockedDoor}) == kNobody) {
      const int other = ChooseLandmark(
          who, {.choosing = Choosing::kAny, .goal = GoalKind::kDoor});
      door_to_shut_ = other == kNobody ? index : other;
      shut_at_ = ticks_ + kShutDelay * kTicksASecond;
    }
  } else if (kind == LandmarkKind::kDoorway) {
    const int out = ChooseLandmark(
        who, {.choosing = Choosing::kFurthest, .goal = GoalKind::kDoorway});
    if (out != kNobody) {
      state.user = kNobody;
      landmarks_[out].user = who;
      creature.goal.landmark = out;
      creature.x = creature.goal.at.x = creature.goal.spot =
          plan_->landmarks[out].x;
      creature.actor.Place({creature.x, 0});
    }
  }
  Record(static_cast<Deed>(static_cast<int>(Deed::kUnlocks) +
                           static_cast<int>(kind)),
         who, kNobody, creature.goal.landmark);
  Attract(creature.goal.at, who);
}

bool Society::Lift(int who) noexcept {
  Creature& creature = creatures_[who];
  if (creature.passenger != kNobody) {
    return creatures_[creature.passenger].aboard == 1;
  }
  const int whom = creature.goal.creature;
  if (whom == kNobody) return true;
  Creature& child = creatures_[whom];
  const bool free = child.OnItsFeet() && child.passenger == kNobody &&
                    !child.driven && !child.hiding && child.tucked == 0;
  const float way = child.x - creature.x;
  if (std::abs(way) > creature.room + child.room + 3 * kCourtesy) {
    creature.wanted_velocity = std::copysign(
        std::max(creature.stroll, kHurry * child.actor.speed()), way);
  } else if (free) {
    creature.passenger = whom;
    child.carrier = who;
    Release(whom);
    Record(Deed::kLifts, who, whom);
    Attract(creature.middle(), who);
  }
  return false;
}

bool Society::Drop(int who) noexcept {
  constexpr float kPartingSeconds = 1.5F;
  Creature& creature = creatures_[who];
  if (creature.passenger != kNobody) {
    Creature& child = creatures_[creature.passenger];
    child.lane = creature.lane == kLanes - 1 ? kLanes - 2 : creature.lane + 1;
    child.depth = LaneDepth(child.lane);
    child.actor.StandOn(land_->GroundAt(child.depth));
    child.actor.Place(
        {creature.x + creature.actor.direction() * (creature.room + child.room),
         0});
    child.actor.Face(creature.actor.direction());
    Record(Deed::kDrops, who, creature.passenger);
    creature.passenger = kNobody;
  }
  return creature.elapsed >= kPartingSeconds;
}

}  // namespace gambol
