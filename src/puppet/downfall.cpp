#include "puppet/downfall.h"

#include "puppet/extent.h"

namespace gambol {
namespace {

// Of the height. An animal whose head is no higher over its back can lie on it.
constexpr float kLowHead = 0.12F;
// Widths over heights. A longer body has no side to topple onto.
constexpr float kLongBody = 1.15F;
constexpr float kLongWithTail = 0.8F;
constexpr float kLevelSpine = 0.45F;  // Likewise, from pelvis to chest.

// Degrees backwards: the least and most turn of each Downfall.
constexpr std::array<std::pair<int, int>, 4> kTurns{
    {{-16, 16}, {-52, -24}, {72, 104}, {168, 192}}};
// Of the height: how much lower it must lie to be worth each radian askew.
constexpr float kSquareness = 0.05F;
constexpr float kMuchLower = 0.1F;  // Likewise, to be worth another way down.

// A tall body topples backwards. One with legs all round ends on its back, and
// a long one sinks where it is.
Downfall DownfallOf(const Puppet& puppet, const BodyPlan& plan) {
  const Extent body = ExtentOf(puppet, IsBody);
  const Extent trunk = ExtentOf(puppet, IsTrunk);
  const bool carries_head_low =
      body.low.y - trunk.low.y < kLowHead * plan.height;
  if (plan.build == Build::kSprawling ||
      plan.locomotion == Locomotion::kFloat ||
      (plan.build == Build::kQuadruped && carries_head_low)) {
    return Downfall::kTurnsOver;
  }
  // A bird or a dinosaur would land on its tail, and a blob only flattens.
  const Vec2 spine = puppet.bones[0].tip - puppet.bones[0].pivot;
  const bool lies_level = std::abs(spine.x) > kLevelSpine * std::abs(spine.y);
  const bool is_long =
      body.size().x > kLongBody * body.size().y ||
      (puppet.Has(LimbKind::kTail) && plan.width > kLongWithTail * plan.height);
  bool sinks = plan.build == Build::kQuadruped ||
               (is_long && lies_level && !plan.square_on && !puppet.pixel_art);
  if (plan.legs.empty()) {
    // Pixel art flattens only if it is all one piece; a piece that waddles has
    // legs painted on it.
    const bool flattens = puppet.limbs.size() == 1
                              ? plan.locomotion != Locomotion::kWaddle
                              : !puppet.pixel_art;
    sinks = flattens && (plan.uprightness < 0.6F || is_long || plan.has_waist);
  }
  if (sinks) {
    return plan.build == Build::kBiped ? Downfall::kPitches : Downfall::kSinks;
  }
  return trunk.size().x > plan.height ? Downfall::kTurnsOver
                                      : Downfall::kTopples;
}

Vec2 MiddleOfSpine(const Puppet& puppet) {
  return Lerp(puppet.bones[0].pivot,
              puppet.bones[puppet.limbs[0].last_bone()].tip, 0.5F);
}

struct Repose {
  Downfall downfall = Downfall::kSinks;
  float angle = 0;
  float height = HUGE_VALF;  // Of its middle over the ground.
};

// `way` is 1, or -1 to fall the other way.
Repose LowestRepose(const Puppet& puppet, const BodyPlan& plan,
                    Downfall downfall, float way = 1) {
  // The head of a body that sinks is laid down afterwards.
  const auto bears = downfall == Downfall::kSinks ? IsBody : IsTrunk;
  const float squareness =
      downfall == Downfall::kPitches ? 0 : kSquareness * plan.height;

  const Vec2 middle = MiddleOfSpine(puppet);
  const auto [least, most] = kTurns[static_cast<std::size_t>(downfall)];
  Repose lowest;
  for (int degrees = least; degrees <= most; degrees += 2) {
    const float angle =
        -way * plan.facing * Radians(static_cast<float>(degrees));
    const float height = ExtentOf(puppet, bears, angle).high.y -
                         Rotated(middle, angle).y +
                         squareness * std::abs(std::remainder(angle, kPi / 2));
    if (height < lowest.height) lowest = {downfall, angle, height};
  }
  return lowest;
}

}  // namespace

void ChooseDownfall(const Puppet& puppet, BodyPlan& plan) {
  if (plan.from_above) return;
  Repose repose = LowestRepose(puppet, plan, DownfallOf(puppet, plan));
  // A pack, a cape or a plumed tail may leave it no back to lie on.
  const auto consider = [&](const Repose& other) {
    if (other.height < repose.height - kMuchLower * plan.height) repose = other;
  };
  if (repose.downfall == Downfall::kTopples) {
    consider(LowestRepose(puppet, plan, Downfall::kTopples, -1));
  }
  if (plan.build == Build::kQuadruped && !puppet.pixel_art) {
    consider(LowestRepose(puppet, plan, Downfall::kSinks));
  } else if (plan.build == Build::kBiped && !plan.square_on &&
             !puppet.pixel_art && !puppet.Has(LimbKind::kArm)) {
    consider(LowestRepose(puppet, plan, Downfall::kPitches));
  }
  plan.downfall = repose.downfall;
  plan.lying_angle = repose.angle;
}

}  // namespace gambol
