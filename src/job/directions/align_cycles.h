#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/progress.h"
#include "motion/retime.h"

namespace gambol {

struct AlignOptions {
  std::vector<Path> loop_dirs;
  std::vector<std::string> views;  // One each, or none to go by the sidecars.
  std::optional<int> length;       // The median if unset.
  std::string start_foot = "right";
  // Each LOOP=VALUE, where LOOP is a folder as given, or a loop's name.
  std::vector<std::string> feet;    // Which lands in its first frame.
  std::vector<std::string> cycles;  // How many it holds.
  bool refuse_split_count = true;
  bool leave_out_split_count = false;  // Keep such a loop as it was cut.
  bool refuse_same_foot = false;
  Betweens between = Betweens::kAuto;
  Path between_cache;
  bool fill_held = true;
  std::optional<double> out_fps;
  double judge_scale = 1;
  std::string state;  // Walk or run, if the sidecars' state does not say.
  Path report;        // Where the report goes, if anywhere.
};

// Rewrites the loop folders of one walk or run so that they have one length and
// start as the same foot lands. The cut is kept in cycle.source/, and is what a
// second alignment starts from. Changes all the folders or none, and returns
// the report.
Json AlignCycles(const AlignOptions& options,
                 const Progress& progress = IgnoreProgress);

}  // namespace gambol
