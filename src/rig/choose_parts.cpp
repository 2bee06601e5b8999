#include "rig/choose_parts.h"

#include "rig/choose_arms.h"
#include "rig/choose_view.h"
#include "rig/irises.h"
#include "rig/odd_foot.h"
#include "rig/regions.h"

namespace gambol {
namespace {

// A wrong limb tears the picture while a missing one only stays still, so a
// part needs this much certainty, and this many of the 1,600 or so cells.
constexpr float kLeastCertainty = 0.65F;
constexpr std::size_t kLeastHeadCells = 24;
constexpr std::size_t kLeastTrailingCells = 12;
// Of the skull's radius. What is thicker than this where it leaves the head is
// a snout or a hat, which must not bend.
constexpr float kThickestEar = 0.5F;

Candidate HeadAt(const Shape& shape, Vec2 at, Candidate& body) {
  const Joint middle{at, std::max(shape.DepthAt(at), 1.0F * kCellSide)};
  std::array<Joint, kJoints>& spine = body.joints;
  if (Distance(at, spine[0].at) < Distance(at, spine[3].at)) {
    std::ranges::reverse(spine);
  }
  const Vec2 down = Normalized(spine[2].at - at) * middle.radius;
  const auto neck = [&](float radii) {
    return Joint{at + down * radii, middle.radius / 2};
  };
  return {.kind = LimbKind::kHead,
          .joints = {neck(1.2F), neck(1), neck(0.8F), middle}};
}

void ChooseHead(const Shape& shape, const Perception& perception,
                std::optional<Vec2> hint, ChosenParts& chosen) {
  const std::vector<Candidate> heads =
      FindRegions(perception, {LimbKind::kHead});
  if (!heads.empty() && heads[0].certainty >= kLeastCertainty &&
      heads[0].cells.size() >= kLeastHeadCells) {
    chosen.head = heads[0];
  }
  if (!hint) return;
  const Vec2 at = shape.NearestPaint(shape.FromPicture(*hint));
  if (!chosen.head || DistanceToCapsules(chosen.head->joints, at) > 0) {
    chosen.head = HeadAt(shape, at, chosen.body);
  }
}

// Tails, wings and loose things are often taken for each other, and all move
// alike, so they are found together.
void ChooseTrailing(const Perception& perception, ChosenParts& chosen) {
  std::vector<Candidate> taken = chosen.arms;
  taken.insert(taken.end(), chosen.others.begin(), chosen.others.end());
  for (Candidate& part : FindRegions(
           perception, {LimbKind::kTail, LimbKind::kWing, LimbKind::kLoose},
           taken)) {
    if (part.cells.size() < kLeastTrailingCells) continue;
    FollowRegion(perception, part);
    const Joint& root = part.joints[0];
    part.on_head =
        chosen.head &&
        DistanceToCapsules(std::span(chosen.head->joints).last(2), root.at) <
            std::max(0.0F, DistanceToCapsules(chosen.body.joints, root.at));
    if (part.on_head) part.kind = LimbKind::kLoose;
    if (chosen.HasFootAt(part.end) ||
        (part.on_head &&
         root.radius > kThickestEar * chosen.head->joints[3].radius)) {
      continue;
    }
    if (part.certainty >= kLeastCertainty) {
      chosen.others.push_back(std::move(part));
    } else if (part.cells.size() >= 3 * kLeastTrailingCells) {
      chosen.doubtful.push_back(std::move(part));
    }
  }
}

// The body's own votes stop where the network saw legs begin.
void RestOn(const Joint& hem, Candidate& body) {
  const Joint chest = body.joints.back();
  for (int joint = 0; joint + 1 < kJoints; ++joint) {
    const float share = joint / (kJoints - 1.0F);
    body.joints[joint] = {Lerp(hem.at, chest.at, share),
                          std::lerp(hem.radius, chest.radius, share)};
  }
}

// What only ended like a foot hangs loose, or the leg beside it would take it.
void GrowLegs(const Shape& shape, const Perception& perception,
              const LegReadings& readings, ChosenParts& chosen) {
  const std::size_t count = readings.Likeliest();
  const std::span feet = readings.feet;
  chosen.legs.assign(feet.begin(), feet.begin() + count);
  for (const Candidate& end : feet.subspan(count)) {
    const auto is_on = [&](const Candidate& leg) {
      return DistanceToCapsules(leg.joints, end.end) < leg.joints[2].radius;
    };
    if (end.odd && std::ranges::none_of(chosen.legs, is_on)) {
      chosen.legs.push_back(end);
    }
  }
  GrowFromEnds(perception, chosen.legs);
  for (const Candidate& end : std::span(chosen.legs).subspan(count)) {
    if (std::optional<Candidate> part = HangingPart(shape, perception, end)) {
      chosen.others.push_back(*std::move(part));
    }
  }
  if (chosen.legs.size() == count) return;
  chosen.legs.resize(count);
  GrowFromEnds(perception, chosen.legs);
}

}  // namespace

bool ChosenParts::HasFootAt(Vec2 point) const {
  return std::ranges::any_of(legs, [&](const Candidate& leg) {
    return DistanceToCapsules(std::span(leg.joints).last(2), point) < kCellSide;
  });
}

bool ChosenParts::IsOnFace(Vec2 point) const {
  constexpr float kFaceReach = 1.5F;  // In skull radii.
  return head && Distance(point, head->joints[3].at) <
                     kFaceReach * head->joints[3].radius;
}

Vec2 ChosenParts::ShoulderToward(Vec2 point) const {
  const Joint& chest = body.joints[3];
  return chest.at + Normalized(point - chest.at) * (0.8F * chest.radius);
}

ChosenParts ChooseParts(const Shape& shape, const Perception& perception,
                        const LegReadings& readings, const RigHints& hints) {
  ChosenParts chosen{.body = WholeOf(perception, LimbKind::kBody)};
  ChooseHead(shape, perception, hints.head, chosen);
  if (hints.feet) {
    std::vector<Vec2> given;
    for (const Vec2 foot : *hints.feet) {
      given.push_back(shape.NearestPaint(shape.FromPicture(foot)));
    }
    chosen.legs = LegsEndingAt(
        shape, perception, given,
        Lerp(chosen.body.joints[1].at, chosen.body.joints[2].at, 0.5F));
  } else {
    GrowLegs(shape, perception, readings, chosen);
    if (readings.hem) RestOn(*readings.hem, chosen.body);
  }
  if (chosen.head) chosen.irises = FindIrises(shape, *chosen.head);
  ChooseView(perception, hints, chosen);
  ChooseArmsAndProps(shape, perception, chosen);
  if (!hints.facing) FaceWeapon(shape, chosen);
  ChooseTrailing(perception, chosen);
  return chosen;
}

}  // namespace gambol
