#include "rig/choose_arms.h"

#include <opencv2/imgproc.hpp>
#include <utility>

#include "rig/arm_paint.h"
#include "rig/regions.h"

namespace gambol {
namespace {

// The evidence that a hand needs, and that a third hand or one on the face
// needs.
constexpr float kLeastHand = 0.1F;
constexpr float kLeastExtraHand = 0.45F;
constexpr float kFaceReach = 1.5F;  // In skull radii.
// A hand with this chance of being a prop is the end of one.
constexpr float kProplike = 0.2F;
constexpr std::size_t kLeastCells = 10;
constexpr float kLeastCertainty = 0.63F;
// How distinct an arm must be, and one whose hand has less than this evidence.
constexpr float kLeastDistinct = 0.5F;
constexpr float kWhollyDistinct = 0.9F;
constexpr float kPlainHand = 0.3F;
constexpr float kFolded = Radians(60);
// A second forearm is at least this thick, as a share of the first's elbow.
constexpr float kLeastLikeness = 0.5F;
// In elbow radii. A hand any nearer its shoulder is only a bump.
constexpr float kShortestArm = 2.2F;
// In hand radii. A prop that comes no nearer to a hand is not held; a second
// hand must be on it.
constexpr float kGripReach = 3;
constexpr float kSecondGripReach = 1;
// In radii. A limb this long and thin is a stick figure's arm.
constexpr float kStickLength = 8;
constexpr float kLeastArmlike = 0.25F;  // The chance of arm or prop.

float LengthOf(const Candidate& arm) {
  return Distance(arm.joints[0].at, arm.joints[1].at) +
         Distance(arm.joints[1].at, arm.joints[3].at);
}

bool StartsAtBody(const Perception& perception, const ChosenParts& chosen,
                  const Candidate& arm) {
  const Joint& shoulder = arm.joints[0];
  return std::min(DistanceToCapsules(chosen.body.joints, shoulder.at),
                  DistanceToCells(perception, chosen.body, shoulder.at)) <
         shoulder.radius + 3 * kCellSide;
}

bool IsOnFace(const ChosenParts& chosen, Vec2 point) {
  return chosen.head && Distance(point, chosen.head->joints[3].at) <
                            kFaceReach * chosen.head->joints[3].radius;
}

// The likeliest come first.
std::vector<Candidate> ArmsFromHands(const Perception& perception) {
  std::vector<Candidate> arms = FindEnds(perception, LimbKind::kArm);
  std::erase_if(arms, [&](const Candidate& arm) {
    return arm.evidence < kLeastHand ||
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
  const Vec2 forearm =
      shape.NearestPaint(Lerp(arm.joints[1].at, arm.joints[2].at, 0.7F));
  return std::ranges::all_of(chosen.arms, [&](const Candidate& other) {
    return DistanceToCapsules(other.joints, arm.joints[1].at) > 0 &&
           shape.DepthAt(forearm) + 1 > kLeastLikeness * other.joints[1].radius;
  });
}

// `paint` is ArmPaint(), or empty until it is first needed.
void ConsiderArm(const Shape& shape, const Perception& perception,
                 Candidate arm, cv::Mat1f& paint, ChosenParts& chosen) {
  const bool plain = arm.evidence >= kLeastExtraHand;
  if (arm.cells.size() < kLeastCells || (chosen.arms.size() >= 2 && !plain) ||
      chosen.HasFootAt(arm.end) || !IsAnotherArm(shape, chosen, arm) ||
      !StartsAtBody(perception, chosen, arm)) {
    return;
  }
  if (arm.over_body > 0.5F && arm.joints[1].radius > kCellSide) {
    if (paint.empty()) paint = ArmPaint(shape, perception, chosen.head);
    FitArmToPaint(paint, chosen.arms, arm);
  }
  if ((IsOnFace(chosen, arm.end) && !plain) ||
      Distance(arm.joints[0].at, arm.end) <
          kShortestArm * arm.joints[1].radius) {
    return;
  }
  (arm.certainty >= kLeastCertainty ? chosen.arms : chosen.doubtful)
      .push_back(std::move(arm));
}

// Arms are found from their hands or, where a hand is lost against the body,
// from what shows of the rest.
void ChooseArms(const Shape& shape, const Perception& perception,
                ChosenParts& chosen) {
  cv::Mat1f paint;
  for (Candidate& arm : ArmsFromHands(perception)) {
    ConsiderArm(shape, perception, std::move(arm), paint, chosen);
  }
  for (Candidate& arm :
       FindRegions(perception, {LimbKind::kArm}, chosen.arms)) {
    ConsiderArm(shape, perception, std::move(arm), paint, chosen);
  }
}

// In hand radii.
float GapToHand(const Perception& perception, const Candidate& prop,
                const Candidate& arm) {
  return DistanceToCells(perception, prop, arm.joints[3].at) /
         (arm.joints[3].radius + kCellSide);
}

// In hand radii: how far the hand is from the line that the prop lies along.
float GapToAxis(const Perception& perception, const Candidate& prop,
                const Candidate& arm) {
  std::vector<cv::Point2f> points;
  points.reserve(prop.cells.size());
  for (const int cell : prop.cells) {
    points.emplace_back(perception.cells[cell].at.x,
                        perception.cells[cell].at.y);
  }
  cv::Vec4f line;
  cv::fitLine(points, line, cv::DIST_L2, 0, 0, 0);
  const Joint& hand = arm.joints[3];
  return std::abs(Cross({line[0], line[1]}, hand.at - Vec2{line[2], line[3]})) /
         (hand.radius + kCellSide);
}

// A stick figure's arm is easily taken for a staff or a tail. A thin stroke
// from the chest of a two-legged figure that lacks an arm is that arm.
void ChooseStickArms(const Perception& perception, ChosenParts& chosen) {
  const auto kinds = {LimbKind::kArm, LimbKind::kProp, LimbKind::kTail,
                      LimbKind::kLoose};
  for (Candidate& stroke : FindRegions(perception, kinds, chosen.arms)) {
    if (chosen.arms.size() >= 2 || chosen.legs.size() != 2 ||
        stroke.cells.size() < kLeastCells) {
      return;
    }
    const float armlike = MeanChance(perception, stroke, LimbKind::kArm) +
                          MeanChance(perception, stroke, LimbKind::kProp);
    const bool grounded = std::ranges::any_of(stroke.cells, [&](int cell) {
      return perception.cells[cell].at.y > chosen.legs[0].joints[1].at.y;
    });
    stroke.joints[0] = {chosen.body.joints[2].at, kCellSide};
    FollowRegion(perception, stroke);
    const bool held =
        std::ranges::any_of(chosen.arms, [&](const Candidate& arm) {
          return GapToHand(perception, stroke, arm) < kSecondGripReach;
        });
    const bool low = stroke.joints[0].at.y > chosen.body.joints[1].at.y;
    if (held || low || grounded || armlike < kLeastArmlike ||
        !StartsAtBody(perception, chosen, stroke) ||
        LengthOf(stroke) < kStickLength * stroke.joints[1].radius) {
      continue;
    }
    stroke.joints[1].at = Lerp(stroke.joints[1].at, stroke.joints[2].at, 0.5F);
    stroke.kind = LimbKind::kArm;
    stroke.over_body = 0;
    chosen.arms.push_back(std::move(stroke));
  }
}

// What looks like an arm but was not chosen as one may be a prop too.
std::vector<Candidate> PropPieces(const Perception& perception,
                                  const ChosenParts& chosen) {
  std::vector<Candidate> pieces =
      FindRegions(perception, {LimbKind::kProp, LimbKind::kArm}, chosen.arms);
  std::erase_if(pieces, [&](const Candidate& piece) {
    const auto on_face = std::ranges::count_if(piece.cells, [&](int cell) {
      return IsOnFace(chosen, perception.cells[cell].at);
    });
    return piece.cells.size() < kLeastCells ||
           on_face > std::ssize(piece.cells) / 3 ||
           piece.certainty < kLeastCertainty ||
           MeanChance(perception, piece, LimbKind::kProp) < 2 * kProplike;
  });
  for (Candidate& piece : pieces) piece.kind = LimbKind::kProp;
  return pieces;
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
           Distinctness(shape, arm) >=
               (arm.evidence < kPlainHand ? kWhollyDistinct : kLeastDistinct) ||
           std::ranges::any_of(props, is_held);
  };
  for (Candidate& arm : std::exchange(chosen.arms, {})) {
    (is_found(arm) ? chosen.arms : chosen.doubtful).push_back(std::move(arm));
  }
}

// A hand hides the middle of what it holds, so its pieces are put together.
void Grasp(const Perception& perception, const Candidate& piece, int holder,
           ChosenParts& chosen) {
  auto prop = std::ranges::find(chosen.others, holder, &Candidate::holder);
  if (prop == chosen.others.end()) {
    prop = chosen.others.insert(prop, piece);
  } else {
    prop->cells.insert(prop->cells.end(), piece.cells.begin(),
                       piece.cells.end());
  }
  const Vec2 grip = chosen.arms[holder].joints[3].at;
  const int farthest = std::ranges::max(prop->cells, {}, [&](int cell) {
    return Distance(perception.cells[cell].at, grip);
  });
  prop->holder = holder;
  prop->joints[1].at = grip;
  prop->joints[3].at = perception.cells[farthest].at;
}

}  // namespace

void ChooseArmsAndProps(const Shape& shape, const Perception& perception,
                        ChosenParts& chosen) {
  // A beast seen from the side has none, only tusks and horns that look like
  // them.
  if (chosen.legs.size() == 4 && chosen.view <= View::kThreeQuarter) return;
  ChooseArms(shape, perception, chosen);
  ChooseStickArms(perception, chosen);
  const std::vector<Candidate> pieces = PropPieces(perception, chosen);
  DoubtLostArms(shape, perception, pieces, chosen);
  // Two hands on one prop would pull it apart, so the farther arm stays still.
  for (const Candidate& piece : pieces) {
    const auto grips = [&](const Candidate& arm) {
      return GapToHand(perception, piece, arm) < kSecondGripReach;
    };
    if (chosen.arms.size() == 2 && std::ranges::all_of(chosen.arms, grips)) {
      chosen.arms.erase(
          std::ranges::max_element(chosen.arms, {}, &Candidate::far));
    }
  }
  for (const Candidate& piece : pieces) {
    const auto gap = [&](const Candidate& arm) {
      return GapToHand(perception, piece, arm);
    };
    const auto holder =
        std::ranges::min_element(chosen.arms, {}, [&](const Candidate& arm) {
          return gap(arm) + GapToAxis(perception, piece, arm);
        });
    if (holder != chosen.arms.end() && gap(*holder) < kGripReach) {
      Grasp(perception, piece, static_cast<int>(holder - chosen.arms.begin()),
            chosen);
    }
  }
}

}  // namespace gambol
