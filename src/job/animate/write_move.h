#pragma once

#include "sprite/loop_folder.h"

namespace gambol {

// Writes a whole loop folder, with root motion in the sidecar of a body's
// single play.
WrittenLoop WriteMove(const Animation& animation, const Path& staged,
                      LoopOptions options);

}  // namespace gambol
