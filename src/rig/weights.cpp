#include "rig/weights.h"

#include "core/embedded.h"

namespace gambol {

EmbeddedFiles WeightFiles();

const Matrices& FittedWeights() {
  static const Matrices weights =
      UnpackWeights(WeightFiles().at("weights.bin"));
  return weights;
}

}  // namespace gambol
