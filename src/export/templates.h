#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace gambol {

using Substitutions =
    std::initializer_list<std::pair<std::string_view, std::string_view>>;

// A script or page from web/demo or src/export/godot, with each word replaced.
[[nodiscard]] std::string FromTemplate(std::string_view name,
                                       Substitutions words = {});

}  // namespace gambol
