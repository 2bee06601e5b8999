#pragma once

#include "image/picture.h"

namespace gambol {

// Lays a thread of bare paper, `width` pixels wide, behind the picture's
// silhouette. It knows nothing of parts, so no seam between them gets one.
void AddFringe(cv::Vec3b colour, float width, Picture& picture);

// Multiplies the picture by the paper's grain. `origin` is where its top left
// pixel lies on the sheet: while that stays put, paint moves under the paper.
void LayPaper(cv::Point origin, Picture& picture);

}  // namespace gambol
