#include "job/filming/video_prompt.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/names.h"
#include "core/text.h"
#include "matte/options.h"

namespace gambol {
namespace {

Json CommandsFor(const ShotPlan& shot, const VideoPromptOptions& options) {
  const bool effect = shot.play == PlayMode::kLifetime;
  const std::string state = ShellWord(shot.state);
  std::string view = "--view " + shot.direction.view_name();
  if (!shot.direction.end_on()) view += " --facing " + shot.direction.facing();

  std::string canvas = fmt::format(
      "gambol video-canvas --still {} --state {} {} --out canvas.png --report "
      "canvas.report.json",
      shot.starts_mid_step() ? "walk-start.png" : "<still>",
      effect ? "effect" : state, view);
  if (!effect) canvas += " --key " + options.who.key;
  if (shot.last_frame == LastFrame::kGiven) {
    canvas += " --end-frame " + ShellWord(options.end_frame.string());
  }
  std::string clip = fmt::format(
      "gambol video --provider <provider> --image canvas.png --prompt-file "
      "<prompt> --state {} --duration {} --out clip.mp4",
      state, shot.seconds);
  if (shot.last_frame != LastFrame::kNone) {
    clip += shot.last_frame == LastFrame::kFirst
                ? " --last-frame canvas.png"
                : " --last-frame canvas.end.png";
  }
  return {
      {"canvas", canvas},
      {"clip", clip},
      {"frames",
       fmt::format("gambol video-frames --clip clip.mp4 --out-dir frames {}",
                   effect ? "--alpha-mode brightness"
                          : "--spill auto --reference canvas.png")},
      {"loop",
       fmt::format("gambol video-loop --frames-dir frames/keyed --out-dir "
                   "loop --fps <fps> --state {} --cycle {}{} {} --name {}",
                   state, NameOf(shot.cycle, kCycleNames),
                   shot.is_gait() ? " --anchor motion-auto" : "", view,
                   ShellWord(shot.direction.view_name() + "-" + shot.state))}};
}

}  // namespace

std::vector<PromptedBody> BodiesOf(const Character& character) {
  const auto legs = std::ranges::count(character.reading.rig.parts,
                                       LimbKind::kLeg, &Part::kind);
  if (legs == 0) return {{.plan = "legless"}};
  return {{.plan = legs > 2 ? "quadruped" : "biped"}};
}

Json VideoPrompt(const VideoPromptOptions& options) {
  RequirePlainName(options.shot.state, "--state");
  const Phrasebook book(options.phrases);
  const ShotPlan shot = PlanShot(options.shot);
  const Prompt prompt =
      ClipPrompt(book, options.who, shot, options.motion, options.model);
  std::vector<std::string> warnings = StillNeeds(book, options.who, shot);
  Json report = {{"kind", "video-prompt"},
                 {"direction", shot.direction.view_name()},
                 {"state", shot.state},
                 {"facing", shot.direction.facing()},
                 {"play", NameOf(shot.play, kPlayModeNames)},
                 {"model", options.model},
                 {"prompt", prompt.text},
                 {"duration", shot.seconds},
                 {"last_frame", shot.last_frame != LastFrame::kNone},
                 {"cycle", NameOf(shot.cycle, kCycleNames)},
                 {"commands", CommandsFor(shot, options)}};
  if (!warnings.empty()) report["still_needs"] = warnings;
  if (shot.starts_mid_step()) {
    report["start_still"] = {
        {"prompt",
         StillPrompt(book, options.who, shot.direction, "mid-step", "").text},
        {"command",
         fmt::format("gambol gen --provider <provider> --ref <still> "
                     "--direction {} --pose mid-step --key {} --out "
                     "walk-start.png",
                     shot.direction.view_name(), options.who.key)}};
  }
  if (shot.pin_waived) {
    warnings.emplace_back(
        "with no last frame the loop is searched for, and may not close");
  }
  report["warnings"] = warnings;
  report["phrases"] = prompt.phrases;
  return report;
}

}  // namespace gambol
