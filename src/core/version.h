#pragma once

#include <string>

namespace gambol {

// Such as "gambol 1.2.0".
[[nodiscard]] std::string NameAndVersion();

}  // namespace gambol
