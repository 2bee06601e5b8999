#include "core/json.h"

#include <algorithm>
#include <cmath>

namespace gambol {
namespace {

// Characters. A longer list or object is spread over several lines.
constexpr std::size_t kMaxInlineLength = 72;

bool HoldsNoObject(const Json& value) {
  return !value.is_object() &&
         (!value.is_array() || std::ranges::all_of(value, HoldsNoObject));
}

void Append(const Json& value, const std::string& indent, std::string& text) {
  if (!value.is_structured() || value.empty()) {
    text += CompactJson(value);
    return;
  }
  const bool one_line =
      HoldsNoObject(value) && (value.front().is_number() ||
                               CompactJson(value).size() <= kMaxInlineLength);
  const std::string inner = indent + "  ";
  text += value.is_array() ? '[' : '{';
  bool first = true;
  for (const auto& item : value.items()) {
    if (!first) text += one_line ? ", " : ",";
    if (!one_line) text += "\n" + inner;
    if (value.is_object()) text += CompactJson(item.key()) + ": ";
    Append(item.value(), inner, text);
    first = false;
  }
  if (!one_line) text += "\n" + indent;
  text += value.is_array() ? ']' : '}';
}

}  // namespace

std::string CompactJson(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string FormatJson(const Json& value) {
  std::string text;
  Append(value, "", text);
  return text + "\n";
}

double Rounded(double value, int decimals) {
  const double unit = std::pow(10.0, decimals);
  return std::round(value * unit) / unit + 0.0;  // Adding zero clears -0.
}

}  // namespace gambol
