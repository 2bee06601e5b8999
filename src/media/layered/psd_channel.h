#pragma once

#include <vector>

#include "image/picture.h"
#include "media/byte_reader.h"

namespace gambol {

struct PsdFormat {
  bool large = false;  // PSB, whose lengths take twice the bytes.
  int sample_bytes = 1;
  bool grey = false;

  [[nodiscard]] int length_bytes() const { return large ? 8 : 4; }
};

// Decodes the first `wanted` of `stored` planes that share one compression
// code, which `data` starts with. Deeper samples are reduced to 8 bits.
[[nodiscard]] std::vector<Mask> ReadPsdPlanes(ByteReader data, cv::Size size,
                                              const PsdFormat& format,
                                              int wanted = 1, int stored = 1);

}  // namespace gambol
