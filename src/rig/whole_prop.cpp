#include "rig/whole_prop.h"

#include "rig/regions.h"

namespace gambol {
namespace {

// Pixels. Paint no deeper than this may be a shaft, if it is within that of the
// line through the grip and the far end.
constexpr float kThickestShaft = 1.6F * kCellSide;
constexpr float kOffShaft = 1.5F * kCellSide;
// What hangs from a prop is no more than this share of the figure.
constexpr float kLargestHanging = 0.12F;
constexpr float kUprightShaft = 0.9F;  // The cosine from straight down.
constexpr float kLeastHead = 0.45F;    // Of the shaft below the hand.

constexpr std::size_t kLeastBladeCells = 20;
constexpr float kLeastBladeLength = 2.5F;  // In widths.
// Of its cells: how many lie along the line from its root to its tip.
constexpr float kLeastStraight = 0.85F;
// The chance of arm or prop at which paint may be a hand.
constexpr float kLeastHandlike = 0.3F;

float ChanceOfHeld(const Perception& perception, const Candidate& part) {
  return MeanChance(perception, part, LimbKind::kArm) +
         MeanChance(perception, part, LimbKind::kProp);
}

// The cells that no limb has, other than the holder's beyond its hand.
std::vector<bool> FreeCells(const Perception& perception,
                            const ChosenParts& chosen, const Candidate& prop) {
  std::vector<bool> free(perception.cells.size(), true);
  for (const auto* parts : {&chosen.legs, &chosen.arms, &chosen.others}) {
    for (const Candidate& part : *parts) {
      for (const int cell : part.cells) {
        free[cell] = &part == &chosen.arms[prop.holder] &&
                     DistanceToCapsules(part.joints,
                                        perception.cells[cell].at) > kCellSide;
      }
    }
  }
  for (const int cell : prop.cells) free[cell] = false;
  return free;
}

// The cells that a shaft through that point would cover.
Candidate CellsAcross(const Shape& shape, const Perception& perception, Vec2 at,
                      Vec2 way) {
  Candidate section;
  for (const float share : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F}) {
    const Vec2 point = at + Perpendicular(way) * (kOffShaft * share);
    if (shape.DepthAt(point) == 0) continue;
    const int cell = perception.index(PixelAt(point / kCellSide));
    if (cell >= 0) section.cells.push_back(cell);
  }
  return section;
}

// Follows the prop's line each way from the grip until it meets air or the
// body, and takes the free cells where the paint is thin.
void FollowShaft(const Shape& shape, const Perception& perception,
                 std::vector<bool>& free, Candidate& prop) {
  const Axis axis = AxisOf(perception, prop);
  const auto is_thin = [&](int cell) {
    return shape.DepthAt(perception.cells[cell].at) <= kThickestShaft;
  };
  for (const Vec2 way : {axis.way, -axis.way}) {
    for (Vec2 at = axis.Nearest(prop.joints[1].at);;
         at += way * (kCellSide / 2.0F)) {
      const Candidate section = CellsAcross(shape, perception, at, way);
      if (section.cells.empty()) break;
      if (!std::ranges::all_of(section.cells, is_thin)) {
        if (ChanceOfHeld(perception, section) < kLeastHandlike) break;
        continue;
      }
      for (const int cell : section.cells) {
        if (free[cell]) prop.cells.push_back(cell);
        free[cell] = false;
      }
    }
  }
}

void TakeWhatHangs(const Perception& perception, const Candidate& holder,
                   const std::vector<bool>& free, Candidate& prop) {
  std::vector<bool> open(perception.cells.size(), true);
  for (const int cell : prop.cells) open[cell] = false;
  for (const int cell : holder.cells) open[cell] = open[cell] && free[cell];
  std::vector<bool> beside(open.size());
  for (const int cell : CellsRound(perception, prop.cells)) beside[cell] = true;
  for (const std::vector<int>& patch : PatchesOf(perception, open)) {
    if (patch.size() < kLargestHanging * open.size() &&
        std::ranges::all_of(patch, [&](int cell) { return free[cell]; }) &&
        std::ranges::any_of(patch, [&](int cell) { return beside[cell]; })) {
      prop.cells.insert(prop.cells.end(), patch.begin(), patch.end());
    }
  }
}

bool IsStraight(const Perception& perception, const Candidate& part, Vec2 root,
                Vec2 tip) {
  const float length = Distance(root, tip);
  const float width = part.cells.size() * kCellSide * kCellSide / length;
  const std::array line{Joint{root, width / 2}, Joint{tip, width / 2}};
  const auto along = std::ranges::count_if(part.cells, [&](int cell) {
    return DistanceToCapsules(line, perception.cells[cell].at) < kCellSide;
  });
  return length > kLeastBladeLength * width &&
         along >= kLeastStraight * part.cells.size();
}

}  // namespace

void CompleteProp(const Shape& shape, const Perception& perception,
                  const ChosenParts& chosen, Candidate& prop) {
  std::vector<bool> free = FreeCells(perception, chosen, prop);
  FollowShaft(shape, perception, free, prop);
  TakeWhatHangs(perception, chosen.arms[prop.holder], free, prop);
  const Vec2 grip = prop.joints[1].at;
  const Vec2 far = FarthestCell(perception, prop, grip);
  const Vec2 other = FarthestCell(perception, prop, far);
  // A spear or a staff stands on its butt, and is held above its middle.
  const bool stands = Normalized(far - grip).y > kUprightShaft &&
                      grip.y - other.y > kLeastHead * (far.y - grip.y);
  prop.joints[3].at = stands ? other : far;
}

std::vector<Candidate> FindBlades(const Perception& perception,
                                  std::span<const Candidate> taken) {
  std::vector<Candidate> blades;
  for (Candidate& part : FindRegions(
           perception, {LimbKind::kTail, LimbKind::kWing, LimbKind::kLoose},
           taken)) {
    if (part.cells.size() < kLeastBladeCells) break;
    const Candidate joint{.cells = CellsRound(perception, part.cells)};
    if (joint.cells.empty()) continue;
    const Vec2 root = MiddleOfCells(perception, joint);
    const Vec2 tip = FarthestCell(perception, part, root);
    // What hangs down from near a hand is likelier a sleeve or a cape.
    if (tip.y > root.y || ChanceOfHeld(perception, joint) < kLeastHandlike ||
        !IsStraight(perception, part, root, tip)) {
      continue;
    }
    part.kind = LimbKind::kProp;
    part.joints[1].at = root + Normalized(root - tip) * kCellSide;
    blades.push_back(std::move(part));
  }
  return blades;
}

}  // namespace gambol
