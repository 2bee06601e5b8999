#include "puppet/stride.h"

namespace gambol {
namespace {

struct Preference {
  float length;  // Leg lengths a cycle.
  float frames;  // A cycle's time, in 24ths of a second.
  float duty;
  float lag;
  float lift;  // Leg lengths.
  float pair_lag = 0.5F;
};

struct Preferences {
  Preference walk;
  Preference run;
};

constexpr Preferences kBiped{.walk = {1.4F, 24, 0.6F, 0.5F, 0.04F},
                             .run = {2.8F, 16, 0.34F, 0.5F, 0.27F}};
// Hind then fore on one side, a quarter cycle apart; then diagonal pairs.
constexpr Preferences kQuadruped{.walk = {1.1F, 24, 0.64F, 0.25F, 0.07F},
                                 .run = {2.1F, 14, 0.38F, 0.5F, 0.17F}};
// With legs long enough, the hind pair and then the fore pair, nearly together.
constexpr Preferences kGalloping{.walk = kQuadruped.walk,
                                 .run = {2.7F, 14, 0.3F, 0.46F, 0.2F, 0.13F}};
// A wave from rear to front; then alternate legs, which makes two tripods.
constexpr Preferences kSprawling{.walk = {0.75F, 20, 0.68F, 1.0F / 3, 0.11F},
                                 .run = {1.3F, 10, 0.48F, 0.5F, 0.16F}};
constexpr Preferences kHopping{.walk = {1.0F, 18, 0.45F, 0, 0.35F},
                               .run = {1.9F, 14, 0.3F, 0, 0.55F}};
constexpr Preferences kGliding{.walk = {1.0F, 24, 1, 0, 0},
                               .run = {1.7F, 14, 1, 0, 0}};

// A figure shuffling its feet into place steps at this share of its walk.
constexpr float kStandingCadence = 0.9F;
constexpr float kLeastSlidingLift = 2.2F;  // Pixels. Less is lost on the grid.

const Preferences& PreferencesOf(const BodyPlan& plan) {
  if (plan.locomotion == Locomotion::kHop) return kHopping;
  if (plan.locomotion != Locomotion::kWalk) return kGliding;
  if (plan.build == Build::kBiped) return kBiped;
  if (plan.build == Build::kSprawling) return kSprawling;
  const bool two_pairs = plan.legs.size() == 4 && plan.legs[2].rank == 0;
  return two_pairs && plan.stubbiness == 0 ? kGalloping : kQuadruped;
}

Stride Between(const Stride& slow, const Stride& fast, float speed) {
  const float t = (speed - slow.speed) / (fast.speed - slow.speed);
  const auto mix = [&](float Stride::* value) {
    return std::lerp(slow.*value, fast.*value, t);
  };
  return {.speed = speed,
          .cadence = mix(&Stride::cadence),
          .duty = mix(&Stride::duty),
          .lag = mix(&Stride::lag),
          .pair_lag = mix(&Stride::pair_lag),
          .lift = mix(&Stride::lift),
          .moving = mix(&Stride::moving),
          .running = mix(&Stride::running)};
}

}  // namespace

Paces ChoosePaces(const BodyPlan& plan, const GaitStyle& style) noexcept {
  const bool walks = plan.locomotion == Locomotion::kWalk;
  const float patter = walks ? plan.stubbiness : 0;  // Short legs step quickly.
  const float unit =
      walks ? plan.leg_length * plan.stride_room : 0.4F * plan.height;
  const float shuffle = (1 - 0.35F * plan.marching) *
                        (1 + (0.9F - 0.4F * plan.marching) * plan.scamper);
  // Feet seen from the front do not roll, so only their lift shows a step.
  const float march =
      std::max({patter, plan.marching, walks && plan.square_on ? 0.3F : 0});
  const float least_lift = walks && plan.legs[0].slides ? kLeastSlidingLift : 0;
  const auto stride = [&](const Preference& preference, float running) {
    const float cadence =
        24 / preference.frames * (1 + patter / 4) * style.cadence;
    // Short legs run in bounds, to be told from a walk.
    const float bounding =
        plan.build == Build::kSprawling ? 0 : 0.3F * patter * running;
    return Stride{
        .speed = preference.length * unit * shuffle * style.stride * cadence,
        .cadence = cadence,
        .duty = preference.duty * (1 - bounding),
        .lag = preference.lag,
        .pair_lag = preference.pair_lag,
        // Stub legs need a higher step, and no kick, to be read.
        .lift =
            std::max(
                std::lerp(preference.lift, 0.2F + 0.1F * running, march) * unit,
                least_lift) *
            style.lift,
        .moving = 1,
        .running = running};
  };
  const Preferences& preferences = PreferencesOf(plan);
  Paces paces{.walk = stride(preferences.walk, 0),
              .run = stride(preferences.run, 1)};
  paces.stand = paces.walk;
  paces.stand.speed = 0;
  paces.stand.moving = 0;
  paces.stand.cadence *= kStandingCadence;
  return paces;
}

Stride StrideAt(const Paces& paces, float speed) noexcept {
  if (speed >= paces.run.speed) {
    Stride sprint = paces.run;
    sprint.cadence *= speed / sprint.speed;
    sprint.speed = speed;
    return sprint;
  }
  return speed < paces.walk.speed
             ? Between(paces.stand, paces.walk, std::max(speed, 0.0F))
             : Between(paces.walk, paces.run, speed);
}

}  // namespace gambol
