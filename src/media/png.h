#pragma once

#include <string>

#include "image/picture.h"

namespace gambol {

[[nodiscard]] std::string EncodePng(const Picture& picture);

}  // namespace gambol
