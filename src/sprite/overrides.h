#pragma once

#include <string>
#include <vector>

#include "core/files.h"
#include "core/json.h"
#include "sprite/animation.h"

namespace gambol {

// Frames that an artist has repainted: DIR/overrides/STATE/frame-003.png takes
// the place of DIR/STATE/cycle/frame-003.png. They are only ever read.

constexpr std::string_view kOverridesFolder = "overrides";

struct TouchUps {
  // For the loop's report, under "overrides". It remembers what each was
  // painted over.
  Json record = Json::array();
  std::vector<std::string> warnings;

  void AddTo(Json& loop_report) const;
  void WarnIn(Json& report) const;
};

// Puts them into a move that is about to replace the one in `out_dir`.
// `elsewhere` is one more folder of them, if not empty. `move` names its
// folder, if its state does not. Throws Error if one does not fit.
[[nodiscard]] TouchUps ApplyOverrides(Animation& animation, const Path& out_dir,
                                      const Path& elsewhere = {},
                                      std::string move = "");

// A warning for each folder of them that belongs to no move in `out_dir`.
[[nodiscard]] std::vector<std::string> StrayOverrides(
    const Path& out_dir, const Path& elsewhere = {});

}  // namespace gambol
