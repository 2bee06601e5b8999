#include "core/user_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <string>

#include "core/any_case.h"
#include "core/text_file.h"

namespace gambol {

JsonNode ReadJsonFile(const Path& path) {
  return JsonNode::Parse(ReadText(path), path.string());
}

JsonNode ReadTomlFile(const Path& path) {
  return JsonNode::ParseToml(ReadText(path), path.string());
}

void RequireVersion(const JsonNode& root, int newest) {
  const JsonNode* version = root.Find("version");
  if (version != nullptr && version->Integer(1, INT_MAX) > newest) {
    version->Refuse(fmt::format(
        "is newer than {}, the last that this gambol reads; update gambol",
        newest));
  }
}

Path ReadPath(const JsonNode& node, const Path& folder) {
  std::string text = node.Text();
  if (text.empty() || std::ranges::any_of(text, [](unsigned char letter) {
        return letter < ' ';
      })) {
    node.Refuse("is not a path; write it with / between its folders");
  }
  std::ranges::replace(text, '\\', '/');
  return InAnyCase(folder, text);
}

}  // namespace gambol
