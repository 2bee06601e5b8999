#include "film/loop/one_shot_cut.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/parallel.h"
#include "film/loop/rank_cuts.h"
#include "motion/seam.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

// Shares of the departure, which is how far the figure goes from both ends.
constexpr double kMostReturnError = 0.25;
constexpr double kRestingStep = 0.08;
constexpr double kActive = 0.25;
constexpr double kNearlyGreatest = 0.95;
constexpr double kWorthNaming = 0.5;  // Of the greatest, for a refusal.

constexpr int kLeastActiveFrames = 4;
constexpr double kLeastDepartureSteps = 3;  // Less is jitter.

// Two frames, and what lies between them.
struct Excursion {
  cv::Range frames;
  double seam = 0;
  double departure = 0;
  bool is_action = false;
};

Excursion Measure(const DistanceTable& table, cv::Range frames,
                  const CutOptions& options) {
  const int first = frames.start;
  const int last = frames.end - 1;
  Excursion trip{.frames = frames, .seam = table(first, last)};
  const auto away = [&](int i) {
    return (table(first, i) + table(i, last) - trip.seam) / 2;
  };
  for (int i = first; i < last; ++i) {
    trip.departure = std::max(trip.departure, away(i));
  }
  const std::span<const double> steps = table.steps(first, frames.size());
  if (trip.seam > kMostReturnError * trip.departure ||
      std::max(steps.front(), steps.back()) > kRestingStep * trip.departure) {
    return trip;
  }
  int active = 0;
  for (int i = first; i < last; ++i) {
    active += away(i) > kActive * trip.departure;
  }
  trip.is_action = active >= kLeastActiveFrames &&
                   trip.departure >= kLeastDepartureSteps * Mean(steps) &&
                   trip.seam <= std::max(options.seam_max * MeanStep(steps),
                                         kUnseenDistance);
  return trip;
}

// Of those that start on one frame: the closest return that goes anywhere, and
// the actions that go further than any shorter one.
std::vector<Excursion> ExcursionsFrom(const DistanceTable& table, int start,
                                      cv::Range lengths,
                                      const CutOptions& options) {
  std::vector<Excursion> trips;
  std::optional<Excursion> closest;
  for (int length = lengths.start;
       length < lengths.end && start + length <= table.frames(); ++length) {
    const Excursion trip = Measure(table, {start, start + length}, options);
    if (trip.is_action &&
        (trips.empty() || trip.departure > trips.back().departure)) {
      trips.push_back(trip);
    }
    if (!closest ||
        trip.departure - trip.seam > closest->departure - closest->seam) {
      closest = trip;
    }
  }
  if (closest) trips.push_back(*closest);
  return trips;
}

double GreatestDeparture(std::span<const Excursion> trips) {
  return trips.empty()
             ? 0
             : std::ranges::max(trips, {}, &Excursion::departure).departure;
}

[[noreturn]] void Refuse(std::vector<Excursion> trips, double mass,
                         Json& report) {
  const double least = kWorthNaming * GreatestDeparture(trips);
  std::erase_if(trips,
                [&](const Excursion& trip) { return trip.departure <= least; });
  const auto ratio = [](const Excursion& trip) {
    return trip.seam / trip.departure;
  };
  if (!trips.empty()) {
    const Excursion closest = std::ranges::min(trips, {}, ratio);
    const cv::Range frames = closest.frames;
    report["cycle"]["closest_return"] = {
        {"pair", {frames.start, frames.end - 1}},
        {"ratio", Rounded(ratio(closest), 3)},
        {"seam", Rounded(closest.seam, 5)},
        {"departure", Rounded(closest.departure, 5)},
        {"moved", Rounded(closest.departure / mass, 3)}};
    if (ratio(closest) > kMostReturnError) {
      throw Error(fmt::format(
          "the clip does not come back to a pose it left: the closest return, "
          "frames {}-{}, is {:.2f} of its departure away, over {}; cut it with "
          "--cycle once --start {} --length {}",
          frames.start, frames.end - 1, ratio(closest), kMostReturnError,
          frames.start, frames.size()));
    }
  }
  throw Error(
      fmt::format("the clip never leaves its rest pose and returns to rest (it "
                  "moves {:.2f} of the figure); film one action between two "
                  "pauses, or use --cycle once "
                  "with --start and --length",
                  GreatestDeparture(trips) / mass));
}

}  // namespace

Cut FindOneShotCut(const Footage& footage, const CutOptions& options,
                   Json& report) {
  const int longest =
      std::min(options.max_length.value_or(footage.FramesIn(kLongestLoop) + 1),
               footage.count());
  const cv::Range lengths(
      std::max(options.min_length.value_or(0), kMinLoopFrames), longest + 1);
  const DistanceTable table(footage.frames, longest);
  std::vector<std::vector<Excursion>> by_start(footage.count());
  ParallelFor(footage.count(), [&](int start) {
    by_start[start] = ExcursionsFrom(table, start, lengths, options);
  });
  std::vector<Excursion> trips;
  for (const std::vector<Excursion>& some : by_start) {
    trips.insert(trips.end(), some.begin(), some.end());
  }
  if (std::ranges::none_of(trips, &Excursion::is_action)) {
    Refuse(trips, table.mass(), report);
  }
  std::erase_if(trips, [](const Excursion& trip) { return !trip.is_action; });
  const double least = kNearlyGreatest * GreatestDeparture(trips);
  const Excursion best =
      std::ranges::min(trips, {}, [&](const Excursion& trip) {
        return std::tuple(trip.departure < least, trip.frames.size(),
                          trip.seam);
      });
  Cut cut{Cycle::kOneShot, best.frames, DescribeSeam(table, best.frames)};
  cut.record["moved"] = Rounded(best.departure / table.mass(), 3);
  return cut;
}

}  // namespace gambol
