#pragma once

#include <vector>

#include "world/collage.h"
#include "world/society.h"
#include "world/viewpoint.h"

namespace gambol {

// The shapes of things said.
class SkyArt {
 public:
  SkyArt();

  // Draws those that are still rising, which pass in front of everything, or
  // else those that have joined the sky.
  void Draw(const Society& society, const Viewpoint& view, bool rising,
            DrawList& list) const;

 private:
  std::vector<Collage> shapes_;
};

}  // namespace gambol
