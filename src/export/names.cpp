#include "export/names.h"

#include <cctype>

#include "core/json.h"

namespace gambol {

std::string EngineName(std::string_view name) {
  // By way of JSON, so that a file is called what other files call it even if
  // the name is not UTF-8.
  std::string safe = Json::parse(Quoted(name));
  for (char& letter : safe) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < 0x80 && std::isalnum(byte) == 0 && letter != '-') letter = '_';
  }
  return safe;
}

std::string Quoted(std::string_view text) { return CompactJson(text); }

}  // namespace gambol
