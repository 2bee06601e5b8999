#include "film/loop/cut_plan.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/names.h"
#include "film/loop/one_shot_cut.h"
#include "film/loop/periodic_cut.h"
#include "film/loop/plain_cuts.h"
#include "film/loop/stretch_cuts.h"

namespace gambol {
namespace {

std::vector<Cut> FindCuts(Cycle cycle, const Footage& footage,
                          const CutOptions& options, Json& report) {
  switch (cycle) {
    case Cycle::kOneShot:
      return {FindOneShotCut(footage, options, report)};
    case Cycle::kFixed:
      return {NamedCut(footage, cycle, options)};
    case Cycle::kPinned:
    case Cycle::kOnceReturn:
      return {PinnedCut(footage, cycle, options)};
    case Cycle::kOnce:
      return {options.start ? NamedCut(footage, cycle, options)
                            : SettlingCut(footage, options)};
    case Cycle::kLifetime:
      return {LifetimeCut(footage)};
    default:
      return FindPeriodicCuts(footage, options, report);
  }
}

CutMethod MethodFor(Cycle cycle) {
  return {NameOf(cycle, kCycleNames), std::bind_front(FindCuts, cycle)};
}

std::vector<CutMethod> Fallbacks(const Footage& footage,
                                 const StateTraits& traits) {
  std::vector<Cycle> cycles = {traits.suits};
  if (traits.suits == Cycle::kAuto) {
    cycles = {Cycle::kPeriodic, Cycle::kOneShot};
  }
  // A long idle is better served by a part of it that a strip can hold.
  if (traits.rests && footage.count() > footage.FramesIn(kLongestPlay)) {
    return {
        MethodFor(Cycle::kPeriodic),
        {"there and back", [](const Footage& clip, const CutOptions&, Json&) {
           return std::vector{ThereAndBackCut(clip)};
         }}};
  }
  for (const Cycle cycle :
       {Cycle::kPinned, Cycle::kPeriodic, Cycle::kOneShot}) {
    if (std::ranges::count(cycles, cycle) == 0) cycles.push_back(cycle);
  }
  std::vector<CutMethod> methods;
  for (const Cycle cycle : cycles) {
    methods.push_back(MethodFor(cycle));
    if (cycle != Cycle::kPinned) continue;
    methods.back().find = [](const Footage& clip, const CutOptions& options,
                             Json&) {
      return std::vector{ClosedCut(clip, options)};
    };
  }
  methods.push_back(
      {"single play", [](const Footage& clip, const CutOptions&, Json&) {
         return std::vector{Shortened(clip, WholeMotionCut(clip))};
       }});
  return methods;
}

}  // namespace

std::vector<CutMethod> PlanCuts(std::optional<Cycle> cycle,
                                const Footage& footage,
                                const CutOptions& options) {
  const StateTraits& traits = options.traits;
  if (!cycle && !traits.is_gait()) return Fallbacks(footage, traits);
  if (cycle && cycle != Cycle::kAuto) return {MethodFor(*cycle)};
  if (traits.is_gait() || traits.rests) return {MethodFor(Cycle::kPeriodic)};
  return {MethodFor(Cycle::kPeriodic), MethodFor(Cycle::kOneShot)};
}

std::vector<Cut> WithinLengths(std::vector<Cut> cuts,
                               const CutOptions& options) {
  const int best = cuts.front().frames.size();
  std::erase_if(cuts, [&](const Cut& cut) {
    const int length = cut.frames.size();
    return length < options.min_length.value_or(length) ||
           length > options.max_length.value_or(length);
  });
  if (cuts.empty()) {
    throw Error(
        fmt::format("the cut is {} frames long, outside --min-len and "
                    "--max-len; widen them",
                    best));
  }
  return cuts;
}

}  // namespace gambol
