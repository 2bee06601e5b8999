#include "film/shot_plan.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/names.h"
#include "matte/options.h"

namespace gambol {
namespace {

// Longer clips give no better loop, and cost more.
constexpr int kClipSeconds = 3;
constexpr int kAttackSeconds = 2;

constexpr auto kCyclicMoves = std::to_array<std::string_view>(
    {"idle", "walk", "run", "talk", "blink", "breathe"});

// The one way in which a move can play, if it has only one.
std::optional<PlayMode> NatureOf(const std::string& move) {
  const StateTraits traits = TraitsOf(move);
  if (traits.suits == Cycle::kLifetime) return PlayMode::kLifetime;
  if (traits.terminal) return PlayMode::kOnceHold;
  if (std::ranges::count(kCyclicMoves, move) > 0) return PlayMode::kLoop;
  return std::nullopt;
}

void ChooseEnding(const ShotRequest& request, ShotPlan& plan) {
  switch (plan.play) {
    case PlayMode::kLifetime:
      plan.last_frame = LastFrame::kBlack;
      plan.cycle = Cycle::kLifetime;
      break;
    case PlayMode::kOnceHold:
      if (request.has_end_frame) plan.last_frame = LastFrame::kGiven;
      plan.cycle = Cycle::kOnce;
      break;
    case PlayMode::kOnceReturn:
      plan.last_frame = LastFrame::kFirst;
      plan.cycle = Cycle::kOnceReturn;
      break;
    case PlayMode::kLoop:
      const bool whole = TraitsOf(plan.state).suits == Cycle::kPinned;
      // Unpinned, a diagonal gait slips into profile.
      if (whole || (plan.is_gait() && plan.direction.diagonal())) {
        plan.last_frame = LastFrame::kFirst;
      }
      if (request.play) plan.cycle = Cycle::kPeriodic;
      if (whole) plan.cycle = Cycle::kPinned;
  }
}

void WaivePin(Pinning pinning, ShotPlan& plan) {
  if (plan.last_frame != LastFrame::kFirst) {
    throw Error(fmt::format(
        "{} must end on a given frame; film it where one can be set",
        plan.state));
  }
  if (pinning == Pinning::kImpossible) {
    throw Error(fmt::format(
        "{} {} is filmed to end on its first frame; film it where a last frame "
        "can be set, or pass --unpinned",
        plan.direction.view_name(), plan.state));
  }
  plan.last_frame = LastFrame::kNone;
  plan.pin_waived = true;
  if (plan.cycle == Cycle::kPinned) plan.cycle = Cycle::kAuto;
  if (plan.cycle == Cycle::kOnceReturn) plan.cycle = Cycle::kOneShot;
}

}  // namespace

ShotPlan PlanShot(const ShotRequest& request) {
  ShotPlan plan{.state = request.state,
                .move = MoveNamedBy(request.state),
                .direction = request.direction};
  const std::optional<PlayMode> nature = NatureOf(plan.move);
  const PlayMode usual = nature.value_or(PlayMode::kLoop);
  plan.play = request.play.value_or(usual);
  if (nature && plan.play != nature) {
    throw Error(fmt::format(
        "{} plays only as {}; film another motion under a name of its own",
        plan.state, NameOf(*nature, kPlayModeNames)));
  }
  if (request.has_end_frame && plan.play != PlayMode::kOnceHold) {
    throw Error(fmt::format(
        "{} does not end in a pose of its own; drop --end-frame, or play it as "
        "once-hold",
        plan.state));
  }
  const bool attack = plan.move == "attack";
  plan.preset =
      plan.play == usual || (attack && plan.play == PlayMode::kOnceReturn);
  plan.seconds =
      request.seconds.value_or(attack ? kAttackSeconds : kClipSeconds);
  ChooseEnding(request, plan);
  if (plan.last_frame != LastFrame::kNone &&
      request.pinning != Pinning::kPossible) {
    WaivePin(request.pinning, plan);
  }
  return plan;
}

}  // namespace gambol
