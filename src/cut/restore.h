#pragma once

#include "cut/claims.h"

namespace gambol {

// Paints into `sheet`, which shows `box` of the figure, what the parts in front
// hide of part `index`: its shape completed, in its own broad colours and
// grain, and with the figure's outline round it. All of that is covered at
// rest.
void RestoreHiddenPaint(const Paintwork& paint, const Claims& claims,
                        const Rig& rig, int index, cv::Rect box,
                        Picture& sheet);

}  // namespace gambol
