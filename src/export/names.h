#pragma once

#include <string>
#include <string_view>

namespace gambol {

// A name that every engine takes for a file, a node or a key with no quoting:
// ASCII other than letters, digits and `-` becomes `_`.
[[nodiscard]] std::string EngineName(std::string_view name);

// In double quotes, as JSON, YAML and Godot all read it.
[[nodiscard]] std::string Quoted(std::string_view text);

}  // namespace gambol
