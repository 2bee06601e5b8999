#pragma once

#include "matte/options.h"
#include "media/clip.h"

namespace gambol {

// `options` with the spill mode that suits `reference`, the still that the clip
// was made from: full unless its figure has the key's hue itself. With no
// reference they are unchanged.
[[nodiscard]] KeyOptions WithSpillFor(const Path& reference, const Clip& clip,
                                      KeyOptions options);

}  // namespace gambol
