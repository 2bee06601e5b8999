#include "rig/choose_legs.h"

#include <optional>

#include "rig/odd_foot.h"
#include "rig/regions.h"
#include "rig/skeleton.h"

namespace gambol {
namespace {

// The evidence at which a foot is as likely as not.
constexpr float kEvenFoot = 0.26F;
// With less, an udder or a tuft would be taken just to make up the number.
constexpr float kFaintestFoot = 0.1F;
// How much the count of feet that the figure as a whole suggests is heeded,
// beside each foot's own evidence.
constexpr float kCountWeight = 1.8F;
// The two kinds of evidence are not independent, so their sum overstates.
constexpr float kTemperature = 1.4F;
// No number of pairs is thought less likely than this, so that plain feet can
// overrule the figure as a whole; nor any odd number than that.
constexpr float kPairsFloor = 0.025F;
constexpr float kOddFloor = 0.01F;
// A beast seen from the side often shows three.
constexpr float kThreeFloor = 0.3F;
// Two candidates are toes of one leg if their knees are within this many
// radii, and their ankles within that and this share of the shin.
constexpr float kSameLeg = 1.5F;
constexpr float kToeSpread = 0.15F;
// With this evidence a foot is plain: it can bear weight, and a touching one is
// looked for beside it.
constexpr float kPlainFoot = 0.5F;

// Log odds against a reading, for each width that its weight overhangs.
constexpr float kOverhangCost = 15;
// A hem has no foot with more evidence than this. It is that many times wider
// than tall, fills this share of its box, and spans that share of the figure.
constexpr float kFaintPair = 0.55F;
constexpr float kFlatHem = 2.5F;
constexpr float kSolidHem = 0.5F;
constexpr float kWideHem = 0.35F;

float Logit(float chance) {
  return std::log((chance + 1e-3F) / (1 - chance + 1e-3F));
}

float LeastChanceOf(const Perception& perception,
                    std::span<const Candidate> feet) {
  if (feet.size() % 2 == 0) return kPairsFloor;
  if (feet.size() != 3 || feet.back().evidence < kPlainFoot) return kOddFloor;
  return std::lerp(kOddFloor, kThreeFloor,
                   perception.views[static_cast<int>(View::kSide)]);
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

// Only a figure seen from above has feet near the top of its picture, and one
// seen from the side has no faint ones half way up.
float ChanceAtHeight(const Perception& perception, const Candidate& leg) {
  const float from_top = leg.end.y / (perception.index.rows * kCellSide);
  const float lowest = leg.evidence < kPlainFoot
                           ? std::lerp(0.65F, 0.45F, perception.facings.back())
                           : 0.45F;
  return std::lerp(perception.from_above, 1.0F,
                   SmoothStep(lowest - 0.25F, lowest, from_top));
}

// How far the figure's weight lies outside those feet, in its widths.
float Overhang(const Shape& shape, const Perception& perception,
               std::span<const Candidate> feet) {
  while (feet.size() > 2 && feet.back().evidence < kPlainFoot) {
    feet = feet.first(feet.size() - 1);
  }
  if (feet.size() < 2) return 0;
  const auto [left, right] = std::ranges::minmax(
      feet, {}, [](const Candidate& foot) { return foot.end.x; });
  const float weight = MiddleOfFigure(perception).x;
  return std::max({0.0F, left.end.x - weight, weight - right.end.x}) /
         shape.bounds.width;
}

// The logarithm of the odds that just those feet show.
float ScoreOf(const Shape& shape, const Perception& perception,
              std::span<const Candidate> feet) {
  float score = kCountWeight * std::log(perception.foot_counts[feet.size()] +
                                        LeastChanceOf(perception, feet)) -
                kOverhangCost * Overhang(shape, perception, feet);
  for (const Candidate& foot : feet) {
    score += Logit(foot.evidence) - Logit(kEvenFoot);
  }
  return score / kTemperature;
}

// The hem of a robe or the base of a bust can pass for a pair of faint feet,
// but is one low slab.
std::optional<Joint> HemAmong(const Perception& perception,
                              std::span<const Candidate> feet) {
  if (feet.empty() || feet[0].evidence > kFaintPair) return std::nullopt;
  const std::vector<Candidate> patches =
      FindRegions(perception, {LimbKind::kLeg});
  if (patches.empty()) return std::nullopt;
  cv::Rect box;
  for (const int cell : patches[0].cells) {
    box |= cv::Rect(PixelAt(perception.cells[cell].at / kCellSide),
                    cv::Size(1, 1));
  }
  const bool is_slab = box.width > kFlatHem * box.height &&
                       patches[0].cells.size() > kSolidHem * box.area() &&
                       box.width > kWideHem * perception.index.cols;
  if (!is_slab) return std::nullopt;
  return Joint{MiddleOfCells(perception, patches[0]),
               box.width * kCellSide / 2.0F};
}

// Adds each foot that hides against one of them.
void AddTouchingFeet(const Perception& perception,
                     std::vector<Candidate>& feet) {
  for (std::size_t index = 0, count = feet.size(); index < count; ++index) {
    if (feet[index].evidence < kPlainFoot) break;
    std::optional<Candidate> partner = FootBeside(perception, feet[index]);
    if (!partner) continue;
    const auto known = std::ranges::find_if(feet, [&](const Candidate& foot) {
      return &foot != &feet[index] &&
             Distance(foot.end, partner->end) <
                 kSameLeg * partner->joints[2].radius + kCellSide;
    });
    if (known == feet.end()) feet.push_back(*std::move(partner));
  }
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

LegReadings WeighLegs(const Shape& shape, const Perception& perception) {
  LegReadings readings;
  std::vector<Candidate> feet = FindEnds(perception, LimbKind::kLeg);
  for (Candidate& foot : feet) {
    foot.evidence *= (1 - ChanceOfFeeler(perception, foot)) *
                     ChanceAtHeight(perception, foot);
  }
  std::erase_if(feet, [&](const Candidate& foot) {
    const bool is_cane =
        MeanChance(perception, foot, LimbKind::kProp) > foot.certainty;
    return foot.evidence < kFaintestFoot || is_cane;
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
  DoubtOddFeet(shape, readings.feet);
  std::ranges::sort(readings.feet, std::greater(), &Candidate::evidence);
  readings.hem = HemAmong(perception, readings.feet);
  if (readings.hem) readings.feet.clear();
  readings.chances.fill(-1e3F);
  for (std::size_t count = 0;
       count < readings.chances.size() && count <= readings.feet.size();
       ++count) {
    readings.chances[count] =
        ScoreOf(shape, perception, std::span(readings.feet).first(count));
  }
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
