#pragma once

#include <string>
#include <vector>

#include "image/art_layer.h"
#include "support/doll.h"

namespace gambol {

// The doll's parts, each whole, back to front, under the names given.
inline std::vector<ArtLayer> DollLayers(
    const std::vector<std::string>& names = {"Leg_L", "LEG r", "Torso", "head",
                                             "nearArm"}) {
  std::vector<ArtLayer> layers;
  for (int part = Doll::kFarLeg; const std::string& name : names) {
    Doll alone;
    for (Part& other : alone.rig.parts) other.copy_of = "unpainted";
    alone.rig.parts[part].copy_of.clear();
    Picture picture = alone.Paint(part);
    if (part-- == Doll::kArm)
      picture.rowRange(0, 60) = cv::Vec4b();  // The eye.
    layers.push_back(TrimmedTo({{name}, picture}, {{}, picture.size()}));
  }
  return layers;
}

}  // namespace gambol
