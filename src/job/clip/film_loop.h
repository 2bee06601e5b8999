#pragma once

#include <optional>
#include <string>

#include "film/keyed_clip.h"
#include "film/loop/cut.h"
#include "film/loop/repair_options.h"
#include "sprite/loop_folder.h"

// What `video-loop` and `animate` share: a keyed clip becomes a loop folder.

namespace gambol {

constexpr double kMaxFilmFps = 240;

struct FilmOptions {
  std::string state = "loop";
  std::string name;  // Of the files; the state if empty.
  std::optional<Cycle>
      cycle;       // If unset, whatever suits the state and the clip.
  CutOptions cut;  // Its traits come from the state.
  RepairOptions repairs;
  RootOptions root;
  std::optional<double> fps;  // The clip's own if unset.
  std::string view;           // Read from the feet if empty, as is the facing.
  std::string facing;
  bool additive = false;
  bool drop_specks = false;
  CellFit fit;
  double preview_fps = 24;
  std::optional<int> preview_frames;
  // The folder of moves whose repainted frames apply, if any, and one more
  // folder of those frames.
  Path moves_folder;
  Path overrides;
};

// Tries each way of cutting until one passes its gates, and writes it in the
// staged `folder`. If none does, throws Error, leaving the last cut's frames in
// cycle/ and the measures in `report`.
WrittenLoop WriteFilmLoop(const KeyedClip& clip, const FilmOptions& options,
                          const Path& folder, Json& report,
                          const Progress& progress);

}  // namespace gambol
