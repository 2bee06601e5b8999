#pragma once

#include "rig/find_rig.h"

namespace gambol {

// A part as a person wrote it. A name, parent or radius left out is empty or 0.
struct WrittenPart {
  Part part;
  bool has_side = false;
};

// Takes the parts as written, times `scale`, and fills in what they leave out
// from the figure. A joint that misses the paint is moved onto it, with a
// doubt.
[[nodiscard]] Reading CompleteParts(std::vector<WrittenPart> written,
                                    float scale, const Picture& figure,
                                    const RigHints& hints);

}  // namespace gambol
