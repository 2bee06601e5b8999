#pragma once

#include "cli/flags/cut_flags.h"
#include "cli/flags/key_flags.h"
#include "job/animate/animate_clip.h"

namespace gambol {

// By what the file holds or, if it is too broken to tell, by its ending.
[[nodiscard]] bool TakesFilmRoute(const Path& input);

// The part of `animate` that is for clips.
struct AnimateClipFlags {
  CutFlags cutting;
  // With no alpha mode, an effect on black is light.
  KeyFlags keying{.alpha_mode = std::nullopt};

  bool given = false;  // Whether any of these flags was used.

  // They point into this object.
  [[nodiscard]] std::vector<Flag> Flags();

  [[nodiscard]] AnimateClipOptions Options() const;

  [[nodiscard]] Outcome Run(const Path& input, const Path& out_dir,
                            const Progress& progress) const;
};

}  // namespace gambol
