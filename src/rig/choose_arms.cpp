#include "rig/choose_arms.h"

#include <utility>

#include "rig/arm_paint.h"
#include "rig/choose_props.h"
#include "rig/regions.h"

namespace gambol {
namespace {

// The evidence that a hand needs, and that a third hand or one on the face
// needs.
constexpr float kLeastHand = 0.1F;
constexpr float kLeastExtraHand = 0.45F;

// A hand with this chance of being a prop is the end of one.
constexpr float kProplike = 0.2F;
constexpr std::size_t kLeastCells = 10;
// What an arm needs, and one that is wholly distinct from what is round it.
constexpr float kLeastCertainty = 0.63F;
constexpr float kLeastDistinctCertainty = 0.52F;
// How distinct an arm must be, and one whose hand has less than this evidence.
constexpr float kLeastDistinct = 0.5F;
constexpr float kWhollyDistinct = 0.9F;
constexpr float kPlainHand = 0.3F;
constexpr float kFolded = Radians(60);
// A second forearm is at least this thick, as a share of the first's elbow.
constexpr float kLeastLikeness = 0.5F;
// In elbow radii. A hand any nearer its shoulder is only a bump.
constexpr float kShortestArm = 2.2F;
// In radii. A limb this long and thin is a stick figure's arm.
constexpr float kStickLength = 8;
// Such an arm stands clear: it touches fewer cells than this share of its own.
constexpr float kMostTouching = 0.4F;
constexpr float kThickestStick = 1.2F * kCellSide;  // Pixels of radius.
constexpr float kLeastArmlike = 0.25F;  // The chance of arm, prop or leg.

bool IsStick(const Candidate& arm) {
  const auto& [shoulder, elbow, wrist, hand] = arm.joints;
  return Distance(shoulder.at, elbow.at) + Distance(elbow.at, hand.at) >=
         kStickLength * elbow.radius;
}

bool StartsAtBody(const Perception& perception, const ChosenParts& chosen,
                  const Candidate& arm) {
  const Joint& shoulder = arm.joints[0];
  return std::min(DistanceToCapsules(chosen.body.joints, shoulder.at),
                  DistanceToCells(perception, chosen.body, shoulder.at)) <
         shoulder.radius + 3 * kCellSide;
}

bool IsForearmLike(const Shape& shape, const Candidate& arm,
                   float elbow_radius) {
  const Vec2 forearm =
      shape.NearestPaint(Lerp(arm.joints[1].at, arm.joints[2].at, 0.7F));
  // Its votes may lie along the edge of the paint rather than the middle.
  float depth = shape.DepthAt(forearm);
  for (int way = 0; way < 8; ++way) {
    depth = std::max(
        depth, shape.DepthAt(forearm + Rotated({kCellSide, 0}, way * kPi / 4)));
  }
  return depth > kLeastLikeness * elbow_radius;
}

// The likeliest come first. A key or fork has fingers too, but on a shaft far
// thinner than the figure's arms.
std::vector<Candidate> ArmsFromHands(const Shape& shape,
                                     const Perception& perception) {
  std::vector<Candidate> arms = FindEnds(perception, LimbKind::kArm);
  const float elbow = WholeOf(perception, LimbKind::kArm).joints[1].radius;
  std::erase_if(arms, [&](const Candidate& arm) {
    return arm.evidence < kLeastHand || !IsForearmLike(shape, arm, elbow) ||
           MeanChance(perception, arm, LimbKind::kProp) > kProplike;
  });
  GrowFromEnds(perception, arms);
  std::ranges::sort(arms, std::greater(), [](const Candidate& arm) {
    return std::sqrt(arm.cells.size()) * arm.certainty * (0.4F + arm.evidence);
  });
  return arms;
}

// It is not one of the arms chosen so far, and its forearm is like theirs.
bool IsAnotherArm(const Shape& shape, const ChosenParts& chosen,
                  const Candidate& arm) {
  return std::ranges::all_of(chosen.arms, [&](const Candidate& other) {
    return DistanceToCapsules(other.joints, arm.joints[1].at) > 0 &&
           IsForearmLike(shape, arm, other.joints[1].radius);
  });
}

// The votes for a long arm's shoulder fall short of the body, and those for a
// hand that is not plain fall short of the arm's end. Its cells know better.
void StretchOverCells(const Perception& perception, const ChosenParts& chosen,
                      Candidate& arm) {
  auto& [shoulder, elbow, wrist, hand] = arm.joints;
  if (!StartsAtBody(perception, chosen, arm) &&
      arm.evidence >= kLeastExtraHand) {
    shoulder.at = chosen.ShoulderToward(shoulder.at);
  }
  if (Distance(shoulder.at, arm.end) >= kShortestArm * elbow.radius) return;
  const Vec2 farthest = FarthestCell(perception, arm, shoulder.at);
  hand.at = arm.end =
      farthest + Normalized(shoulder.at - farthest) * (hand.radius / 2);
  elbow.at = Lerp(elbow.at, Lerp(shoulder.at, hand.at, 0.5F), 0.6F);
  wrist.at = Lerp(elbow.at, hand.at, 0.75F);
}

// `paint` is ArmPaint(), or empty until it is first needed.
void ConsiderArm(const Shape& shape, const Perception& perception,
                 Candidate arm, cv::Mat1f& paint, ChosenParts& chosen) {
  const bool plain = arm.evidence >= kLeastExtraHand;
  if (arm.cells.size() < kLeastCells) return;
  StretchOverCells(perception, chosen, arm);
  if ((chosen.arms.size() >= 2 && !plain) || chosen.HasFootAt(arm.end) ||
      !IsAnotherArm(shape, chosen, arm) ||
      !StartsAtBody(perception, chosen, arm)) {
    return;
  }
  // A hand that shows within the body's outline must be before it.
  if (DistanceToCapsules(chosen.body.joints, arm.end) < 0) arm.over_body = 1;
  if (arm.over_body > 0.5F && arm.joints[1].radius > kCellSide) {
    if (paint.empty()) paint = ArmPaint(shape, perception, chosen.head);
    FitArmToPaint(paint, chosen.arms, arm);
  }
  if ((chosen.IsOnFace(arm.end) && !plain) ||
      Distance(arm.joints[0].at, arm.end) <
          kShortestArm * arm.joints[1].radius) {
    return;
  }
  const float needed = arm.cells.size() >= 3 * kLeastCells &&
                               Distinctness(shape, arm) >= kWhollyDistinct
                           ? kLeastDistinctCertainty
                           : kLeastCertainty;
  (arm.certainty >= needed ? chosen.arms : chosen.doubtful)
      .push_back(std::move(arm));
}

// Arms are found from their hands or, where a hand is lost against the body,
// from what shows of the rest.
void ChooseArms(const Shape& shape, const Perception& perception,
                ChosenParts& chosen) {
  cv::Mat1f paint;
  for (Candidate& arm : ArmsFromHands(shape, perception)) {
    ConsiderArm(shape, perception, std::move(arm), paint, chosen);
  }
  for (Candidate& arm :
       FindRegions(perception, {LimbKind::kArm}, chosen.arms)) {
    if (arm.joints[1].radius < kThickestStick) continue;
    ConsiderArm(shape, perception, std::move(arm), paint, chosen);
  }
}

// A stick figure's arm is easily taken for a staff, a tail or a leg. A thin
// stroke from the chest of a two-legged figure is an arm, if it lacks one or
// has only such arms.
void ChooseStickArms(const Perception& perception, ChosenParts& chosen) {
  if (chosen.legs.size() != 2) return;
  const auto kinds = {LimbKind::kArm, LimbKind::kProp, LimbKind::kTail,
                      LimbKind::kLoose, LimbKind::kLeg};
  std::vector<Candidate> taken = chosen.arms;
  taken.insert(taken.end(), chosen.legs.begin(), chosen.legs.end());
  for (Candidate& stroke : FindRegions(perception, kinds, taken)) {
    if (stroke.cells.size() < 2 * kLeastCells ||
        (chosen.arms.size() >= 2 &&
         !std::ranges::all_of(chosen.arms, IsStick))) {
      return;
    }
    const float armlike = MeanChance(perception, stroke, LimbKind::kArm) +
                          MeanChance(perception, stroke, LimbKind::kProp) +
                          MeanChance(perception, stroke, LimbKind::kLeg);
    const bool grounded = std::ranges::any_of(stroke.cells, [&](int cell) {
      return perception.cells[cell].at.y > chosen.legs[0].joints[1].at.y;
    });
    stroke.joints[0] = {chosen.body.joints[2].at, kCellSide};
    FollowRegion(perception, stroke);
    const bool held =
        std::ranges::any_of(chosen.arms, [&](const Candidate& arm) {
          return GapToHand(perception, stroke, arm) < kSecondGripReach;
        });
    // A first pair that started so low would be a tail.
    const bool low = chosen.arms.size() < 2 &&
                     stroke.joints[0].at.y > chosen.body.joints[1].at.y;
    const bool clear = CellsRound(perception, stroke.cells).size() <
                       kMostTouching * stroke.cells.size();
    if (held || low || grounded || !clear || armlike < kLeastArmlike ||
        !StartsAtBody(perception, chosen, stroke) || !IsStick(stroke)) {
      continue;
    }
    stroke.joints[1].at = Lerp(stroke.joints[1].at, stroke.joints[2].at, 0.5F);
    stroke.kind = LimbKind::kArm;
    stroke.over_body = 0;
    chosen.arms.push_back(std::move(stroke));
  }
}

// An arm that is lost against the body has been traced only in part, and would
// tear out a piece of the coat. It stays still, unless it holds something or is
// folded across the body, where it barely moves.
void DoubtLostArms(const Shape& shape, const Perception& perception,
                   std::span<const Candidate> props, ChosenParts& chosen) {
  const auto is_found = [&](const Candidate& arm) {
    const auto is_held = [&](const Candidate& prop) {
      return GapToHand(perception, prop, arm) < kGripReach;
    };
    const float fold = AngleBetween(arm.joints[1].at - arm.joints[0].at,
                                    arm.end - arm.joints[1].at);
    return (chosen.facing == Facing::kLeft ? -fold : fold) > kFolded ||
           IsStick(arm) ||
           Distinctness(shape, arm) >=
               (arm.evidence < kPlainHand ? kWhollyDistinct : kLeastDistinct) ||
           std::ranges::any_of(props, is_held);
  };
  for (Candidate& arm : std::exchange(chosen.arms, {})) {
    (is_found(arm) ? chosen.arms : chosen.doubtful).push_back(std::move(arm));
  }
}

}  // namespace

void ChooseArmsAndProps(const Shape& shape, const Perception& perception,
                        ChosenParts& chosen) {
  // A beast seen from the side has none, only tusks and horns that look like
  // them.
  if (chosen.legs.size() == 4 && chosen.view <= View::kThreeQuarter) return;
  ChooseArms(shape, perception, chosen);
  ChooseStickArms(perception, chosen);
  const std::vector<Candidate> pieces =
      FindPropPieces(shape, perception, chosen);
  DoubtLostArms(shape, perception, pieces, chosen);
  GraspProps(shape, perception, pieces, chosen);
}

}  // namespace gambol
