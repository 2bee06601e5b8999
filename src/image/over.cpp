#include "image/over.h"

#include <span>

#include "image/premultiply.h"

namespace gambol {

Picture Over(const Picture& picture, cv::Vec3b backdrop) {
  Picture flat = Premultiply(picture).pixels;
  for (cv::Vec4b& pixel : std::span(flat[0], flat.total())) {
    const int clear = 255 - pixel[kAlpha];
    for (int channel = 0; channel < 3; ++channel) {
      pixel[channel] += (backdrop[channel] * clear + 127) / 255;
    }
    pixel[kAlpha] = 255;
  }
  return flat;
}

}  // namespace gambol
