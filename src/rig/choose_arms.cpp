#include "rig/choose_arms.h"

#include <opencv2/imgproc.hpp>

#include "rig/arm_paint.h"
#include "rig/regions.h"

namespace gambol {
namespace {

// The evidence that a hand needs, and that a third hand needs.
constexpr float kLeastHand = 0.1F;
constexpr float kLeastExtraHand = 0.45F;
constexpr std::size_t kLeastCells = 10;
constexpr float kLeastCertainty = 0.55F;
constexpr std::size_t kMaxCandidates = 8;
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

bool StartsAtBody(const ChosenParts& chosen, const Candidate& arm) {
  const Joint& shoulder = arm.joints[0];
  return DistanceToCapsules(chosen.body.joints, shoulder.at) <
         shoulder.radius + 3 * kCellSide;
}

// Arms are found from their hands or, where a hand is lost against the body,
// from what shows of the rest. The likeliest come first.
std::vector<Candidate> ArmCandidates(const Perception& perception) {
  std::vector<Candidate> arms = FindEnds(perception, LimbKind::kArm);
  std::erase_if(arms,
                [](const Candidate& arm) { return arm.evidence < kLeastHand; });
  GrowFromEnds(perception, arms);
  std::ranges::move(FindRegions(perception, {LimbKind::kArm}, arms),
                    std::back_inserter(arms));
  std::erase_if(arms, [](const Candidate& arm) {
    return arm.cells.size() < kLeastCells;
  });
  std::ranges::sort(arms, std::greater(), [](const Candidate& arm) {
    return std::sqrt(arm.cells.size()) * arm.certainty * (0.4F + arm.evidence);
  });
  arms.resize(std::min(arms.size(), kMaxCandidates));
  return arms;
}

void ChooseArms(const Shape& shape, const Perception& perception,
                ChosenParts& chosen) {
  cv::Mat1f paint;
  for (Candidate& arm : ArmCandidates(perception)) {
    const bool known =
        std::ranges::any_of(chosen.arms, [&](const Candidate& other) {
          return DistanceToCapsules(other.joints, arm.joints[1].at) < 0;
        });
    if (known || !StartsAtBody(chosen, arm) || chosen.HasFootAt(arm.end) ||
        (chosen.arms.size() >= 2 && arm.evidence < kLeastExtraHand)) {
      continue;
    }
    if (arm.over_body > 0.5F && arm.joints[1].radius > kCellSide) {
      if (paint.empty()) paint = ArmPaint(shape, perception, chosen.head);
      FitArmToPaint(paint, chosen.arms, arm);
    }
    if (Distance(arm.joints[0].at, arm.joints[3].at) <
        kShortestArm * arm.joints[1].radius)
      continue;
    (arm.certainty >= kLeastCertainty ? chosen.arms : chosen.doubtful)
        .push_back(std::move(arm));
  }
}

// In hand radii.
float GapToHand(const Perception& perception, const Candidate& prop,
                const Candidate& arm) {
  const auto gap = [&](int cell) {
    return Distance(perception.cells[cell].at, arm.joints[3].at);
  };
  return gap(std::ranges::min(prop.cells, {}, gap)) /
         (arm.joints[3].radius + kCellSide);
}

// In hand radii: how far the hand is from the line that the prop lies along.
float GapToAxis(const Perception& perception, const Candidate& prop,
                const Candidate& arm) {
  std::vector<cv::Point2f> points;
  for (const int cell : prop.cells)
    points.emplace_back(perception.cells[cell].at.x,
                        perception.cells[cell].at.y);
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
        stroke.cells.size() < kLeastCells)
      return;
    float armlike = 0;
    for (const int cell : stroke.cells) {
      armlike += (perception.cells[cell].Chance(LimbKind::kArm) +
                  perception.cells[cell].Chance(LimbKind::kProp)) /
                 stroke.cells.size();
    }
    stroke.joints[0] = {chosen.body.joints[2].at, kCellSide};
    FollowRegion(perception, stroke);
    const bool held =
        std::ranges::any_of(chosen.arms, [&](const Candidate& arm) {
          return GapToHand(perception, stroke, arm) < kSecondGripReach;
        });
    if (held || armlike < kLeastArmlike || !StartsAtBody(chosen, stroke) ||
        LengthOf(stroke) < kStickLength * stroke.joints[1].radius)
      continue;
    stroke.joints[1].at = Lerp(stroke.joints[1].at, stroke.joints[2].at, 0.5F);
    stroke.kind = LimbKind::kArm;
    stroke.over_body = 0;
    chosen.arms.push_back(std::move(stroke));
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
  ChooseArms(shape, perception, chosen);
  ChooseStickArms(perception, chosen);
  std::vector<Candidate> pieces =
      FindRegions(perception, {LimbKind::kProp}, chosen.arms);
  std::erase_if(pieces, [&](const Candidate& piece) {
    const bool on_face =
        chosen.head && std::ranges::count_if(piece.cells, [&](int cell) {
                         return Distance(perception.cells[cell].at,
                                         chosen.head->joints[3].at) <
                                chosen.head->joints[3].radius;
                       }) > std::ssize(piece.cells) / 3;
    return on_face || piece.cells.size() < kLeastCells ||
           piece.certainty < kLeastCertainty;
  });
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
