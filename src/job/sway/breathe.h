#pragma once

#include <optional>

#include "core/files.h"
#include "motion/breath_settings.h"

namespace gambol {

struct BreatheOptions {
  Path input;  // A still, or a folder of frames.
  Path out;
  BreathSettings settings;
  Path reference;
  Path hold_mask;
  Path props_mask;
  Path props_behind_mask;
  bool props_by_colour = false;  // Or else each connected piece is one prop.
  std::optional<double> fps;
};

// Writes the breathing frames and breathe.json in `out`, and returns that
// record. Frames with no room for the breath are padded.
Json WriteBreath(const BreatheOptions& options);

// What drives a sway of `frames` frames that were breathed with this record.
[[nodiscard]] SwayDrive ReadBreathDrive(const Path& record, int frames,
                                        std::optional<double> lag);

}  // namespace gambol
