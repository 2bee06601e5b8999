#pragma once

#include <optional>
#include <string>

#include "core/json.h"
#include "core/staged_folder.h"
#include "media/gif.h"
#include "sprite/animation.h"
#include "sprite/cells.h"
#include "sprite/loop_files.h"

namespace gambol {

struct LoopOptions {
  Json report = Json::object();   // How the animation was made.
  Json sidecar = Json::object();  // Keys to add to the sidecar.
  std::string name;               // Of the files; the state if empty.
  // If set, the cells' own paint gives the body's height and the floor.
  std::optional<CellFit> fit;
  // The GIF and WebP drop cells to keep to this rate, or to this count.
  double preview_fps = kMaxGifFps;
  std::optional<int> preview_frames;
};

struct WrittenLoop {
  Json sidecar;
  Json report;
};

// Writes cycle/, the strip, its sidecar, a GIF, a WebP and the report, and
// checks the previews as they lie on disk. The caller commits the folder.
WrittenLoop WriteLoopFolder(const Animation& animation,
                            const StagedFolder& folder,
                            const LoopOptions& options = {});

// The same, for a caller that has written cycle/ and looked at the cells.
WrittenLoop WriteBesideCycle(const Animation& animation, const Cells& cells,
                             const Path& folder, const LoopOptions& options);

}  // namespace gambol
