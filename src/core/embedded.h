#pragma once

#include <map>
#include <string_view>

namespace gambol {

// The bytes of files that are built into the program, by name. gambol_embed in
// cmake/embed.cmake defines the functions that return these.
using EmbeddedFiles = std::map<std::string_view, std::string_view>;

}  // namespace gambol
