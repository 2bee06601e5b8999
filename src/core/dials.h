#pragma once

#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "core/json.h"
#include "core/json_node.h"

namespace gambol {

// One number or switch among some settings, described once for its flag, its
// key in a file and its record.
template <class Settings>
struct Dial {
  std::string_view key;  // "stretch_floor", whose flag is --stretch-floor.
  std::variant<double Settings::*, std::optional<double> Settings::*,
               int Settings::*, std::optional<int> Settings::*,
               bool Settings::*>
      member;
  double least = 0;
  double most = 0;
  std::string_view help;
};

// Null if it is unset.
template <class Settings>
[[nodiscard]] Json ValueOf(const Dial<Settings>& dial,
                           const Settings& settings) {
  return std::visit(
      [&](auto member) {
        const auto& value = settings.*member;
        if constexpr (requires { value.has_value(); }) {
          return OrNull(value);
        } else {
          return Json(value);
        }
      },
      dial.member);
}

template <class Settings>
[[nodiscard]] bool IsTurned(const Dial<Settings>& dial,
                            const Settings& settings) {
  return ValueOf(dial, settings) != ValueOf(dial, Settings());
}

// Those that are set.
template <class Settings>
[[nodiscard]] Json DescribeDials(const auto& dials, const Settings& settings) {
  Json record = Json::object();
  for (const Dial<Settings>& dial : dials) {
    const Json value = ValueOf(dial, settings);
    if (!value.is_null()) record[std::string(dial.key)] = value;
  }
  return record;
}

// Reads those that `object` has, and adds every dial's key to `keys`.
template <class Settings>
void ReadDials(const auto& dials, const JsonNode& object, Settings& settings,
               std::vector<std::string_view>& keys) {
  for (const Dial<Settings>& dial : dials) {
    keys.push_back(dial.key);
    const JsonNode* node = object.Find(dial.key);
    if (node == nullptr) continue;
    std::visit(
        [&]<class Value>(Value Settings::* member) {
          if constexpr (std::is_same_v<Value, bool>) {
            settings.*member = node->Boolean();
          } else if constexpr (std::is_same_v<Value, int> ||
                               std::is_same_v<Value, std::optional<int>>) {
            settings.*member = node->Integer(static_cast<int>(dial.least),
                                             static_cast<int>(dial.most));
          } else {
            settings.*member = node->Number(dial.least, dial.most);
          }
        },
        dial.member);
  }
}

}  // namespace gambol
