#pragma once

namespace gambol {

// A character's own way of moving. Each number scales gambol's choice.
struct MotionSettings {
  float stride = 1;
  float cadence = 1;
};

}  // namespace gambol
