#include "cli/flags/cut_flags.h"

#include <fmt/format.h>

#include "cli/flags/choice_flag.h"
#include "cli/flags/flag_lists.h"
#include "core/limits.h"
#include "core/text.h"
#include "motion/direction.h"
#include "motion/seam.h"

namespace gambol {
namespace {

cv::Rect2d ReadRegion(const std::string& text) {
  const std::vector<double> sides = ReadNumbers(text);
  const auto in_clip = [](double side) {
    return side >= 0 && side <= kMaxClipSide;
  };
  RequireUsage(
      sides.size() == 4 && std::ranges::all_of(sides, in_clip) &&
          sides[0] < sides[2] && sides[1] < sides[3],
      fmt::format("--anchor-region {} is no box; give left,top,right,bottom",
                  text));
  return {cv::Point2d(sides[0], sides[1]), cv::Point2d(sides[2], sides[3])};
}

std::optional<double> ReadPopLimit(const std::string& text) {
  if (text == "off") return std::nullopt;
  const std::vector<double> limit = ReadNumbers(text);
  RequireUsage(limit.size() == 1 && limit[0] > 0,
               "--seam-pop-max takes a number above 0, or off");
  return limit[0];
}

void CheckTogether(const FilmOptions& film) {
  const CutOptions& cut = film.cut;
  const bool fixed = film.cycle == Cycle::kFixed;
  const bool once = film.cycle == Cycle::kOnce;
  RequireUsage(cut.start.has_value() == cut.length.has_value(),
               "--start and --length go together");
  RequireUsage(!fixed || cut.start, "--cycle fixed needs --start and --length");
  RequireUsage(!cut.start || fixed || once,
               "--start and --length need --cycle fixed or once");
  RequireUsage(
      cut.min_length.value_or(0) <= cut.max_length.value_or(kMaxClipFrames),
      "--min-len is over --max-len");
  RequireUsage(cut.anchor == Anchor::kNone || !PlaysThrough(film.cycle),
               "a cut played once has no wrap to anchor; use --anchor none");
  RequireUsage((cut.anchor == Anchor::kMotion) != cut.anchor_regions.empty(),
               "--anchor motion and --anchor-region go together");
  const bool gait = TraitsOf(film.state).is_gait();
  RequireUsage(gait || !cut.steps, "--steps needs --state walk or run");
  RequireUsage(gait || !cut.seam_pop_max ||
                   cut.seam_pop_max == CutOptions().seam_pop_max,
               "--seam-pop-max needs --state walk or run");
  const bool searched = film.cycle.value_or(Cycle::kAuto) == Cycle::kAuto ||
                        film.cycle == Cycle::kPeriodic;
  RequireUsage(
      (gait && searched) || !cut.refuse_turn,
      "--body-turn refuse needs --state walk or run, and --cycle auto or "
      "periodic");
}

}  // namespace

std::vector<Flag> CutFlags::Flags() {
  const std::pair<double, double> frames = {kMinLoopFrames, kMaxClipFrames};
  const std::pair<double, double> limit = {0.001, 1e6};
  CutOptions& cut = film.cut;
  const std::vector<Flag> flags = {
      ChoiceFlag("--cycle", &film.cycle, "How the cut is chosen", kCycleNames),
      {.name = "--start",
       .value = &cut.start,
       .help = "The cut's first frame, from 0",
       .range = {{0, kMaxClipFrames}}},
      {.name = "--length",
       .value = &cut.length,
       .help = "Frames in the cut",
       .range = frames},
      {.name = "--min-len",
       .value = &cut.min_length,
       .help = "The fewest frames to cut",
       .range = {{2, kMaxClipFrames}}},
      {.name = "--max-len",
       .value = &cut.max_length,
       .help = "The most frames to cut",
       .range = frames},
      {.name = "--steps",
       .value = &cut.steps,
       .help = "Steps in the repeat found; 1 cuts it twice as long",
       .range = {{1, 2}}},
      {.name = "--view",
       .value = &film.view,
       .help = "How the figure is seen; read from its feet if left out",
       .choices = ChoicesOf(kFilmViewNames)},
      ChoiceFlag(
          "--anchor", &anchor,
          "What to hold in place against drift; none unless it walks or runs",
          kAnchorNames),
      {"--anchor-region", &anchor_regions,
       "left,top,right,bottom of the head, then of the torso, in the cut's "
       "first frame"},
      ChoiceFlag("--size-hold", &cut.hold_size,
                 "Undo a walking figure's slow growth or shrinking",
                 AutoOrOff()),
      ChoiceFlag("--wrap-blend", &cut.wrap_blend,
                 "Take back a redrawing at the wrap", AutoOrOff()),
      ChoiceFlag("--body-turn", &cut.refuse_turn,
                 "What to do if every cycle holds a turn of the body",
                 WarnOrRefuse()),
      {.name = "--seam-max",
       .value = &cut.seam_max,
       .help = "The largest wrap, in average steps",
       .range = limit},
      {"--seam-pop-max", &seam_pop_max,
       "The largest jump of the head at the wrap, in its usual steps; or off"},
      {.name = "--jolt-max",
       .value = &cut.jolt_max,
       .help = "Refuse a loop whose steps are more uneven than this",
       .range = limit},
      {.name = "--head-step-max",
       .value = &cut.head_step_max,
       .help = "Refuse a sideways step of the head over this per cent of the "
               "height",
       .range = limit},
      {.name = "--strip-height",
       .value = &strip_height,
       .help = "The most pixels that a cell is tall (520; in animate, as many "
               "as --body-height needs)",
       .range = {{16, kMaxClipSide}}},
      {.name = "--gif-fps",
       .value = &film.preview_fps,
       .help = "The most frames a second in the GIF and WebP",
       .range = {{1, kMaxGifFps}}},
      {.name = "--n-out",
       .value = &film.preview_frames,
       .help = "Frames in the GIF and WebP, in place of --gif-fps",
       .range = {{2, kMaxCells}}},
  };
  return Joined({flags, repairing.Flags()});
}

FilmOptions CutFlags::Options(Anchor gait_anchor) const {
  FilmOptions options = film;
  CutOptions& cut = options.cut;

  if (TraitsOf(film.state).is_gait() && !PlaysThrough(film.cycle)) {
    cut.anchor = gait_anchor;
  }
  if (strip_height) options.fit.max_height = *strip_height;
  if (anchor) cut.anchor = *anchor;
  for (const std::string& region : anchor_regions) {
    cut.anchor_regions.push_back(ReadRegion(region));
  }

  cut.seam_pop_max = ReadPopLimit(seam_pop_max);
  options.repairs = repairing.repairs;
  options.root = repairing.Root();
  CheckTogether(options);
  return options;
}

}  // namespace gambol
