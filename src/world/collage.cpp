#include "world/collage.h"

#include "world/land.h"

namespace gambol {

Tint Dab::From(const Paintbox& paints) const noexcept {
  return Mixed(paints[static_cast<std::size_t>(first)],
               paints[static_cast<std::size_t>(second)],
               static_cast<float>(percent) / 100);
}

void Lay(const Collage& collage, const Placing& placing, const Paintbox& paints,
         DrawList& list) {
  Corner* corner = list.Add(collage.points.size(), collage.indices);
  const Vec2 grain = placing.grain * kBrushDensity;
  const Tint air = Dab(placing.air).From(paints);
  Dab mixed = placing.air;
  Tint colour = air;
  for (const auto& [at, dab] : collage.points) {
    if (dab != mixed) {
      mixed = dab;
      colour = Mixed(dab.From(paints), air, placing.haze);
    }
    *corner++ = {placing.origin + placing.across * at.x + placing.down * at.y,
                 {Dot(grain, at), Cross(grain, at)},
                 colour,
                 255,
                 placing.load * 0.01F * static_cast<float>(dab.load)};
  }
}

}  // namespace gambol
