#pragma once

#include <string>

#include "image/picture.h"

namespace gambol {

// A still for a web page. `quality` is from 0 to 100, for colour and alpha.
[[nodiscard]] std::string EncodeLossyWebp(const Picture& picture, int quality);

}  // namespace gambol
