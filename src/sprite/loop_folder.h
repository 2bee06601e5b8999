#pragma once

#include <optional>
#include <string>

#include "core/files.h"
#include "core/json.h"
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

// Given the cells from WriteCycle, writes the strip, its sidecar, a GIF, a WebP
// and the report in a staged `folder`, and checks the previews as they lie on
// disk.
WrittenLoop WriteBesideCycle(const Animation& animation, const Cells& cells,
                             const Path& folder, const LoopOptions& options);

}  // namespace gambol
