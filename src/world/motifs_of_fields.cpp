// Furniture for a country of seeds, pods and hedgerows.
#include "world/motifs.h"

// NOLINTBEGIN(bugprone-float-loop-counter): a brush moves on by uneven steps.
namespace gambol::motifs {

using enum Pigment;

namespace {

// A frond with pairs of leaflets that shorten towards its tip.
void Frond(Easel& easel, const Curve& curve, float leaflet, Dab dab) {
  easel.Stem(curve, 6, 3, dab);
  for (float t = 0.3F; t < 1; t += 0.17F) {
    const Vec2 at = curve.At(t);
    const Vec2 along = Normalized(curve.At(t + 0.05F) - at);
    for (const float side : {-0.85F, 0.85F}) {
      const Vec2 out = Rotated(along, side) * (leaflet * (1.35F - t));
      easel.Leaf({at, at + out * 0.5F, at + out + along * 12}, 0.3F * leaflet,
                 dab);
    }
  }
}

void Umbel(Easel& easel, Vec2 hub, float radius, float tilt) {
  for (int ray = -3; ray <= 3; ++ray) {
    const Vec2 out = Rotated({0, -radius}, 0.36F * static_cast<float>(ray));
    const Vec2 end = hub + Rotated({out.x * 1.15F, out.y * 0.8F}, tilt);
    easel.Rule(hub, end, 4, {kLeaf, kDark, 25});
    easel.Oval(end, {0.2F * radius, 0.12F * radius}, kLight,
               tilt + 0.25F * static_cast<float>(ray));
    for (const float side : {-0.13F, 0.0F, 0.13F}) {
      easel.Spot(end + Vec2{side * radius, -easel.Between(0.1F, 0.2F) * radius},
                 0.05F * radius, kLight);
    }
  }
}

void Tree(Easel& easel, Vec2 foot, float height, Dab dab) {
  easel.Rule(foot, foot - Vec2{0, 0.5F * height}, 0.07F * height, kDark);
  const Vec2 crown = foot - Vec2{0, 0.62F * height};
  const Vec2 radii = Vec2{easel.Between(0.2F, 0.36F), 0.38F} * height;
  easel.Oval(crown, radii, dab);
  easel.Glow(crown + radii * 0.25F, radii * 0.62F, Dab(kDark, kLeaf, 40));
}

}  // namespace

void Sun(Easel& easel) {
  easel.Glow({}, {460, 340}, {kGlow, kBloom, 14});
  for (float angle = 0; angle < 6.2F; angle += kPi / 8) {
    const Vec2 way = Rotated({1, 0}, angle);
    easel.Leaf({way * 140, way * 170, way * easel.Between(196, 226)}, 22,
               {kBloom, kLight, 35});
  }
  easel.Spot({}, 122, {kBloom, kLight, 22});
  easel.Glow({26, 30}, {82, 78}, Dab(kBloom, kAccent, 18));
  easel.Ring({}, {98, 98}, 5, Dab(kLight).Dry(60));
}

void Cloud(Easel& easel) {
  const float half = easel.Between(170, 300);
  for (float x = -half + 60; x < half - 30; x += easel.Between(70, 110)) {
    const float size =
        easel.Between(170, 240) * (1 - 0.6F * std::abs(x) / half);
    easel.Arch({x, 0}, size, 0.56F * size, {kLight, kSky, 12});
  }
  easel.DryBrush({-half + 30, -3}, {half - 70, -3}, {-half + 70, -44},
                 {half - 90, -44}, Dab(kSky, kLight, 45).Dry(80));
  easel.Leaf({{-half, 22}, {0, 26}, {half + 90, 20}}, 13, Dab(kLight).Dry(55));
}

void Swallows(Easel& easel) {
  for (float x = -130; x < 140; x += easel.Between(80, 130)) {
    const Vec2 at{x, easel.About(0, 60)};
    for (const float side : {-1.0F, 1.0F}) {
      easel.Leaf({at, at + Vec2{14 * side, -24},
                  at + Vec2{40 * side, easel.About(-12, 10)}},
                 8, {kDark, kSky, 25});
    }
  }
}

void Copse(Easel& easel) {
  for (float x = -90; x < 90; x += easel.Between(45, 130)) {
    Tree(easel, {x, 20}, easel.Between(100, 170), kLeaf);
  }
}

void Cottage(Easel& easel) {
  Tree(easel, {-135, 10}, 260, kLeaf);
  easel.Slab({38, -205}, {62, -130}, {kAccent, kDark, 35});
  easel.Slab({-90, -95}, {95, 14}, kLight);
  easel.Patch({{-112, -88}, {-62, -178}, {70, -178}, {116, -88}}, kAccent);
  easel.DryBrush({-108, -90}, {112, -90}, {-80, -140}, {90, -140},
                 Dab(kAccent, kDark, 35).Dry(70));
  easel.Arch({0, 14}, 36, 74, kDark);
  for (const float x : {-56.0F, 58.0F}) easel.Arch({x, -28}, 24, 34, kDark);
  easel.Stem({{50, -215}, {20, -280}, {130, -320}}, 10, 34,
             Dab(kLight).Dry(40));
  Tree(easel, {150, 20}, 170, {kLeaf, kBloom, 30});
}

void Hedge(Easel& easel) {
  const float half = easel.Between(150, 270);
  const Dab green(kLeaf, kDark, static_cast<int>(easel.Between(10, 55)));
  easel.Glow({20, 4}, {half + 130, 34}, kShade);
  for (float x = -half; x <= half; x += easel.Between(90, 130)) {
    const float height = easel.Between(170, 250) - 0.3F * std::abs(x);
    easel.Arch({x, 0}, 190, height, green);
    easel.Glow({x - 14, 62 - height}, {66, 50}, Dab(kLeaf, kBloom, 26).Dry(80));
  }
  easel.DryBrush({-half - 85, -2}, {half, -2}, {-half - 70, -90}, {half, -90},
                 Dab(kDark).Dry(75));
  for (float x = -half - 40; x < half; x += easel.Between(24, 50)) {
    const Vec2 at{x, -easel.Between(30, 150 - 0.25F * std::abs(x))};
    if (easel.Happens(0.4F)) {
      easel.Oval(at, {7, 9}, kAccent);
    } else {
      const Vec2 out = Rotated({0, -30}, easel.About(0, 0.9F));
      easel.Leaf({at, at + out * 0.5F, at + out}, 11, {kLeaf, kLight, 28});
    }
  }
}

void CowParsley(Easel& easel) {
  const float height = easel.Between(560, 800);
  const float lean = easel.About(0, 70);
  const Curve stalk{{}, {-lean, -0.5F * height}, {lean, -height}};
  const Dab green(kLeaf, kDark, 15);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 fork = stalk.At(easel.Between(0.4F, 0.62F));
    const Vec2 end = fork + Vec2{side * easel.Between(130, 190), -170};
    easel.Stem({fork, {end.x - 20 * side, fork.y - 50}, end}, 8, 6, green);
    Umbel(easel, end, easel.Between(70, 95), 0.25F * side);
    Frond(easel,
          {stalk.At(0.05F),
           {50 * side, -170},
           {easel.Between(130, 190) * side, -easel.Between(150, 250)}},
          62, kLeaf);
  }
  easel.Stem(stalk, 15, 8, green);
  Umbel(easel, stalk.to, 128, lean / 400);
}

void Teasel(Easel& easel) {
  const Dab stalk(kDark, kAccent, 28);
  for (const float side : {-1.0F, 1.0F, 0.0F}) {
    const Vec2 top{side * easel.Between(80, 120),
                   easel.About(-560, 40) + 150 * std::abs(side)};
    easel.Stem({{}, {0.1F * top.x, 0.6F * top.y}, top}, 11, 7, stalk);
    const Vec2 head = top - Vec2{0, 44};
    for (float angle = -2.4F; angle < 2.5F; angle += 0.3F) {
      const Vec2 way = Rotated({0, -1}, angle);
      easel.Rule(head, head + Vec2{42 * way.x, 66 * way.y}, 3, stalk);
    }
    easel.Oval(head, {30, 50}, {kAccent, kDark, 42});
    easel.Oval(head, {30, 15}, Dab(kAccent, kLight, 55).Dry(62));
    for (const float out : {-1.0F, 1.0F}) {
      easel.Leaf({top, top + Vec2{85 * out, 0}, top + Vec2{58 * out, -105}}, 7,
                 stalk);
    }
  }
  for (const float out : {-1.0F, 1.0F}) {
    easel.Leaf({{0, -50}, {70 * out, -80}, {125 * out, -190}}, 36,
               {kLeaf, kDark, 40});
  }
}

void Tuft(Easel& easel) {
  const Dab dab =
      easel.Happens(0.35F) ? Dab(kGround, kLight, 32) : Dab(kShade, kLeaf, 35);
  for (float x = -16; x < 18; x += easel.Between(9, 15)) {
    const float height = easel.Between(24, 50);
    easel.Stem({{x, 0}, {1.1F * x, -0.6F * height}, {2 * x + 6, -height}}, 7, 1,
               dab);
  }
}

void Daisies(Easel& easel) {
  const Dab petal = easel.Happens(0.3F) ? kBloom : kLight;
  for (float x = -50; x < 50; x += easel.Between(34, 70)) {
    const Vec2 at{x, easel.About(-26, 16)};
    easel.Rule(at, at + Vec2{2, 26}, 3, {kShade, kLeaf, 60});
    easel.Star(at, 13, 7, 7, petal);
    easel.Spot(at, 4, {kBloom, kAccent, 35});
  }
}

void Poppies(Easel& easel) {
  const Dab green(kDark, kLeaf, static_cast<int>(easel.Between(0, 45)));
  for (float x = -120; x < 130; x += easel.Between(35, 65)) {
    const float height = easel.Between(110, 210) - 0.4F * std::abs(x);
    const Curve curve{
        {0.3F * x, 20}, {0.5F * x, -0.7F * height}, {1.3F * x, -height}};
    easel.Leaf(curve, 46, green);
    easel.Stem(curve, 4, 1, Dab(kLeaf, kLight, 25).Dry(65));
  }
  for (float x = easel.About(-70, 50); x < 90; x += easel.Between(90, 190)) {
    const Vec2 at{x, -easel.Between(150, 225)};
    easel.Stem({{0.4F * x, 20}, {x - 25, -90}, at}, 6, 5, green);
    easel.Oval(at + Vec2{-15, -14}, {22, 29}, {kAccent, kDark, 18}, -0.5F);
    easel.Oval(at + Vec2{15, -14}, {22, 29}, {kAccent, kDark, 18}, 0.5F);
    easel.Spot(at + Vec2{0, -24}, 10, kDark);
    easel.Oval(at + Vec2{0, -3}, {29, 19}, kAccent);
  }
}

}  // namespace gambol::motifs
// NOLINTEND(bugprone-float-loop-counter)
