#include "core/read_json.h"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "core/error.h"
#include "core/limits.h"
#include "core/text_file.h"

namespace gambol {
namespace {

// Many times what the report of the longest clip holds.
constexpr int kMaxReportValues = 1'000'000;
// In one object, where each costs a search of those before it.
constexpr int kMaxKeys = 10'000;

// Before any of it is built in memory.
void RequireWithinLimits(std::string_view text, const Path& path) {
  std::vector<int> keys{0};  // So far, at each open level.
  int values = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') quoted = !quoted;
    if (quoted) {
      at += letter == '\\' ? 1 : 0;
    } else if (letter == '[' || letter == '{') {
      keys.push_back(0);
      ++values;
    } else if ((letter == ']' || letter == '}') && keys.size() > 1) {
      keys.pop_back();
    } else {
      keys.back() += letter == ':' ? 1 : 0;
      values += letter == ',' ? 1 : 0;
    }
    if (keys.size() > kMaxJsonDepth + 1 || keys.back() > kMaxKeys ||
        values > kMaxReportValues) {
      throw Error(fmt::format(
          "{} nests deeper than {} levels, or has over {} values or {} keys in "
          "one object; write the file again",
          path.string(), kMaxJsonDepth, kMaxReportValues, kMaxKeys));
    }
  }
}

}  // namespace

Json ReadJsonObject(const Path& path) {
  const std::string text = ReadText(path);
  RequireWithinLimits(text, path);
  Json value = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!value.is_object()) {
    throw Error(fmt::format(
        "{} is truncated or is no JSON object; write the file again",
        path.string()));
  }
  return value;
}

}  // namespace gambol
