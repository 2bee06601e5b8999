#pragma once

#include "image/picture.h"

namespace gambol {

// Turning pixel art drops pixels from its outline and strands others. This
// removes each pixel that touches none, and inks each bare one on the edge.
// With a clear `ink` it does only the first.
void MendOutline(cv::Vec4b ink, Picture& frame);

}  // namespace gambol
