#include "rig/choose_parts.h"

#include "rig/regions.h"

namespace gambol {
namespace {

// A figure is taken to face the viewer only at this chance, since a sideways
// figure that does not know its facing walks backward half the time.
constexpr float kSurelyFront = 0.6F;
// The evidence that a hand needs, and that a third hand needs.
constexpr float kLeastHand = 0.15F;
constexpr float kLeastExtraHand = 0.45F;

// What a part that is not a leg needs, since a wrong limb tears the picture
// while a missing one only stays still.
struct Bar {
  LimbKind kind;
  float certainty;
  std::size_t cells;  // Of about 1,600.

  [[nodiscard]] bool IsMetBy(const Candidate& part) const {
    return part.certainty >= certainty && part.cells.size() >= cells;
  }
};
constexpr Bar kHeadBar{LimbKind::kHead, 0.65F, 24};
constexpr Bar kArmBar{LimbKind::kArm, 0.58F, 12};
constexpr std::array<Bar, 4> kOtherBars{{{LimbKind::kTail, 0.62F, 10},
                                         {LimbKind::kWing, 0.68F, 24},
                                         {LimbKind::kLoose, 0.68F, 12},
                                         {LimbKind::kProp, 0.5F, 8}}};

Candidate HeadAt(const Shape& shape, Vec2 at, Candidate& body) {
  const Joint middle{at, std::max(shape.DepthAt(at), 1.0F * kCellSide)};
  std::array<Joint, kJoints>& spine = body.joints;
  if (Distance(at, spine[0].at) < Distance(at, spine[3].at))
    std::ranges::reverse(spine);
  const Vec2 down = Normalized(spine[2].at - at) * middle.radius;
  const auto neck = [&](float radii) {
    return Joint{at + down * radii, middle.radius / 2};
  };
  return {.kind = LimbKind::kHead,
          .joints = {neck(1.2F), neck(1), neck(0.8F), middle}};
}

void ChooseHead(const Shape& shape, const Perception& perception,
                std::optional<Vec2> hint, ChosenParts& chosen) {
  const std::vector<Candidate> heads = FindRegions(perception, LimbKind::kHead);
  if (!heads.empty() && kHeadBar.IsMetBy(heads[0])) chosen.head = heads[0];
  if (!hint) return;
  const Vec2 at = shape.NearestPaint(shape.FromPicture(*hint));
  if (!chosen.head || DistanceToCapsules(chosen.head->joints, at) > 0) {
    chosen.head = HeadAt(shape, at, chosen.body);
  }
}

bool EndsInAFoot(const ChosenParts& chosen, const Candidate& part) {
  return std::ranges::any_of(chosen.legs, [&](const Candidate& leg) {
    return DistanceToCapsules(std::span(leg.joints).last(2), part.end) <
           kCellSide;
  });
}

void Admit(const Bar& bar, Candidate part, std::vector<Candidate>& admitted,
           ChosenParts& chosen) {
  if (EndsInAFoot(chosen, part)) return;
  if (bar.IsMetBy(part)) {
    admitted.push_back(std::move(part));
  } else if (part.cells.size() >= 2 * bar.cells) {
    chosen.doubtful.push_back(std::move(part));
  }
}

// Arms are found from their hands or, where a hand is lost against the body,
// from what shows of the rest.
void ChooseArms(const Perception& perception, ChosenParts& chosen) {
  std::vector<Candidate> arms;
  const auto is_new = [&](const Candidate& arm) {
    return std::ranges::none_of(arms, [&](const Candidate& known) {
      return Distance(known.joints[1].at, arm.joints[1].at) <
             1.5F * known.joints[1].radius + kCellSide;
    });
  };
  for (Candidate& arm : FindEnds(perception, LimbKind::kArm)) {
    if (arm.evidence >= (arms.size() < 2 ? kLeastHand : kLeastExtraHand) &&
        is_new(arm))
      arms.push_back(std::move(arm));
  }
  GrowFromEnds(perception, arms);
  std::erase_if(arms, [](const Candidate& arm) {
    return arm.cells.size() < kArmBar.cells;
  });
  for (Candidate& arm : FindRegions(perception, LimbKind::kArm, arms)) {
    if (arms.size() < 2 && kArmBar.IsMetBy(arm) && is_new(arm))
      arms.push_back(std::move(arm));
  }
  for (Candidate& arm : arms)
    Admit(kArmBar, std::move(arm), chosen.arms, chosen);
}

void ChooseView(const Perception& perception, const RigHints& hints,
                ChosenParts& chosen) {
  const auto [left, right, none] = perception.facings;
  const auto [side, three_quarter, front, top] = perception.views;
  const bool square_on =
      hints.view ? *hints.view >= View::kFront : none >= kSurelyFront;
  const Facing sideways = left > right ? Facing::kLeft : Facing::kRight;
  chosen.facing = hints.facing.value_or(square_on ? Facing::kNone : sideways);
  if (hints.view) {
    chosen.view = *hints.view;
  } else if (top > 0.5F) {
    chosen.view = View::kTop;
  } else if (chosen.facing == Facing::kNone) {
    chosen.view = View::kFront;
  } else {
    chosen.view =
        side > three_quarter + front ? View::kSide : View::kThreeQuarter;
  }
}

}  // namespace

ChosenParts ChooseParts(const Shape& shape, const Perception& perception,
                        std::span<const Candidate> feet,
                        const RigHints& hints) {
  ChosenParts chosen{.body = WholeOf(perception, LimbKind::kBody)};
  ChooseView(perception, hints, chosen);
  ChooseHead(shape, perception, hints.head, chosen);
  if (hints.feet) {
    std::vector<Vec2> given;
    for (const Vec2 foot : *hints.feet)
      given.push_back(shape.NearestPaint(shape.FromPicture(foot)));
    chosen.legs = LegsEndingAt(
        shape, perception, given,
        Lerp(chosen.body.joints[1].at, chosen.body.joints[2].at, 0.5F));
  } else {
    chosen.legs.assign(feet.begin(), feet.end());
    GrowFromEnds(perception, chosen.legs);
  }
  ChooseArms(perception, chosen);
  for (const Bar& bar : kOtherBars) {
    for (Candidate& part : FindRegions(perception, bar.kind)) {
      if (bar.kind != LimbKind::kProp) FollowRegion(perception, part);
      Admit(bar, std::move(part), chosen.others, chosen);
    }
  }
  return chosen;
}

}  // namespace gambol
