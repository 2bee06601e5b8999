// Furniture for a country of folded paper, in which every edge is straight.
#include "world/motifs.h"

// NOLINTBEGIN(bugprone-float-loop-counter): a brush moves on by uneven steps.
namespace gambol::motifs {

using enum Pigment;

namespace {

// Facets round a hub, light and shaded in turn, from one angle to another.
void Pleats(Easel& easel, Vec2 hub, float radius, float sweep, int folds,
            Dab light, Dab shaded) {
  const auto rim = [&](int crease) {
    const float angle =
        sweep *
        (static_cast<float>(crease) / static_cast<float>(2 * folds) - 0.5F);
    return hub +
           Rotated({0, crease % 2 == 0 ? -0.84F * radius : -radius}, angle);
  };
  for (int crease = 0; crease < 2 * folds; ++crease) {
    easel.Patch({hub, rim(crease), rim(crease + 1)},
                crease % 2 == 0 ? light : shaded);
  }
}

void Diamond(Easel& easel, Vec2 at, Vec2 radii, Dab dab) {
  easel.Patch({at - Vec2{radii.x, 0}, at - Vec2{0, radii.y},
               at + Vec2{radii.x, 0}, at + Vec2{0, radii.y}},
              dab);
}

}  // namespace

void Rosette(Easel& easel) {
  easel.Glow({}, {480, 360}, kGlow);
  Pleats(easel, {}, 190, 2 * kPi, 12, kLight, {kLight, kBloom, 55});
  Pleats(easel, {}, 84, 2 * kPi, 8, kAccent, {kAccent, kDark, 22});
}

void Kite(Easel& easel) {
  const float tilt = easel.About(0.3F, 0.3F);
  const auto at = [&](float x, float y) { return Rotated({x, y}, tilt); };
  const Dab colour = easel.Happens(0.5F) ? kAccent : kLeaf;
  const Curve tail{at(0, 105), {-30, 260}, {-easel.Between(150, 260), 250}};
  easel.Stem({{}, {80, 380}, {330, 640}}, 3, 2, Dab(kLight).Dry(70));
  easel.Stem(tail, 3, 3, kDark);
  for (float t = 0.25F; t <= 1; t += 0.25F) {
    Diamond(easel, tail.At(t), {15, 10}, t == 0.5F ? colour : Dab(kLight));
  }
  easel.Patch({{}, at(0, -62), at(-56, 0)}, kLight);
  easel.Patch({{}, at(0, -62), at(56, 0)}, colour);
  easel.Patch({{}, at(0, 105), at(-56, 0)}, colour);
  easel.Patch({{}, at(0, 105), at(56, 0)}, {kLight, kBloom, 45});
}

void Cliff(Easel& easel) {
  const float half = easel.Between(190, 300);
  const float height = easel.Between(330, 520);
  Vec2 before{-half, -0.35F * height};
  for (bool lit = true; before.x < half; lit = !lit) {
    const float x = before.x + easel.Between(55, 100);
    const float swell = 1 - 0.6F * (x / half) * (x / half);
    const Vec2 next{x, -height * swell + (lit ? -45 : 35)};
    easel.Patch({before, next, {next.x, 330}, {before.x, 330}},
                lit ? Dab(kHill, kLight, 42) : Dab(kHill, kShade, 55));
    easel.DryBrush({before.x, 330}, {next.x, 330}, {before.x, -120},
                   {next.x, -120}, kHill);
    easel.Rule(before + Vec2{0, 52}, next + Vec2{0, 52}, 13,
               Dab(lit ? kLight : kGlow).Dry(lit ? 70 : 40));
    before = next;
  }
}

void PaperTree(Easel& easel) {
  const float height = easel.Between(470, 720);
  const bool pale = easel.Happens(0.3F);
  const Dab lit = pale ? Dab(kAccent, kLight, 15) : Dab(kLeaf, kLight, 12);
  const Dab shaded = pale ? Dab(kAccent, kShade, 50) : Dab(kLeaf, kDark, 55);
  easel.Glow({40, 2}, {190, 26}, kShade);
  const Vec2 crown{easel.About(0, 30), 130 - height};
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 fork{0, -easel.Between(0.18F, 0.3F) * height};
    const Vec2 bough{side * easel.Between(110, 150), fork.y - 130};
    easel.Rule(fork, bough, 11, kDark);
    Pleats(easel, bough, easel.Between(70, 95), 2 * kPi, 4, lit, shaded);
    Diamond(easel, bough, {8, 11}, kBloom);
  }
  easel.Patch({{-16, 0}, crown, {16, 0}}, kDark);
  Pleats(easel, crown, 0.24F * height, 2 * kPi, 6, lit, shaded);
  Diamond(easel, crown, {13, 18}, kLight);
}

void PaperFan(Easel& easel) {
  for (float x = -80; x < 90; x += easel.Between(80, 150)) {
    const Vec2 hub{x, -easel.Between(40, 190)};
    easel.Rule({0.5F * x, 0}, hub, 7, kDark);
    Pleats(easel, hub, easel.Between(70, 110), 2.3F, 4, {kBloom, kLight, 35},
           {kBloom, kAccent, 30});
    Diamond(easel, hub, {10, 14}, kAccent);
  }
}

// Lines of a hand that nobody can read.
void Ruling(Easel& easel) {
  const Dab ink = easel.Happens(0.5F) ? Dab(kShade, kDark, 15).Dry(70)
                                      : Dab(kGround, kLight, 35).Dry(70);
  for (float y = 0; y < 50; y += easel.Between(22, 34)) {
    const float end = easel.Between(60, 190);
    for (float x = easel.About(-150, 40); x < end; x += 18) {
      const float word = easel.Between(22, 80);
      easel.Rule({x, y}, {x + word, y}, 6, ink);
      x += word;
    }
  }
}

void Scraps(Easel& easel) {
  const Dab dab = easel.Happens(0.3F) ? Dab(kLeaf) : kLight;
  const Vec2 peak{easel.About(0, 10), -easel.Between(16, 32)};
  easel.Patch({{-20, 2}, {44, 5}, {6, 11}}, kShade);
  easel.Patch({{-26, 0}, peak, {4, 7}}, dab);
  easel.Patch({{24, 0}, peak, {4, 7}}, {dab.first, kShade, 35});
  Diamond(easel, {easel.About(70, 20), easel.About(10, 20)}, {11, 5}, kBloom);
}

void Shards(Easel& easel) {
  for (float x = -130; x < 140; x += easel.Between(45, 85)) {
    const Vec2 tip{1.4F * x, 0.45F * std::abs(x) - easel.Between(130, 240)};
    const Vec2 foot{0.6F * x, 30};
    const bool red = easel.Happens(0.2F);
    easel.Patch({tip, foot, foot - Vec2{48, 40}}, red ? kAccent : kLeaf);
    easel.Patch({tip, foot, foot + Vec2{48, -40}},
                red ? Dab(kAccent, kDark, 40) : kDark);
  }
}

}  // namespace gambol::motifs
// NOLINTEND(bugprone-float-loop-counter)
