#include "rig/assemble.h"

#include <map>

#include "rig/fit_part.h"

namespace gambol {
namespace {

// Front to back.
enum class Depth : std::uint8_t {
  kBeforeHead,
  kHead,
  kNearArm,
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
// In hand radii. A prop that comes no nearer to a hand is not held.
constexpr float kGripReach = 2.5F;

bool IsSideways(const Anatomy& anatomy) {
  return anatomy.view <= View::kThreeQuarter;
}

Vec2 Spine(const Anatomy& anatomy) {
  return anatomy.body.joints[3].at - anatomy.body.joints[0].at;
}

void MakePair(Placed& one, Placed& other) {
  (one.candidate->far > other.candidate->far ? one : other).part.side =
      Side::kFar;
}

// Neither side is nearer, so the picture's left is called near, or its bottom.
void SplitByMidline(const Anatomy& anatomy, std::span<Placed> limbs) {
  Vec2 across{1, 0};
  if (anatomy.view == View::kTop)
    across = Perpendicular(Normalized(Spine(anatomy)));
  if (across.x < across.y) across = -across;
  const auto offset = [&](const Placed& limb) {
    return Dot(Lerp(limb.part.joints[0].at, limb.part.joints[1].at, 0.5F) -
                   anatomy.body.joints[1].at,
               across);
  };
  std::ranges::sort(limbs, {}, offset);
  for (Placed& limb : limbs)
    limb.part.side = offset(limb) > 0 ? Side::kFar : Side::kNear;
  if (limbs.size() != 2) return;
  limbs[0].part.side = Side::kNear;
  limbs[1].part.side = Side::kFar;
}

// Goes along the body, pairing neighbours in whichever way costs least.
void PairLegs(const Anatomy& anatomy, std::span<Placed> legs) {
  std::ranges::sort(legs, {},
                    [](const Placed& leg) { return leg.part.joints[0].at.x; });
  const Vec2 spine = Spine(anatomy);
  const bool upright =
      std::abs(spine.y) > std::abs(spine.x) || !anatomy.arms.empty();
  if (upright && legs.size() == 2) return MakePair(legs[0], legs[1]);
  const float girth =
      (anatomy.body.joints[1].radius + anatomy.body.joints[2].radius) / 2;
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

void PairArms(const Anatomy& anatomy, std::span<Placed> arms) {
  if (arms.size() == 2) return MakePair(arms[0], arms[1]);
  for (Placed& arm : arms) {
    arm.part.side = arm.candidate->far > 0.5F ? Side::kFar : Side::kNear;
    arm.single = arms.size() == 1 && arm.part.side == Side::kNear &&
                 anatomy.view == View::kSide;
  }
}

Depth DepthOf(const Anatomy& anatomy, const Placed& limb) {
  const bool far = limb.part.side == Side::kFar && IsSideways(anatomy);
  const bool over = limb.candidate->over_body > 0.5F;
  switch (limb.part.kind) {
    case LimbKind::kLeg:
      return far ? Depth::kFarLeg : over ? Depth::kOnBody : Depth::kNearBehind;
    case LimbKind::kArm:
      if (!over) return far ? Depth::kFarArm : Depth::kNearBehind;
      if (anatomy.head &&
          DistanceToCapsules(anatomy.head->joints, limb.part.joints[2].at) < 0)
        return Depth::kBeforeHead;
      return far ? Depth::kFarArmInFront : Depth::kNearArm;
    default: {
      // What lies mostly within the body or head must be drawn over it.
      const Vec2 middle = limb.candidate->joints[2].at;
      if (anatomy.head && DistanceToCapsules(anatomy.head->joints, middle) < 0)
        return Depth::kBeforeHead;
      return DistanceToCapsules(anatomy.body.joints, middle) < 0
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
  for (std::size_t index = 0; index < placed.size(); ++index)
    placed[index].part.name = named.parts[index].name;
}

// Gives the prop to the nearest hand, just behind it. False if none is near.
bool Grasp(std::span<const Placed> placed, const Perception& perception,
           Placed& prop) {
  float best = kGripReach;
  for (const Placed& arm : placed) {
    if (arm.part.kind != LimbKind::kArm) continue;
    const Joint& hand = arm.part.joints.back();
    float gap = Distance(hand.at, prop.part.joints[0].at);
    for (const int cell : prop.candidate->cells)
      gap = std::min(gap, Distance(hand.at, perception.cells[cell].at));
    gap /= hand.radius + kCellSide;
    if (gap >= best) continue;
    best = gap;
    prop.part.parent = arm.part.name;
    prop.depth = arm.depth;
  }
  return best < kGripReach;
}

std::vector<Placed> FitAll(const Shape& shape, const Perception& perception,
                           std::span<const Candidate> candidates) {
  std::vector<Placed> placed;
  for (const Candidate& candidate : candidates) {
    placed.push_back({.part = FitPart(shape, perception, candidate),
                      .candidate = &candidate});
  }
  return placed;
}

}  // namespace

Rig Assemble(const Shape& shape, const Perception& perception,
             const Anatomy& anatomy) {
  std::vector<Placed> placed = FitAll(shape, perception, anatomy.legs);
  std::vector<Placed> arms = FitAll(shape, perception, anatomy.arms);
  if (IsSideways(anatomy)) {
    PairLegs(anatomy, placed);
    PairArms(anatomy, arms);
  } else {
    SplitByMidline(anatomy, placed);
    SplitByMidline(anatomy, arms);
  }
  std::ranges::move(arms, std::back_inserter(placed));
  std::ranges::move(FitAll(shape, perception, anatomy.others),
                    std::back_inserter(placed));
  for (Placed& limb : placed) limb.depth = DepthOf(anatomy, limb);
  placed.push_back({FitPart(shape, perception, anatomy.body), Depth::kBody});
  if (anatomy.head)
    placed.push_back({FitPart(shape, perception, *anatomy.head), Depth::kHead});
  NameAll(placed);

  std::multimap<Depth, Part> ordered;
  for (Placed& each : placed) {
    if (each.part.kind == LimbKind::kProp && !Grasp(placed, perception, each))
      continue;
    const Vec2 root = each.part.joints[0].at;
    if (each.part.kind == LimbKind::kLoose && anatomy.head &&
        DistanceToCapsules(std::span(anatomy.head->joints).last(2), root) <
            std::max(0.0F, DistanceToCapsules(anatomy.body.joints, root))) {
      each.part.parent = placed.back().part.name;
    }
    ordered.emplace(each.depth, each.part);
    if (!each.single) continue;
    const Placed copy = FarCopy(each.part);
    ordered.emplace(copy.depth, copy.part);
  }
  Rig rig{.facing = anatomy.facing, .view = anatomy.view};
  for (auto& [depth, part] : ordered) rig.parts.push_back(std::move(part));
  NameParts(rig);
  return rig;
}

}  // namespace gambol
