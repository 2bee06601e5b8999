#pragma once

#include <optional>

#include "cli/command.h"
#include "sprite/drawn_moves.h"

namespace gambol {

// The part of `animate` that is for sprites that are already drawn.
struct AnimateSpriteFlags {
  std::string grid;
  std::optional<bool> loop;

  // They point into this object.
  [[nodiscard]] std::vector<Flag> Flags();

  // Whether `input` is such sprites. Throws UsageError if it is not, but these
  // flags were given.
  [[nodiscard]] bool AppliesTo(const Path& input) const;

  // Returns the report. `drawn` has what the flags for any input say.
  [[nodiscard]] Json Run(const Path& input, const Path& out_dir,
                         DrawnOptions drawn) const;
};

}  // namespace gambol
