#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.h"
#include "cli/flags/choice_flag.h"
#include "cli/flags/filming_flags.h"
#include "cli/flags/key_flags.h"
#include "cli/flags/repair_flags.h"
#include "core/limits.h"
#include "core/names.h"
#include "job/filming/video_set.h"
#include "provider/services.h"

namespace gambol {
namespace {

struct SetValues {
  VideoSetOptions options;
  PortrayalFlags portrayal;
  RepairFlags repairing;
  bool aligns = true;
  AlignOptions align;
};

VideoSetOptions OptionsOf(const SetValues& values) {
  VideoSetOptions options = values.options;
  options.request.who = values.portrayal.Read();

  CrewSettings& crew = options.crew;
  crew.phrases = values.portrayal.phrases;
  const RepairFlags& repairing = values.repairing;
  const RepairOptions& repairs = crew.film.repairs = repairing.repairs;
  crew.film.root = repairing.Root();
  crew.cut_settings = {crew.anchor ? NameOf(*crew.anchor, kAnchorNames) : "",
                       NameOf(crew.decontam, kDecontamNames),
                       crew.spill ? NameOf(*crew.spill, kSpillNames) : "auto",
                       values.aligns ? "auto" : "off",
                       repairs.fill_held ? "auto" : "off",
                       repairs.out_fps.value_or(0),
                       repairs.judge_scale,
                       repairing.air_retime,
                       repairing.meters_per_px.value_or(0)};

  AlignOptions align = values.align;
  align.fill_held = repairs.fill_held;
  align.out_fps = repairs.out_fps;
  align.judge_scale = repairs.judge_scale;
  options.align = values.aligns ? std::optional(align) : std::nullopt;
  return options;
}

Outcome Run(const SetValues& values, const Progress& progress) {
  const Json report = VideoSet(OptionsOf(values), progress);
  Outcome outcome{.report = report, .warnings = report["warnings"]};
  for (const Json& item :
       report.contains("items") ? report["items"] : report["refused"]) {
    if (item["error"].is_null()) continue;
    outcome.failures.push_back(fmt::format("{}: {}",
                                           item["item"].get<std::string>(),
                                           item["error"].get<std::string>()));
  }
  const Json states = report.value("cycle_align", Json());
  for (const Json& state : states) {
    if (state.contains("error")) outcome.failures.push_back(state["error"]);
  }
  return outcome;
}

std::vector<Flag> ContentFlags(SetValues& values) {
  SetRequest& request = values.options.request;
  return {
      {"--base", &request.bases,
       "VIEW=PICTURE, for side, front, back, front_diagonal or back_diagonal; "
       "side@left=PICTURE says which way it faces",
       true},
      {"--out-dir", &request.out_dir, "Where the set goes", true},
      {"--states", &request.states, "The moves, with commas between"},
      {"--facing", &request.facing,
       "right, left or right,left; as the stills are drawn if left out"},
      ChoiceFlag("--facing-fix", &request.mirror,
                 "What to do with a still that faces the other way",
                 {{"none", false}, {"mirror", true}}),
      {"--play", &request.plays,
       "STATE=MODE or ITEM=MODE: loop, once-return, once-hold or lifetime"},
      {"--motion", &request.motions, "STATE=WORDS or ITEM=WORDS for the move"},
      {"--end-frame", &request.end_frames,
       "ITEM=PICTURE: the pose that a once-hold ends in"},
      {.name = "--body-height",
       .value = &request.body_height,
       .help = "Pixels that the standing figure is tall in every loop",
       .range = {{8, kMaxClipSide}}},
      values.portrayal.CharacterFlag()};
}

std::vector<Flag> StageFlags(SetValues& values) {
  CrewSettings& crew = values.options.crew;
  return {
      {.name = "--concurrency",
       .value = &values.options.concurrency,
       .help = "Items in hand at once",
       .range = {{1, 64}}},
      {.name = "--start-gap",
       .value = &crew.start_gap,
       .help = "Seconds between paid requests",
       .range = {{0, 3600}}},
      ChoiceFlag("--walk-start", &values.options.redraw,
                 "Whether a front or back walk's still is redrawn in "
                 "mid-step; it is for a paid provider",
                 {{"redraw", true}, {"as-given", false}}),
      {.name = "--still-provider",
       .value = &crew.still_provider,
       .help = "Who redraws it; xai if that films it",
       .choices = ImageServiceNames()},
      {.name = "--key",
       .value = &crew.key,
       .help = "The canvas's colour; auto is one that the figure lacks",
       .choices = ChoicesOf(kCanvasKeyNames)},
      ChoiceFlag("--shape", &crew.shape,
                 "Of every canvas, in place of each state's",
                 kCanvasShapeNames),
      ChoiceFlag("--fit", &crew.tight,
                 "tight leaves no room, and lets the figure touch the edge",
                 {{"state", false}, {"tight", true}}),
      ChoiceFlag("--spill", &crew.spill,
                 "Which patches of key colour on the figure to correct",
                 {{"auto", std::nullopt},
                  {"small", Spill::kSmall},
                  {"full", Spill::kFull}}),
      DecontamFlag(&crew.decontam),
      ChoiceFlag("--anchor", &crew.anchor,
                 "What to hold against drift; motion-auto for a walk or run",
                 {{"none", Anchor::kNone},
                  {"feet", Anchor::kFeet},
                  {"body", Anchor::kBody},
                  {"motion-auto", Anchor::kMotionAuto}})};
}

std::vector<Flag> AlignFlags(SetValues& values) {
  std::vector<Flag> flags = {
      ChoiceFlag(
          "--align-cycles", &values.aligns,
          "Give the views of a walk or run one length and one first foot",
          AutoOrOff()),
      ChoiceFlag("--align-between", &values.align.between,
                 "How frames between the filmed ones are then made",
                 NamedBetweens()),
      {"--align-foot", &values.align.feet,
       "ITEM=left or right: which foot lands in its first frame"}};
  constexpr std::array kShared = {"--fill-held", "--out-fps", "--judge-scale",
                                  "--air-retime", "--meters-per-px"};
  for (const Flag& flag : values.repairing.Flags()) {
    if (std::ranges::count(kShared, flag.name) > 0) flags.push_back(flag);
  }
  return flags;
}

}  // namespace

Command VideoSetCommand() {
  const auto values = std::make_shared<SetValues>();
  return {.name = "video-set",
          .purpose = "Film and cut every move of a character, in every view",
          .examples = {"gambol video-set --base side=hero.png --out-dir set",
                       "gambol video-set --base side=hero.png --states "
                       "idle,attack --provider xai --dry-run --out-dir set"},
          .flags = Joined({ContentFlags(*values), values->portrayal.Flags(),
                           VideoProviderFlags(values->options.crew.provider),
                           StageFlags(*values), AlignFlags(*values)}),
          .run = [values](const Progress& progress) {
            return Run(*values, progress);
          }};
}

}  // namespace gambol
