#include "world/scenery.h"

#include "world/fields.h"

namespace gambol {
namespace {

constexpr int kPaintingsOfEach = 7;
constexpr float kWidestMotif = 650;  // Units to either side of its foot.
constexpr float kWidestOnFloor = 250;
constexpr float kLandmarkClearing = 150;
// The floor is furnished as far down as an upright phone shows it.
constexpr float kFloorDepth = 1350;
constexpr float kFloorDensity = 1.7F;

// The share of each tier's colour that is lost to the air.
constexpr std::array kHaze{0.0F, 0.62F, 0.24F, 0.0F, 0.05F, 0.0F, 0.0F};

bool HidesLandmark(const WorldPlan& plan, float x) {
  return std::ranges::any_of(plan.landmarks, [&](const Landmark& landmark) {
    return std::abs(landmark.x - x) < landmark.width / 2 + kLandmarkClearing;
  });
}

}  // namespace

Scenery::Scenery(const WorldPlan& plan, const Land& land)
    : land_(&land), paintings_(Motifs().size() * kPaintingsOfEach) {
  for (int motif = 0; motif < std::ssize(Motifs()); ++motif) {
    for (int country = 0; country < std::ssize(plan.countries); ++country) {
      if (std::ranges::count(plan.countries[country].furniture, motif) > 0) {
        Furnish(plan, country, motif);
      }
    }
  }
}

// The land is the same whatever the seed, which changes only what happens.
void Scenery::Furnish(const WorldPlan& plan, int country, int index) {
  const Motif& motif = Motifs()[index];
  Chance chance(1000 * country + index);
  int count = 0;
  const auto add = [&](float x, float place, Vec2 size) {
    const int painting = index * kPaintingsOfEach + count++ % kPaintingsOfEach;
    if (paintings_[painting].points.empty()) {
      Easel easel(painting,
                  motif.tier == Tier::kBack || motif.tier == Tier::kFront);
      motif.paint(easel);
      paintings_[painting] = easel.Finish();
    }
    fixtures_.push_back({&motif, painting, country, x, place, size});
  };
  float from = land_->start(country);
  float to = land_->start(country + 1);
  if (motif.spacing == 0) {
    add(std::lerp(from, to, 0.56F), 0.52F, {1, 1});
    return;
  }
  // Parallax brings what lies past either end into view.
  const float margin = RateOf(motif.tier) < 1 ? Land::kMargin / 2 : 0;
  if (country == 0) from -= margin;
  if (country + 1 == std::ssize(plan.countries)) to += margin;
  const float spacing =
      motif.spacing / (motif.tier == Tier::kFloor ? kFloorDensity : 1);
  // Steps of the golden ratio spread places evenly with no pattern.
  float place = chance.Between(0, 1);
  float x = from + spacing * chance.Between(0, 0.7F);
  while (x < to) {
    place += 0.618F;
    place -= std::floor(place);
    const float size =
        chance.Between(motif.tier == Tier::kFront ? 0.55F : 0.8F, 1.15F);
    const float side = chance.Happens(0.3F) ? -1 : 1;
    if (motif.tier != Tier::kBack || !HidesLandmark(plan, x)) {
      add(x, place, {size * side, size});
    }
    x += spacing * chance.Between(0.55F, 1.45F);
  }
}

float Scenery::FootOf(const Fixture& fixture, const Viewpoint& view) const {
  const auto below = [&](Skyline line, float least, float most) {
    return land_->Height(line, fixture.x) +
           std::lerp(least, most, fixture.place);
  };
  switch (fixture.motif->tier) {
    case Tier::kSky:
      return view.SkyY(fixture.place);
    case Tier::kFar:
      return below(Skyline::kFar, 10, 50);
    case Tier::kMiddle:
      return below(Skyline::kMiddle, 25, 70);
    case Tier::kCeiling:
      return std::lerp(view.top(), -1190.0F, fixture.place);
    case Tier::kBack:
      return below(Skyline::kHorizon, 35, 85);
    case Tier::kFloor:
      return below(Skyline::kHorizon, 50, kFloorDepth);
    case Tier::kFront:
      break;
  }
  return view.bottom() + 40 * fixture.place;
}

void Scenery::Draw(Tier tier, const Viewpoint& view, float seconds,
                   DrawList& list) const {
  const float reach = view.half_width() +
                      (tier == Tier::kFloor ? kWidestOnFloor : kWidestMotif);
  for (const Fixture& fixture : fixtures_) {
    if (fixture.motif->tier != tier) continue;
    const float over = view.Over(fixture.x, RateOf(tier));
    if (std::abs(over - view.x) > reach) continue;
    const float foot = FootOf(fixture, view);
    // What is in the air belongs to its own sky, and dries out as it leaves it.
    const bool aloft = tier == Tier::kSky || tier == Tier::kCeiling;
    const float load =
        aloft ? SmoothStep(0, 0.7F, land_->ShareOf(fixture.country, over)) : 1;
    if (load == 0 || (tier == Tier::kFloor && foot > view.bottom() + 60)) {
      continue;
    }
    float size = view.scale();
    if (tier == Tier::kFloor) size *= 0.75F + 0.9F * fixture.place;
    if (tier == Tier::kFront) size *= 0.6F + 0.4F * view.bottom() / 610;
    const float wind = std::sin(1.1F * seconds + 0.002F * fixture.x) +
                       0.5F * std::sin(1.9F * seconds + 40 * fixture.place);
    Lay(paintings_[fixture.painting],
        {.origin = view.ToScreen({over, foot}),
         .across = {size * fixture.size.x, 0},
         .down = Vec2{fixture.motif->sway * wind, 1} * (size * fixture.size.y),
         .haze = kHaze[static_cast<std::size_t>(tier)],
         .air = tier == Tier::kBack ? Pigment::kGlow : Pigment::kFar,
         .load = load,
         .grain = aloft || tier == Tier::kFloor ? Vec2{1, 0} : Placing{}.grain},
        land_->PaintsAt(over), list);
  }
}

}  // namespace gambol
