#pragma once

#include <span>
#include <string_view>

#include "world/easel.h"

namespace gambol {

// Where a motif stands, furthest first.
enum class Tier : std::uint8_t {
  kSky,
  kFar,
  kMiddle,
  kCeiling,  // It hangs from the top of the screen.
  kBack,     // Between the horizon and the lanes.
  kFloor,
  kFront,  // It stands on the bottom of the screen.
};

// A kind of furniture. Each painting of it comes out differently.
struct Motif {
  std::string_view name;
  Tier tier;
  float spacing;  // Units from one to the next; at 0 a country has one.
  float sway;     // In the wind, as a share of its height.
  void (*paint)(Easel&);
};

// Within a tier, an earlier one is painted first.
[[nodiscard]] std::span<const Motif> Motifs();

namespace motifs {

// motifs_of_fields.cpp
void Sun(Easel& easel);
void Cloud(Easel& easel);
void Swallows(Easel& easel);
void Copse(Easel& easel);
void Cottage(Easel& easel);
void Hedge(Easel& easel);
void CowParsley(Easel& easel);
void Teasel(Easel& easel);
void Tuft(Easel& easel);
void Daisies(Easel& easel);
void Poppies(Easel& easel);

// motifs_of_paper.cpp
void Rosette(Easel& easel);
void Kite(Easel& easel);
void Cliff(Easel& easel);
void PaperTree(Easel& easel);
void PaperFan(Easel& easel);
void Ruling(Easel& easel);
void Scraps(Easel& easel);
void Shards(Easel& easel);

// motifs_of_water.cpp
void Moon(Easel& easel);
void Stars(Easel& easel);
void Willow(Easel& easel);
void Bell(Easel& easel);
void Bulrushes(Easel& easel);
void Bellflower(Easel& easel);
void Ripples(Easel& easel);
void LilyPads(Easel& easel);
void Reeds(Easel& easel);

// motifs_of_stone.cpp
void Halo(Easel& easel);
void Streak(Easel& easel);
void Domes(Easel& easel);
void Aqueduct(Easel& easel);
void Stairs(Easel& easel);
void Cypresses(Easel& easel);
void Urn(Easel& easel);
void Tiles(Easel& easel);
void Pebbles(Easel& easel);
void Agave(Easel& easel);

}  // namespace motifs
}  // namespace gambol
