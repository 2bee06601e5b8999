#include "world/landmark_art.h"

#include "world/easel.h"

// NOLINTBEGIN(bugprone-float-loop-counter): a brush moves on by uneven steps.
namespace gambol {
namespace {

using enum Pigment;

// Units:
constexpr float kDoorHeight = 560;
constexpr float kRecessHeight = 640;
constexpr float kDoorwayHeight = 720;
constexpr float kSetBack = 14;  // Behind the back lane.
constexpr float kWidestSurround = 400;

// Through any opening it is another time of day, somewhere else.
void Elsewhere(Easel& easel, float width, float height, Dab sky, Dab land) {
  const float half = width / 2;
  easel.Arch({}, width, height, sky);
  easel.DryBrush({-half + 3, -110}, {half - 3, -110}, {-half + 3, -380},
                 {half - 3, -380}, Dab(sky.first, kLight, 40).Dry(85));
  easel.Spot({0.25F * half, -0.68F * height}, 0.28F * half, kLight);
  for (float y = -height + 0.5F * half; y < -300; y += 58) {
    easel.Star({easel.About(-0.25F, 0.3F) * half, y}, 11, 3.5F, 4, kLight);
  }
  easel.Patch({{-half, -130},
               {-0.2F * half, -175},
               {half, -105},
               {half, 0},
               {-half, 0}},
              land);
  easel.Patch({{-0.45F * half, -4}, {-0.2F * half, -170}, {0.55F * half, -4}},
              Dab(kLight).Dry(60));
}

void DoorFrame(Easel& easel, float width) {
  const float half = width / 2;
  easel.Glow({30, 8}, {width + 60, 36}, kShade);
  easel.Arch({}, width + 150, kDoorHeight + 84, {kLeaf, kDark, 45});
  // Roses grow over it.
  const Vec2 spring{0, half - kDoorHeight};
  for (float along = -2.9F; along < 2.95F; along += 0.19F) {
    const float angle = std::clamp(along, -kPi / 2, kPi / 2);
    const Vec2 at = spring +
                    Rotated({0, -half - easel.Between(42, 70)}, angle) +
                    Vec2{0, 290 * std::abs(along - angle)};
    const Vec2 out = Rotated({0, -56}, angle + easel.About(0, 1));
    easel.Leaf({at, at + out * 0.5F, at + out}, 28, kLeaf);
    if (easel.Happens(0.5F)) {
      easel.Spot(at, 15, {kAccent, kLight, 48});
      easel.Spot(at, 6, kAccent);
    }
  }
  easel.Arch({}, width + 40, kDoorHeight + 20, kLight);
  Elsewhere(easel, width, kDoorHeight, kBloom, {kAccent, kBloom, 35});
  easel.Slab({-half - 40, -6}, {half + 40, 16}, {kLight, kGround, 35});
}

void DoorLeaf(Easel& easel, float width) {
  const Dab wood =
      easel.Happens(0.5F) ? Dab(kAccent, kDark, 12) : Dab(kDark, kSky, 28);
  const Dab groove = Dab(wood.first, kDark, 60).Dry(70);
  const float half = width / 2;
  easel.Arch({half, -4}, width + 4, kDoorHeight - 2, wood);
  for (const float share : {0.25F, 0.5F, 0.75F}) {
    easel.Rule({share * width, -8},
               {share * width, (share == 0.5F ? 8 : 24) - kDoorHeight}, 4,
               groove);
  }
  easel.DryBrush({2, -6}, {width - 2, -6}, {2, -190}, {width - 2, -190},
                 groove);
  easel.Spot({half, 130 - kDoorHeight}, 44, kLight);
  easel.Star({half, 130 - kDoorHeight}, 34, 15, 6, kBloom);
  for (const float y : {-110.0F, -350.0F}) {
    easel.Leaf({{-20, y}, {20, y}, {0.55F * width, y}}, 20, kBloom);
  }
  const Vec2 lock{0.78F * width, -260};
  easel.Oval(lock, {21, 32}, kBloom);
  easel.Spot(lock - Vec2{0, 7}, 8, kDark);
  easel.Rule(lock, lock + Vec2{0, 17}, 7, kDark);
}

void Bed(Easel& easel, float width) {
  easel.Oval({0, 4}, {0.6F * width, 30}, {kShade, kDark, 35});
  easel.Glow({0, 0}, {0.5F * width, 22}, Dab(kDark).Dry(80));
  for (float x = -0.55F * width; x < 0.6F * width; x += 44) {
    easel.Arch({x, 38 - 0.1F * std::abs(x)}, 34, 21, {kLight, kGround, 30});
  }
}

void Flowers(Easel& easel, float width) {
  for (float x = -0.38F * width; x < 0.45F * width;
       x += easel.Between(48, 70)) {
    const Curve stem{{x, 4}, {x, -120}, {1.3F * x, -easel.Between(190, 330)}};
    easel.Stem(stem, 9, 6, kLeaf);
    for (const float side : {-1.0F, 1.0F}) {
      const Vec2 at = stem.At(easel.Between(0.15F, 0.5F));
      easel.Leaf({at, at + Vec2{34 * side, -10}, at + Vec2{54 * side, -58}}, 24,
                 {kLeaf, kDark, 25});
    }
    const bool gold = easel.Happens(0.5F);
    easel.Star(stem.to, 46, 27, 9, gold ? kBloom : kAccent);
    easel.Spot(stem.to, 16, gold ? Dab(kAccent, kDark, 40) : kLight);
  }
}

// A gap in a folded screen.
void Recess(Easel& easel, float width) {
  const float half = width / 2;
  easel.Glow({40, 8}, {half + 380, 36}, kShade);
  easel.Patch({{-half - 4, 0},
               {-half - 4, -kRecessHeight},
               {0, -kRecessHeight - 70},
               {half + 4, -kRecessHeight},
               {half + 4, 0}},
              kDark);
  easel.DryBrush({-half, -2}, {half, -2}, {-half, -300}, {half, -300},
                 Dab(kDark, kLeaf, 60).Dry(80));
  for (const float side : {-1.0F, 1.0F}) {
    Vec2 top{side * half, -kRecessHeight - easel.Between(70, 130)};
    for (int fold = 0; fold < 4; ++fold) {
      const bool lit = (fold % 2 == 0) == (side > 0);
      const Vec2 next =
          top + Vec2{side * easel.Between(40, 54), fold % 2 == 0 ? 170.0F : 40};
      const Vec2 foot{top.x, fold % 2 == 0 ? 0.0F : 16};
      const Vec2 next_foot{next.x, 16 - foot.y};
      easel.Patch({top, next, next_foot, foot},
                  lit ? Dab(kBloom, kGlow, 45) : Dab(kBloom, kGround, 55));
      easel.DryBrush(foot, next_foot, foot - Vec2{0, 260},
                     next_foot - Vec2{0, 260},
                     Dab(kGround, kBloom, lit ? 50 : 20).Dry(80));
      easel.Rule(top + Vec2{0, 56}, next + Vec2{0, 56}, 13, kAccent);
      top = next;
    }
  }
}

void Doorway(Easel& easel, float width) {
  const float half = width / 2;
  const float top = -kDoorwayHeight - 90;
  easel.Glow({90, 10}, {width + 110, 38}, kShade);
  easel.Slab({-half - 66, top}, {half + 66, 0}, {kAccent, kLight, 12});
  easel.DryBrush({half + 64, top}, {half + 64, 0}, {half - 30, top}, {half, 0},
                 Dab(kAccent, kDark, 25).Dry(80));
  for (float x = -half - 52; x < half + 70; x += (width + 104) / 4) {
    easel.Slab({x - 22, top - 50}, {x + 22, top - 10}, {kAccent, kLight, 12});
    easel.Star({x, top + 30}, 15, 10, 2, kBloom);
  }
  easel.Slab({-half - 84, top - 16}, {half + 84, top + 6}, kLight);
  easel.Arch({}, width + 56, kDoorwayHeight + 28, kLight);
  for (float angle = -kPi / 2; angle < 1.6F; angle += kPi / 8) {
    easel.Spot(Vec2{0, half - kDoorwayHeight} + Rotated({0, -half - 14}, angle),
               7, kLeaf);
  }
  Elsewhere(easel, width, kDoorwayHeight, kDark, kLeaf);
  easel.Slab({-half - 96, -6}, {half + 96, 18}, kLight);
}

}  // namespace

LandmarkArt::LandmarkArt(const WorldPlan& plan) {
  constexpr std::array kFixed{DoorFrame, Bed, Recess, Doorway};
  for (const Landmark& landmark : plan.landmarks) {
    Easel fixed(paintings_.size(), true);
    Easel moving(paintings_.size() + 1, landmark.kind == LandmarkKind::kPatch);
    kFixed[static_cast<std::size_t>(landmark.kind)](fixed, landmark.width);
    if (landmark.kind == LandmarkKind::kDoor) DoorLeaf(moving, landmark.width);
    if (landmark.kind == LandmarkKind::kPatch) Flowers(moving, landmark.width);
    paintings_.push_back({fixed.Finish(), moving.Finish()});
  }
}

void LandmarkArt::Draw(const Society& society, const Viewpoint& view,
                       DrawList& list) const {
  const Land& land = society.land();
  for (std::size_t index = 0; index < paintings_.size(); ++index) {
    const auto [kind, x, width] = society.plan().landmarks[index];
    if (std::abs(x - view.x) > view.half_width() + width + kWidestSurround) {
      continue;
    }
    const Paintbox paints = land.PaintsAt(x);
    Placing placing{
        .origin = view.ToScreen({x, land.GroundAt(-kSetBack).At(x).y}),
        .across = {view.scale(), 0},
        .down = {0, view.scale()}};
    Lay(paintings_[index].fixed, placing, paints, list);
    const float extent = SmoothStep(0, 1, society.landmarks()[index].shown);
    if (kind == LandmarkKind::kDoor) {
      placing.origin.x -= view.scale() * width / 2;
      placing.across = Vec2{1 - 0.84F * extent, -0.07F * extent} * view.scale();
    } else {
      placing.across = placing.across * std::lerp(0.6F, 1.0F, extent);
      placing.down = placing.down * std::lerp(0.4F, 1.0F, extent);
    }
    Lay(paintings_[index].moving, placing, paints, list);
  }
}

}  // namespace gambol
// NOLINTEND(bugprone-float-loop-counter)
