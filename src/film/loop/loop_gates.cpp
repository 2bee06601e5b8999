#include "film/loop/loop_gates.h"

#include <fmt/format.h>

#include "core/error.h"
#include "image/box.h"
#include "motion/distance.h"
#include "motion/part_pop.h"
#include "motion/seam.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

constexpr double kJitter = 1.5;  // Clip pixels; a step this small is no jump.
// Of the height: the least usual move of the head that a pop is set against.
constexpr double kLeastTopStep = 0.0025;
// Times the head's largest move elsewhere. Less is how the loop is drawn.
constexpr double kLeastPopLead = 1.5;
// Past these a loop is worth a look, though many such loops are good.
constexpr double kJoltWarning = 0.43;
constexpr double kHeadStepWarning = 0.75;  // Per cent of the height.

// How far a measure moves at each step, the wrap last.
std::vector<double> MovesOf(const Footage& cells, double Body::* measure) {
  std::vector<double> moves(cells.count());
  for (int i = 0; i < cells.count(); ++i) {
    moves[i] = std::abs(cells.bodies[(i + 1) % cells.count()].*measure -
                        cells.bodies[i].*measure);
  }
  return moves;
}

void GateSeam(std::span<const double> steps, const CutOptions& options,
              Json& report) {
  const double wrap = steps.back();
  const double ratio = wrap / MeanStep(steps.first(steps.size() - 1));
  report["seam_measurement"] = "cells";
  report["resampled_seam_ratio"] = Rounded(ratio, 3);
  const bool unseen = !options.traits.is_gait() && wrap <= kUnseenDistance;
  if (ratio <= options.seam_max || unseen) return;
  throw Error(fmt::format(
      "the loop's seam ratio is {:.2f}, over --seam-max {}; film a steadier "
      "motion, {}cut elsewhere with --cycle fixed, or raise --seam-max",
      ratio, options.seam_max,
      options.anchor == Anchor::kMotionAuto
          ? ""
          : "hold a drifting figure with --anchor motion-auto, "));
}

void GateSteps(const Footage& cells, std::span<const double> steps,
               double scale, const CutOptions& options, Json& report) {
  const double ratio = LargestStepRatio(steps);
  const int cell =
      static_cast<int>(std::ranges::max_element(steps) - steps.begin());
  const Premultiplied& before = cells.frames[cell];
  const double jitter = Distance(
      before,
      Place(before, {.shift = {kJitter * scale, 0}}, before.pixels.size()));
  const bool passes = ratio <= kMostGaitStep || steps[cell] <= jitter ||
                      options.seam_max > kMostGaitStep;
  report["step_gate"] = {{"ratio", Rounded(ratio, 2)},
                         {"cell", cell},
                         {"max", kMostGaitStep},
                         {"passed", passes}};
  if (passes) return;
  throw Error(fmt::format(
      "the step after cell {} is {:.1f} times the others, over {}; film it "
      "again, or accept the jump with --seam-max 3",
      cell, ratio, kMostGaitStep));
}

void GatePop(const Footage& cells, const CutOptions& options, Json& report) {
  const std::vector<double> moves = MovesOf(cells, &Body::top);
  const double pop =
      moves.back() /
      std::max(Median(moves), kLeastTopStep * UsualHeight(cells.bodies));

  const bool only_at_wrap =
      moves.back() >
      kLeastPopLead * Quantile(std::span(moves).first(moves.size() - 1), 1);
  const bool pops = only_at_wrap && pop > options.seam_pop_max.value_or(
                                              *CutOptions().seam_pop_max);
  report["jolt"]["seam_pop"] = {{"pop", Rounded(pop, 2)}};
  report["seam_pop_gate"] = !options.seam_pop_max ? "off"
                            : pops                ? "failed"
                                                  : "passed";
  if (!pops) return;
  const std::string cause = fmt::format(
      "the top of the figure jumps at the wrap by {:.0f} times its usual step",
      pop);
  if (options.seam_pop_max) {
    throw Error(cause +
                "; cut elsewhere, or accept it with --seam-pop-max off");
  }
  report["warnings"].push_back(cause);
}

void GateJolt(const Footage& cells, std::span<const double> steps,
              const CutOptions& options, Json& report) {
  const double index = JoltIndex(steps);
  const double head_step = 100 * Quantile(MovesOf(cells, &Body::head_x), 1) /
                           UsualHeight(cells.bodies);
  report["jolt"].update(
      {{"index", Rounded(index, 3)},
       {"head_step_pct", Rounded(head_step, 2)},
       {"review", index > kJoltWarning || head_step > kHeadStepWarning}});
  if (options.jolt_max && index > *options.jolt_max) {
    throw Error(fmt::format(
        "the jolt index is {:.2f}, over --jolt-max {}; film a smoother take",
        index, *options.jolt_max));
  }
  if (options.head_step_max && head_step > *options.head_step_max) {
    throw Error(
        fmt::format("the head steps sideways by {:.2f}% of the height, over "
                    "--head-step-max {}; film a smoother take",
                    head_step, *options.head_step_max));
  }
}

void WarnOfPartPop(const Footage& cells, Json& report) {
  const std::optional<PartPop> pop =
      FindPartPop(cells.frames, UsualHeight(cells.bodies));
  report["part_pop"] = {{"found", pop.has_value()}};
  if (!pop) return;
  report["part_pop"].update(
      {{"box", SidesOf(pop->box)}, {"ratio", Rounded(pop->ratio, 1)}});
  const cv::Point middle = (pop->box.tl() + pop->box.br()) / 2;
  report["warnings"].push_back(fmt::format(
      "the part at {},{} of the cell jumps at the wrap by {:.0f} times its "
      "largest step; watch it play, and cut elsewhere if that shows",
      middle.x, middle.y, pop->ratio));
}

}  // namespace

void RequireSmoothLoop(const Footage& cells, double scale,
                       const CutOptions& options, Json& report) {
  std::vector<double> steps = Steps(cells.frames);
  steps.push_back(Distance(cells.frames.back(), cells.frames.front()));
  GateSeam(steps, options, report);
  GateJolt(cells, steps, options, report);
  WarnOfPartPop(cells, report);
  if (!options.traits.is_gait()) return;
  GateSteps(cells, steps, scale, options, report);
  GatePop(cells, options, report);
}

}  // namespace gambol
