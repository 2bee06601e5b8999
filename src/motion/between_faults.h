#pragma once

#include <string>

#include "image/picture.h"

namespace gambol {

// The share of a figure that lies in half clear bands too thick to be an edge.
[[nodiscard]] double GhostShare(const Premultiplied& frame);

// What is wrong with a frame made that share of the way from `first` to
// `second`, or nothing. `discord` is the share of its paint on which the two
// disagreed. The frames are judged at `scale` of their size.
[[nodiscard]] std::string FindFault(const Premultiplied& made,
                                    const Premultiplied& first,
                                    const Premultiplied& second, double share,
                                    double discord, double scale);

}  // namespace gambol
