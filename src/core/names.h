#pragma once

#include <array>
#include <cstddef>

namespace gambol {

// `names` are in the order of the enumeration.
template <class Enum, class Name, std::size_t Count>
[[nodiscard]] constexpr Name NameOf(Enum value,
                                    const std::array<Name, Count>& names) {
  return names[static_cast<std::size_t>(value)];
}

}  // namespace gambol
