#pragma once

#include <string>
#include <vector>

#include "motion/breath_settings.h"

namespace gambol {

struct SoftPart {
  std::string name;
  SwayRegion region;
};

// What might sway: the belly, and each tail, wing, pouch or loose thing such as
// hair or a cape that the rig finder sees.
[[nodiscard]] std::vector<SoftPart> ProposeSoftParts(const Picture& figure);

// The settings, with the rigid row at the neck that the rig finder sees. An
// outline alone takes a plume or a hat for the head.
[[nodiscard]] BreathSettings WithNeck(BreathSettings settings,
                                      const Picture& figure);

}  // namespace gambol
