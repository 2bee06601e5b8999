#pragma once

#include "cli/cut_flags.h"
#include "cli/key_flags.h"
#include "job/animate/animate_clip.h"

namespace gambol {

// By what the file holds or, if it is too broken to tell, by its ending.
[[nodiscard]] bool TakesFilmRoute(const Path& input);

// The part of `animate` that is for clips.
struct AnimateClipFlags {
  CutFlags cutting;
  KeyFlags keying{.alpha_mode = ""};  // Unset, an effect on black is light.

  bool given = false;  // Whether any of these flags was used.

  // They point into this object.
  [[nodiscard]] std::vector<Flag> Flags();

  [[nodiscard]] AnimateClipOptions Options() const;

  [[nodiscard]] Outcome Run(const Path& input, const Path& out_dir,
                            const Progress& progress) const;
};

}  // namespace gambol
