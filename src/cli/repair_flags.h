#pragma once

#include "cli/command.h"
#include "film/repair_options.h"
#include "motion/retime.h"

namespace gambol {

// The flags of every command that makes in-betweens. They point into this
// object.
struct BetweenFlags {
  std::string fill_held = "auto";
  std::optional<double> out_fps;
  double judge_scale = 1;

  [[nodiscard]] std::vector<Flag> Flags();
  [[nodiscard]] bool fills_held() const { return fill_held == "auto"; }
};

// "rife", which scripts for other tools say, is taken for "flow".
[[nodiscard]] Betweens BetweensNamed(const std::string& name);

// Those flags, and the rest that repair a cut or give it root motion.
struct RepairFlags {
  BetweenFlags betweens;
  std::string repair = "auto";
  std::string overlap_wrap = "on";
  std::string unfixed = "warn";
  std::string air_retime;
  std::optional<double> meters_per_px;
  std::vector<std::string> contacts;

  [[nodiscard]] std::vector<Flag> Flags();
  [[nodiscard]] RepairOptions Repairs() const;
  // Throws UsageError if a value cannot be read.
  [[nodiscard]] RootOptions Root() const;
};

}  // namespace gambol
