#include "rig/motion_json.h"

#include <array>

namespace gambol {
namespace {

// Times gambol's own choice. Past these a gait no longer reads as one.
constexpr double kLeastFactor = 0.25;
constexpr double kGreatestFactor = 4;

}  // namespace

MotionSettings ReadMotion(const JsonNode& node) {
  node.AllowOnly(std::to_array<std::string_view>({"stride", "cadence"}));
  MotionSettings motion;
  if (const JsonNode* stride = node.Find("stride")) {
    motion.stride = stride->Number(kLeastFactor, kGreatestFactor);
  }
  if (const JsonNode* cadence = node.Find("cadence")) {
    motion.cadence = cadence->Number(kLeastFactor, kGreatestFactor);
  }
  return motion;
}

}  // namespace gambol
