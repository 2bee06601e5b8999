#include "rig/stance.h"

#include <utility>

#include "image/pieces.h"
#include "rig/candidates.h"

namespace gambol {
namespace {

// Of the figure's height, from the ground. At both, only two shins show.
constexpr float kAnkleLevel = 0.06F;
constexpr float kKneeLevel = 0.17F;
constexpr float kChestLevel = 0.38F;  // Likewise.
constexpr float kUnderBody = 1.25F;   // In the body's radii, from its middle.
constexpr float kSquareOn = 0.75F;    // A chance.
// With this chance of two feet, a high one is a raised leg and no flipper.
constexpr float kMaybeTwoFeet = 0.25F;

int RowAt(const Shape& shape, float level) {
  return shape.bounds.br().y - cvCeil(level * shape.bounds.height);
}

bool StandsOnTwoLegs(const Shape& shape, const Perception& perception) {
  const float middle = MiddleOfFigure(perception).x;
  const double reach = kUnderBody * cv::norm(shape.depth, cv::NORM_INF);
  return std::ranges::all_of(
      std::array{kAnkleLevel, kKneeLevel}, [&](float level) {
        const std::vector<PixelRun> shins =
            FindRuns(shape.mask.row(RowAt(shape, level)));
        if (shins.size() != 2) return false;
        const float left = middle - shins[0].end;
        const float right = shins[1].begin - middle;
        return std::min(left, right) > 0 && left + right < 2 * reach;
      });
}

void StandUpright(const Shape& shape, Perception& perception) {
  perception.from_above = 0;
  const int knees = RowAt(shape, kKneeLevel);
  for (Opinion& cell : perception.cells) {
    if (cell.at.y < knees &&
        cell.Chance(LimbKind::kLeg) > cell.Chance(LimbKind::kArm)) {
      cell.end = 0;
    }
  }
}

// Flippers hang from the shoulders and do not reach the ground.
void TakeFlippersForArms(const Shape& shape, Perception& perception) {
  const int chest = RowAt(shape, kChestLevel);
  const int knees = RowAt(shape, kKneeLevel);
  for (Opinion& cell : perception.cells) {
    if (cell.votes.front().at.y < chest && cell.votes.back().at.y < knees) {
      cell.kinds[static_cast<int>(LimbKind::kArm)] +=
          std::exchange(cell.kinds[static_cast<int>(LimbKind::kLeg)], 0);
    }
  }
}

}  // namespace

void HeedStance(const Shape& shape, Perception& perception) {
  if (perception.facings.back() < kSquareOn) return;
  if (perception.from_above > 0 && StandsOnTwoLegs(shape, perception)) {
    StandUpright(shape, perception);
  } else if (perception.from_above < 0.5F &&
             perception.foot_counts[2] < kMaybeTwoFeet &&
             shape.bounds.height > shape.bounds.width) {
    TakeFlippersForArms(shape, perception);
  }
}

}  // namespace gambol
