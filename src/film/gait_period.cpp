#include "film/gait_period.h"

#include <fmt/format.h>

#include "core/error.h"
#include "motion/strikes.h"

namespace gambol {
namespace {

// Of the best repeat's periodicity: what a shorter one must keep to replace it.
constexpr double kKeptPeriodicity = 0.4;

struct Tally {
  int steps = 0;  // 0 if nothing tells.
  std::string by;
};

Tally TallySteps(const Repeat& repeat, std::span<const Body> bodies, double fps,
                 const CutOptions& options) {
  if (options.steps) return {*options.steps, "--steps"};
  const StateTraits& traits = options.traits;
  const std::optional<StepCount> count = CountSteps(bodies, repeat.lag);
  const bool brief = repeat.lag < cvRound(traits.floor * fps);
  // A long body may gallop, with one spread of the legs in a cycle; and a bob
  // alone is too little to go on for a cycle slower than any usual one.
  const bool trusted = count && IsUpright(bodies) &&
                       (count->by_legs || count->steps > 1 ||
                        2 * repeat.period <= traits.longest * fps);
  // The head alone does not prove a whole cycle in less time than any takes.
  if (trusted &&
      (count->by_legs || !brief || repeat.lag == std::ssize(bodies))) {
    return {count->steps, count->by_legs ? "legs" : "bob"};
  }
  return brief ? Tally{1, "gait floor"} : Tally{};
}

}  // namespace

Period WholeCycle(const Repeat& first, const Profile& profile,
                  std::span<const Body> bodies, double fps, cv::Range lengths,
                  const CutOptions& options) {
  const Tally tally = TallySteps(first, bodies, fps, options);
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
  return period;
}

}  // namespace gambol
