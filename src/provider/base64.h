#pragma once

#include <string>
#include <string_view>

#include "image/picture.h"

namespace gambol {

[[nodiscard]] std::string ToBase64(std::string_view bytes);

// The picture as a PNG in a data: URI.
[[nodiscard]] std::string DataUri(const Picture& picture);

// Empty if the text is not base 64.
[[nodiscard]] std::string FromBase64(const std::string& text);

}  // namespace gambol
