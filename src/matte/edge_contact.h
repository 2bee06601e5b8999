#pragma once

#include <array>

#include "matte/key.h"

namespace gambol {

// Feet may stand on the bottom edge, so it is not among these.
constexpr std::array<const char*, 3> kSideNames = {"top", "left", "right"};

// Solid pixels in the band along one side of the stage.
struct SideContact {
  int subject = 0;
  int residual = 0;  // In pieces that hold nothing but the key's hue.
  int rim = 0;       // In crumbs of that hue beside the body.
  bool cut = false;  // The subject covers enough of the outermost line.
};

using EdgeContact = std::array<SideContact, kSideNames.size()>;

// If not, the figure is clear of every band, and need not be keyed to tell.
[[nodiscard]] bool MayTouchEdge(const Survey& survey);

// `boxed` and `figure` are the survey's box before and after keying.
[[nodiscard]] EdgeContact MeasureEdgeContact(const Frame& boxed,
                                             const Picture& figure,
                                             const Survey& survey);

}  // namespace gambol
