#include "puppet/paper_play.h"

#include <algorithm>
#include <cmath>

namespace gambol {
namespace {

// Shares of an accordion's length: what it loses when shut, gains at most,
// loses to a dead stop, and ripples by with each breath or stride.
constexpr float kMostFold = 0.6F;
constexpr float kMostStretch = 0.25F;
constexpr float kStopFold = 0.5F;
constexpr float kRipple = 0.075F;
constexpr float kRippleDelay = 0.8F;  // Radians, from one pleat to the next.
// In leg lengths: how far hips may close up over feet that stay planted.
constexpr float kHipRoom = 0.7F;

constexpr float kSyllablesPerSecond = 3.4F;

// From 0 to 1. It is open, as painted, for most of a turn of the dial.
float ShutAt(Vec2 dial, float phase, float from) {
  return SmoothStep(from, 0.9F, Rotated(dial, -2 * kPi * phase).y);
}

}  // namespace

void PaperPlay::Step(const Posture& posture, float seconds) noexcept {
  momentum_.Step(posture.moving, seconds);
  syllable_ = posture.gesture.talk > 0
                  ? std::fmod(syllable_ + seconds * kSyllablesPerSecond, 1.0F)
                  : 0;
}

void PaperPlay::Fold(const Puppet& puppet, const BodyPlan& plan,
                     const Limb& limb, const Posture& posture,
                     Pose& pose) const noexcept {
  const Gesture& gesture = posture.gesture;
  const float fold = kMostFold * (gesture.fold + gesture.crouch) +
                     kStopFold * (momentum_.value - posture.moving);
  const Bone& end = puppet.bones[limb.last_bone()];
  const Vec2 span = end.tip - puppet.bones[limb.first_bone].pivot;
  const bool bridges_legs = limb.first_bone == 0 && !plan.legs.empty() &&
                            std::abs(span.x) > std::abs(span.y);
  const float most =
      bridges_legs
          ? std::min(kHipRoom * plan.leg_length / Length(span), kMostFold)
          : kMostFold;
  const Vec2 tip = Carry(end, pose[limb.last_bone()], end.tip);

  for (int index = limb.first_bone; index <= limb.last_bone(); ++index) {
    const Bone& bone = puppet.bones[index];
    if (index > limb.first_bone) {
      pose[index].position =
          Carry(puppet.bones[index - 1], pose[index - 1], bone.pivot);
    }
    if (limb.kind == LimbKind::kHead && index == limb.last_bone()) break;
    const float delay =
        kRippleDelay * static_cast<float>(index - limb.first_bone);
    const float lost = std::clamp(
        fold + kRipple * (1 - gesture.limp) * Rotated(posture.rhythm, -delay).y,
        -std::min(kMostStretch, most), most);
    // A bone is scaled along the picture's axes, so each takes its share.
    const Vec2 along = Normalized(bone.tip - bone.pivot);
    pose[index].scale.x *= 1 - lost * along.x * along.x;
    pose[index].scale.y *= 1 - lost * along.y * along.y;
  }
  if (!bridges_legs) return;
  const Vec2 shortening = tip - Carry(end, pose[limb.last_bone()], end.tip);
  for (int index = 0; index <= limb.last_bone(); ++index) {
    pose[index].position += shortening / 2;
  }
}

void PaperPlay::PoseDecals(const Puppet& puppet, const Posture& posture,
                           Pose& pose) const noexcept {
  const Vec2 speech = Rotated({1, 0}, 2 * kPi * syllable_);
  const float talk = std::clamp(posture.gesture.talk, 0.0F, 1.0F);
  int index = puppet.first_decal();
  for (const Decal& decal : puppet.decals) {
    const Bone& bone = puppet.bones[index];
    // As a vertex of the paint under it would go.
    const Bone& under = puppet.bones[bone.parent];
    BonePose followed = pose[bone.parent];
    if (under.parent != kNoBone) {
      BonePose unturned = pose[under.parent];
      unturned.position =
          Carry(puppet.bones[under.parent], unturned, under.pivot);
      followed = Blend(unturned, followed, decal.weight);
    }
    const float shut = std::lerp(ShutAt(posture.rhythm, decal.phase, 0.2F),
                                 ShutAt(speech, decal.phase, -0.7F), talk);
    const Vec2 scale = Lerp({1, 1}, decal.shut, shut);
    pose[index++] = {
        .position = Carry(under, followed, bone.pivot),
        .angle = followed.angle,
        .scale = {followed.scale.x * scale.x, followed.scale.y * scale.y}};
  }
}

}  // namespace gambol
