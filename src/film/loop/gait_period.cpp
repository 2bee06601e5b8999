#include "film/loop/gait_period.h"

#include <fmt/format.h>

#include "core/error.h"
#include "motion/seam.h"
#include "motion/statistics.h"
#include "motion/strikes.h"

namespace gambol {
namespace {

// Of the best repeat's periodicity: what a shorter one must keep to replace it.
constexpr double kKeptPeriodicity = 0.4;

// In mean steps: the wrap of a clip that is one cycle. Less is its first frame
// again.
constexpr double kLeastWrap = 0.4;
constexpr double kMostWrap = 1.35;
// Or it is no larger than this quantile of the steps, where those are uneven.
constexpr double kLargeStepQuantile = 0.9;
// Frames by which a clip of two steps may differ from twice its repeat.
constexpr double kTwoStepSlack = 1.5;

// A cycle drawn by hand has few poses, each nearly as far from the next as from
// any other.
constexpr int kMostKeyPoses = 12;
constexpr double kKeyPoseStep = 0.75;  // Of the greatest distance.

bool IsKeyPoses(const DistanceTable& table) {
  const int count = table.frames();
  if (count > kMostKeyPoses) return false;
  double farthest = 0;
  for (int i = 1; i < count; ++i) farthest = std::max(farthest, table(0, i));
  return MeanStep(table.steps(0, count)) >= kKeyPoseStep * farthest;
}

struct Tally {
  int steps = 0;  // 0 if nothing tells.
  std::string by;
};

// Whether to believe a count, which would double or divide the repeat.
bool IsCredible(const StepCount& count, const Repeat& repeat,
                const Profile& profile, bool upright, double fps,
                const StateTraits& traits) {
  const bool too_slow =
      count.steps == 1 && 2 * repeat.period > traits.longest * fps;
  // A long body may gallop, with one spread of the legs in a cycle, and has
  // legs enough to make a walk's steps seem more than they are.
  if (!upright) return !traits.flies && count.steps <= 2 && !too_slow;
  // A dip half way is a second step, too short for the legs to show it.
  return !too_slow || (count.by_legs && !profile.Near(repeat.period / 2));
}

Tally TallySteps(const Repeat& repeat, const Profile& profile,
                 std::span<const Body> bodies, double fps,
                 const CutOptions& options) {
  if (options.steps) return {*options.steps, "--steps"};
  const StateTraits& traits = options.traits;
  const std::optional<StepCount> count = CountSteps(bodies, repeat.lag);
  const bool brief = repeat.lag < cvRound(traits.floor * fps);
  const bool upright = IsUpright(bodies);
  const bool trusted =
      count && IsCredible(*count, repeat, profile, upright, fps, traits);
  // The head alone does not prove a whole cycle in less time than any takes.
  if (trusted && ((count->by_legs && upright) || !brief)) {
    return {count->steps, count->by_legs ? "legs" : "bob"};
  }
  return brief ? Tally{1, "gait floor"} : Tally{};
}

}  // namespace

std::optional<Period> AsOneCycle(const Footage& footage,
                                 const std::optional<Repeat>& best,
                                 const CutOptions& options) {
  const DistanceTable table(footage.frames, 0);
  const std::span<const double> steps = table.steps(0, footage.count());
  const double wrap = table(0, footage.count() - 1);
  if (wrap > std::max(kMostWrap * MeanStep(steps),
                      Quantile(steps, kLargeStepQuantile))) {
    return std::nullopt;
  }
  const bool pinned = wrap < kLeastWrap * MeanStep(steps);
  const int count = footage.count() - pinned;
  if (count < kMinLoopFrames) return std::nullopt;
  const std::span<const Body> bodies = footage.BodiesIn({0, count});
  const int floor = footage.FramesIn(options.traits.floor);
  const std::optional<StepCount> counted = CountSteps(bodies, count);
  const bool two_steps = options.steps == 2 || FindStrikes(bodies).size() == 2;
  const bool repeats_within =
      best && best->lag >= floor && best->lag < count &&
      best->periodicity >= kClearPeriodicity &&
      !(two_steps && std::abs(2 * best->period - count) < kTwoStepSlack);
  // Without a count, the frames must at least be in order and last long enough.
  const bool plausible = (!counted || !IsUpright(bodies)) && count >= floor &&
                         MeanStep(steps) < table(0, count / 4 + 1);
  if (repeats_within || !(two_steps || plausible || IsKeyPoses(table))) {
    return std::nullopt;
  }
  return Period{
      .repeat = {.lag = count, .period = 1.0 * count},
      .record = {
          {"whole_clip", true},
          {"steps", two_steps ? Json{{"count", 2},
                                     {"by", options.steps ? "--steps" : "legs"}}
                              : Json()},
          {"review_recommended", !two_steps}}};
}

Period WholeCycle(const Repeat& first, const Profile& profile,
                  std::span<const Body> bodies, double fps, cv::Range lengths,
                  const CutOptions& options) {
  const Tally tally = TallySteps(first, profile, bodies, fps, options);
  const auto near = [&](double period) {
    const std::optional<Repeat> repeat = profile.Near(period);
    const bool usable =
        repeat && repeat->lag >= lengths.start && repeat->lag < lengths.end;
    return usable ? repeat : std::nullopt;
  };
  Period period{.repeat = first};
  int steps = tally.steps;
  if (steps == 1 || steps > 2) {
    const std::optional<Repeat> cycle = near(first.period * 2 / steps);
    const bool sound =
        cycle && (steps == 1 ||
                  (cycle->periodicity >= kKeptPeriodicity * first.periodicity &&
                   cycle->period >= options.traits.floor * fps));
    if (sound) std::tie(period.repeat, steps) = std::pair(*cycle, 2);
  }
  if (steps != 2 && std::ssize(bodies) < kLeastCycles * period.repeat.period) {
    throw Error(fmt::format(
        "no periodic cycle found: the figure only comes back to one pose, "
        "after {} frames, and shows no two steps; film more of the motion",
        period.repeat.lag));
  }
  if (steps == 1) {
    const std::string cause = fmt::format(
        "the repeat of {} frames ({:.2f} s) is one step by the {}, and none of "
        "twice that length was found",
        first.lag, first.lag / fps, options.steps ? "count given" : tally.by);
    if (options.steps || first.lag < cvRound(options.traits.floor * fps)) {
      throw Error(cause +
                  "; film more steps, widen --max-len, or pass --steps 2 if it "
                  "is a whole cycle");
    }
    period.warnings.push_back(cause + ", so one leg may always lead");
  }
  period.record = {
      {"fundamental", Rounded(first.period, 2)},
      {"half_period_guard", period.repeat.lag > first.lag},
      {"step_count", tally.steps > 0 ? Json(tally.steps) : Json()},
      {"steps", steps > 0 ? Json{{"count", steps}, {"by", tally.by}} : Json()},
      {"review_recommended", steps != 2}};
  if (steps == 1) {
    period.record["half_step"] = {
        {"seconds", Rounded(first.lag / fps, 3)},
        {"gait_floor", options.traits.floor},
        {"two_steps",
         {{"frames", 2 * first.lag},
          {"in_clip", std::ssize(bodies) > 2 * first.lag}}},
        {"why", period.warnings.back()}};
  }
  return period;
}

}  // namespace gambol
