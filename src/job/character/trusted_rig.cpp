#include "job/character/trusted_rig.h"

#include <algorithm>

namespace gambol {

bool IsUnclear(const Reading& reading) {
  constexpr double kLeastConfidence = 0.35;
  return reading.confidence < kLeastConfidence;
}

Rig TrustedRig(const Reading& reading) {
  Rig rig = reading.rig;
  if (!IsUnclear(reading)) return rig;
  const auto legs = std::ranges::count(rig.parts, LimbKind::kLeg, &Part::kind);
  std::erase_if(rig.parts,
                [](const Part& part) { return part.kind != LimbKind::kBody; });
  rig.parts[0].joints = {rig.parts[0].joints.front(),
                         rig.parts[0].joints.back()};
  rig.layers.clear();
  if (legs > 0) rig.motion.locomotion = Locomotion::kWaddle;
  return rig;
}

}  // namespace gambol
