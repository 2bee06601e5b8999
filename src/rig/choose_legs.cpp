#include "rig/choose_legs.h"

#include <optional>

#include "rig/skeleton.h"

namespace gambol {
namespace {

// The evidence at which a foot is as likely as not.
constexpr float kEvenFoot = 0.26F;
// With less, an udder or a tuft would be taken just to make up the number.
constexpr float kFaintestFoot = 0.1F;
// How much each foot's own evidence is heeded, and how much the count of feet
// that the figure as a whole suggests.
constexpr float kFootWeight = 1;
constexpr float kCountWeight = 1.8F;
// The two kinds of evidence are not independent, so their sum overstates.
constexpr float kTemperature = 1.4F;
// No number of pairs is thought less likely than this, so that plain feet can
// overrule the figure as a whole; nor any odd number than that.
constexpr float kPairsFloor = 0.025F;
constexpr float kOddFloor = 0.01F;
// Two candidates are toes of one leg if their knees are within this many
// radii, and their ankles within that and this share of the shin.
constexpr float kSameLeg = 1.5F;
constexpr float kToeSpread = 0.15F;
// Only beside a foot with this evidence is a touching one looked for.
constexpr float kPlainNeighbour = 0.5F;

float Logit(float chance) {
  return std::log((chance + 1e-3F) / (1 - chance + 1e-3F));
}

bool IsSameLeg(const Candidate& one, const Candidate& other) {
  const auto gap = [&](int joint) {
    return Distance(one.joints[joint].at, other.joints[joint].at) -
           kSameLeg * one.joints[joint].radius;
  };
  return gap(1) < 0 &&
         gap(2) < kToeSpread * Distance(one.joints[1].at, one.joints[2].at);
}

// The chance that a thin leg is a feeler or a jaw, since it starts on the head.
float ChanceOfFeeler(const Perception& perception, const Candidate& leg) {
  const Opinion root = std::ranges::min(
      perception.cells, {},
      [&](const Opinion& cell) { return Distance(cell.at, leg.joints[0].at); });
  return leg.pointed * root.Chance(LimbKind::kHead);
}

// Only a figure seen from above has feet near the top of its picture.
float ChanceAtHeight(const Perception& perception, const Candidate& leg) {
  const float from_top = leg.end.y / (perception.index.rows * kCellSide);
  return std::lerp(perception.from_above, 1.0F,
                   SmoothStep(0.2F, 0.45F, from_top));
}

// Adds each foot that hides against one of them.
void AddTouchingFeet(const Perception& perception,
                     std::vector<Candidate>& feet) {
  for (std::size_t index = 0, count = feet.size(); index < count; ++index) {
    if (feet[index].evidence < kPlainNeighbour) break;
    std::optional<Candidate> partner = FootBeside(perception, feet[index]);
    if (!partner) continue;
    const auto known = std::ranges::find_if(feet, [&](const Candidate& foot) {
      return &foot != &feet[index] &&
             Distance(foot.end, partner->end) <
                 kSameLeg * partner->joints[2].radius + kCellSide;
    });
    if (known == feet.end()) feet.push_back(*std::move(partner));
  }
  std::ranges::sort(feet, std::greater(), &Candidate::evidence);
}

void TraceLeg(const Skeleton& skeleton, Candidate& leg) {
  const std::vector<Joint> line = skeleton.LimbFrom(leg.end);
  const Joint knee = line[line.size() / 2];
  const Vec2 inward = Normalized(line.back().at - knee.at);
  leg.joints = {{{line.back().at + inward * knee.radius, knee.radius},
                 knee,
                 line[line.size() / 5],
                 line[0]}};
  leg.errors.fill(1);
  leg.pointed = 1;
  leg.over_body = 0;
  leg.cells.clear();
}

}  // namespace

LegReadings WeighLegs(const Perception& perception) {
  LegReadings readings;
  std::vector<Candidate> feet = FindEnds(perception, LimbKind::kLeg);
  for (Candidate& foot : feet) {
    foot.evidence *= (1 - ChanceOfFeeler(perception, foot)) *
                     ChanceAtHeight(perception, foot);
  }
  std::erase_if(feet, [](const Candidate& foot) {
    return foot.evidence < kFaintestFoot;
  });
  std::ranges::sort(feet, std::greater(), &Candidate::evidence);
  for (Candidate& foot : feet) {
    if (std::ranges::none_of(readings.feet, [&](const Candidate& better) {
          return IsSameLeg(better, foot);
        })) {
      readings.feet.push_back(std::move(foot));
    }
  }
  AddTouchingFeet(perception, readings.feet);
  float evidence = 0;
  for (std::size_t count = 0; count < readings.chances.size(); ++count) {
    readings.chances[count] =
        evidence +
        kCountWeight * std::log(perception.foot_counts[count] +
                                (count % 2 == 0 ? kPairsFloor : kOddFloor));
    evidence += count < readings.feet.size()
                    ? kFootWeight * (Logit(readings.feet[count].evidence) -
                                     Logit(kEvenFoot))
                    : -1e3F;
  }
  for (float& score : readings.chances) score /= kTemperature;
  Softmax(readings.chances);
  return readings;
}

std::vector<Candidate> LegsEndingAt(const Shape& shape,
                                    const Perception& perception,
                                    std::span<const Vec2> feet, Vec2 core) {
  std::vector<Candidate> legs;
  legs.reserve(feet.size());
  for (const Vec2 foot : feet) {
    legs.push_back(EndingAt(perception, LimbKind::kLeg, foot));
  }
  GrowFromEnds(perception, legs);
  std::optional<Skeleton> skeleton;
  for (Candidate& leg : legs) {
    const float missed_by =
        DistanceToCapsules(std::span(leg.joints).last(2), leg.end);
    if (!leg.cells.empty() && missed_by < 2 * kCellSide) continue;
    if (!skeleton) skeleton.emplace(shape, core);
    TraceLeg(*skeleton, leg);
  }
  return legs;
}

}  // namespace gambol
