#pragma once

#include <vector>

#include "cut/sheet.h"

namespace gambol {

// A shut lid to lay over each eye of the face; none if its eyes are not plain.
[[nodiscard]] std::vector<Sheet> PaintEyelids(const Paintwork& paint,
                                              const Mask& face, const Rig& rig);

}  // namespace gambol
