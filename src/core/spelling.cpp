#include "core/spelling.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>
#include <vector>

namespace gambol {

int EditsBetween(std::string_view word, std::string_view name) {
  constexpr std::size_t kLongestWord = 40;  // Bytes; no name is longer.
  std::vector<int> row(name.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : word.substr(0, kLongestWord)) {
    int diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const int replaced =
          diagonal + (std::tolower(letter) == name[index - 1] ? 0 : 1);
      diagonal = std::exchange(
          row[index], std::min({replaced, row[index] + 1, row[index - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace gambol
