#include "job/animate/write_move.h"

#include "motion/root_motion.h"

namespace gambol {

WrittenLoop WriteMove(const Animation& animation, const Path& staged,
                      LoopOptions options) {
  const Cells cells = WriteCycle(animation, options.fit, staged);
  if (!animation.loop && !animation.additive) {
    Grounding grounding;
    if (!options.fit) grounding.ground = animation.anchor.y;
    options.sidecar["root_motion"] =
        DescribeRootMotion(animation, cells, grounding);
  }
  return WriteBesideCycle(animation, cells, staged, options);
}

}  // namespace gambol
