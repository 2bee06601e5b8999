#include "world/motifs.h"

namespace gambol {

std::span<const Motif> Motifs() {
  using enum Tier;
  using namespace motifs;
  static constexpr Motif kMotifs[]{
      {"stars", kSky, 130, 0, Stars},
      {"sun", kSky, 0, 0, Sun},
      {"rosette", kSky, 0, 0, Rosette},
      {"moon", kSky, 0, 0, Moon},
      {"halo", kSky, 0, 0, Halo},
      {"clouds", kSky, 1250, 0, Cloud},
      {"streaks", kSky, 1000, 0, Streak},
      {"swallows", kSky, 2300, 0.2F, Swallows},
      {"kites", kSky, 1150, 0.1F, Kite},
      {"copses", kFar, 700, 0, Copse},
      {"domes", kFar, 1500, 0, Domes},
      {"cottages", kMiddle, 1700, 0, Cottage},
      {"cliffs", kMiddle, 1150, 0, Cliff},
      {"willows", kMiddle, 1050, 0.008F, Willow},
      {"aqueducts", kMiddle, 2300, 0, Aqueduct},
      {"bells", kCeiling, 480, 0.05F, Bell},
      {"stairs", kBack, 1700, 0, Stairs},
      {"hedges", kBack, 760, 0, Hedge},
      {"cow-parsley", kBack, 800, 0.022F, CowParsley},
      {"teasels", kBack, 1150, 0.018F, Teasel},
      {"paper-trees", kBack, 640, 0.008F, PaperTree},
      {"fans", kBack, 480, 0.02F, PaperFan},
      {"bulrushes", kBack, 680, 0.028F, Bulrushes},
      {"bellflowers", kBack, 1100, 0.02F, Bellflower},
      {"cypresses", kBack, 640, 0.01F, Cypresses},
      {"urns", kBack, 1200, 0, Urn},
      {"ruling", kFloor, 210, 0, Ruling},
      {"ripples", kFloor, 75, 0, Ripples},
      {"tiles", kFloor, 520, 0, Tiles},
      {"tufts", kFloor, 70, 0.1F, Tuft},
      {"daisies", kFloor, 190, 0.06F, Daisies},
      {"scraps", kFloor, 190, 0, Scraps},
      {"lily-pads", kFloor, 230, 0, LilyPads},
      {"pebbles", kFloor, 150, 0, Pebbles},
      {"poppies", kFront, 430, 0.04F, Poppies},
      {"shards", kFront, 520, 0.01F, Shards},
      {"reeds", kFront, 430, 0.05F, Reeds},
      {"agaves", kFront, 700, 0.012F, Agave},
  };
  return kMotifs;
}

}  // namespace gambol
