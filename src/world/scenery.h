#pragma once

#include <vector>

#include "world/land.h"
#include "world/motifs.h"
#include "world/viewpoint.h"

namespace gambol {

// The furniture of every country, painted and placed once.
class Scenery {
 public:
  // The land must outlive the scenery.
  Scenery(const WorldPlan& plan, const Land& land);

  // `seconds` moves the wind.
  void Draw(Tier tier, const Viewpoint& view, float seconds,
            DrawList& list) const;

 private:
  struct Fixture {
    const Motif* motif;
    int painting;
    int country;
    float x;
    float place;  // From 0 to 1: its altitude, or how far forward it stands.
    Vec2 size;    // Mirrored if x is negative.
  };

  void Furnish(const WorldPlan& plan, int country, int index);
  [[nodiscard]] float FootOf(const Fixture& fixture,
                             const Viewpoint& view) const;

  const Land* land_;
  std::vector<Collage> paintings_;  // A few of each motif that is in use.
  std::vector<Fixture> fixtures_;
};

}  // namespace gambol
