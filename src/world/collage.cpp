#include "world/collage.h"

#include "world/land.h"

namespace gambol {

Tint Dab::From(const Paintbox& paints) const noexcept {
  return Mixed(paints[static_cast<std::size_t>(first)],
               paints[static_cast<std::size_t>(second)],
               static_cast<float>(percent) / 100);
}

void Lay(const Collage& collage, const Laying& laying, const Paintbox& paints,
         DrawList& list) {
  const std::size_t first = list.corners.size();
  list.corners.resize(first + collage.points.size());
  Corner* corner = list.corners.data() + first;
  const Vec2 grain = laying.grain * kBrushDensity;
  const Tint air = Dab(laying.air).From(paints);
  Dab mixed = laying.air;
  Tint colour = air;
  for (const auto& [at, dab] : collage.points) {
    if (dab != mixed) {
      mixed = dab;
      colour = Mixed(dab.From(paints), air, laying.haze);
    }
    *corner++ = {laying.origin + laying.across * at.x + laying.down * at.y,
                 {Dot(grain, at), Cross(grain, at)},
                 colour,
                 255,
                 laying.load * 0.01F * static_cast<float>(dab.load)};
  }
  const std::size_t drawn = list.indices.size();
  list.indices.resize(drawn + collage.indices.size());
  std::uint32_t* index = list.indices.data() + drawn;
  for (const std::uint32_t own : collage.indices) *index++ = first + own;
}

}  // namespace gambol
