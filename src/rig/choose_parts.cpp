#include "rig/choose_parts.h"

#include "rig/choose_arms.h"
#include "rig/regions.h"

namespace gambol {
namespace {

// A figure is taken to face the viewer only at this chance, since a sideways
// figure that does not know its facing walks backward half the time.
constexpr float kSurelyFront = 0.6F;
// Feet this many ankle radii long that all point one way multiply the odds of
// facing that way by kToeOdds.
constexpr float kLongFoot = 1.5F;
constexpr float kToeOdds = 8;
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
  for (Candidate& part : FindRegions(
           perception, {LimbKind::kTail, LimbKind::kWing, LimbKind::kLoose},
           chosen.arms)) {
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

// How far all the toes point right (up to 1) or left (down to -1); 0 if they
// disagree.
float ToesAhead(std::span<const Candidate> legs) {
  if (legs.size() < 2) return 0;
  const auto ahead = [](const Candidate& leg) {
    const float reach =
        (leg.joints[3].at.x - leg.joints[2].at.x) / leg.joints[2].radius;
    return std::clamp(reach / kLongFoot, -1.0F, 1.0F) * (1 - leg.pointed);
  };
  const auto [least, most] = std::ranges::minmax(legs, {}, ahead);
  return std::max(ahead(least), 0.0F) + std::min(ahead(most), 0.0F);
}

void ChooseView(const Perception& perception, const RigHints& hints,
                ChosenParts& chosen) {
  const float toes = ToesAhead(chosen.legs);
  const float left = perception.facings[0] * std::pow(kToeOdds, -toes);
  const float right = perception.facings[1] * std::pow(kToeOdds, toes);
  const float none =
      perception.facings[2] / (left + right + perception.facings[2]);
  const auto [side, three_quarter, front, top] = perception.views;
  const bool square_on =
      hints.view ? *hints.view >= View::kFront : none >= kSurelyFront;
  const Facing sideways = left > right ? Facing::kLeft : Facing::kRight;
  chosen.facing = hints.facing.value_or(square_on ? Facing::kNone : sideways);
  if (hints.view) {
    chosen.view = *hints.view;
  } else if (perception.from_above > 0.5F) {
    chosen.view = View::kTop;
  } else if (chosen.facing == Facing::kNone) {
    chosen.view = View::kFront;
  } else {
    chosen.view =
        side > three_quarter + front ? View::kSide : View::kThreeQuarter;
  }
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
                        std::span<const Candidate> feet,
                        const RigHints& hints) {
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
    chosen.legs.assign(feet.begin(), feet.end());
    GrowFromEnds(perception, chosen.legs);
  }
  ChooseView(perception, hints, chosen);
  ChooseArmsAndProps(shape, perception, chosen);
  ChooseTrailing(perception, chosen);
  return chosen;
}

}  // namespace gambol
