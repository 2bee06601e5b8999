#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace gambol {

// Keys keep the order they were written in, so that files read top down.
using Json = nlohmann::ordered_json;

// Indented text for people, ending in a newline. A list of numbers or points
// stays on one line. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string FormatJson(const Json& value);

// The same on one line, with no spaces and no newline.
[[nodiscard]] std::string CompactJson(const Json& value);

template <class Value>
[[nodiscard]] Json OrNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

// The nearest double with that many decimals, which JSON then prints short.
[[nodiscard]] double Rounded(double value, int decimals);

}  // namespace gambol
