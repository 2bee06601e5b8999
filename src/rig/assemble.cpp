#include "rig/assemble.h"

#include <map>

#include "rig/find_eyes.h"
#include "rig/fit_part.h"

namespace gambol {
namespace {

// Front to back.
enum class Depth : std::uint8_t {
  kBeforeHead,
  kNearArm,  // So that a raised weapon passes in front of the face.
  kHead,
  kFarArmInFront,
  kOnBody,
  kBody,
  kNearBehind,
  kFarLeg,
  kFarArm,
  kBehindAll,
};

struct Placed {
  Part part;
  Depth depth = Depth::kBody;
  const Candidate* candidate = nullptr;
  bool single = false;  // It has no partner in the picture.
};

// In body radii. Two legs whose hips are farther apart than this along a
// level body are not a pair.
constexpr float kPairSpan = 1.3F;

constexpr float kTwoLegsThick = 1.8F;  // At the ankle.
constexpr float kKickedOut = 0.75F;  // The sine of a thigh from straight down.

bool IsSideways(const ChosenParts& chosen) {
  return chosen.view <= View::kThreeQuarter;
}

Vec2 Spine(const ChosenParts& chosen) {
  return chosen.body.joints[3].at - chosen.body.joints[0].at;
}

void MakePair(Placed& one, Placed& other) {
  (one.candidate->far > other.candidate->far ? one : other).part.side =
      Side::kFar;
}

// Neither side is nearer, so the picture's left is called near, or its bottom.
void SplitByMidline(const ChosenParts& chosen, std::span<Placed> limbs) {
  Vec2 across{1, 0};
  if (chosen.view == View::kTop) {
    across = Perpendicular(Normalized(Spine(chosen)));
  }
  if (across.x < across.y) across = -across;
  const auto offset = [&](const Placed& limb) {
    return Dot(Lerp(limb.part.joints[0].at, limb.part.joints[1].at, 0.5F) -
                   chosen.body.joints[1].at,
               across);
  };
  std::ranges::sort(limbs, {}, offset);
  for (Placed& limb : limbs) {
    limb.part.side = offset(limb) > 0 ? Side::kFar : Side::kNear;
  }
  if (limbs.size() != 2) return;
  limbs[0].part.side = Side::kNear;
  limbs[1].part.side = Side::kFar;
}

// Goes along the body, pairing neighbours in whichever way costs least.
void PairLegs(const ChosenParts& chosen, std::span<Placed> legs) {
  std::ranges::sort(legs, {},
                    [](const Placed& leg) { return leg.part.joints[0].at.x; });
  const Vec2 spine = Spine(chosen);
  const bool upright =
      std::abs(spine.y) > std::abs(spine.x) || !chosen.arms.empty();
  if (upright && legs.size() == 2) return MakePair(legs[0], legs[1]);
  const float girth =
      (chosen.body.joints[1].radius + chosen.body.joints[2].radius) / 2;
  std::vector<float> costs(legs.size() + 1);  // Of the first so many legs.
  std::vector<bool> ends_in_pair(legs.size() + 1);
  for (std::size_t count = 1; count <= legs.size(); ++count) {
    const Placed& last = legs[count - 1];
    costs[count] = costs[count - 1] + 0.75F + last.candidate->far;
    if (count < 2) continue;
    const Placed& before = legs[count - 2];
    const float apart =
        (last.part.joints[0].at.x - before.part.joints[0].at.x) /
        (kPairSpan * girth);
    const float paired = costs[count - 2] + apart * apart + 1 -
                         std::abs(last.candidate->far - before.candidate->far);
    ends_in_pair[count] = paired < costs[count];
    costs[count] = std::min(costs[count], paired);
  }
  for (std::size_t count = legs.size(); count > 0;
       count -= ends_in_pair[count] ? 2 : 1) {
    if (ends_in_pair[count]) {
      MakePair(legs[count - 2], legs[count - 1]);
    } else if (legs.size() > 4 && legs[count - 1].candidate->far > 0.5F) {
      legs[count - 1].part.side = Side::kFar;
    } else {
      legs[count - 1].single = true;
    }
  }
}

// A lone leg twice as thick as the paired ones is two that touch. This parts it
// down its length; the far one of a pair is usually drawn ahead.
void PartTouchingLegs(const ChosenParts& chosen, std::vector<Placed>& legs) {
  const auto girth = [](const Placed& leg) {
    return leg.part.joints[2].radius;
  };
  float usual = 0;
  for (const Placed& leg : legs) {
    if (!leg.single) usual = std::max(usual, girth(leg));
  }
  const auto both = std::ranges::find_if(legs, [&](const Placed& leg) {
    return leg.single && usual > 0 && girth(leg) > kTwoLegsThick * usual;
  });
  if (both == legs.end()) return;
  both->single = false;
  Placed far = *both;
  far.part.side = Side::kFar;
  const Vec2 ahead{girth(far) / (chosen.facing == Facing::kLeft ? -2.0F : 2.0F),
                   0};
  for (std::size_t index = 0; index < far.part.joints.size(); ++index) {
    Joint& joint = both->part.joints[index];
    const float radius = joint.radius * (index == 0 ? 1 : 0.5F);
    far.part.joints[index] = {joint.at + ahead, radius};
    joint = {joint.at - ahead, radius};
  }
  legs.push_back(far);
}

// The thigh of a leg that is kicked out runs on under the body to the other's
// hip, though the votes put its root where it is last seen.
void MatchThighs(std::span<Placed> legs) {
  if (legs.size() != 2) return;
  const auto reach = [](const Placed& leg) {
    const std::vector<Joint>& joints = leg.part.joints;
    return Distance(joints[0].at, joints[1].at) +
           Distance(joints[1].at, joints[2].at);
  };
  const auto [shorter, longer] = std::ranges::minmax_element(legs, {}, reach);
  Vec2& hip = shorter->part.joints[0].at;
  const Vec2 inwards = Normalized(hip - shorter->part.joints[1].at);
  if (std::abs(inwards.x) < kKickedOut) return;
  hip += inwards * std::clamp(Dot(longer->part.joints[0].at - hip, inwards),
                              0.0F, reach(*longer) - reach(*shorter));
}

void PairArms(const ChosenParts& chosen, std::span<Placed> arms) {
  if (arms.size() == 2) return MakePair(arms[0], arms[1]);
  for (Placed& arm : arms) {
    arm.part.side = arm.candidate->far > 0.5F ? Side::kFar : Side::kNear;
    arm.single = arms.size() == 1 && arm.part.side == Side::kNear &&
                 chosen.view == View::kSide;
  }
}

Depth DepthOf(const ChosenParts& chosen, const Placed& limb) {
  const bool far = limb.part.side == Side::kFar && IsSideways(chosen);
  const bool over = limb.candidate->over_body > 0.5F;
  switch (limb.part.kind) {
    case LimbKind::kLeg:
      return far ? Depth::kFarLeg : over ? Depth::kOnBody : Depth::kNearBehind;
    case LimbKind::kArm:
      if (!over) return far ? Depth::kFarArm : Depth::kNearBehind;
      if (chosen.head &&
          DistanceToCapsules(chosen.head->joints, limb.part.joints[2].at) < 0) {
        return Depth::kBeforeHead;
      }
      return far ? Depth::kFarArmInFront : Depth::kNearArm;
    default: {
      // What lies mostly within the body or head must be drawn over it.
      const Vec2 middle = limb.candidate->joints[2].at;
      if (chosen.head && DistanceToCapsules(chosen.head->joints, middle) < 0) {
        return Depth::kBeforeHead;
      }
      return DistanceToCapsules(chosen.body.joints, middle) < 0
                 ? Depth::kOnBody
                 : Depth::kBehindAll;
    }
  }
}

// The far limb that a single one hides.
Placed FarCopy(const Part& near) {
  Part copy = near;
  copy.name.clear();
  copy.side = Side::kFar;
  copy.copy_of = near.name;
  return {copy, near.kind == LimbKind::kLeg ? Depth::kFarLeg : Depth::kFarArm};
}

void NameAll(std::vector<Placed>& placed) {
  Rig named;
  for (const Placed& each : placed) named.parts.push_back(each.part);
  NameParts(named);
  for (std::size_t index = 0; index < placed.size(); ++index) {
    placed[index].part.name = named.parts[index].name;
  }
}

// A prop goes just behind the arm that holds it.
void Attach(const ChosenParts& chosen, std::span<const Placed> placed,
            Placed& child) {
  const Candidate& candidate = *child.candidate;
  if (!candidate.on_head && candidate.holder < 0) return;
  const Placed& parent = *std::ranges::find(
      placed,
      candidate.on_head ? &*chosen.head : &chosen.arms[candidate.holder],
      &Placed::candidate);
  child.part.parent = parent.part.name;
  if (!candidate.on_head) child.depth = parent.depth;
}

std::vector<Placed> FitAll(const Shape& shape, const Perception& perception,
                           std::span<const Candidate> candidates) {
  std::vector<Placed> placed;
  placed.reserve(candidates.size());
  for (const Candidate& candidate : candidates) {
    placed.push_back({.part = FitPart(shape, perception, candidate),
                      .candidate = &candidate});
  }
  return placed;
}

}  // namespace

Rig Assemble(const Shape& shape, const Perception& perception,
             const ChosenParts& chosen) {
  std::vector<Placed> placed = FitAll(shape, perception, chosen.legs);
  std::vector<Placed> arms = FitAll(shape, perception, chosen.arms);
  if (IsSideways(chosen)) {
    PairLegs(chosen, placed);
    PartTouchingLegs(chosen, placed);
    MatchThighs(placed);
    PairArms(chosen, arms);
  } else {
    SplitByMidline(chosen, placed);
    SplitByMidline(chosen, arms);
  }
  std::ranges::move(arms, std::back_inserter(placed));
  std::ranges::move(FitAll(shape, perception, chosen.others),
                    std::back_inserter(placed));
  for (Placed& limb : placed) limb.depth = DepthOf(chosen, limb);
  placed.push_back(
      {FitPart(shape, perception, chosen.body), Depth::kBody, &chosen.body});
  if (chosen.head) {
    placed.push_back({FitPart(shape, perception, *chosen.head), Depth::kHead,
                      &*chosen.head});
  }
  NameAll(placed);

  std::multimap<Depth, Part> ordered;
  for (Placed& each : placed) {
    Attach(chosen, placed, each);
    ordered.emplace(each.depth, each.part);
    if (!each.single) continue;
    const Placed copy = FarCopy(each.part);
    ordered.emplace(copy.depth, copy.part);
  }
  Rig rig{.facing = chosen.facing,
          .view = chosen.view,
          .eyes = FindEyes(perception, chosen)};
  for (auto& [depth, part] : ordered) rig.parts.push_back(std::move(part));
  NameParts(rig);
  return rig;
}

}  // namespace gambol
