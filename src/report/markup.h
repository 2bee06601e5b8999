#pragma once

#include <string>
#include <string_view>

#include "core/files.h"

namespace gambol {

// Stays text in an element or in a quoted attribute.
[[nodiscard]] std::string EscapeHtml(std::string_view text);

// A relative path as a URL that needs no further escaping.
[[nodiscard]] std::string Link(const Path& path);

}  // namespace gambol
