#include "motion/direction.h"

#include <fmt/format.h>

#include <algorithm>
#include <opencv2/core.hpp>

#include "core/error.h"

namespace gambol {

std::string Direction::code() const {
  return std::array{"s", "sw", "w", "nw", "n", "ne", "e", "se"}[row()];
}

cv::Point Direction::way() const {
  const int across = leftward ? -1 : 1;
  const int down = from_behind() ? -1 : 1;
  return {end_on() ? 0 : across, view == FilmView::kSide ? 0 : down};
}

int Direction::row() const {
  return static_cast<int>(std::ranges::find(kCompass, *this) -
                          kCompass.begin());
}

Direction ReadDirection(std::string_view text) {
  std::string name = cv::toLowerCase(std::string(text));
  std::ranges::replace(name, '-', '_');
  for (const Direction& direction : kCompass) {
    if (name == direction.code() || name == direction.name() ||
        name + "@right" == direction.name()) {
      return direction;
    }
  }
  throw Error(fmt::format(
      "\"{}\" is no view; use front or back, or side, front_diagonal or "
      "back_diagonal with @left or @right",
      text));
}

}  // namespace gambol
