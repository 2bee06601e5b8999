#include "film/loop/rank_cuts.h"

#include "core/parallel.h"
#include "motion/seam.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

constexpr std::size_t kKeptCandidates = 3;
// Of their length. Cuts that start nearer than this are one candidate.
constexpr double kSameStartShare = 0.125;
// Mean steps. A smaller wrap is a full stall, and costs no more.
constexpr double kStalledWrap = 0.05;

// Costs, against 1 for a wrap whose two sides are a whole step apart.
constexpr double kSeamWeight = 0.3;
constexpr double kWholeCutWeight = 0.5;
constexpr double kOffPeriodCost = 0.15;  // A frame.
constexpr double kUnevenCost = 0.5;      // A mean step, over the first two.
constexpr double kEdgeCost = 1;
constexpr double kShortCost = 2;  // For a cut of no length at all.
constexpr double kBlendCost = 4;  // Since the blend may not close it.
constexpr double kTurnCost = 100;
constexpr double kLateCost = 1e-4;  // A frame; of equal cuts, the first wins.

// Of the liveliest cut's travel. Less is the figure standing about.
constexpr double kLeastRepeatingTravel = 0.5;
constexpr double kLeastIdleTravel = 0.2;
// Of the distance between unrelated frames: the most for frames a cycle apart.
constexpr double kMostRepeatError = 0.85;

class Judge {
 public:
  Judge(const DistanceTable& table, std::span<const Body> bodies,
        const CutSearch& search, const CutOptions& options)
      : table_(table), bodies_(bodies), search_(search), options_(options) {}

  // The cuts of one length in which the figure moves.
  [[nodiscard]] std::vector<CutCandidate> CutsOf(int length) const {
    std::vector<double> travels;
    for (int start = search_.frames.start; start + length <= search_.frames.end;
         ++start) {
      travels.push_back(Mean(table_.steps(start, length)));
    }
    const double least =
        Quantile(travels, 1) *
        (search_.period ? kLeastRepeatingTravel : kLeastIdleTravel);
    std::vector<CutCandidate> cuts;
    for (int start = search_.frames.start; const double travel : travels) {
      if (travel > least) cuts.push_back(Weigh({start, start + length}));
      ++start;
    }
    return cuts;
  }

 private:
  // The mean distance from these frames to those `lag` later, where both are
  // in the search.
  [[nodiscard]] std::optional<double> RepeatError(cv::Range from,
                                                  int lag) const {
    from = from & cv::Range(search_.frames.start, search_.frames.end - lag);
    if (from.empty()) return std::nullopt;
    double sum = 0;
    for (int i = from.start; i < from.end; ++i) sum += table_(i, i + lag);
    return sum / from.size();
  }

  [[nodiscard]] double AvoidanceCost(cv::Range cut) const {
    const auto inside = bodies_.subspan(cut.start, cut.size());
    const auto overlaps = [&](cv::Range turn) { return !(turn & cut).empty(); };
    return kEdgeCost * std::ranges::any_of(inside, &Body::touches_edge) +
           kTurnCost * std::ranges::any_of(search_.turns, overlaps) +
           kLateCost * cut.start;
  }

  // The cut against the cycle after it or before it, whichever is nearer.
  void WeighRepeat(CutCandidate& cut, double step) const {
    const int length = cut.frames.size();
    cut.cost += kOffPeriodCost * std::abs(length - *search_.period);
    const double error =
        std::min(RepeatError(cut.frames, length).value_or(1),
                 RepeatError(cut.frames - length, length).value_or(1));
    if (error == 1) return;  // The clip is this one cycle.
    const double unrelated =
        std::max(RepeatError(cut.frames, length / 2).value_or(0),
                 RepeatError(cut.frames, length / 4 + 1).value_or(0));
    cut.cost += kWholeCutWeight * error / step;
    cut.closes &= error <= kMostRepeatError * unrelated;
  }

  [[nodiscard]] CutCandidate Weigh(cv::Range frames) const {
    const std::span<const double> steps =
        table_.steps(frames.start, frames.size());
    const double step = MeanStep(steps);
    const double wrap = table_(frames.start, frames.end - 1);
    const cv::Range near_wrap(frames.start - search_.context,
                              frames.start + search_.context);
    CutCandidate cut{
        .frames = frames,
        .cost = RepeatError(near_wrap, frames.size()).value_or(wrap) / step +
                AvoidanceCost(frames),
        .ratio = wrap / step};
    double widest = options_.seam_max * step;
    if (options_.traits.is_gait()) {
      // A stall costs as much as a jump.
      cut.cost +=
          kSeamWeight * std::abs(std::log(std::max(cut.ratio, kStalledWrap))) +
          kUnevenCost * std::max(0.0, LargestStepRatio(steps) - 2);
    } else {
      cut.cost += kSeamWeight * cut.ratio;  // An action begins at rest.
      widest = std::max(widest, kUnseenDistance);
      if (wrap > widest && MayBlend(options_)) {
        widest += kRedrawShare * table_.mass();
        cut.cost += kBlendCost;
      }
    }
    cut.closes = wrap <= widest;
    if (frames.size() < search_.ample_length) {
      cut.cost += kShortCost * (1 - 1.0 * frames.size() / search_.ample_length);
    }
    if (search_.period) WeighRepeat(cut, step);
    return cut;
  }

  const DistanceTable& table_;
  std::span<const Body> bodies_;
  const CutSearch& search_;
  const CutOptions& options_;
};

std::vector<CutCandidate> BestFew(std::vector<CutCandidate> cuts) {
  std::ranges::sort(cuts, {}, [](const CutCandidate& cut) {
    return std::tuple(!cut.closes, cut.cost, cut.frames.size());
  });
  std::vector<CutCandidate> best;
  for (const CutCandidate& cut : cuts) {
    const auto alike = [&](const CutCandidate& kept) {
      return std::abs(kept.frames.start - cut.frames.start) <=
             kSameStartShare * cut.frames.size();
    };
    if (std::ranges::none_of(best, alike)) best.push_back(cut);
    if (best.size() == kKeptCandidates) break;
  }
  return best;
}

}  // namespace

std::vector<CutCandidate> RankCuts(const DistanceTable& table,
                                   std::span<const Body> bodies,
                                   const CutSearch& search,
                                   const CutOptions& options) {
  const Judge judge(table, bodies, search, options);
  std::vector<std::vector<CutCandidate>> by_length(
      std::max(search.lengths.size(), 0));
  ParallelFor(std::ssize(by_length), [&](int i) {
    by_length[i] = BestFew(judge.CutsOf(search.lengths.start + i));
  });
  std::vector<CutCandidate> cuts;
  for (const std::vector<CutCandidate>& some : by_length) {
    cuts.insert(cuts.end(), some.begin(), some.end());
  }
  return BestFew(cuts);
}

Json DescribeSeam(const DistanceTable& table, cv::Range frames) {
  const double wrap = table(frames.start, frames.end - 1);
  const double step = MeanStep(table.steps(frames.start, frames.size()));
  return {{"seam", Rounded(wrap, 5)},
          {"inner_mean_adjacent", Rounded(step, 5)},
          {"ratio", step > 0 ? Json(Rounded(wrap / step, 3)) : Json()}};
}

}  // namespace gambol
