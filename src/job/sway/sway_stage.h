#pragma once

#include <optional>
#include <string>
#include <vector>

#include "motion/breath_settings.h"
#include "sprite/stored_loop.h"

namespace gambol {

struct SwayOptions {
  // One of these two.
  Path loop_dir;
  Path frames;

  SwaySettings settings;
  bool propose = false;  // Add the soft parts that can be found.
  Path hold_mask;
  Path region_mask;
  Path breathe;  // A breathe.json, to drive it in place of the body.
  std::optional<double> lag;
  Path board;

  // For a loop: the SHA-256 of the strip on whose first cell the regions were
  // placed, and that strip if it is of another cut.
  std::string read_on;
  Path read_on_cut;

  // For frames.
  Path out;
  std::optional<double> fps;
  Path reference;
};

// Everything that a sway reads.
struct SwayStage {
  SwayScene scene;
  SwaySettings settings;
  std::optional<StoredLoop> loop;
  Path strip;                      // The loop's, unswayed.
  std::vector<std::string> names;  // Of the frames, if they are not a loop's.
  std::vector<std::string> parts;  // What each region is called on a board.
  Json record = Json::object();    // Where all this came from.
};

// Changes nothing. Throws Error for a single play, which has no steady state.
[[nodiscard]] SwayStage LoadSwayStage(const SwayOptions& options);

}  // namespace gambol
