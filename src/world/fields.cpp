#include "world/fields.h"

namespace gambol {
namespace {

using enum Pigment;

// What an edge is measured from. The first five are the skylines.
enum Datum : std::uint8_t {
  kFarLine,
  kMiddleLine,
  kHorizonLine,
  kPathLine,
  kVergeLine,
  kLevel,
  kTop,
  kBottom
};

struct Edge {
  Datum datum;
  float below;  // Units.
  Dab dab;
};

// A strip of paint the width of the screen.
struct Wash {
  Tier tier;
  Edge upper;
  Edge lower;
  bool lee = false;  // If so, it falls only on slopes that face the right.
};

constexpr Dab kLowSky(kSky, kGlow, 40);
constexpr Dab kHighSky(kSky, kDark, 9);
constexpr Dab kFarLee(kFar, kDark, 11);
constexpr Dab kFarHaze(kFar, kGlow, 45);
constexpr Dab kHillLee(kHill, kShade, 42);
constexpr Dab kHillHaze(kHill, kGlow, 30);
constexpr Dab kLitGround(kGround, kGlow, 30);
constexpr Dab kPath(kGround, kGlow, 17);
constexpr Dab kVerge(kGround, kShade, 55);
constexpr Dab kThread = Dab(kFringe).Dry(55);

// clang-format off
constexpr Wash kWashes[]{
  {Tier::kSky, {kTop, 0, kSky}, {kLevel, -300, kLowSky}},
  {Tier::kSky, {kTop, 0, kHighSky.Dry(70)}, {kLevel, -880, kHighSky.Dry(0)}},
  {Tier::kSky, {kLevel, -960, Dab(kGlow, kSky, 45).Dry(0)}, {kLevel, -300, kGlow}},

  {Tier::kFar, {kFarLine, 0, kFar}, {kLevel, -150, kFar}},
  {Tier::kFar, {kFarLine, 0, kFarLee}, {kLevel, -200, kFarLee.Dry(0)}, true},
  {Tier::kFar, {kFarLine, 40, kFarHaze.Dry(0)}, {kLevel, -150, kFarHaze.Dry(90)}},

  {Tier::kMiddle, {kMiddleLine, -3, kThread}, {kMiddleLine, 2, kThread}},
  {Tier::kMiddle, {kMiddleLine, 0, kHill}, {kLevel, -60, kHill}},
  {Tier::kMiddle, {kMiddleLine, 0, kHillLee}, {kLevel, -110, kHillLee.Dry(0)}, true},
  {Tier::kMiddle, {kMiddleLine, 40, kHillHaze.Dry(0)}, {kLevel, -60, kHillHaze.Dry(75)}},

  {Tier::kFloor, {kHorizonLine, -4, kThread}, {kHorizonLine, 2, kThread}},
  {Tier::kFloor, {kHorizonLine, 0, kGround}, {kBottom, 0, kGround}},
  {Tier::kFloor, {kHorizonLine, 0, kLitGround.Dry(75)}, {kHorizonLine, 130, kLitGround.Dry(0)}},
  {Tier::kFloor, {kPathLine, -30, kPath.Dry(0)}, {kPathLine, 50, kPath.Dry(80)}},
  {Tier::kFloor, {kPathLine, 50, kPath.Dry(80)}, {kVergeLine, -20, kPath.Dry(15)}},
  {Tier::kFloor, {kVergeLine, -50, kVerge.Dry(0)}, {kVergeLine, 30, kVerge.Dry(85)}},
  {Tier::kFloor, {kVergeLine, 30, kVerge.Dry(85)}, {kBottom, 0, kShade}},
};
// clang-format on

float HeightOf(const Edge& edge, const Land& land, const Viewpoint& view,
               float x) {
  if (edge.datum == kLevel) return edge.below;
  if (edge.datum == kTop) return view.top();
  if (edge.datum == kBottom) return view.bottom();
  return land.Height(static_cast<Skyline>(edge.datum), x) + edge.below;
}

void DrawWash(const Wash& wash, int country, const Land& land,
              const Viewpoint& view, DrawList& list) {
  const float rate = RateOf(wash.tier);
  const float step = Land::kSpacing * (wash.tier == Tier::kSky ? 6 : 1);
  // The first and last countries go on past the ends of the plain.
  const auto limit = [&](int border, float side) {
    const float edge = view.x + side * view.half_width();
    const bool open = border == 0 || border == std::ssize(land.countries());
    const float end =
        open ? edge : land.start(border) + side * kBorderWidth / 2;
    return view.Over(side * std::min(side * end, side * edge), 1 / rate) / step;
  };
  const auto first = static_cast<int>(std::floor(limit(country, -1)));
  const auto last = static_cast<int>(std::ceil(limit(country + 1, 1)));
  const bool covers = wash.upper.dab.load == 100 && wash.lower.dab.load == 100;
  for (int column = first; column <= last; ++column) {
    const float x = step * static_cast<float>(column);
    const float over = view.Over(x, rate);
    const auto [left, share] = land.BlendAt(over);
    // A covering wash stays whole under the next country's.
    float load = covers && left >= country ? 1 : land.ShareOf(country, over);
    if (wash.lee) {
      const float fall = HeightOf(wash.upper, land, view, x + step) -
                         HeightOf(wash.upper, land, view, x - step);
      load *= SmoothStep(0, 0.3F, fall / (2 * step));
    }
    for (const Edge& edge : {wash.upper, wash.lower}) {
      const auto paint = [&](int of) {
        return edge.dab.From(land.countries()[of].paints);
      };
      // Both have picked up some of the other's colour.
      constexpr float kPickUp = 0.62F;
      const Tint wet =
          share > 0 ? Mixed(paint(left), paint(left + 1), share) : paint(left);
      const float y = HeightOf(edge, land, view, x);
      list.corners.push_back(
          {view.ToScreen({over, y}),
           Vec2{x * rate, y + 700 * rate} * kBrushDensity,
           Mixed(paint(country), wet, kPickUp), 255,
           load * 0.01F * static_cast<float>(edge.dab.load)});
    }
    if (column == first) continue;
    const std::uint32_t corner = list.corners.size() - 4;
    for (const std::uint32_t offset : {0, 1, 2, 1, 2, 3}) {
      list.indices.push_back(corner + offset);
    }
  }
}

}  // namespace

void DrawFields(const Land& land, const Viewpoint& view, Tier tier,
                DrawList& list) {
  const float reach = view.half_width() + kBorderWidth / 2;
  for (const Wash& wash : kWashes) {
    if (wash.tier != tier) continue;
    for (int country = land.CountryAt(view.x - reach);
         country <= land.CountryAt(view.x + reach); ++country) {
      DrawWash(wash, country, land, view, list);
    }
  }
}

}  // namespace gambol
