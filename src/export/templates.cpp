#include "export/templates.h"

#include <algorithm>

#include "core/embedded.h"

namespace gambol {

EmbeddedFiles ExportTemplates();

std::string FromTemplate(std::string_view name, Substitutions words) {
  std::string text;
  // In one pass, so that a user's name is never taken for a word.
  for (std::string_view rest = ExportTemplates().at(name); !rest.empty();) {
    const auto* word = std::ranges::find_if(
        words, [&](const auto& pair) { return rest.starts_with(pair.first); });
    const bool found = word != words.end();
    text += found ? word->second : rest.substr(0, 1);
    rest.remove_prefix(found ? word->first.size() : 1);
  }
  return text;
}

}  // namespace gambol
