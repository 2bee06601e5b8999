#pragma once

#include "cut/layers/layer_survey.h"

namespace gambol {

// What a limb that has a layer of its own is fitted to.
struct LimbSetting {
  const LayerSurvey& survey;
  const Mask& trunk;  // The body's layers and the head's.
  const Part& body;
};

// Joints for a part whose whole shape is known, hidden paint included.
[[nodiscard]] std::vector<Joint> FitLayerLimb(const LimbSetting& setting,
                                              const Mask& shape, LimbKind kind);

// A head turns where it meets the body, and a prop where it meets its holder.
[[nodiscard]] std::vector<Joint> FitLayerHead(const Mask& shape,
                                              const Mask& body);
[[nodiscard]] std::vector<Joint> FitLayerProp(const Mask& shape,
                                              const Mask& holder);

// An arm or a leg, if an unnamed shape is long and hangs as one does.
[[nodiscard]] std::optional<LimbKind> GuessLimbKind(const LimbSetting& setting,
                                                    const Mask& shape);

}  // namespace gambol
