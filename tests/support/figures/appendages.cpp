#include "support/figures/features.h"

namespace gambol::figures {

FourJoints Curl(Vec2 root, float angle, float curl, float length,
                const std::array<float, 4>& radii) {
  FourJoints joints;
  for (int index = 0; index < 4; ++index) {
    joints[index] = {root, radii[index]};
    root += Heading(angle + curl * index) * (length / 3);
  }
  return joints;
}

void Roughen(Dice& dice, ColourPatch& patch, float size, int count) {
  const int shapes = static_cast<int>(patch.shapes.size());
  const bool spikes = dice.Chance(0.6F);
  for (int bump = 0; bump < count; ++bump) {
    const Polygon& edge = patch.shapes[dice.Count(0, shapes - 1)];
    const Vec2 at = edge[dice.Count(0, static_cast<int>(edge.size()) - 1)];
    const Vec2 out =
        Normalized(at - Lerp(edge[0], edge[edge.size() / 2], 0.5F));
    const float reach = size * dice.Between(0.4F, 1.2F);
    patch.shapes.push_back(
        spikes ? Plank({at - out * reach, reach * 0.8F},
                       {at + (out + dice.Offset(0.8F)) * reach, 0})
               : Disc(at - out * (reach / 2), reach));
  }
}

void AddTail(Sketch& sketch, Vec2 root, float angle, float size,
             const Colour& colour) {
  Dice& dice = sketch.dice;
  enum : std::uint8_t { kRope, kTufted, kBushy, kTapered, kStub };
  const int sort = dice.Weighted({3, 2, 3, 2, 1.5F});
  constexpr std::array<std::array<float, 4>, 5> kProfiles{
      {{0.17F, 0.15F, 0.14F, 0.1F},
       {0.1F, 0.06F, 0.06F, 0.06F},
       {0.15F, 0.38F, 0.42F, 0.1F},
       {0.55F, 0.33F, 0.19F, 0.04F},
       {0.17F, 0.2F, 0.17F, 0.08F}}};
  std::array<float, 4> radii = kProfiles[sort];
  const float girth = size * dice.Between(0.65F, 1.35F);
  for (float& radius : radii) radius *= girth;
  const float length =
      size * (sort == kStub ? dice.Between(0.5F, 0.9F)
                            : dice.Scale(1.3F, sort == kBushy ? 3.3F : 4.8F));
  // A tail that starts downward hangs; one that starts upward curls any way.
  const float curl = std::abs(angle) < 1.1F
                         ? -angle * dice.Between(-0.3F, 0.55F)
                         : dice.Spread(1.6F);
  FourJoints tail = Curl(root, angle, curl, length, radii);
  for (Joint& joint : tail) {
    joint.at.y = std::min(joint.at.y, sketch.ground - joint.radius);
  }
  const int part = sketch.Add(LimbKind::kTail, tail, -1);
  ColourPatch& patch =
      sketch.Paint(part, dice.OneOf({-3.0F, -0.5F}),
                   dice.Chance(0.75F) ? colour : sketch.Cloth(), Hose(tail));
  if (sort == kBushy) Roughen(dice, patch, girth / 5, dice.Count(0, 14));
  if (sort == kTapered) {
    patch.height = 0.1F;
    patch.seam = {root, radii[0] * 1.4F};
    Roughen(dice, patch, girth / 4, dice.Count(-14, 8));
  }
  if (dice.Chance(0.25F)) {
    patch.marks = {{Disc(tail[3].at, length / 3), sketch.Cloth()}};
  }
  if (sort == kTufted) {
    const Vec2 way = Normalized(tail[3].at - tail[2].at) * girth;
    sketch.Paint(
        part, -0.4F, sketch.Cloth(),
        {Capsule({tail[3].at - way * 0.3F, girth * dice.Between(0.12F, 0.3F)},
                 {tail[3].at + way * 0.2F, girth / 30})});
  }
}

void AddWing(Sketch& sketch, Vec2 root, float angle, float length, float height,
             const Colour& colour, Side side) {
  Dice& dice = sketch.dice;
  const float wide = length * dice.Between(0.16F, 0.36F);
  const float tip = dice.Between(0.1F, 0.9F);
  const FourJoints wing = Curl(root, angle, dice.Spread(0.3F), length * 0.9F,
                               {wide * 0.45F, wide * 0.85F, wide, wide * tip});
  ColourPatch& patch =
      sketch.Paint(sketch.Add(LimbKind::kWing, wing, height, side), height,
                   colour, Hose(wing));
  if (dice.Chance(0.5F)) return;
  const float droop = angle < 0 ? 0.9F : -0.9F;  // Feathers hang downward.
  for (int feather = 0; feather < 5; ++feather) {
    const Vec2 quill = Lerp(wing[1].at, wing[3].at, feather / 4.0F);
    const Vec2 end =
        quill + Heading(angle + droop * (1.4F - feather / 4.0F)) * wide * 1.5F;
    patch.shapes.push_back(Capsule({quill, wide / 2}, {end, wide * tip / 4}));
    patch.marks.push_back({Plank({quill, 0}, {end, wide / 14}), colour * 0.6F});
  }
}

}  // namespace gambol::figures
