#include "rig/find_rig.h"

#include <fmt/format.h>

#include "core/names.h"
#include "rig/assemble.h"

namespace gambol {
namespace {

// A rival reading with this chance is worth telling the user about.
constexpr float kRivalChance = 0.2F;
// A foot with less evidence than this was taken only to make up the number.
constexpr float kPlainFoot = 0.35F;
// The mean chance of each cell's likeliest kind: where it is this low, the
// picture is like nothing the network knows, and where this high, it is clear.
constexpr float kMuddled = 0.48F;
constexpr float kClear = 0.8F;

float Clarity(const Perception& perception) {
  float total = 0;
  for (const Opinion& cell : perception.cells) {
    total += std::ranges::max(cell.kinds);
  }
  return total / perception.cells.size();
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
                      Reading& reading) {
  if (foot.evidence >= kPlainFoot) return;
  reading.confidence *= (1 + foot.evidence / kPlainFoot) / 2;
  const Vec2 at = shape.ToPicture(foot.end);
  reading.doubts.push_back(
      fmt::format("what is at {:.0f}, {:.0f} may not be a foot; to correct it, "
                  "list the \"feet\" in a cut file",
                  at.x, at.y));
}

void DoubtTheRest(const Shape& shape, const Perception& perception,
                  const ChosenParts& chosen, const RigHints& hints,
                  std::vector<std::string>& doubts) {
  const auto [left, right, none] = perception.facings;
  if (!hints.facing && chosen.facing != Facing::kNone &&
      std::min(left, right) > kRivalChance) {
    doubts.emplace_back(
        "it may face the other way; if so, set \"facing\" in a cut file");
  }
  for (const Candidate& part : chosen.doubtful) {
    const Vec2 end = shape.ToPicture(part.end);
    doubts.push_back(fmt::format(
        "what ends at {:.0f}, {:.0f} stays still, but may be of kind \"{}\"; "
        "to move it, add it to the cut file's \"parts\"",
        end.x, end.y, NameOf(part.kind, kLimbKindNames)));
  }
}

}  // namespace

Reading FindRig(const Picture& figure, const RigHints& hints) {
  const PaintSample sample = SampleOf(figure);
  const Shape shape = ShapeOf(sample);
  const Perception perception = Perceive(sample, shape);
  const LegReadings legs = WeighLegs(perception);
  const std::size_t count =
      std::ranges::max_element(legs.chances) - legs.chances.begin();
  const ChosenParts chosen =
      ChooseParts(shape, perception, std::span(legs.feet).first(count), hints);
  Reading reading{
      .rig = Transformed(Assemble(shape, perception, chosen),
                         -shape.shift * shape.scale, 1 / shape.scale),
      .confidence = 1};
  if (!hints.feet) {
    reading.confidence =
        legs.chances[count] * SmoothStep(kMuddled, kClear, Clarity(perception));
    DoubtLegs(legs.chances, count, reading.doubts);
    if (count > 0) DoubtWeakestFoot(shape, legs.feet[count - 1], reading);
  }
  DoubtTheRest(shape, perception, chosen, hints, reading.doubts);
  return reading;
}

}  // namespace gambol
