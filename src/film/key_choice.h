#pragma once

#include "matte/options.h"
#include "media/clip.h"

namespace gambol {

// `options` with what must be the same in every frame: the width of an outline
// hidden by a black backdrop, and the spill mode that suits `reference`, if
// there is one. That is the still that the clip was made from, and the mode is
// full unless its figure has the key's hue itself.
[[nodiscard]] KeyOptions ChooseKeying(const Path& reference, const Clip& clip,
                                      KeyOptions options);

}  // namespace gambol
