// Furniture for a desert in which architecture stands about by itself.
#include "world/motifs.h"

// NOLINTBEGIN(bugprone-float-loop-counter): a brush moves on by uneven steps.
namespace gambol::motifs {

using enum Pigment;

void Halo(Easel& easel) {
  easel.Glow({}, {500, 360}, {kGlow, kBloom, 10});
  easel.Ring({}, {236, 236}, 6, Dab(kLight).Dry(62));
  easel.Ring({}, {186, 186}, 15, Dab(kLight).Dry(75));
  easel.Spot({}, 138, {kAccent, kBloom, 45});
  easel.Glow({-24, -30}, {100, 94}, {kBloom, kLight, 15});
}

void Streak(Easel& easel) {
  for (float y = 0; y < 80; y += easel.Between(28, 46)) {
    const float x = easel.About(0, 130);
    const float half = easel.Between(150, 360);
    easel.Leaf({{x - half, y}, {x, y - 8}, {x + half, y}},
               easel.Between(20, 42), Dab(kGlow, kLight, 50).Dry(72));
  }
}

void Domes(Easel& easel) {
  for (float x = -170; x < 180; x += easel.Between(70, 120)) {
    const float half = easel.Between(26, 62);
    const float height = easel.Between(110, 210) - 1.2F * half;
    easel.Arch({x, -height + 4}, 1.8F * half, 1.15F * half,
               easel.Happens(0.5F) ? kLeaf : kAccent);
    easel.Rule({x, -height - half}, {x, -height - half - 34}, 4, kDark);
    easel.Slab({x - half, -height}, {x + half, 90}, kLight);
    easel.Slab({x + 0.45F * half, -height}, {x + half, 90},
               {kLight, kAccent, 35});
    easel.Arch({x - 0.2F * half, 54 - height}, 15, 34, kDark);
  }
}

// Its arches are left unpainted, so that the dunes show through.
void Aqueduct(Easel& easel) {
  constexpr float kSpan = 130;
  const float top = -easel.Between(190, 250);
  const Dab stone(kAccent, kLight, 42);
  for (float x = -2 * kSpan; x <= 2 * kSpan; x += kSpan) {
    easel.Slab({x - 17, top}, {x + 17, 260}, stone);
    if (x == 2 * kSpan) break;
    for (const float side : {-1.0F, 1.0F}) {
      const float middle = x + kSpan / 2;
      const float pier = middle + side * (kSpan / 2 - 3);
      easel.Stem({{pier, top + 90}, {pier, top + 14}, {middle, top + 14}}, 30,
                 30, stone);
      easel.Patch({{pier, top}, {middle, top}, {pier, top + 60}}, stone);
    }
  }
  easel.Slab({-2 * kSpan - 34, top - 22}, {2 * kSpan + 60, top + 2}, kLight);
}

void Stairs(Easel& easel) {
  constexpr Vec2 kStep{46, 52};
  const auto steps = std::floor(easel.Between(7, 11));
  const float left = -kStep.x * steps / 2;
  const float right = -left + 70;
  const float top = -kStep.y * steps;
  easel.Glow({80, 2}, {right + 170, 32}, kShade);
  for (float step = 0; step < steps; ++step) {
    const Vec2 corner{left + kStep.x * step, -kStep.y * (step + 1)};
    easel.Slab(corner, {right, corner.y + kStep.y + 3}, {kLight, kAccent, 14});
    easel.Slab(corner - Vec2{5, 4}, corner + Vec2{kStep.x + 2, 9}, kAccent);
  }
  easel.DryBrush({right - 2, top + 4}, {right - 2, 0}, {right - 70, top + 4},
                 {right - 220, 0}, Dab(kAccent, kLight, 48).Dry(85));
  easel.Arch({right - 120, 0}, 104, 200, {kLeaf, kSky, 25});
  easel.Spot({right - 70, top + 170}, 24, {kLeaf, kSky, 25});
  // They lead to a flag.
  easel.Rule({right - 30, top}, {right - 30, top - 130}, 5, kDark);
  easel.Patch({{right - 28, top - 130},
               {right + 60, top - 106},
               {right - 28, top - 82}},
              kBloom);
}

void Cypresses(Easel& easel) {
  for (float x = -60; x < 80; x += easel.Between(85, 170)) {
    const float height = easel.Between(380, 760);
    const Vec2 foot{x, 0};
    const Curve curve{{x, -24}, {x - 8, -0.5F * height}, {x + 12, -height}};
    easel.Leaf({foot, {x + 120, 10}, {x + 0.5F * height, 22}}, 24,
               Dab(kShade).Dry(75));
    easel.Rule(foot, curve.At(0.1F), 13, {kAccent, kDark, 50});
    easel.Leaf(curve, 0.16F * height, {kLeaf, kDark, 35});
    easel.Leaf({curve.At(0.08F) - Vec2{10, 0}, curve.pull - Vec2{36, 0},
                curve.At(0.9F)},
               0.06F * height, Dab(kLeaf, kSky, 25).Dry(55));
  }
}

// With an orange tree in it.
void Urn(Easel& easel) {
  const Vec2 crown{0, -easel.Between(250, 310)};
  easel.Glow({36, 2}, {120, 18}, kShade);
  easel.Rule({0, -90}, crown, 9, {kAccent, kDark, 55});
  easel.Spot(crown, 84, kLeaf);
  easel.Glow(crown + Vec2{18, 22}, {58, 54}, kDark);
  for (float angle = 0; angle < 6; angle += easel.Between(0.7F, 1.1F)) {
    easel.Spot(crown + Rotated({easel.Between(30, 64), 0}, angle), 10, kBloom);
  }
  easel.Patch({{-54, -96}, {54, -96}, {34, 0}, {-34, 0}}, kAccent);
  easel.Slab({-62, -112}, {62, -92}, {kAccent, kLight, 25});
  for (const float x : {-26.0F, 0.0F, 26.0F}) {
    easel.Star({x, -56}, 12, 8, 2, kLight);
  }
}

// What is left of a floor.
void Tiles(Easel& easel) {
  constexpr Vec2 kTile{44, 14};
  for (int row = 0; row < 4; ++row) {
    for (int column = -2; column < 2; ++column) {
      if (easel.Happens(0.33F)) continue;
      const Vec2 at{kTile.x * static_cast<float>(2 * column + row % 2),
                    (kTile.y + 1) * static_cast<float>(row)};
      easel.Patch(
          {at - Vec2{kTile.x - 3, 0}, at - Vec2{0, kTile.y},
           at + Vec2{kTile.x - 3, 0}, at + Vec2{0, kTile.y}},
          (row % 2 == 0 ? Dab(kLight) : Dab(kLeaf, kGround, 42)).Dry(76));
    }
  }
}

void Pebbles(Easel& easel) {
  if (easel.Happens(0.6F)) {
    // The wind has combed the sand.
    for (float y = 0; y < 50; y += 19) {
      const float x = easel.About(y, 30);
      easel.Leaf({{x - 110, y}, {x, y - 20}, {x + 110, y}}, 6,
                 Dab(kShade).Dry(68));
    }
    return;
  }
  for (float x = -30; x < 40; x += easel.Between(32, 60)) {
    const float size = easel.Between(18, 40);
    const Vec2 foot{x, easel.About(0, 8)};
    easel.Oval(foot + Vec2{10, 0}, {0.7F * size, 4}, kShade);
    easel.Arch(foot, size, 0.55F * size,
               size > 30 ? Dab(kAccent, kGround, 35) : kLight);
  }
}

void Agave(Easel& easel) {
  for (const float angle : {-1.2F, 1.2F, -0.8F, 0.8F, -0.4F, 0.4F, 0.0F}) {
    const Vec2 tip = Rotated({0, -easel.Between(190, 250)}, angle);
    const Curve curve{{0, 30}, {0.3F * tip.x, 0.7F * tip.y}, tip + Vec2{0, 20}};
    easel.Leaf(curve, 50,
               {kLeaf, kDark, static_cast<std::uint8_t>(62 * std::abs(angle))});
    easel.Leaf(curve, 12, Dab(kLeaf, kSky, 50).Dry(55));
  }
}

}  // namespace gambol::motifs
// NOLINTEND(bugprone-float-loop-counter)
