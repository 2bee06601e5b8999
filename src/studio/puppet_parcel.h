#pragma once

#include <string>

#include "core/json.h"
#include "cut/cut.h"

namespace gambol {

// All that the page needs to show a puppet, as a Parcel: `description` with its
// stamps and moves added, the .puppet file, the texture's RGBA, the vertices at
// rest, and then those of each frame of `state`, if the puppet has that move.
[[nodiscard]] std::string PuppetParcel(const CutPuppet& cut,
                                       const std::string& state,
                                       Json description);

}  // namespace gambol
