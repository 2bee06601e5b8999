#pragma once

#include <span>
#include <vector>

#include "cut/claims.h"
#include "cut/layers/layer_names.h"

namespace gambol {

// A figure's layers and a rig for it, brought to one small size so that they
// can be compared quickly.
struct LayerSurvey {
  struct Entry {
    LayerHint hint;
    Mask mask;
    Mask shown;  // Where no other layer is in front.
    int area = 0;
  };

  std::vector<Entry> layers;  // Back to front.
  Rig rig;
  std::vector<Mask> capsules;  // Of each part.
  Claims claims;               // As if the figure were flat.
  cv::Rect bounds;             // Of its paint.
  // A point of the figure is here at (point + shift) * scale.
  Vec2 shift;
  float scale = 1;
};

[[nodiscard]] LayerSurvey SurveyLayers(const Picture& figure,
                                       std::span<const ArtLayer> layers,
                                       const Rig& rig);

[[nodiscard]] inline int Overlap(const Mask& a, const Mask& b) {
  return cv::countNonZero(a & b);
}

// The overlap with what `a` touches too.
[[nodiscard]] int Contact(const Mask& a, const Mask& b);

}  // namespace gambol
