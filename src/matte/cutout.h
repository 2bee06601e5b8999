#pragma once

#include <optional>

#include "image/frame.h"
#include "matte/options.h"
#include "matte/ramp.h"

namespace gambol {

struct CutoutOptions {
  KeyColour key = KeyColour::kAny;
  bool flat_only = false;  // Refuse paper in shadow, or a scene.
  Decontam decontam = Decontam::kAuto;
  std::optional<Ramp> ramp;  // If set, it stands in for the measured matte.
};

// The figure on transparency, at the picture's size. Throws Error if there is
// no figure.
[[nodiscard]] Picture CutOut(const Picture& picture,
                             const CutoutOptions& options = {});

// The same from ReadStill(), which gives a JPEG a cleaner edge.
[[nodiscard]] Picture CutOut(const Frame& still,
                             const CutoutOptions& options = {});

}  // namespace gambol
