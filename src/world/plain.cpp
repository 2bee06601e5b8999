#include "world/plain.h"

#include "puppet/actions.h"
#include "world/fields.h"

namespace gambol {
namespace {

// Units past the screen in which bodies are posed, so that their springs have
// settled by the time they are seen.
constexpr float kOffScreenReach = 1000;
constexpr float kFringeWidth = 2.6F;  // Units.
constexpr float kExplodingSeconds = 0.5F;
constexpr float kLookAhead = 0.9F;  // Seconds of a followed creature's walk.

}  // namespace

Plain::Plain(WorldPlan plan)
    : plan_(std::move(plan)),
      land_(plan_.countries),
      society_(plan_, land_),
      camera_(plan_.opens_at, land_.length()),
      scenery_(plan_, land_),
      landmark_art_(plan_),
      cast_art_(plan_),
      leap_(actions::Jump()) {}

void Plain::Advance(double seconds) {
  seconds = seconds > 0 ? std::min(seconds, 1.0) : 0;
  happenings_.clear();
  const float change =
      calm ? 1 : static_cast<float>(seconds) / kExplodingSeconds;
  overlays.exploded =
      std::clamp(overlays.exploded + (exploded ? change : -change), 0.0F, 1.0F);
  // The camera moves with the ticks too, or what it follows would judder.
  for (owed_ += seconds * kTicksASecond; owed_ >= 1; --owed_) {
    if (!paused) Tick();
    if (followed_ != kNobody) {
      const Creature& creature = society_.creatures()[followed_];
      camera_.GlideTo(creature.x + kLookAhead * creature.velocity());
    }
    camera_.Step(kTickSeconds);
  }
}

void Plain::Tick() {
  if (taken_ != kNobody) society_.Drive(taken_, steering_.x, steering_.y);
  const Viewpoint& view = camera_.view();
  const float reach = view.half_width() + kOffScreenReach;
  society_.Tick({view.x - reach, view.x + reach});
  for (const Happening& happening : society_.happenings()) {
    happenings_.push_back(happening);
    if (!calm) camera_.Notice(happening.x);
  }
}

const DrawList& Plain::Draw() {
  const Viewpoint& view = camera_.view();
  list_.corners.clear();
  list_.indices.clear();
  list_.batches.clear();
  list_.fringe_width = kFringeWidth * view.scale();
  // Both gusts of the wind repeat in this many ticks.
  constexpr int kWindTicks = 3770;
  const float wind =
      calm ? 0
           : static_cast<float>(society_.ticks() % kWindTicks) * kTickSeconds;
  for (const Tier tier : {Tier::kSky, Tier::kFar, Tier::kMiddle}) {
    DrawFields(land_, view, tier, list_);
    scenery_.Draw(tier, view, wind, list_);
  }
  DrawFields(land_, view, Tier::kFloor, list_);
  for (const Tier tier : {Tier::kFloor, Tier::kCeiling, Tier::kBack}) {
    scenery_.Draw(tier, view, wind, list_);
  }
  landmark_art_.Draw(society_, view, list_);
  sky_art_.Draw(society_, view, /*rising=*/false, list_);
  cast_art_.Draw(society_, view, overlays, list_);
  sky_art_.Draw(society_, view, /*rising=*/true, list_);
  scenery_.Draw(Tier::kFront, view, wind, list_);
  list_.Close();
  return list_;
}

void Plain::Pan(float pixels) noexcept {
  Take(kNobody);
  camera_.CutTo(camera_.view().x + pixels / camera_.view().scale());
}

void Plain::Visit(int country) noexcept {
  Take(kNobody);
  // To whichever of its people is nearest its middle, lest a phone see nobody.
  const float middle = (land_.start(country) + land_.start(country + 1)) / 2;
  float way = HUGE_VALF;
  for (const Creature& creature : society_.creatures()) {
    if (std::abs(creature.x - middle) < std::abs(way)) {
      way = creature.x - middle;
    }
  }
  const float x = land_.CountryAt(middle + way) == country && std::isfinite(way)
                      ? middle + way
                      : middle;
  if (calm) {
    camera_.CutTo(x);
  } else {
    camera_.GlideTo(x);
  }
}

int Plain::CreatureAt(Vec2 point) const noexcept {
  const Viewpoint& view = camera_.view();
  int nearest = kNobody;
  float least = 1;
  for (int who = 0; who < std::ssize(society_.creatures()); ++who) {
    const Creature& creature = society_.creatures()[who];
    const float half = creature.role->height / 2;
    const Vec2 middle = creature.actor.position() - Vec2{0, half};
    const Vec2 off = (point - view.ToScreen(middle)) / view.scale();
    const float distance =
        Length({off.x / (1.4F * creature.room), off.y / (1.1F * half)});
    if (distance < least && creature.OnItsFeet()) {
      least = distance;
      nearest = who;
    }
  }
  return nearest;
}

void Plain::Take(int who) noexcept {
  if (who != kNobody && !society_.creatures()[who].OnItsFeet()) {
    who = society_.creatures()[who].carrier;
  }
  if (taken_ != kNobody) {
    society_.creature(taken_).actor.animator().Stop();
    society_.Release(taken_);
    camera_.CutTo(camera_.view().x);
  }
  taken_ = followed_ = who;
  steering_ = {};
  if (who != kNobody) society_.Drive(who, 0, 0);
}

void Plain::Leap() noexcept {
  if (taken_ == kNobody) return;
  Animator& animator = society_.creature(taken_).actor.animator();
  if (animator.action() == nullptr) animator.Play(leap_);
}

}  // namespace gambol
