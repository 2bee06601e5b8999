#pragma once

#include "image/picture.h"

namespace gambol {

// The two curves of BT.2100. Phones film with the first.
enum class HdrCurve { kHybridLogGamma, kPerceptual };

// From that curve and BT.2020's primaries to sRGB. Diffuse white comes out
// nearly white, and what is brighter is eased into the little room above it.
void ToneMap(Picture& picture, HdrCurve curve);

}  // namespace gambol
