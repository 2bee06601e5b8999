#pragma once

#include "cli/flags/animate_clip_flags.h"
#include "job/animate/animate_picture.h"

namespace gambol {

// The part of `animate` that is for a character seen from several sides.
struct DirectionFlags {
  std::vector<std::string> bases;
  int directions = 8;
  std::vector<std::string> handed;

  bool given = false;  // Whether any of these flags was used.

  // They point into this object.
  [[nodiscard]] std::vector<Flag> Flags();

  // Whether they take the place of `input`. Throws UsageError unless there is
  // one or the other.
  [[nodiscard]] bool ReplaceInput(const Path& input) const;

  [[nodiscard]] Outcome Run(AnimatePictureOptions picture, bool exact_height,
                            AnimateClipFlags clip, const Path& out_dir,
                            const Progress& progress) const;
};

}  // namespace gambol
