#pragma once

#include "cli/command.h"
#include "cli/flags/choice_flag.h"
#include "film/loop/repair_options.h"
#include "motion/retime.h"

namespace gambol {

// The flags of every command that makes in-betweens.
[[nodiscard]] Flag FillHeldFlag(bool* fill_held);
[[nodiscard]] Flag OutFpsFlag(std::optional<double>* out_fps);
[[nodiscard]] Flag JudgeScaleFlag(double* judge_scale);

// "rife", which scripts for other tools say, is taken for "flow".
[[nodiscard]] NamedValues<Betweens> NamedBetweens();

// Those flags, and the rest that repair a cut or give it root motion.
struct RepairFlags {
  RepairOptions repairs;
  std::string air_retime;
  std::optional<double> meters_per_px;
  std::vector<std::string> contacts;

  // They point into this object.
  [[nodiscard]] std::vector<Flag> Flags();

  // Throws UsageError if a value cannot be read.
  [[nodiscard]] RootOptions Root() const;
};

}  // namespace gambol
