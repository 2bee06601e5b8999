#include "support/figures/features.h"

namespace gambol::figures {
namespace {

// What makes a stick a spear, axe, mace, fork or broom.
Shapes ToolHead(Dice& dice, Vec2 end, Vec2 way, float size, float thick) {
  const Vec2 across = Perpendicular(way) * size;
  const Vec2 along = way * size;
  switch (dice.Count(0, 5)) {
    case 0:
      return {{end + along * 1.5F, end + across / 2, end - along / 2,
               end - across / 2}};
    case 1:
      return {
          Plank({end - along / 2 - across / 2, size * dice.Between(0.2F, 0.7F)},
                {end - along / 2 + across * 1.3F, size * 0.7F})};
    case 2:
      return {
          Burst(dice, end, Vec2{size, size} * 0.6F, dice.Count(5, 9), 0.7F)};
    case 3:
      return {Capsule({end - across, thick}, {end + across, thick}),
              Capsule({end - across, thick},
                      {end - across + along * 1.5F, thick / 2}),
              Capsule({end, thick}, {end + along * 1.8F, thick / 2}),
              Capsule({end + across, thick},
                      {end + across + along * 1.5F, thick / 2})};
    case 4:
      return {Plank({end - along, size / 2}, {end + along * 1.5F, size * 1.2F}),
              Disc(end - along, size / 2)};
    default:
      return {Disc(end, size * 0.6F)};
  }
}

}  // namespace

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
       {0.5F, 0.33F, 0.19F, 0.04F},
       {0.17F, 0.2F, 0.17F, 0.08F}}};
  std::array<float, 4> radii = kProfiles[sort];
  const float girth = size * dice.Between(0.65F, 1.35F);
  for (float& radius : radii) radius *= girth;
  const float length =
      size * (sort == kStub ? dice.Between(0.5F, 0.9F)
                            : dice.Between(1.3F, sort <= kTufted ? 3.8F : 3));
  // A tail that starts downward hangs; one that starts upward curls any way.
  const float curl = std::abs(angle) < 1.1F
                         ? -angle * dice.Between(-0.3F, 0.55F)
                         : dice.Spread(1.6F);
  const FourJoints tail = Curl(root, angle, curl, length, radii);
  const int part = sketch.Add(LimbKind::kTail, tail, -1);
  ColourPatch& patch =
      sketch.Paint(part, dice.OneOf({-3.0F, -0.5F}),
                   dice.Chance(0.75F) ? colour : sketch.Cloth(), Hose(tail));
  if (sort == kBushy) Roughen(dice, patch, girth / 6, dice.Count(0, 10));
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

void AddProp(Sketch& sketch, Vec2 grip, float outward, float ground, float size,
             float height) {
  Dice& dice = sketch.dice;
  enum : std::uint8_t { kSword, kTool, kStaff, kCane, kShield, kLump };
  const int sort = dice.Weighted({3, 4.5F, 3, 1.8F, 1.8F, 1.2F});
  const bool grounded = sort == kStaff || sort == kCane;
  const float thick = size * dice.Scale(0.022F, 0.06F);
  Vec2 way = Heading(outward * (grounded ? dice.Between(-0.1F, 0.25F)
                                         : dice.Between(0.5F, 3.2F)));
  if (dice.Chance(0.15F)) way.x = -way.x;
  const float to_ground =
      std::max(ground - grip.y, size / 4) / std::max(way.y, 0.01F);
  const float length =
      grounded ? to_ground * dice.Between(0.9F, 1.02F)
               : std::min(to_ground * 0.85F,
                          size * (sort >= kShield ? 0.3F
                                                  : dice.Between(0.6F, 1.7F)));
  const float butt = size * (sort == kStaff  ? dice.Between(0.7F, 1.8F)
                             : sort == kTool ? dice.Scale(0.1F, 0.8F)
                                             : 0.15F);
  Vec2 end = grip + way * length;
  Vec2 back = grip - way * butt;
  if (sort == kStaff) {
    std::swap(end, back);
    way = -way;
  }
  const int part = sketch.Add(LimbKind::kProp,
                              {{{back, thick},
                                {grip, thick},
                                {Lerp(grip, end, 0.5F), thick},
                                {end, thick}}},
                              height);
  if (sort >= kShield) {
    const float radius = size * (sort == kShield ? dice.Between(0.35F, 0.72F)
                                                 : dice.Between(0.15F, 0.3F));
    const Vec2 middle =
        sort == kShield ? grip + Vec2{outward * radius / 3, 0} : end;
    const Vec2 radii{radius * dice.Between(0.6F, 1), radius};
    const float roundness = dice.Between(0.3F, 1.4F);
    sketch
        .Paint(part, height + (sort == kShield ? 0.5F : 0), sketch.Cloth(),
               {Oval(middle, radii, 0, roundness)})
        .marks = {{Oval(middle, radii * 0.7F, 0, roundness), dice.AnyColour()}};
    return;
  }
  sketch.Paint(part, height, dice.AnyColour(),
               {Capsule({back, thick}, {end, thick})});
  if (sort == kSword) {
    const Vec2 guard = grip + way * size * 0.16F;
    const float blade = thick * dice.Between(1.3F, 3.2F);
    sketch.Paint(part, height, dice.Tone(Colour::all(210), 0.4F),
                 {Plank({guard, blade}, {end, blade}),
                  Plank({end, blade}, {end + way * blade * 2, 0})});
    sketch.Paint(part, height, sketch.Cloth(),
                 {Plank({guard, blade * 2.2F},
                        {guard + way * thick * 2, blade * 2.2F})});
  } else if (sort != kCane && dice.Chance(0.85F)) {
    sketch.Paint(
        part, height, dice.AnyColour(),
        ToolHead(dice, end, way, size * dice.Scale(0.12F, 0.4F), thick));
  }
}

}  // namespace gambol::figures
