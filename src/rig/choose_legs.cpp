#include "rig/choose_legs.h"

#include "rig/skeleton.h"

namespace gambol {
namespace {

// The evidence at which a foot is as likely as not.
constexpr float kEvenFoot = 0.2F;
// How much each foot's own evidence is heeded, and how much the count of feet
// that the figure as a whole suggests.
constexpr float kFootWeight = 1;
constexpr float kCountWeight = 1.3F;
// In radii. Two candidates whose knees and ankles are nearer are one leg.
constexpr float kSameLeg = 0.7F;

float Logit(float chance) {
  return std::log((chance + 1e-3F) / (1 - chance + 1e-3F));
}

bool IsSameLeg(const Candidate& one, const Candidate& other) {
  const auto meet = [&](int joint) {
    return Distance(one.joints[joint].at, other.joints[joint].at) <
           kSameLeg * one.joints[joint].radius;
  };
  return meet(1) && meet(2);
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
  for (Candidate& foot : FindEnds(perception, LimbKind::kLeg)) {
    if (std::ranges::none_of(readings.feet, [&](const Candidate& better) {
          return IsSameLeg(better, foot);
        })) {
      readings.feet.push_back(std::move(foot));
    }
  }
  float evidence = 0;
  for (std::size_t count = 0; count < readings.chances.size(); ++count) {
    readings.chances[count] =
        evidence +
        kCountWeight * std::log(perception.foot_counts[count] + 1e-3F);
    evidence += count < readings.feet.size()
                    ? kFootWeight * (Logit(readings.feet[count].evidence) -
                                     Logit(kEvenFoot))
                    : -1e3F;
  }
  Softmax(readings.chances);
  return readings;
}

std::vector<Candidate> LegsEndingAt(const Shape& shape,
                                    const Perception& perception,
                                    std::span<const Vec2> feet, Vec2 core) {
  std::vector<Candidate> legs;
  for (const Vec2 foot : feet)
    legs.push_back(EndingAt(perception, LimbKind::kLeg, foot));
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
