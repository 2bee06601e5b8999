#pragma once

#include <array>
#include <optional>

#include "motion/air_retime.h"

namespace gambol {

// Whose jumps are repaired. Any but kOff also bridges a seam and remakes
// ghosts.
enum class JumpRepair { kGaits, kAll, kOff };
constexpr std::array kJumpRepairNames = {"auto", "on", "off"};

struct RepairOptions {
  bool fill_held = true;
  JumpRepair jumps = JumpRepair::kGaits;
  bool overlap_wrap = true;
  bool refuse_unfixed = false;
  std::optional<double> out_fps;
  double judge_scale = 1;
};

// For a cut that is played once.
struct RootOptions {
  std::optional<double> meters_per_px;  // Of the clip as filmed.
  std::vector<Support> contacts;        // Over the clip's frames.
  std::optional<AirTarget> air;
};

}  // namespace gambol
