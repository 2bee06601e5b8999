#pragma once

#include <cstdint>
#include <vector>

#include "world/draw_list.h"

namespace gambol {

// Brush texels for a unit.
constexpr float kBrushDensity = 0.45F;

// A colour, as a mix of two of a country's paints, and the brush's load.
struct Dab {
  // NOLINTNEXTLINE(google-explicit-constructor): one paint is a dab.
  constexpr Dab(Pigment one) : first(one), second(one) {}
  constexpr Dab(Pigment one, Pigment other, std::uint8_t percent_of_other)
      : first(one), second(other), percent(percent_of_other) {}

  [[nodiscard]] constexpr Dab Dry(std::uint8_t percent_loaded) const {
    Dab dry = *this;
    dry.load = percent_loaded;
    return dry;
  }

  [[nodiscard]] Tint From(const Paintbox& paints) const noexcept;

  friend constexpr bool operator==(Dab, Dab) = default;

  Pigment first;
  Pigment second;
  std::uint8_t percent = 0;
  std::uint8_t load = 100;
};

// A painted thing, in units about its own foot. It has no colours until it is
// laid down, so it suits any country.
struct Collage {
  struct Point {
    Vec2 at;
    Dab dab;
  };

  std::vector<Point> points;
  std::vector<std::uint32_t> indices;
};

struct Placing {
  Vec2 origin;     // On the screen,
  Vec2 across;     // as are the pixels for a unit of the collage's x
  Vec2 down;       // and of its y.
  float haze = 0;  // The share of its colour that is lost to the air.
  Pigment air = Pigment::kGlow;
  float load = 1;
  Vec2 grain{0.3F, -0.95F};  // The way that it is brushed: up, and aslant.
};

void Lay(const Collage& collage, const Placing& placing, const Paintbox& paints,
         DrawList& list);

}  // namespace gambol
