#pragma once

#include <string>
#include <vector>

#include "motion/sway_settings.h"

namespace gambol {

struct SoftPart {
  std::string name;
  SwayRegion region;
};

// What might sway: the belly, and each tail, wing, pouch or loose thing such as
// hair or a cape that the rig finder sees.
[[nodiscard]] std::vector<SoftPart> ProposeSoftParts(const Picture& figure);

}  // namespace gambol
