#include "world/society.h"

namespace gambol {
namespace {

// Minds are slower than feet, and take turns.
constexpr int kTicksAThought = 6;
constexpr float kEarshot = 1800;  // Within which a focus is noticed.

// Seconds:
constexpr float kAttentionSpan = 4;
constexpr float kPosingTime = 0.5F;
constexpr float kTuckingTime = 1.1F;
constexpr float kBoardingTime = 1.3F;
constexpr float kSwingingTime = 1.2F;  // Of a door.
constexpr float kWiltingTime = 240;

float Towards(float value, float target, float most) {
  return std::clamp(target, value - most, value + most);
}

float Eased(float value, bool on, float seconds) {
  return Towards(value, on ? 1 : 0, kTickSeconds / seconds);
}

}  // namespace

Society::Society(const WorldPlan& plan, const Land& land)
    : plan_(&plan),
      land_(&land),
      chance_(plan.seed),
      landmarks_(plan.landmarks.size()) {
  creatures_.reserve(plan.cast.size());
  for (const Role& role : plan.cast) {
    const int who = static_cast<int>(creatures_.size());
    Creature& creature =
        creatures_.emplace_back(role, plan.figurines[role.figurine]);
    creature.lane = 1 + (who + who / 4) % (kLanes - 1);
    creature.depth = LaneDepth(creature.lane);
    creature.actor.StandOn(land.GroundAt(creature.depth));
    creature.actor.Place({role.x, 0});
    // So that they do not all breathe together.
    creature.actor.Tick(0, chance_.Between(0, kBreathSeconds));
    widest_room_ = std::max(widest_room_, creature.room);
    order_.push_back(who);
  }
  ranks_ = order_;
  SortAlong();
  // No thought records more than a few.
  happenings_.reserve(4 * creatures_.size() + 1);
  FillSky();
}

void Society::Tick(PlainSpan seen) noexcept {
  happenings_.clear();
  const int count = static_cast<int>(creatures_.size());
  for (auto who = static_cast<int>(ticks_ % kTicksAThought); who < count;
       who += kTicksAThought) {
    Think(who, kTicksAThought * kTickSeconds);
  }
  for (int who = 0; who < count; ++who) {
    const float x = creatures_[who].x;
    Move(who, x >= seen.from && x <= seen.to);
  }
  SortAlong();
  TickSurroundings();
  ++ticks_;
}

void Society::Think(int who, float seconds) noexcept {
  Creature& creature = creatures_[who];
  creature.attention = std::max(creature.attention - seconds, 0.0F);
  creature.until_greeting = std::max(creature.until_greeting - seconds, 0.0F);
  if (creature.reply) creature.reply->seconds -= seconds;
  if (creature.reply && creature.reply->seconds <= 0) {
    const Reply reply = *creature.reply;
    creature.reply.reset();
    Say(who, reply.speech, reply.voice);
  }
  if (!creature.OnItsFeet()) return;
  if (!creature.driven) RunErrand(who, seconds);
  KeepSpace(who);
}

void Society::Move(int who, bool posed) noexcept {
  Creature& creature = creatures_[who];
  const float lane = LaneDepth(creature.lane);
  if (creature.depth != lane && creature.OnItsFeet()) {
    creature.depth =
        Towards(creature.depth, lane, creature.sidestep * kTickSeconds);
    creature.actor.StandOn(land_->GroundAt(creature.depth));
  }
  if (creature.showing == 0) creature.shown = creature.attitude;
  creature.showing = Eased(
      creature.showing,
      creature.shown == creature.attitude && creature.shown != Attitude::kNone,
      kPosingTime);
  creature.tucked = Eased(creature.tucked, creature.hiding, kTuckingTime);
  creature.talking = std::max(creature.talking - kTickSeconds, 0.0F);
  if (posed) SetGesture(creature);

  const bool free = creature.OnItsFeet() && creature.tucked == 0;
  creature.actor.Tick(free ? creature.wanted_velocity * creature.headway : 0,
                      kTickSeconds, posed);
  if (!creature.OnItsFeet()) {
    const Creature& carrier = creatures_[creature.carrier];
    creature.x = carrier.x;
    creature.aboard =
        Eased(creature.aboard, carrier.passenger == who, kBoardingTime);
    if (creature.aboard == 0) creature.carrier = kNobody;
    return;
  }
  const int country = land_->CountryAt(creature.x);
  creature.x = creature.actor.position().x;
  if (const int now = land_->CountryAt(creature.x); now != country) {
    Record(Deed::kCrosses, who, kNobody, now);
  }
}

// Gives the body its gesture and something to look at.
void Society::SetGesture(Creature& creature) const noexcept {
  // Wrapped, since a float would be too coarse after a few days.
  const float clock =
      static_cast<float>(ticks_ % (1000 * kTicksASecond)) * kTickSeconds;
  Gesture gesture;
  if (creature.showing > 0) {
    gesture = Layered({}, GestureOf(creature.shown, clock),
                      SmoothStep(0, 1, creature.showing));
  }
  if (creature.aboard > 0) {
    const Gesture dangling{.nod = 14 * std::sin(0.9F * clock),
                           .airborne = 1,
                           .scissor = 0.16F * std::sin(3 * clock),
                           .point = 20};
    gesture = Layered(gesture, dangling, creature.aboard);
  }
  const float talk = SmoothStep(0, 0.4F, creature.talking) *
                     SmoothStep(0, 0.15F, kTalkingTime - creature.talking);
  gesture.nod -= 7 * talk;
  gesture.squash -= 0.02F * talk;
  gesture.talk = std::max(gesture.talk, talk);
  creature.actor.Add(gesture);

  std::optional<Vec2> sight;
  if (creature.goal.chosen && !creature.driven) sight = creature.goal.at;
  if (creature.attention > 0) sight = creature.noticed;
  // Straight behind, a head would flick between looking up and looking down.
  if (sight && (sight->x - creature.x) * creature.actor.direction() < 0) {
    sight.reset();
  }
  creature.actor.LookAt(creature.OnItsFeet() ? sight : std::nullopt);
}

void Society::TickSurroundings() noexcept {
  if (door_to_shut_ != kNobody && ticks_ >= shut_at_) {
    const float x = plan_->landmarks[door_to_shut_].x;
    landmarks_[door_to_shut_].open = false;
    landmarks_[door_to_shut_].extent = 0;
    happenings_.push_back({.tick = ticks_,
                           .deed = Deed::kShuts,
                           .detail = door_to_shut_,
                           .x = x});
    Attract({x, -300}, kNobody);
    door_to_shut_ = kNobody;
  }
  for (LandmarkState& landmark : landmarks_) {
    if (!landmark.open) {
      landmark.extent = Eased(landmark.extent, false, kWiltingTime);
    }
    landmark.shown =
        Towards(landmark.shown, landmark.extent, kTickSeconds / kSwingingTime);
  }
  FadeSky();
}

// By insertion, which is linear when, as here, little has changed.
void Society::SortAlong() noexcept {
  for (int rank = 1; rank < std::ssize(order_); ++rank) {
    for (int at = rank;
         at > 0 && creatures_[order_[at]].x < creatures_[order_[at - 1]].x;
         --at) {
      std::swap(order_[at], order_[at - 1]);
      std::swap(ranks_[order_[at]], ranks_[order_[at - 1]]);
    }
  }
}

void Society::Record(Deed deed, int who, int whom, int detail) noexcept {
  happenings_.push_back({ticks_, deed, who, whom, detail, creatures_[who].x});
}

// There is one focus: whatever happened last. Those in earshot turn to it.
void Society::Attract(Vec2 focus, int who) noexcept {
  const auto x_of = [&](int other) { return creatures_[other].x; };
  for (auto near =
           std::ranges::lower_bound(order_, focus.x - kEarshot, {}, x_of);
       near != order_.end() && x_of(*near) <= focus.x + kEarshot; ++near) {
    if (*near == who) continue;
    Creature& witness = creatures_[*near];
    witness.noticed = focus;
    witness.attention = kAttentionSpan;
    witness.curious = true;
  }
}

void Society::Drive(int who, float along, float across) noexcept {
  Creature& creature = creatures_[who];
  if (!creature.driven) {
    ForgetGoal(who);
    creature.driven = true;
    creature.hiding = false;
    creature.greeting = 0;
    creature.attitude = Attitude::kNone;
  }
  const Paces& paces = creature.actor.animator().paces();
  const float effort = std::min(std::abs(along), 2.0F);
  const float speed =
      effort <= 1 ? effort * paces.walk.speed
                  : std::lerp(paces.walk.speed, paces.run.speed, effort - 1);
  const float to_end = along > 0 ? land_->length() - creature.x : creature.x;
  creature.wanted_velocity =
      to_end > 3 * creature.room
          ? std::copysign(speed * creature.actor.scale(), along)
          : 0;
  if (across != 0 && creature.depth == LaneDepth(creature.lane)) {
    creature.lane =
        std::clamp(creature.lane + (across > 0 ? 1 : -1), 0, kLanes - 1);
  }
}

void Society::Release(int who) noexcept {
  Creature& creature = creatures_[who];
  creature.driven = false;
  // What it was doing needs it to be where it had gone.
  int chore = creature.chore;
  while (chore > 0 && creature.role->errand[chore].verb != Verb::kGo) --chore;
  BeginChore(who, chore);
}

}  // namespace gambol
