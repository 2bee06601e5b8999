#include "support/figures/props.h"
#include "support/figures/features.h"

namespace gambol::figures {
namespace {

// What makes a stick a spear, axe, mace, fork or broom.
Shapes ToolHead(Dice& dice, Vec2 end, Vec2 way, float size, float thick) {
  const Vec2 across = Perpendicular(way) * size;
  const Vec2 along = way * size;
  switch (dice.Count(0, 7)) {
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
    case 5:  // A crescent blade on one side or both.
      return {Softened({end + along / 3, end + across * 1.3F + along * 1.4F,
                        end + across * 1.9F - along / 3,
                        end + across - along * 1.7F, end - along * 0.7F}),
              Plank({end - along / 4, size / 4},
                    {end - across * dice.Between(0, 1.4F), size * 0.8F})};
    case 6:  // A crook.
      return Hose(Curl(end, std::atan2(way.x, way.y), dice.Sign() * 1.4F,
                       size * 3, {thick, thick, thick, thick}));
    default:
      return {Disc(end, size * 0.6F)};
  }
}

void AddGun(Sketch& sketch, int part, const FourJoints& prop, float height) {
  Dice& dice = sketch.dice;
  const float thick = prop[0].radius * dice.Between(1.5F, 3);
  const Vec2 up{0, -thick * 1.3F};
  Roughen(
      dice,
      sketch.Paint(
          part, height, dice.AnyColour() * 0.7F,
          {Plank({prop[0].at + up, thick * 1.2F}, {prop[2].at + up, thick}),
           Plank({prop[1].at + up, thick / 2}, {prop[3].at + up, thick / 2})}),
      thick, dice.Count(0, 4));
}

void AddBow(Sketch& sketch, int part, const FourJoints& prop, float outward,
            float height) {
  const Vec2 drawn{-outward * Distance(prop[1].at, prop[3].at) * 0.35F, 0};
  const Joint low{prop[0].at + drawn, prop[0].radius / 2};
  const Joint high{prop[3].at + drawn, low.radius};
  Shapes bow =
      Hose(std::array{low, Mix(prop[0], prop[1], 0.5F), prop[2], high});
  bow.push_back(Plank({low.at, low.radius / 3}, {high.at, low.radius / 3}));
  sketch.Paint(part, height, sketch.Cloth(), bow);
}

void AddLantern(Sketch& sketch, int part, const FourJoints& prop,
                float height) {
  Dice& dice = sketch.dice;
  const float drop = Distance(prop[1].at, prop[3].at);
  const Vec2 radii = Vec2{dice.Between(0.25F, 0.6F), 0.38F} * drop;
  const Vec2 middle = Lerp(prop[1].at, prop[3].at, 0.68F);
  ColourPatch& patch =
      sketch.Paint(part, height, dice.AnyColour(),
                   {Capsule(prop[1], prop[2]),
                    Oval(middle, radii, 0, dice.Between(0.2F, 1.1F))});
  patch.marks = {{Oval(middle, radii * 0.55F, 0, 0.4F), dice.AnyColour()}};
  Roughen(dice, patch, drop / 5, dice.Count(-2, 2));
}

void AddSword(Sketch& sketch, int part, const FourJoints& prop, float height) {
  Dice& dice = sketch.dice;
  const Vec2 way = Normalized(prop[3].at - prop[1].at);
  const float thick = prop[1].radius;
  const Joint guard{prop[1].at + way * thick * 3.5F,
                    thick * dice.Scale(0.7F, 3.2F)};
  Joint belly{Lerp(guard.at, prop[3].at, dice.Between(0.6F, 0.9F)),
              guard.radius * dice.Scale(0.7F, 1.6F)};
  if (dice.Chance(0.35F)) {
    belly.at += Perpendicular(way) * dice.Spread(thick * 5);
  }
  sketch.Paint(part, height, dice.AnyColour(),
               {Capsule(prop[0], {guard.at, thick})});
  sketch.Paint(
      part, height,
      dice.Chance(0.7F) ? dice.Tone(Colour::all(215), 0.4F) : dice.AnyColour(),
      {Plank(guard, belly), Capsule(belly, {prop[3].at, thick / 5})});
  const float quillon = guard.radius + thick * dice.Between(0, 3);
  sketch.Paint(part, height, sketch.Cloth(),
               {Plank({guard.at - way * thick, quillon},
                      {guard.at + way * thick, quillon})});
}

void AddShafted(Sketch& sketch, int part, const FourJoints& prop,
                const Grip& grip, float chance_of_head) {
  Dice& dice = sketch.dice;
  Joint end = prop[3];
  if (dice.Chance(0.15F)) end.radius *= dice.Between(1.5F, 3.5F);  // A club.
  sketch.Paint(part, grip.height, dice.AnyColour(), {Capsule(prop[0], end)});
  if (!dice.Chance(chance_of_head)) return;
  sketch.Paint(part, grip.height, dice.AnyColour(),
               ToolHead(dice, end.at, Normalized(end.at - grip.at),
                        grip.size * dice.Scale(0.1F, 0.38F), prop[3].radius));
}

// A shield before the hand, or a ball, book or bag in it.
void AddLump(Sketch& sketch, int part, const Joint& lump, float height) {
  Dice& dice = sketch.dice;
  const Vec2 radii{lump.radius * dice.Between(0.55F, 1), lump.radius};
  const float roundness = dice.Between(0.3F, 1.5F);
  const float turn = dice.Spread(0.4F);
  sketch
      .Paint(part, height, sketch.Cloth(),
             {Oval(lump.at, radii, turn, roundness)})
      .marks = {
      {Oval(lump.at, radii * 0.75F, turn, roundness), dice.AnyColour()},
      {Disc(lump.at, radii.x * dice.Between(0, 0.4F)), sketch.Cloth()}};
}

enum PropSort : std::uint8_t {
  kSword,
  kTool,
  kStaff,
  kCane,
  kShield,
  kLump,
  kGun,
  kBow,
  kLantern
};

// From the grip to the butt, and to the far end.
std::pair<Vec2, Vec2> Reaches(Sketch& sketch, int sort, const Grip& grip) {
  Dice& dice = sketch.dice;
  const float drop = std::max(sketch.ground - grip.at.y, grip.size / 4);
  const auto toward = [&](float least, float most) {
    return Heading(grip.outward * dice.Between(least, most));
  };
  if (sort == kStaff || sort == kCane) {
    const Vec2 down = toward(-0.2F, sort == kCane ? 0.6F : 0.25F);
    const Vec2 foot = down * (drop / down.y * dice.Between(0.85F, 1.02F));
    if (sort == kCane) return {down * (-0.15F * grip.size), foot};
    return {foot, down * (-grip.size * dice.Between(0.6F, 1.8F))};
  }
  if (sort == kBow) {
    const Vec2 up = toward(2.3F, 3.4F) * (grip.size * dice.Between(0.6F, 1.2F));
    return {-up, up};
  }
  if (sort == kLantern) {
    return {{0, -0.05F},
            toward(-0.1F, 0.1F) * (grip.size * dice.Between(0.45F, 0.8F))};
  }
  Vec2 way = sort == kGun ? toward(0.9F, 2.1F) : toward(0.4F, 3.2F);
  if (dice.Chance(0.22F)) way.x = -way.x;  // Across the body.
  const float length =
      grip.size *
      (sort == kShield || sort == kLump ? 0.25F : dice.Scale(0.5F, 1.7F));
  return {way * (-grip.size * (sort == kTool ? dice.Scale(0.1F, 0.9F) : 0.15F)),
          way * std::min(length, 0.9F * drop / std::max(way.y, 0.01F))};
}

}  // namespace

FourJoints AddProp(Sketch& sketch, const Grip& grip) {
  Dice& dice = sketch.dice;
  const int sort = dice.Weighted({5.5F, 4.5F, 3, 1.5F, 2, 1, 1, 1.2F, 0.7F});
  const auto [butt, end] = Reaches(sketch, sort, grip);
  const float thick = grip.size * dice.Scale(0.018F, 0.062F);
  const FourJoints prop{{{grip.at + butt, thick},
                         {grip.at, thick},
                         {grip.at + end / 2, thick},
                         {grip.at + end, thick}}};
  const int part = sketch.Add(LimbKind::kProp, prop, grip.height);
  switch (sort) {
    case kSword:
      AddSword(sketch, part, prop, grip.height);
      break;
    case kGun:
      AddGun(sketch, part, prop, grip.height);
      break;
    case kBow:
      AddBow(sketch, part, prop, grip.outward, grip.height);
      break;
    case kLantern:
      AddLantern(sketch, part, prop, grip.height);
      break;
    case kShield:
      AddLump(sketch, part,
              {grip.at + Vec2{grip.outward * grip.size / 8, 0},
               grip.size * dice.Between(0.28F, 0.62F)},
              grip.height + 0.5F);
      break;
    case kLump:
      AddLump(sketch, part,
              {prop[3].at, grip.size * dice.Between(0.13F, 0.28F)},
              grip.height);
      break;
    default:
      AddShafted(sketch, part, prop, grip, sort == kCane ? 0 : 0.85F);
  }
  return prop;
}

}  // namespace gambol::figures
