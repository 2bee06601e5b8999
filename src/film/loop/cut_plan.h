#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "film/loop/cut.h"

namespace gambol {

// One way of cutting a clip.
struct CutMethod {
  std::string name;
  // The cuts it finds, best first. It adds what it measures to `report`, and
  // throws Error if it finds none.
  std::function<std::vector<Cut>(const Footage&, const CutOptions&,
                                 Json& report)>
      find;
};

// The methods to try, in order. With no `cycle`, a walk or run must be
// periodic, and any other state falls back as far as a single play.
[[nodiscard]] std::vector<CutMethod> PlanCuts(std::optional<Cycle> cycle,
                                              const Footage& footage,
                                              const CutOptions& options);

// The cuts that keep to the lengths given. Throws Error if none does.
[[nodiscard]] std::vector<Cut> WithinLengths(std::vector<Cut> cuts,
                                             const CutOptions& options);

}  // namespace gambol
