#pragma once

#include <vector>

#include "cut/sheet.h"

namespace gambol {

// A shut eye to lay over each eye that is plain to see among the pixels of
// `face`: a dark, roundish mark with one colour of skin all round it. Two must
// match each other, and one alone counts only if `in_profile`.
[[nodiscard]] std::vector<Sheet> PaintEyelids(const Paintwork& paint,
                                              const Mask& face,
                                              bool in_profile);

}  // namespace gambol
