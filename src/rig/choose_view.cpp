#include "rig/choose_view.h"

namespace gambol {
namespace {

// A figure is taken to face the viewer only at this chance, since a sideways
// figure that does not know its facing walks backward half the time.
constexpr float kSurelyFront = 0.6F;
// But at this one if it would be a toss-up, as marching on the spot is better
// than that. A toss-up is when the other way has that share of the chance.
constexpr float kMaybeFront = 0.28F;
constexpr float kTossUp = 0.3F;
// Feet this many ankle radii long that all point one way multiply the odds of
// facing that way by kToeOdds.
constexpr float kLongFoot = 1.5F;
constexpr float kToeOdds = 8;
// Logarithms of odds: for a far shoulder a whole figure's width ahead, for
// eyes at the skull's edge, and at which a figure that faces the viewer is
// taken to be turned.
constexpr float kShoulderOdds = 18;
constexpr float kGazeOdds = 7;
constexpr float kPlainTurn = 1.4F;
constexpr float kShortestWeapon = 0.2F;  // Of the figure's span.

// Something that is usually drawn ahead of the figure's middle, or behind it.
struct Landmark {
  float (*chance)(const Opinion&);
  float log_odds;   // For lying the figure's whole width ahead.
  float faint = 0;  // In cells: with no more than this, it has half its say.
};

// The network's own verdict averages over the whole figure, and so can miss
// what its cells saw at one end.
constexpr std::array kLandmarks{
    Landmark{[](const Opinion& cell) { return cell.Chance(LimbKind::kTail); },
             -3, 6},
    Landmark{[](const Opinion& cell) { return cell.Chance(LimbKind::kHead); },
             3, 20},
    Landmark{[](const Opinion& cell) { return cell.Chance(LimbKind::kProp); },
             3, 20},
    Landmark{[](const Opinion& cell) { return cell.eye * cell.eye; }, 3, 0.3F}};

// The logarithm of the odds that the landmarks give for facing right.
float LandmarksAhead(const Perception& perception) {
  const float middle = MiddleOfFigure(perception).x;
  const auto width = static_cast<float>(perception.index.cols * kCellSide);
  float log_odds = 0;
  for (const Landmark& landmark : kLandmarks) {
    float ahead = 0;
    float total = landmark.faint;
    for (const Opinion& cell : perception.cells) {
      ahead += landmark.chance(cell) * (cell.at.x - middle) / width;
      total += landmark.chance(cell);
    }
    log_odds += landmark.log_odds * ahead / total;
  }
  return log_odds;
}

// A figure turned three quarters has its far shoulder ahead of its near one.
// This is by how much of its width that one is to the right.
float FarShoulderAhead(const Perception& perception) {
  constexpr float kFaintArm = 10;  // Cells.
  const float middle = MiddleOfFigure(perception).x;
  float ahead = 0;
  float total = kFaintArm;
  for (const Opinion& cell : perception.cells) {
    const float chance = cell.Chance(LimbKind::kArm);
    ahead += chance * (2 * cell.far - 1) * (cell.votes[0].at.x - middle);
    total += chance;
  }
  return ahead / total / static_cast<float>(perception.index.cols * kCellSide);
}

// How far the eyes are to the right of the skull's middle, in its radii.
float GazeAhead(const ChosenParts& chosen) {
  if (!chosen.head || chosen.irises.empty()) return 0;
  const Joint& skull = chosen.head->joints[3];
  return (Lerp(chosen.irises[0].at, chosen.irises[1].at, 0.5F).x - skull.at.x) /
         skull.radius;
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

}  // namespace

void ChooseView(const Perception& perception, const RigHints& hints,
                ChosenParts& chosen) {
  const float toes = ToesAhead(chosen.legs);
  const float left = perception.facings[0] * std::pow(kToeOdds, -toes);
  const float right = perception.facings[1] * std::pow(kToeOdds, toes);
  const float none =
      perception.facings[2] / (left + right + perception.facings[2]);
  const float log_odds = std::log((right + 1e-9F) / (left + 1e-9F)) +
                         LandmarksAhead(perception) +
                         kGazeOdds * GazeAhead(chosen);
  const float rightward = Sigmoid(log_odds);
  chosen.rightward = rightward;
  const bool toss_up =
      chosen.legs.size() <= 2 && std::min(rightward, 1 - rightward) > kTossUp;
  const bool square_on = hints.view
                             ? *hints.view >= View::kFront
                             : none >= (toss_up ? kMaybeFront : kSurelyFront);
  const Facing sideways = rightward < 0.5F ? Facing::kLeft : Facing::kRight;
  chosen.facing = hints.facing.value_or(square_on ? Facing::kNone : sideways);

  const auto [side, three_quarter, front, top] = perception.views;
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
  // One that is only a little turned should still not walk backwards.
  const float turn = log_odds + kShoulderOdds * FarShoulderAhead(perception);
  if (chosen.view == View::kFront && !hints.facing && !hints.view &&
      chosen.legs.size() == 2 && turn < -kPlainTurn) {
    chosen.facing = Facing::kLeft;
  }
}

void FaceWeapon(const Shape& shape, ChosenParts& chosen) {
  if (chosen.view != View::kFront || chosen.facing != Facing::kNone) return;
  float longest = kShortestWeapon * shape.span();
  for (const Candidate& prop : chosen.others) {
    const Vec2 grip = prop.joints[1].at;
    const float length = Distance(grip, prop.joints[3].at);
    if (prop.holder < 0 || length < longest) continue;
    longest = length;
    const bool left = grip.x < chosen.body.joints[3].at.x;
    const float chance = left ? 1 - chosen.rightward : chosen.rightward;
    chosen.facing = chance < kTossUp ? Facing::kNone
                    : left           ? Facing::kLeft
                                     : Facing::kRight;
  }
}

}  // namespace gambol
