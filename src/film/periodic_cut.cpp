#include "film/periodic_cut.h"

#include <fmt/format.h>

#include "core/error.h"
#include "film/gait_period.h"
#include "film/rank_cuts.h"
#include "film/turn_verdict.h"
#include "motion/seam.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

constexpr double kLeastPeriodicity = 0.15;
constexpr double kSlowGait = 1.75;  // Times the usual longest cycle.
// Of a usual repeat's residue. An unusual one must be this much better.
constexpr double kUnusualResidue = 0.6;
// Of the period: how far a gait's pace may change within a clip.
constexpr double kPaceChange = 0.15;
constexpr double kStandingStep = 0.3;  // Of a lively step.
constexpr double kShortestIdle = 1;    // Seconds.
constexpr double kContextSeconds = 0.25;

// Lengths in frames. The usual ones are tried first.
struct Window {
  cv::Range usual;
  cv::Range allowed;
};

Window WindowFor(const Footage& footage, int frames,
                 const CutOptions& options) {
  const StateTraits& traits = options.traits;
  const int longest = footage.FramesIn(kLongestLoop);
  Window window;
  if (traits.is_gait()) {
    // From low enough to see a single step.
    window.usual = {footage.FramesIn(traits.shortest / 2),
                    std::min(footage.FramesIn(traits.longest), frames / 2) + 1};
    window.allowed = {0, footage.FramesIn(kSlowGait * traits.longest) + 1};
  } else if (traits.rests) {
    const int most = std::min(cvRound(0.95 * frames), longest);
    window.usual = {cvRound(0.63 * most), most + 1};
    window.allowed = {std::min(footage.FramesIn(kShortestIdle), frames / 2),
                      most + 1};
  } else {
    window.usual =
        window.allowed = {std::min(frames / 10, footage.FramesIn(0.5)),
                          std::min(frames / 2, longest) + 1};
  }
  if (options.min_length) {
    window.usual.start = window.allowed.start = *options.min_length;
    window.allowed.end = std::max(window.allowed.end, 2 * *options.min_length);
  }
  if (options.max_length) {
    window.usual.end = window.allowed.end = *options.max_length + 1;
  }
  window.allowed = window.allowed & cv::Range(kMinLoopFrames, frames + 1);
  return window;
}

// Without a lead-in, and without the standing about at either end.
cv::Range WalkingRange(const Footage& footage, int lead_in) {
  const std::vector<double> steps =
      Steps(std::span(footage.frames).subspan(lead_in));
  const double standing = kStandingStep * Quantile(steps, 0.9);
  const auto moves = [&](double step) { return step > standing; };
  int before = std::ranges::find_if(steps, moves) - steps.begin();
  int after =
      std::find_if(steps.rbegin(), steps.rend(), moves) - steps.rbegin();
  // A shorter pause may be a held drawing.
  const int pause = std::max(3, footage.FramesIn(kContextSeconds));
  if (before < pause) before = 0;
  if (after < pause) after = 0;
  const cv::Range range(lead_in + before, footage.count() - after);
  return range.size() >= kMinLoopFrames ? range : cv::Range(0, footage.count());
}

Repeat BestRepeat(const Profile& profile, const Window& window) {
  const std::optional<Repeat> usual = profile.Fundamental(window.usual);
  std::optional<Repeat> best = profile.Fundamental(window.allowed);
  if (usual && usual->periodicity >= kLeastPeriodicity &&
      (!best || best->residue >= kUnusualResidue * usual->residue)) {
    best = usual;
  }
  if (best && best->periodicity >= kLeastPeriodicity) return *best;
  throw Error(fmt::format(
      "no periodic cycle found in {} to {} frames: the periodicity is {:.2f} "
      "and needs {}; film a steady, repeating motion, or name the frames with "
      "--cycle fixed --start N --length L",
      window.allowed.start, window.allowed.end - 1,
      best ? std::max(best->periodicity, 0.0) : 0, kLeastPeriodicity));
}

Json DescribeProfile(const Profile& profile) {
  Json pairs = Json::array();
  for (int lag = 1; lag < std::ssize(profile.by_lag()); ++lag) {
    pairs.push_back({lag, Rounded(profile.by_lag()[lag], 5)});
  }
  return pairs;
}

cv::Range Around(double period, double slack) {
  return {cvCeil(period - slack), cvFloor(period + slack) + 1};
}

// The lengths to try, nearest first: a second range only if the first fails.
std::vector<cv::Range> LengthsFor(const Window& window,
                                  std::optional<double> period) {
  if (!period) return {window.usual & window.allowed, window.allowed};
  return {
      Around(*period, 0.9) & window.allowed,
      Around(*period, std::max(1.5, kPaceChange * *period)) & window.allowed};
}

std::vector<CutCandidate> ClosingCuts(const DistanceTable& table,
                                      const Footage& footage,
                                      const Window& window, CutSearch search,
                                      const CutOptions& options) {
  std::vector<CutCandidate> cuts;
  for (const cv::Range lengths : LengthsFor(window, search.period)) {
    search.lengths = lengths;
    cuts = RankCuts(table, footage.bodies, search, options);
    if (cuts.empty() || !cuts.front().closes) continue;
    std::erase_if(cuts, [](const CutCandidate& cut) { return !cut.closes; });
    return cuts;
  }
  throw Error(fmt::format(
      "no periodic cycle found: {}; film a steady, repeating motion, or name "
      "the frames with --cycle fixed --start N --length L",
      cuts.empty() ? "the figure does not move"
      : cuts.front().ratio <= options.seam_max
          ? "no stretch of the clip is acted twice"
          : fmt::format(
                "the best cut's seam ratio is {:.2f}, over --seam-max {}",
                cuts.front().ratio, options.seam_max)));
}

Json DescribeCandidates(std::span<const CutCandidate> candidates) {
  Json list = Json::array();
  for (const CutCandidate& candidate : candidates) {
    list.push_back({{"start", candidate.frames.start},
                    {"length", candidate.frames.size()},
                    {"ratio", Rounded(candidate.ratio, 3)},
                    {"cost", Rounded(candidate.cost, 3)}});
  }
  return list;
}

}  // namespace

std::vector<Cut> FindPeriodicCuts(const Footage& footage,
                                  const CutOptions& options, Json& report) {
  const bool gait = options.traits.is_gait();
  const int lead_in = gait ? CountLeadIn(footage) : 0;
  CutSearch search{.frames = gait ? WalkingRange(footage, lead_in)
                                  : cv::Range(0, footage.count()),
                   .context = std::max(1, footage.FramesIn(kContextSeconds))};
  const Window window = WindowFor(footage, search.frames.size(), options);
  if (window.allowed.empty()) {
    throw Error(fmt::format(
        "{} frames of motion hold no loop of an allowed length; film a longer "
        "clip, or change --min-len and --max-len",
        search.frames.size()));
  }
  const bool steadies = gait || options.anchor != Anchor::kNone;
  const DistanceTable table(
      steadies ? Steadied(footage, search.frames) : footage.frames,
      window.allowed.end);
  const Profile profile(table, search.frames, window.allowed.end - 1);
  report["window"] = {window.allowed.start, window.allowed.end - 1};
  report["profile"] = DescribeProfile(profile);
  BodyTurns turns;
  if (gait) {
    report["lead_in"] = {
        {"frames", lead_in},
        {"moving", {search.frames.start, search.frames.end - 1}}};
    turns = FindBodyTurns(footage, 0);
    search.turns = turns.turns;
    report["body_turn"] = DescribeTurns(turns);
  }

  Period period;
  if (!options.traits.rests) {
    period.repeat = BestRepeat(profile, window);
    if (gait) {
      period =
          WholeCycle(period.repeat, profile, footage.BodiesIn(search.frames),
                     footage.fps, window.allowed, options);
    }
    search.period = period.repeat.period;
    period.record.update(
        {{"period_global", period.repeat.lag},
         {"period", Rounded(period.repeat.period, 2)},
         {"periodicity", Rounded(period.repeat.periodicity, 3)},
         {"periodicity_min", kLeastPeriodicity}});
  }
  const std::vector<CutCandidate> candidates =
      ClosingCuts(table, footage, window, search, options);
  period.record["candidates"] = DescribeCandidates(candidates);
  std::vector<Cut> cuts;
  for (const CutCandidate& candidate : candidates) {
    cuts.push_back({Cycle::kPeriodic, candidate.frames,
                    DescribeSeam(table, candidate.frames), period.warnings});
    cuts.back().record.update(period.record);
  }
  if (gait) JudgeTurns(turns, options.refuse_turn, cuts, report["body_turn"]);
  return cuts;
}

}  // namespace gambol
