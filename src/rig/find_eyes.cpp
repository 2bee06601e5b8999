#include "rig/find_eyes.h"

namespace gambol {
namespace {

// The evidence that a first eye needs, its partner, and any more than the view
// should show, which is likelier an ear or a nostril.
constexpr float kLeastEye = 0.45F;
constexpr float kLeastPartner = 0.33F;
constexpr float kLeastExtraEye = 0.65F;
// In radii. The eyes of one face are no farther apart than this, and neither is
// more than that many times the size of the other.
constexpr float kWidestSet = 14;
constexpr float kMostUnlike = 2;
constexpr float kLeastHeadlike = 0.3F;  // A chance.

// Pixels. The cells within this of an eye's middle all speak of it.
float ReachOf(float radius) { return std::max(radius, 1.5F * kCellSide); }

Joint EyeRound(const Perception& perception, const Opinion& peak) {
  Joint sum;
  float total = 0;
  for (const Opinion& cell : perception.cells) {
    if (Distance(cell.at, peak.at) > ReachOf(peak.eye_radius)) continue;
    const float weight = cell.eye * cell.eye;
    sum = {sum.at + cell.at * weight, sum.radius + cell.eye_radius * weight};
    total += weight;
  }
  return {sum.at / total, sum.radius / total};
}

bool MayPair(const Joint& one, const Joint& other) {
  const auto [small, large] = std::minmax(one.radius, other.radius);
  const float apart = Distance(one.at, other.at);
  return apart > ReachOf(large) + small / 2 && apart < kWidestSet * large &&
         large < kMostUnlike * small;
}

}  // namespace

std::vector<Joint> FindEyes(const Perception& perception,
                            const ChosenParts& chosen) {
  std::vector<const Opinion*> peaks;
  for (const Opinion& cell : perception.cells) {
    const bool astray =
        chosen.head && cell.Chance(LimbKind::kHead) < kLeastHeadlike;
    if (cell.eye >= kLeastPartner && !astray) peaks.push_back(&cell);
  }
  std::ranges::sort(peaks, std::greater(), &Opinion::eye);
  std::vector<Joint> eyes;
  for (const Opinion* peak : peaks) {
    const bool extra = eyes.size() >= (chosen.view == View::kSide ? 1 : 2);
    if (peak->eye < (extra          ? kLeastExtraEye
                     : eyes.empty() ? kLeastEye
                                    : kLeastPartner)) {
      break;
    }
    const Joint eye = EyeRound(perception, *peak);
    if (std::ranges::all_of(
            eyes, [&](const Joint& other) { return MayPair(eye, other); })) {
      eyes.push_back(eye);
    }
  }
  // A face that should show two would wink.
  const bool lacks_partner = eyes.size() == 1 && chosen.view != View::kSide;
  if (lacks_partner && peaks[0]->eye < kLeastExtraEye) eyes.clear();
  return eyes.empty() ? chosen.irises : eyes;
}

}  // namespace gambol
