#include "rig/rig.h"

namespace gambol {

Rig Transformed(Rig rig, Vec2 shift, float scale) {
  for (Part& part : rig.parts) {
    for (Joint& joint : part.joints) {
      joint = {.at = (joint.at + shift) * scale,
               .radius = joint.radius * scale};
    }
    for (Vec2& corner : part.outline) corner = (corner + shift) * scale;
  }
  return rig;
}

}  // namespace gambol
