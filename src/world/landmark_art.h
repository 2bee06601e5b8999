#pragma once

#include <vector>

#include "world/collage.h"
#include "world/society.h"
#include "world/viewpoint.h"

namespace gambol {

// The paintings of doors, patches, recesses and doorways.
class LandmarkArt {
 public:
  explicit LandmarkArt(const WorldPlan& plan);

  void Draw(const Society& society, const Viewpoint& view,
            DrawList& list) const;

 private:
  struct Paintings {
    Collage fixed;
    Collage moving;  // A door's leaf, from its hinge; a patch's flowers.
  };

  std::vector<Paintings> paintings_;
};

}  // namespace gambol
