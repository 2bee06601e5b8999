#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "core/files.h"
#include "film/shot_plan.h"
#include "provider/provider.h"

namespace gambol {

// What real models get wrong, for testing the stages that follow.
constexpr std::array kPuppetFaultNames = {"drift", "dull-key", "twos"};

// The provider that needs no service: it cuts the figure into a puppet and
// films that on the canvas, as H.264. Where a move would leave the frame, the
// camera stands further back for the whole clip.
[[nodiscard]] std::unique_ptr<Provider> PuppetProvider();

struct PuppetDirections {
  ShotPlan shot;
  // The picture or cut file that the canvas was made from. If empty, the puppet
  // is cut from the canvas.
  Path source;
  bool mirrored = false;  // The canvas shows the source turned over.
  std::vector<std::string> faults;
};

// For Commission::acting.
[[nodiscard]] Json ActingFor(const PuppetDirections& directions);

// Throws Error, naming providers that can, if the shot is beyond a puppet.
void RequireActable(const ShotPlan& shot, const std::string& motion);

}  // namespace gambol
