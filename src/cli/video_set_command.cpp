#include <fmt/format.h>

#include <algorithm>

#include "cli/choices.h"
#include "cli/commands.h"
#include "cli/filming_flags.h"
#include "cli/key_flags.h"
#include "cli/repair_flags.h"
#include "core/limits.h"
#include "job/filming/video_set.h"
#include "provider/services.h"

namespace gambol {
namespace {

struct Values {
  VideoSetOptions options;
  PortrayalFlags portrayal;
  std::string facing_fix = "none";
  std::string shape;
  std::string fit = "state";
  std::string walk_start;
  std::string anchor;
  std::string decontam = "auto";
  RepairFlags repairing;
  std::string align_cycles = "auto";
  std::string align_between = "auto";
  std::vector<std::string> align_feet;
};

VideoSetOptions OptionsOf(const Values& values) {
  VideoSetOptions options = values.options;
  options.request.who = values.portrayal.Read();
  options.request.mirror = values.facing_fix == "mirror";
  if (!values.walk_start.empty()) {
    options.redraw = values.walk_start == "redraw";
  }
  CrewSettings& crew = options.crew;
  crew.phrases = values.portrayal.phrases;
  crew.tight = values.fit == "tight";
  crew.decontam = Named<Decontam>(values.decontam, kDecontamNames);
  if (!values.shape.empty()) {
    crew.shape = Named<CanvasShape>(values.shape, kCanvasShapeNames);
  }
  if (!values.anchor.empty()) {
    crew.anchor = Named<Anchor>(values.anchor, kAnchorNames);
  }
  const RepairFlags& repairing = values.repairing;
  const BetweenFlags& betweens = repairing.betweens;
  crew.film.repairs = repairing.Repairs();
  crew.film.root = repairing.Root();
  crew.cut_settings = {values.anchor,
                       values.decontam,
                       crew.spill,
                       values.align_cycles,
                       betweens.fill_held,
                       betweens.out_fps.value_or(0),
                       betweens.judge_scale,
                       repairing.air_retime,
                       repairing.meters_per_px.value_or(0)};
  options.align = AlignOptions{.feet = values.align_feet,
                               .between = BetweensNamed(values.align_between),
                               .fill_held = betweens.fills_held(),
                               .out_fps = betweens.out_fps,
                               .judge_scale = betweens.judge_scale};
  if (values.align_cycles == "off") options.align.reset();
  return options;
}

Outcome Run(const Values& values, const Progress& progress) {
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

std::vector<Flag> ContentFlags(Values& values) {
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
      {.name = "--facing-fix",
       .value = &values.facing_fix,
       .help = "What to do with a still that faces the other way",
       .choices = {"none", "mirror"}},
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

std::vector<Flag> StageFlags(Values& values) {
  CrewSettings& crew = values.options.crew;
  return {{.name = "--concurrency",
           .value = &values.options.concurrency,
           .help = "Items in hand at once",
           .range = {{1, 64}}},
          {.name = "--start-gap",
           .value = &crew.start_gap,
           .help = "Seconds between paid requests",
           .range = {{0, 3600}}},
          {.name = "--walk-start",
           .value = &values.walk_start,
           .help = "Whether a front or back walk's still is redrawn in "
                   "mid-step; it is for a paid provider",
           .choices = {"redraw", "as-given"}},
          {.name = "--still-provider",
           .value = &crew.still_provider,
           .help = "Who redraws it; xai if that films it",
           .choices = ChoicesOf(kImageServiceNames)},
          {.name = "--key",
           .value = &crew.key,
           .help = "The canvas's colour; auto is one that the figure lacks",
           .choices = ChoicesOf(kCanvasKeyNames)},
          {.name = "--shape",
           .value = &values.shape,
           .help = "Of every canvas, in place of each state's",
           .choices = ChoicesOf(kCanvasShapeNames)},
          {.name = "--fit",
           .value = &values.fit,
           .help = "tight leaves no room, and lets the figure touch the edge",
           .choices = {"state", "tight"}},
          {.name = "--spill",
           .value = &crew.spill,
           .help = "Which patches of key colour on the figure to correct",
           .choices = {"auto", "small", "full"}},
          DecontamFlag(&values.decontam),
          {.name = "--anchor",
           .value = &values.anchor,
           .help = "What to hold against drift; motion-auto for a walk or run",
           .choices = {"none", "feet", "body", "motion-auto"}}};
}

std::vector<Flag> AlignFlags(Values& values) {
  std::vector<Flag> flags = {
      {.name = "--align-cycles",
       .value = &values.align_cycles,
       .help = "Give the views of a walk or run one length and one first foot",
       .choices = {"auto", "off"}},
      {.name = "--align-between",
       .value = &values.align_between,
       .help = "How frames between the filmed ones are then made",
       .choices = {"auto", "flow", "rife", "nearest"}},
      {"--align-foot", &values.align_feet,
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
  const auto values = std::make_shared<Values>();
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
