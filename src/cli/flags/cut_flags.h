#pragma once

#include <optional>

#include "cli/command.h"
#include "cli/flags/repair_flags.h"
#include "job/clip/film_loop.h"

namespace gambol {

// The flags that say how a clip is cut, for each command that cuts one.
struct CutFlags {
  FilmOptions film;  // Holds the flags that need no reading.
  std::optional<int> strip_height;
  std::optional<Anchor> anchor;
  std::vector<std::string> anchor_regions;

  std::string seam_pop_max = "10";
  RepairFlags repairing;

  // They point into this object.
  [[nodiscard]] std::vector<Flag> Flags();

  // `gait_anchor` is the default for a walk or run. Throws UsageError if the
  // flags do not go together.
  [[nodiscard]] FilmOptions Options(Anchor gait_anchor) const;
};

}  // namespace gambol
