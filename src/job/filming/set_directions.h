#pragma once

#include <optional>

#include "job/directions/align_cycles.h"
#include "job/filming/film_crew.h"

namespace gambol {

// Brings together the views of one state, which are the `items` that passed:
// aligns a walk or run, if there is an `align`, and lays the state on a sheet
// in `root`/sheets. Skips what `earlier`, the last run's record, shows to be
// done. Returns the record, with any refusal as its "error".
[[nodiscard]] Json JoinDirections(const std::vector<const FilmItem*>& items,
                                  const std::optional<AlignOptions>& align,
                                  const Path& root, const Json& earlier);

}  // namespace gambol
