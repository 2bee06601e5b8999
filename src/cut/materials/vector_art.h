#pragma once

#include "cut/materials/loops.h"
#include "rig/finish.h"

namespace gambol {

struct VectorFill {
  Material material;
  Loops loops;
};

// Flat paint as outlines. The first fill is the whole silhouette, in the
// commonest material; the others are painted over it in order, and only within
// it. Each runs on under those after it, so that no crack opens between two.
using VectorArt = std::vector<VectorFill>;

// Traces a picture in the materials of `shortlist`, or in those measured from
// it, to within `tolerance` pixels. Empty if nothing is painted.
[[nodiscard]] VectorArt Trace(const Picture& picture, float tolerance,
                              std::vector<Material> shortlist = {});

// The art scaled and then moved, on transparency.
[[nodiscard]] Picture Drawn(const VectorArt& art, float scale, Vec2 shift,
                            cv::Size size);

// Pixels. Outlines this exact can be enlarged with no corner showing.
constexpr float kFineTolerance = 0.12F;

// Whether the figure, traced and drawn again, is the same picture to the eye.
// Shading, grain, soft edges and the finest lines are not.
[[nodiscard]] bool SurvivesTracing(const Picture& figure,
                                   const std::vector<Material>& shortlist);

}  // namespace gambol
