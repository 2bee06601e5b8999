#include "cli/commands.h"
#include "cli/flags/choice_flag.h"
#include "cli/flags/repair_flags.h"
#include "core/limits.h"
#include "core/text.h"
#include "job/directions/align_cycles.h"
#include "job/directions/set_sheet.h"
#include "matte/options.h"
#include "motion/seam.h"

namespace gambol {
namespace {

constexpr auto kViewHelp =
    "For each loop in turn: front, back, or side, front_diagonal or "
    "back_diagonal with @left or @right";

struct AlignValues {
  AlignOptions options;

  std::string length = "median";
};

std::optional<int> ReadLength(const std::string& text) {
  if (cv::toLowerCase(text) == "median") return std::nullopt;
  const std::vector<double> numbers = ReadNumbers(text);
  if (numbers.size() != 1 || numbers[0] < kMinLoopFrames ||
      numbers[0] > kMaxClipFrames || numbers[0] != std::floor(numbers[0])) {
    throw UsageError("--length takes median, or a whole number from 6 to 3600");
  }
  return cvRound(numbers[0]);
}

Outcome Align(const AlignValues& values, const Progress& progress) {
  AlignOptions options = values.options;

  options.length = ReadLength(values.length);

  const Json report = AlignCycles(options, progress);
  return {.report = report, .warnings = report["warnings"]};
}

}  // namespace

Command VideoCycleAlignCommand() {
  const auto values = std::make_shared<AlignValues>();
  AlignOptions& options = values->options;
  const std::vector<Flag> flags = {
      {"--loop-dir", &options.loop_dirs,
       "A loop folder; repeat it for each direction", true},
      {"--view", &options.views, kViewHelp},
      {"--length", &values->length,
       "Frames in the cycle, at the loops' own rate"},
      {.name = "--start-foot",
       .value = &options.start_foot,
       .help = "The figure's own foot that lands in every first frame",
       .choices = {"right", "left"}},
      {"--foot", &options.feet,
       "LOOP=left or right: the foot that lands first in it without this flag"},
      {"--cycles", &options.cycles, "LOOP=1, 2 or 3: the cycles that it holds"},
      ChoiceFlag("--multi-cycle", &options.refuse_split_count,
                 "What to do if a loop may hold more than one cycle",
                 {{"fail", true}, {"warn", false}}),
      ChoiceFlag("--same-foot", &options.refuse_same_foot,
                 "What to do if a loop steps twice with one foot",
                 WarnOrRefuse()),
      ChoiceFlag("--between", &options.between,
                 "Made frames if they are sound, made frames always (flow or "
                 "rife), or the nearer frame",
                 NamedBetweens()),
      {"--between-cache", &options.between_cache,
       "A folder that keeps made frames for the next run"},
      {"--state", &options.state,
       "walk or run, if the loops' state does not say"},
      {"--report", &options.report, "Where the report goes"},
      FillHeldFlag(&options.fill_held),
      OutFpsFlag(&options.out_fps),
      JudgeScaleFlag(&options.judge_scale)};
  return {.name = "video-cycle-align",
          .purpose = "Give a walk's directions one length and one first foot",
          .examples = {"gambol video-cycle-align --loop-dir front --view front "
                       "--loop-dir side --view side@right"},
          .flags = flags,
          .run = [values](const Progress& progress) {
            return Align(*values, progress);
          }};
}

Command VideoSetSheetCommand() {
  const auto options = std::make_shared<SetSheetOptions>();

  return {
      .name = "video-set-sheet",
      .purpose = "Lay one move's directions on a sheet, in compass order",
      .examples = {"gambol video-set-sheet --loop-dir front --view front "
                   "--loop-dir side --view side@right --out-dir sheet"},
      .flags = {{"--loop-dir", &options->loop_dirs,
                 "A loop folder; repeat it for each direction", true},
                {"--view", &options->views, kViewHelp, true},
                {"--out-dir", &options->out_dir, "Where the sheet goes", true},
                {"--center", &options->center,
                 "A still on transparency, for the middle of a board"},
                {"--name", &options->name, "What the files are called"}},
      .run = [options](const Progress& /*progress*/) {
        const Json record = WriteSetSheet(*options);
        return Outcome{.report = record, .warnings = record["warnings"]};
      }};
}

}  // namespace gambol
