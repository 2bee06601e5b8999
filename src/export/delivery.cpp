#include "export/delivery.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <fstream>

#include "core/hash.h"

namespace gambol {

std::string Delivery::Name(std::string_view ending, std::size_t page) const {
  return page == 0 ? fmt::format("{}.{}", stem_, ending)
                   : fmt::format("{}.{}.{}", stem_, page + 1, ending);
}

std::string Delivery::StableId(const std::string& name, std::string_view label,
                               std::size_t length) const {
  constexpr int kHeaderLines = 3;
  std::ifstream file(out_dir_ / name);
  std::string line;
  for (int i = 0; i < kHeaderLines && std::getline(file, line); ++i) {
    const std::size_t at = line.find(label);
    if (at == std::string::npos) continue;
    const std::string_view rest =
        std::string_view(line).substr(at + label.size());
    const std::string id(rest.begin(),
                         std::ranges::find_if(rest, [](unsigned char letter) {
                           return std::isalnum(letter) == 0;
                         }));
    if (!id.empty()) return id;
  }
  // With the folder's name, as a game may hold one character at two scales.
  return HashOf((out_dir_.filename() / name).string()).substr(0, length);
}

}  // namespace gambol
