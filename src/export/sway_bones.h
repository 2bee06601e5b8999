#pragma once

#include <optional>
#include <vector>

#include "export/linear_skin.h"
#include "image/picture.h"
#include "motion/sway_settings.h"

// A sway is a field of weights times an offset, and so is a skinned bone that
// only shifts. Regions here are in the puppet's plane, at rest.

namespace gambol {

struct SwayBone {
  SkinBone bone;  // At the region's centre, riding its part with no offset yet.
  std::vector<float> weights;  // For each of the puppet's vertices.
};

// Divides the triangles there until they are fine enough to show the field.
void RefineUnder(const SwayRegion& region, Puppet& puppet);

// Unset if the region has no paint, or if its part bends so much in the skin's
// poses that one bone cannot carry it.
[[nodiscard]] std::optional<SwayBone> FitSwayBone(const SwayRegion& region,
                                                  const Puppet& puppet,
                                                  const Picture& texture,
                                                  const LinearSkin& skin,
                                                  float body_height);

}  // namespace gambol
