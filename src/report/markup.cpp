#include "report/markup.h"

#include <fmt/format.h>

#include <cctype>

namespace gambol {

std::string EscapeHtml(std::string_view text) {
  std::string html;
  for (const char c : text) {
    const bool special =
        std::string_view("&<>\"'").find(c) != std::string::npos;
    html += special ? fmt::format("&#{:d};", c) : std::string(1, c);
  }
  return html;
}

std::string Link(const Path& path) {
  std::string url;
  for (const unsigned char c : path.generic_string()) {
    const bool plain = std::isalnum(c) ||
                       std::string_view("/._-").find(c) != std::string::npos;
    url += plain ? std::string(1, c) : fmt::format("%{:02X}", c);
  }
  return url;
}

}  // namespace gambol
