#include "rig/choose_props.h"

#include "rig/regions.h"
#include "rig/whole_prop.h"

namespace gambol {
namespace {

constexpr std::size_t kLeastPieceCells = 10;
// A piece needs this mean chance of being a prop or an arm, and that of a prop.
constexpr float kLeastHeld = 0.63F;
constexpr float kLeastProp = 0.4F;
constexpr float kMostTrailing = 0.35F;  // The mean chance round it.
constexpr float kShaftDepth = 0.4F;     // The mean, in elbow radii.
// A piece of this many cells is plain enough to vouch for an arm.
constexpr std::size_t kVouchingCells = 30;
// A cell with this chance of being an arm may be part of such an arm, which
// needs that many of them.
constexpr float kFaintArm = 0.25F;
constexpr std::size_t kLeastFaintCells = 6;
// From the side it may be a beast with a tuft on its tail, so it needs more.
constexpr float kArmOfBeast = 0.4F;

// Large, but too thin to be another of the figure's two arms.
bool IsShaft(const Shape& shape, const Perception& perception,
             const ChosenParts& chosen, const Candidate& piece) {
  float depth = 0;
  for (const int cell : piece.cells) {
    depth += shape.DepthAt(perception.cells[cell].at) / piece.cells.size();
  }
  return piece.cells.size() >= kVouchingCells && chosen.arms.size() == 2 &&
         std::ranges::all_of(chosen.arms, [&](const Candidate& arm) {
           return depth < kShaftDepth * arm.joints[1].radius;
         });
}

// The end of a plait or a tail can look held, but grows out of the rest of it.
bool GrowsFromTrailing(const Perception& perception, const Candidate& piece) {
  const Candidate round{.cells = CellsRound(perception, piece.cells)};
  return MeanChance(perception, round, LimbKind::kTail) +
             MeanChance(perception, round, LimbKind::kLoose) >
         kMostTrailing;
}

bool IsProp(const Shape& shape, const Perception& perception,
            const ChosenParts& chosen, const Candidate& piece) {
  const auto on_face = std::ranges::count_if(piece.cells, [&](int cell) {
    return chosen.IsOnFace(perception.cells[cell].at);
  });
  const float prop = MeanChance(perception, piece, LimbKind::kProp);
  return piece.cells.size() >= kLeastPieceCells &&
         !GrowsFromTrailing(perception, piece) &&
         on_face <= std::ssize(piece.cells) / 3 &&
         (prop >= kLeastProp || IsShaft(shape, perception, chosen, piece)) &&
         prop + MeanChance(perception, piece, LimbKind::kArm) >= kLeastHeld;
}

// In hand radii: how far the hand is from the line that the prop lies along.
float GapToAxis(const Perception& perception, const Candidate& prop,
                const Candidate& arm) {
  const Joint& hand = arm.joints[3];
  return Distance(AxisOf(perception, prop).Nearest(hand.at), hand.at) /
         (hand.radius + kCellSide);
}

// The arm from the chest to where the piece says that it is gripped, if the
// paint along there is at all like one.
std::optional<Candidate> ArmHolding(const Shape& shape,
                                    const Perception& perception,
                                    const ChosenParts& chosen,
                                    const Candidate& piece) {
  const Vec2 grip = shape.NearestPaint(piece.joints[1].at);
  const std::array line{Joint{chosen.ShoulderToward(grip)}, Joint{grip}};
  const float length = Distance(line[0].at, grip);
  Candidate arm{.kind = LimbKind::kArm, .end = grip};
  for (int index = 0; index < std::ssize(perception.cells); ++index) {
    const Opinion& cell = perception.cells[index];
    if (cell.Chance(LimbKind::kArm) >= kFaintArm &&
        DistanceToCapsules(line, cell.at) < length / 3) {
      arm.cells.push_back(index);
    }
  }
  // Then it is a plait, and no prop.
  const bool crosses_face =
      chosen.head && DistanceToCapsules(line, chosen.head->joints[3].at) <
                         0.8F * chosen.head->joints[3].radius;
  if (arm.cells.size() < kLeastFaintCells || length < 3 * kCellSide ||
      chosen.IsOnFace(grip) || crosses_face ||
      DistanceToCells(perception, arm, grip) > 3 * kCellSide) {
    return std::nullopt;
  }
  Tally(perception, arm,
        [](const Opinion& cell) { return cell.Chance(LimbKind::kArm); });
  auto& [shoulder, elbow, wrist, hand] = arm.joints;
  shoulder.at = line[0].at;
  elbow.at = Lerp(elbow.at, Lerp(shoulder.at, grip, 0.5F), 0.6F);
  wrist.at = Lerp(elbow.at, grip, 0.75F);
  hand.at = grip;
  for (Joint& joint : arm.joints) {
    joint.radius = std::min(joint.radius, length / 4);
  }
  return arm;
}

// A prop that stays still makes a feeble attack, so a plain one is given an arm
// on less evidence than an empty arm needs.
void AddMissedHolder(const Shape& shape, const Perception& perception,
                     const Candidate& piece, std::span<const Candidate> pieces,
                     ChosenParts& chosen) {
  const auto holds = [&](const Candidate& prop, const Candidate& arm) {
    return GapToHand(perception, prop, arm) < kGripReach;
  };
  const auto holds_this = std::bind_front(holds, std::cref(piece));
  if (piece.cells.size() < kVouchingCells ||
      std::ranges::any_of(chosen.arms, holds_this)) {
    return;
  }
  std::optional<Candidate> holder =
      ArmHolding(shape, perception, chosen, piece);
  if (!holder ||
      (chosen.view == View::kSide && holder->certainty < kArmOfBeast)) {
    return;
  }
  // An empty arm that lies along it was a part of it.
  const auto is_part = [&](const Candidate& arm) {
    return arm.kind == LimbKind::kArm &&
           DistanceToCapsules(holder->joints, arm.joints[1].at) <
               arm.joints[1].radius / 2 &&
           std::ranges::none_of(
               pieces, [&](const Candidate& prop) { return holds(prop, arm); });
  };
  std::erase_if(chosen.arms, is_part);
  if (chosen.arms.size() >= 2) return;
  std::erase_if(chosen.doubtful, [&](const Candidate& arm) {
    return is_part(arm) || holds_this(arm);
  });
  chosen.arms.push_back(*std::move(holder));
}

// A hand hides the middle of what it holds, so its pieces are put together.
void Grasp(const Candidate& piece, int holder, ChosenParts& chosen) {
  auto prop = std::ranges::find(chosen.others, holder, &Candidate::holder);
  if (prop == chosen.others.end()) {
    prop = chosen.others.insert(prop, piece);
  } else {
    prop->cells.insert(prop->cells.end(), piece.cells.begin(),
                       piece.cells.end());
  }
  prop->holder = holder;
  prop->joints[1].at = chosen.arms[holder].joints[3].at;
}

}  // namespace

float GapToHand(const Perception& perception, const Candidate& prop,
                const Candidate& arm) {
  return DistanceToCells(perception, prop, arm.joints[3].at) /
         (arm.joints[3].radius + kCellSide);
}

std::vector<Candidate> FindPropPieces(const Shape& shape,
                                      const Perception& perception,
                                      const ChosenParts& chosen) {
  std::vector<Candidate> pieces;
  std::vector<Candidate> taken = chosen.arms;
  const auto take = [&](std::initializer_list<LimbKind> kinds) {
    for (Candidate& piece : FindRegions(perception, kinds, taken)) {
      if (!IsProp(shape, perception, chosen, piece)) continue;
      piece.kind = LimbKind::kProp;
      Tally(perception, piece,
            [](const Opinion& cell) { return cell.Chance(LimbKind::kProp); });
      taken.push_back(piece);
      pieces.push_back(std::move(piece));
    }
  };
  // What looks like an arm but was not chosen as one may be more of the prop.
  take({LimbKind::kProp, LimbKind::kArm});
  take({LimbKind::kProp});
  if (chosen.legs.size() == 2) {
    std::ranges::move(FindBlades(perception, taken),
                      std::back_inserter(pieces));
  }
  return pieces;
}

void GraspProps(const Shape& shape, const Perception& perception,
                std::span<const Candidate> pieces, ChosenParts& chosen) {
  for (const Candidate& piece : pieces) {
    AddMissedHolder(shape, perception, piece, pieces, chosen);
    // Two hands on one prop would pull it apart, so the farther arm stays
    // still.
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
      Grasp(piece, static_cast<int>(holder - chosen.arms.begin()), chosen);
    }
  }
  for (Candidate& prop : chosen.others) {
    if (prop.holder >= 0) CompleteProp(shape, perception, chosen, prop);
  }
}

}  // namespace gambol
