#include "rig/find_rig.h"

#include <fmt/format.h>

#include "core/names.h"
#include "rig/assemble.h"
#include "rig/stance.h"

namespace gambol {
namespace {

// A rival reading with this chance is worth telling the user about.
constexpr float kRivalChance = 0.2F;
// A foot with less evidence than this was taken only to make up the number.
constexpr float kPlainFoot = 0.35F;

// A sign that a reading is sound: the value at which that is as likely as not,
// and what each unit more adds to the logarithm of the odds.
struct Sign {
  float even;
  float weight;

  [[nodiscard]] float LogOdds(float value) const {
    return (value - even) * weight;
  }
};

// The mean chance of each cell's likeliest kind. It is low when the looks
// disagree, or the picture is like nothing the network knows.
constexpr Sign kClarity{0.71F, 16};
constexpr Sign kFootEvidence{0.62F, 5};  // The mean.
constexpr Sign kCountChance{0.75F, 2.5F};

float Clarity(const Perception& perception) {
  float total = 0;
  for (const Opinion& cell : perception.cells) {
    total += std::ranges::max(cell.kinds);
  }
  return total / perception.cells.size();
}

float Confidence(const Perception& perception, const LegReadings& legs) {
  const std::size_t count = legs.Likeliest();
  float log_odds = kClarity.LogOdds(Clarity(perception)) +
                   kCountChance.LogOdds(legs.chances[count]);
  for (const Candidate& foot : std::span(legs.feet).first(count)) {
    log_odds += kFootEvidence.LogOdds(foot.evidence) / count;
  }
  return Sigmoid(log_odds);
}

void DoubtLegs(std::span<const float> chances, std::size_t count,
               std::vector<std::string>& doubts) {
  for (std::size_t rival = 0; rival < chances.size(); ++rival) {
    if (rival == count || chances[rival] < kRivalChance) continue;
    doubts.push_back(
        fmt::format("it was given {} feet that show, but may have {}; to "
                    "correct it, list the \"feet\" in a cut file",
                    count, rival));
  }
}

void DoubtWeakestFoot(const Shape& shape, const Candidate& foot,
                      std::vector<std::string>& doubts) {
  if (foot.evidence >= kPlainFoot) return;
  const Vec2 at = shape.ToPicture(foot.end);
  doubts.push_back(
      fmt::format("what is at {:.0f}, {:.0f} may not be a foot; to correct it, "
                  "list the \"feet\" in a cut file",
                  at.x, at.y));
}

void DoubtTheRest(const Shape& shape, const ChosenParts& chosen,
                  const RigHints& hints, std::vector<std::string>& doubts) {
  if (!hints.facing && chosen.view <= View::kThreeQuarter &&
      std::min(chosen.rightward, 1 - chosen.rightward) > kRivalChance) {
    doubts.emplace_back(
        "it may face the other way; if so, set \"facing\" in a cut file");
  }
  for (const Candidate& part : chosen.doubtful) {
    const Vec2 end = shape.ToPicture(part.end);
    doubts.push_back(fmt::format(
        "what ends at {:.0f}, {:.0f} stays still, but may be of kind \"{}\"; "
        "to move it, add it in the studio, or under \"edits\" in a cut file",
        end.x, end.y, NameOf(part.kind, kLimbKindNames)));
  }
}

}  // namespace

Reading FindRig(const Picture& figure, const RigHints& hints) {
  const PaintSample sample = SampleOf(figure);
  const Shape shape = ShapeOf(sample);
  Perception perception = Perceive(sample, shape);
  if (!hints.view) HeedStance(shape, perception);
  const LegReadings legs = WeighLegs(shape, perception);
  const std::size_t count = legs.Likeliest();
  const ChosenParts chosen = ChooseParts(shape, perception, legs, hints);
  Reading reading{
      .rig = Transformed(Assemble(shape, perception, chosen),
                         -shape.shift * shape.scale, 1 / shape.scale),
      .confidence = 1};
  if (!hints.feet) {
    reading.confidence = Confidence(perception, legs);
    DoubtLegs(legs.chances, count, reading.doubts);
    if (count > 0) {
      DoubtWeakestFoot(shape, legs.feet[count - 1], reading.doubts);
    }
  }
  DoubtTheRest(shape, chosen, hints, reading.doubts);
  return reading;
}

}  // namespace gambol
