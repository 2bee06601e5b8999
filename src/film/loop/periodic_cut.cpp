#include "film/loop/periodic_cut.h"

#include <fmt/format.h>

#include "core/error.h"
#include "film/loop/gait_period.h"
#include "film/loop/rank_cuts.h"
#include "film/loop/search_window.h"
#include "film/turn_verdict.h"

namespace gambol {
namespace {

constexpr double kLeastPeriodicity = 0.15;
// Of a usual repeat's residue. An unusual one must be this much better.
constexpr double kUnusualResidue = 0.6;
// Of the period: how far a gait's pace may change within a clip.
constexpr double kPaceChange = 0.15;
// Frames from the period: the whole lengths on either side of it, and the least
// that a second search widens that to.
constexpr double kNearestLengths = 0.9;
constexpr double kWiderLengths = 1.5;
constexpr double kContextSeconds = 0.25;

std::optional<Repeat> BestRepeat(const Profile& profile,
                                 const SearchWindow& window, int frames) {
  const std::optional<Repeat> usual = profile.Fundamental(window.usual);
  if (!usual || usual->periodicity < kLeastPeriodicity) {
    return profile.Fundamental(window.allowed);
  }
  // A clear repeat may be half of a slow cycle, but not a third; and it does
  // not give way to one that is hardly seen to repeat.
  cv::Range lags = window.allowed;
  if (usual->periodicity >= kClearPeriodicity) {
    lags.end = std::min(
        {lags.end, 5 * usual->lag / 2, cvFloor(frames / kLeastCycles) + 1});
  }
  const std::optional<Repeat> any = profile.Fundamental(lags);
  return any && any->most_residue < kUnusualResidue * usual->least_residue
             ? any
             : usual;
}

Period FindPeriod(const Footage& footage, cv::Range frames,
                  const Profile& profile, const SearchWindow& window,
                  const CutOptions& options) {
  const bool gait = options.traits.is_gait();
  const std::optional<Repeat> best = BestRepeat(profile, window, frames.size());
  if (gait && frames.size() == footage.count() &&
      frames.size() < window.allowed.end && options.steps != 1) {
    if (auto whole = AsOneCycle(footage, best, options)) return *whole;
  }
  if (!best || best->periodicity < kLeastPeriodicity) {
    throw Error(fmt::format(
        "no periodic cycle found in {} to {} frames: the periodicity is {:.2f} "
        "and needs {}; film a steady, repeating motion, or name the frames "
        "with --cycle fixed --start N --length L",
        window.allowed.start, window.allowed.end - 1,
        best ? std::max(best->periodicity, 0.0) : 0, kLeastPeriodicity));
  }
  Period period = gait ? WholeCycle(*best, profile, footage.BodiesIn(frames),
                                    footage.fps, window.allowed, options)
                       : Period{*best};
  period.record.update({{"periodicity", Rounded(best->periodicity, 3)},
                        {"periodicity_min", kLeastPeriodicity}});
  return period;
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
std::vector<cv::Range> LengthsFor(const SearchWindow& window,
                                  std::optional<double> period) {
  if (!period) return {window.allowed};
  return {Around(*period, kNearestLengths) & window.allowed,
          Around(*period, std::max(kWiderLengths, kPaceChange * *period)) &
              window.allowed};
}

std::vector<CutCandidate> ClosingCuts(const DistanceTable& table,
                                      const Footage& footage,
                                      const SearchWindow& window,
                                      CutSearch search,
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

// None if there is no turn.
std::vector<cv::Range> BestIfTurnsWereFree(const DistanceTable& table,
                                           const Footage& footage,
                                           const SearchWindow& window,
                                           CutSearch search,
                                           const CutOptions& options) {
  std::vector<cv::Range> best;
  if (search.turns.empty()) return best;
  search.turns = {};
  search.lengths = LengthsFor(window, search.period).front();
  for (const CutCandidate& cut :
       RankCuts(table, footage.bodies, search, options)) {
    best.push_back(cut.frames);
  }
  return best;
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
  const SearchWindow window = WindowFor(footage, search.frames.size(), options);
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
  if (options.traits.rests) {
    search.ample_length = window.usual.start;
  } else {
    period = FindPeriod(footage, search.frames, profile, window, options);
    search.period = period.repeat.period;
    period.record.update({{"period_global", period.repeat.lag},
                          {"period", Rounded(period.repeat.period, 2)}});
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
  if (!gait) return cuts;
  const bool slow =
      period.repeat.lag >= footage.FramesIn(options.traits.longest);
  const bool steadied = Wanders(footage, search.frames);
  report["gait_fallback"] = {{"applied", slow || steadied},
                             {"longer_window", slow},
                             {"steadied", steadied}};
  JudgeTurns(turns, options.refuse_turn,
             BestIfTurnsWereFree(table, footage, window, search, options), cuts,
             report["body_turn"]);
  return cuts;
}

}  // namespace gambol
