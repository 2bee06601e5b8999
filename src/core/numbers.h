#pragma once

#include <string>
#include <vector>

namespace gambol {

// Empty unless the whole text is numbers, with commas between.
[[nodiscard]] std::vector<double> ReadNumbers(std::string text);

}  // namespace gambol
