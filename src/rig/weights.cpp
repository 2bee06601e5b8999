#include "rig/weights.h"

asm(".pushsection .rodata\n"
    "gambol_rig_weights: .incbin \"" GAMBOL_RIG_WEIGHTS
    "\"\n"
    "gambol_rig_weights_end:\n"
    ".popsection");
extern "C" const char gambol_rig_weights[];
extern "C" const char gambol_rig_weights_end[];

namespace gambol {

const Matrices& FittedWeights() {
  static const Matrices weights =
      UnpackWeights({gambol_rig_weights, gambol_rig_weights_end});
  return weights;
}

}  // namespace gambol
