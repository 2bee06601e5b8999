#include "motion/direction_plan.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"

namespace gambol {
namespace {

DirectionSource SourceOf(const Direction& direction,
                         std::span<const Direction> views, bool may_mirror) {
  const int row = direction.row();
  std::array choices = {direction, kCompass[(row + 7) % 8],
                        kCompass[(row + 1) % 8]};
  // A profile shows a diagonal stride better than the front or back does.
  const auto rank = [](const Direction& each) {
    return each.end_on() ? 2 : each.from_behind() ? 1 : 0;
  };
  if (rank(choices[2]) < rank(choices[1])) std::swap(choices[1], choices[2]);
  for (const Direction& choice : choices) {
    for (const bool mirrored : {false, true}) {
      const auto found =
          std::ranges::find(views, mirrored ? choice.mirrored() : choice);
      if (found == views.end() || (mirrored && !may_mirror)) continue;
      return {direction, static_cast<int>(found - views.begin()), mirrored,
              choice != direction};
    }
  }
  const bool would_mirror = std::ranges::count(views, direction.mirrored()) > 0;
  throw Error(fmt::format(
      "no view shows the direction {}{}; add --base {}=FILE", direction.code(),
      would_mirror ? ", and --handed forbids a mirror" : "", direction.name()));
}

}  // namespace

std::vector<DirectionSource> PlanDirections(std::span<const Direction> views,
                                            int count, bool may_mirror) {
  std::vector<DirectionSource> sources;
  // The four square directions first: they are the ones to ask for.
  for (const bool diagonals : {false, true}) {
    for (const Direction& direction : kCompass) {
      if (direction.diagonal() != diagonals || (diagonals && count == 4)) {
        continue;
      }
      sources.push_back(SourceOf(direction, views, may_mirror));
    }
  }
  std::ranges::sort(sources, {}, [](const DirectionSource& source) {
    return source.direction.row();
  });
  return sources;
}

}  // namespace gambol
