#pragma once

#include "job/sway/sway_stage.h"

namespace gambol {

// Sways a loop's strip and previews in place, or frames into a new folder, and
// returns the record. A refusal changes nothing.
Json VideoSway(const SwayOptions& options);

// Rewrites the stage's loop with these cells, and `record` in its sidecar.
// Returns that sidecar.
Json ReplaceCells(const SwayStage& stage, const std::vector<Picture>& cells,
                  const Json& record);

struct SwayBoardOptions {
  Path out_dir;
  double scale = 1;
  int columns = 8;
};

// Writes what that sway would do to every cell, as a record and two boards.
// The loop is only read.
Json InspectSway(const SwayOptions& options, const SwayBoardOptions& boards);

}  // namespace gambol
