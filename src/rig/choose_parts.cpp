#include "rig/choose_parts.h"

#include <fmt/format.h>

#include <numeric>

#include "rig/skeleton.h"

namespace gambol {
namespace {

// The evidence at which a foot is as likely as not.
constexpr float kEvenFoot = 0.3F;
// How much the count of feet that the whole figure suggests is heeded, beside
// the evidence for each foot.
constexpr float kCountWeight = 0.7F;
// A figure is taken to face the viewer only at this chance, since a sideways
// figure that does not know its facing walks backward half the time.
constexpr float kSurelyFront = 0.6F;
constexpr float kLeastCertainty = 0.6F;
// Of the painted cells. A smaller head is a face on the body, or a hat.
constexpr float kLeastHeadShare = 0.015F;

// What a part that is not a leg needs, since a wrong limb tears the picture
// while a missing one only stays still.
struct Bar {
  LimbKind kind;
  float evidence;
  float certainty;
  std::size_t cells;
};
constexpr std::array<Bar, 5> kBars{{{LimbKind::kArm, 0.2F, 0.6F, 8},
                                    {LimbKind::kTail, 0.12F, 0.62F, 8},
                                    {LimbKind::kWing, 0.1F, 0.62F, 16},
                                    {LimbKind::kLoose, 0.2F, 0.68F, 8},
                                    {LimbKind::kProp, 0.06F, 0.55F, 8}}};

float Logit(float chance) {
  return std::log((chance + 1e-4F) / (1 - chance + 1e-4F));
}

std::string Place(const Shape& shape, Vec2 point) {
  const Vec2 at = shape.ToPicture(point);
  return fmt::format("{:.0f}, {:.0f}", at.x, at.y);
}

// Each reading takes the best so many feet. Returns the chance of each.
std::vector<float> WeighReadings(const Perception& perception,
                                 std::span<const Candidate> feet) {
  std::vector<float> scores;
  float evidence = 0;
  for (std::size_t count = 0; count <= feet.size(); ++count) {
    const float expected = count < perception.foot_counts.size()
                               ? perception.foot_counts[count]
                               : 0;
    scores.push_back(evidence + kCountWeight * std::log(expected + 1e-3F));
    if (count < feet.size())
      evidence += 1.5F * (Logit(feet[count].evidence) - Logit(kEvenFoot));
  }
  Softmax(scores);
  return scores;
}

// Returns the chance that the legs are right.
float ChooseLegs(const Shape& shape, const Perception& perception,
                 Anatomy& anatomy) {
  std::vector<Candidate> legs = FindEnds(perception, LimbKind::kLeg);
  const std::vector<float> chances = WeighReadings(perception, legs);
  const auto count = static_cast<std::size_t>(
      std::ranges::max_element(chances) - chances.begin());
  constexpr float kRivalChance = 0.15F;
  if (count < legs.size() && chances[count + 1] > kRivalChance) {
    anatomy.doubts.push_back(
        fmt::format("there may be another foot at {}; if so, list the \"feet\" "
                    "in the cut file",
                    Place(shape, legs[count].end)));
  }
  if (count > 0 && chances[count - 1] > kRivalChance) {
    anatomy.doubts.push_back(
        fmt::format("what is at {} may not be a foot; if not, list the "
                    "\"feet\" in the cut file",
                    Place(shape, legs[count - 1].end)));
  }
  legs.resize(count);
  GrowFromEnds(perception, legs);
  anatomy.legs = std::move(legs);
  return chances[count];
}

// For a leg that a person points out and the network does not see.
void TraceLeg(const Skeleton& skeleton, Candidate& leg) {
  const std::vector<Joint> line = skeleton.LimbFrom(leg.end);
  const float radius = line[line.size() / 2].radius;
  const Vec2 inward = Normalized(line.back().at - line[line.size() / 2].at);
  leg.joints = {{{line.back().at + inward * radius, radius},
                 line[line.size() / 2],
                 line[line.size() / 5],
                 line[0]}};
  leg.pointed = 1;
  leg.over_body = 0;
  leg.cells.clear();
}

void TakeLegs(const Shape& shape, const Perception& perception,
              std::span<const Vec2> feet, Anatomy& anatomy) {
  for (const Vec2 foot : feet)
    anatomy.legs.push_back(EndingAt(perception, LimbKind::kLeg, foot));
  GrowFromEnds(perception, anatomy.legs);
  std::optional<Skeleton> skeleton;
  for (Candidate& leg : anatomy.legs) {
    if (!leg.cells.empty() && DistanceToCapsules(std::span(leg.joints).last(2),
                                                 leg.end) < 2 * kCellSide)
      continue;
    if (!skeleton)
      skeleton.emplace(shape, Lerp(anatomy.body.joints[1].at,
                                   anatomy.body.joints[2].at, 0.5F));
    TraceLeg(*skeleton, leg);
  }
}

void ChooseHead(const Shape& shape, const Perception& perception,
                std::optional<Vec2> hint, Anatomy& anatomy) {
  Candidate head = WholeOf(perception, LimbKind::kHead);
  const bool seen =
      head.certainty >= kLeastCertainty &&
      head.cells.size() >= kLeastHeadShare * perception.cells.size();
  if (seen && (!hint || DistanceToCapsules(head.joints, *hint) <= 0)) {
    anatomy.head = head;
  } else if (hint) {
    const Joint middle{*hint, std::max(shape.DepthAt(*hint), 1.0F * kCellSide)};
    std::array<Joint, kJoints>& spine = anatomy.body.joints;
    if (Distance(*hint, spine[0].at) < Distance(*hint, spine[3].at))
      std::ranges::reverse(spine);
    const Vec2 down = Normalized(spine[2].at - *hint) * middle.radius;
    const auto neck = [&](float radii) {
      return Joint{*hint + down * radii, middle.radius / 2};
    };
    anatomy.head = {.kind = LimbKind::kHead,
                    .joints = {neck(1.2F), neck(1), neck(0.8F), middle}};
  }
}

void ChooseOthers(const Shape& shape, const Perception& perception,
                  Anatomy& anatomy) {
  for (const Bar& bar : kBars) {
    std::vector<Candidate> found = FindEnds(perception, bar.kind);
    std::erase_if(found, [&](const Candidate& part) {
      return part.evidence < bar.evidence ||
             std::ranges::any_of(
                 anatomy.legs,
                 [&](const Candidate& leg) {
                   return DistanceToCapsules(std::span(leg.joints).last(2),
                                             part.end) < 0;
                 });
    });
    GrowFromEnds(perception, found);
    for (Candidate& part : found) {
      if (part.cells.size() < bar.cells) continue;
      if (part.certainty >= bar.certainty) {
        (bar.kind == LimbKind::kArm ? anatomy.arms : anatomy.others)
            .push_back(std::move(part));
      } else {
        anatomy.doubts.push_back(fmt::format(
            "what ends at {} may be a part of kind \"{}\", but stays still; "
            "add it to \"parts\" to move it",
            Place(shape, part.end), NameOf(bar.kind, kLimbKindNames)));
      }
    }
  }
}

void ChooseView(const Perception& perception, const RigHints& hints,
                Anatomy& anatomy) {
  const auto [left, right, none] = perception.facings;
  const auto [side, three_quarter, front, top] = perception.views;
  const bool square_on =
      hints.view ? *hints.view >= View::kFront : none >= kSurelyFront;
  const Facing sideways = left > right ? Facing::kLeft : Facing::kRight;
  anatomy.facing = hints.facing.value_or(square_on ? Facing::kNone : sideways);
  anatomy.view =
      hints.view.value_or(top > 0.5F                        ? View::kTop
                          : anatomy.facing == Facing::kNone ? View::kFront
                          : side > three_quarter + front    ? View::kSide
                                                         : View::kThreeQuarter);
  if (!hints.facing && !square_on &&
      std::max(left, right) < 3 * std::min(left, right)) {
    anatomy.doubts.emplace_back(
        "it may face the other way; if so, set \"facing\" in the cut file");
  }
}

}  // namespace

Anatomy ChooseParts(const Shape& shape, const Perception& perception,
                    const RigHints& hints) {
  Anatomy anatomy{.body = WholeOf(perception, LimbKind::kBody)};
  ChooseView(perception, hints, anatomy);
  ChooseHead(shape, perception, hints.head, anatomy);
  anatomy.confidence = 1;
  if (hints.feet) {
    TakeLegs(shape, perception, *hints.feet, anatomy);
  } else {
    anatomy.confidence = ChooseLegs(shape, perception, anatomy);
  }
  ChooseOthers(shape, perception, anatomy);
  return anatomy;
}

}  // namespace gambol
