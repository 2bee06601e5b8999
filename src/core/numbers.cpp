#include "core/numbers.h"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace gambol {

std::vector<double> ReadNumbers(std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::istringstream stream(text);
  std::vector<double> numbers(std::istream_iterator<double>(stream), {});
  if (!stream.eof()) numbers.clear();
  return numbers;
}

}  // namespace gambol
