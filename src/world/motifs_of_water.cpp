// Furniture for a mere at night.
#include "world/motifs.h"

// NOLINTBEGIN(bugprone-float-loop-counter): a brush moves on by uneven steps.
namespace gambol::motifs {

using enum Pigment;

namespace {

// A bell hanging from `top`, with light falling from its mouth.
void HangBell(Easel& easel, Vec2 top, float size, Dab dab) {
  const Vec2 mouth = top + Vec2{0, size};
  easel.Glow(mouth, {1.5F * size, 1.4F * size}, Dab(kBloom, kGlow, 62).Dry(62));
  easel.Spot(mouth + Vec2{0, 0.1F * size}, 0.17F * size, kLight);
  easel.Arch(mouth, 0.74F * size, size, dab);
  easel.Patch(
      {mouth + Vec2{-0.35F, -0.36F} * size, mouth + Vec2{0.35F, -0.36F} * size,
       mouth + Vec2{0.56F, 0} * size, mouth + Vec2{-0.56F, 0} * size},
      dab);
  easel.Glow(top + Vec2{0.14F, 0.58F} * size, Vec2{0.24F, 0.4F} * size,
             Dab(dab.first, kDark, 45));
  for (const float x : {-0.3F, -0.1F, 0.1F, 0.3F}) {
    easel.Spot(mouth + Vec2{x, -0.13F} * size, 0.04F * size, kLight);
  }
}

}  // namespace

void Moon(Easel& easel) {
  easel.Glow({}, {620, 440}, kGlow);
  easel.Glow({}, {290, 250}, {kGlow, kLight, 26});
  easel.Spot({}, 140, kLight);
  const Dab sea(kLight, kGlow, 22);
  easel.Glow({40, 44}, {90, 84}, sea);
  easel.Spot({-52, -38}, 24, sea.Dry(70));
  easel.Spot({22, -74}, 14, sea.Dry(70));
  easel.Spot({-34, 52}, 17, sea.Dry(70));
}

void Stars(Easel& easel) {
  if (easel.Happens(0.5F)) {
    easel.Star({}, easel.Between(13, 24), 4.5F, 4, kLight);
  }
  for (float x = -170; x < 170; x += easel.Between(50, 140)) {
    easel.Spot({x, easel.About(0, 170)}, easel.Between(2.5F, 5),
               {kLight, kSky, 25});
  }
}

void Willow(Easel& easel) {
  const float height = easel.Between(400, 560);
  const Vec2 crown{easel.About(0, 50), -height};
  easel.Stem({{0, 60}, {-60, -0.5F * height}, crown + Vec2{0, 60}}, 52, 16,
             kDark);
  for (float x = -230; x < 240; x += easel.Between(24, 40)) {
    const Vec2 end = crown + Vec2{x, easel.Between(0.55F, 0.85F) * height};
    const Curve bough{
        crown + Vec2{0, 50}, {end.x, crown.y - 150 + 0.2F * std::abs(x)}, end};
    easel.Leaf(bough, 30,
               {kLeaf, kHill, static_cast<std::uint8_t>(easel.Between(0, 70))});
    if (easel.Happens(0.35F)) easel.Spot(bough.At(0.9F), 6, kBloom);
  }
}

void Bell(Easel& easel) {
  const Vec2 end{0, easel.Between(70, 380)};
  easel.Rule({0, -1500}, end, 4, {kGlow, kLight, 25});
  easel.Spot(end - Vec2{0, 34}, 9, kLight);
  easel.Spot(end - Vec2{0, 62}, 6, kAccent);
  HangBell(easel, end, easel.Between(64, 100),
           easel.Happens(0.55F) ? Dab(kBloom, kAccent, 18) : kAccent);
}

void Bulrushes(Easel& easel) {
  easel.Ring({0, 2}, {150, 15}, 4, Dab(kFringe, kGround, 45).Dry(65));
  easel.DryBrush({-60, 10}, {60, 10}, {-80, 130}, {80, 130},
                 Dab(kDark).Dry(70));
  for (float x = -85; x < 90; x += easel.Between(22, 42)) {
    const float height = easel.Between(200, 430);
    easel.Leaf({{0.6F * x, 0}, {0.7F * x, -0.8F * height}, {2.2F * x, -height}},
               19,
               {kLeaf, kFar, static_cast<std::uint8_t>(easel.Between(25, 80))});
  }
  for (float x = -60; x < 70; x += easel.Between(45, 85)) {
    const Curve stalk{
        {0.5F * x, 0}, {0.6F * x, -300}, {1.6F * x, -easel.Between(430, 660)}};
    easel.Stem(stalk, 8, 3, kLeaf);
    const Vec2 along = stalk.At(0.9F) - stalk.At(0.74F);
    const float angle = AngleBetween({0, -1}, along);
    easel.Oval(stalk.At(0.82F), {16, 58}, {kAccent, kSky, 38}, angle);
    easel.Oval(stalk.At(0.82F) - Vec2{5, 6}, {5, 38}, Dab(kAccent).Dry(65),
               angle);
  }
}

void Bellflower(Easel& easel) {
  const float height = easel.Between(620, 800);
  const Curve stalk{{}, {-70, -1.25F * height}, {210, -0.86F * height}};
  easel.Stem(stalk, 14, 5, kLeaf);
  for (const float side : {-1.0F, 1.0F}) {
    easel.Leaf({{}, {20 * side, -170}, {130 * side, -250}}, 44,
               {kLeaf, kHill, 30});
  }
  for (const float t : {0.72F, 0.87F, 1.0F}) {
    easel.Rule(stalk.At(t), stalk.At(t) + Vec2{0, 34}, 4, kLeaf);
    HangBell(easel, stalk.At(t) + Vec2{0, 30}, 50, {kLight, kFringe, 30});
  }
}

void Ripples(Easel& easel) {
  const bool gleams = easel.Happens(0.25F);
  const Dab dab = gleams ? Dab(kLight, kGlow, 45) : Dab(kGlow, kLeaf, 45);
  for (float y = 0; y < 40; y += easel.Between(15, 30)) {
    const float x = easel.About(0, 50);
    const float half = easel.Between(30, gleams ? 60 : 140);
    easel.Leaf({{x - half, y}, {x, y + 3}, {x + half, y}}, 7, dab.Dry(72));
  }
}

void LilyPads(Easel& easel) {
  for (float x = -70; x < 80; x += easel.Between(100, 190)) {
    const Vec2 at{x, easel.About(0, 22)};
    const float radius = easel.Between(42, 78);
    easel.Oval(at + Vec2{4, 6}, {radius, 0.27F * radius}, kDark);
    easel.Oval(at, {radius, 0.27F * radius}, kLeaf);
    easel.Glow(at - Vec2{12, 3}, {0.7F * radius, 0.18F * radius},
               Dab(kLeaf, kFringe, 55));
    easel.Patch(
        {at, at + Vec2{0.5F, 0.27F} * radius, at + Vec2{0.85F, 0.19F} * radius},
        kGround);
    if (easel.Between(0, 1) > 0.35F) continue;
    for (const float angle : {-1.15F, 1.15F, -0.55F, 0.55F, 0.0F}) {
      const Vec2 out = Rotated({0, -44}, angle);
      easel.Leaf(
          {at, at + out * 0.5F, at + out}, 19,
          {kLight, kAccent, static_cast<std::uint8_t>(50 * std::abs(angle))});
    }
  }
}

void Reeds(Easel& easel) {
  for (float x = -120; x < 130; x += easel.Between(20, 44)) {
    const float height = easel.Between(110, 260) - 0.3F * std::abs(x);
    easel.Leaf(
        {{0.6F * x, 30}, {0.7F * x, -0.8F * height}, {1.5F * x, -height}}, 22,
        {kDark, kLeaf, static_cast<std::uint8_t>(easel.Between(0, 50))});
  }
  // A firefly.
  const Vec2 at{easel.About(0, 130), -easel.Between(180, 300)};
  easel.Glow(at, {38, 38}, Dab(kBloom, kGround, 40).Dry(75));
  easel.Spot(at, 6, kLight);
}

}  // namespace gambol::motifs
// NOLINTEND(bugprone-float-loop-counter)
