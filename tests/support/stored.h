#pragma once

#include "core/staged_folder.h"
#include "sprite/loop_folder.h"

namespace gambol {

// Makes `folder` the animation's loop folder, and returns its sidecar.
inline Json StoreLoop(const Animation& animation, const Path& folder,
                      const LoopOptions& options = {}) {
  const StagedFolder staged(folder);
  const Cells cells = WriteCycle(animation, options.fit, staged.path());
  Json sidecar =
      WriteBesideCycle(animation, cells, staged.path(), options).sidecar;
  staged.Commit();
  return sidecar;
}

}  // namespace gambol
