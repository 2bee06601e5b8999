#pragma once

#include <optional>

#include "job/character/character.h"
#include "job/character/make_puppet.h"
#include "motion/breath_settings.h"
#include "paint/bake.h"

// Sway and breath as a cut file or a project file gives them.

namespace gambol {

struct SoftMotion {
  std::optional<SwaySettings> sway;
  std::optional<BreathSettings> breath;

  [[nodiscard]] bool empty() const { return !sway && !breath; }
};

// From the keys "sway" and "breath", if `table` has them.
[[nodiscard]] SoftMotion ReadSoftMotion(const JsonNode& table);

// Lays it on a loop folder's cells, in whose pixels it is given, and returns
// the new sidecar.
Json AddSoftMotion(const Path& loop_dir, const SoftMotion& motion);

// What the sway in a move's sidecar, if any, had to give up; each names the
// move.
[[nodiscard]] std::vector<std::string> SwayWarningsIn(const Json& sidecar);

// Bakes a shot with what the character's cut file asks for, in that file's
// pixels: its sway on every loop, and its breath on the idle. Records that in
// `sidecar`.
[[nodiscard]] Animation BakeSoftly(const Character& character,
                                   const MadePuppet& made,
                                   const Painter& painter, Shot shot,
                                   Json& sidecar);

}  // namespace gambol
