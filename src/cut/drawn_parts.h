#pragma once

#include "cut/sheet.h"

namespace gambol {

// Parts that the cut file draws in one colour, because the picture has lost
// them or never had them.

// Their outline or capsules, in their paint.
[[nodiscard]] Sheet DrawnSheet(const Part& part, bool hard_edged);

// The figure with those parts laid behind it, so that it has room for them.
[[nodiscard]] Picture WithDrawnParts(const Picture& figure, const Rig& rig);

}  // namespace gambol
