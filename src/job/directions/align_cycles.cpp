#include "job/directions/align_cycles.h"

#include <fmt/format.h>

#include <deque>
#include <set>

#include "core/error.h"
#include "core/handover.h"
#include "core/parallel.h"
#include "core/read_json.h"
#include "core/workroom.h"
#include "film/states.h"
#include "job/directions/loop_set.h"
#include "media/sha256.h"
#include "motion/align.h"
#include "report/index_page.h"
#include "report/own_report.h"
#include "sprite/loop_files.h"
#include "sprite/loop_folder.h"
#include "sprite/sidecar.h"
#include "sprite/stored_loop.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kReportKind = "video-cycle-align-report";

// Sidecar keys that are true of the cut's cells and of no others.
constexpr std::array kKeysOfTheCut = {
    "cell_record", "durations_ms", "events", "hitboxes", "holds",
    "held_fill",   "out_fps",      "sway",   "breath"};

bool Names(const std::string& name, const SetMember& member) {
  std::error_code missing;
  return fs::equivalent(name, member.loop.folder, missing) ||
         name == member.loop.name;
}

// The value that `assignments`, each LOOP=VALUE, give each member, or "".
std::vector<std::string> ByLoop(const std::vector<std::string>& assignments,
                                std::string_view flag,
                                const std::vector<std::string>& choices,
                                const std::vector<SetMember>& members) {
  std::vector<std::string> values(members.size());
  for (const std::string& text : assignments) {
    const std::size_t equals = text.rfind('=');
    const std::string value = cv::toLowerCase(text.substr(equals + 1));
    const auto names = std::bind_front(Names, text.substr(0, equals));
    if (equals == std::string::npos ||
        std::ranges::count(choices, value) == 0 ||
        std::ranges::count_if(members, names) != 1) {
      throw Error(fmt::format(
          "{} {} is not LOOP={}; name one of the --loop-dir folders", flag,
          text, fmt::join(choices, "|")));
    }
    values[std::ranges::find_if(members, names) - members.begin()] = value;
  }
  return values;
}

StateTraits GaitOf(const AlignOptions& options,
                   const std::vector<SetMember>& members) {
  const std::string& stored = members[0].loop.cycle.state;
  const std::string& state = options.state.empty() ? stored : options.state;
  const StateTraits traits = TraitsOf(state);
  if (!traits.is_gait()) {
    throw Error(
        fmt::format("\"{}\" is no walk or run, so it has no steps to align; if "
                    "it is one, pass --state walk or run",
                    state));
  }
  if (TraitsOf(stored).is_gait() && MoveNamedBy(stored) != MoveNamedBy(state)) {
    throw Error(
        fmt::format("the loops hold the state {}, not {}; leave out --state",
                    stored, state));
  }
  for (const SetMember& member : members) {
    if (member.loop.cycle.loop) continue;
    throw Error(
        fmt::format("{} plays once, so it has no cycle; cut it as a loop",
                    member.given.string()));
  }
  return traits;
}

SetLoop AsSetLoop(const SetMember& member, const StoredLoop& cut,
                  const StateTraits& traits) {
  SetLoop loop{.name = member.given.string(), .cycle = cut.cycle};
  if (member.direction) {
    loop.cycle.view = member.direction->view_name();
    if (!member.direction->end_on()) {
      loop.cycle.facing = member.direction->facing();
    }
  }
  loop.hints = {loop.cycle.view, loop.cycle.facing, traits.flies};
  return loop;
}

void KeepCut(const StoredLoop& loop, const Path& staged) {
  const Path source = staged / kCutFolder;
  fs::create_directories(source);
  for (int i = 0; i < loop.cycle.frame_count; ++i) {
    fs::copy_file(loop.folder / "cycle" / CycleFrameName(i),
                  source / CycleFrameName(i));
  }
  const Path sidecar = loop.File(kSidecarEnding);
  fs::copy_file(sidecar, source / sidecar.filename());
}

void Rewrite(const StoredLoop& loop, const StoredLoop& cut,
             const Animation& aligned, Json record, const Path& staged) {
  const bool first_time = !loop.sidecar.contains("cycle_align");
  if (first_time) KeepCut(loop, staged);
  record.erase("dir");
  const Json cell_record = cut.sidecar.value("cell_record", Json::object());
  record["origin"] =
      first_time ? Json{{"strip_sha256",
                         cell_record.contains("strip_sha256")
                             ? cell_record["strip_sha256"]
                             : Json(Sha256OfFile(loop.File(kStripEnding)))}}
                 : loop.sidecar["cycle_align"].value("origin", Json());

  // The scale stays, whichever frames are now the tallest.
  LoopOptions options{.name = loop.name, .fit = cut.fit};
  if (options.fit) options.fit->standing_height = cut.cycle.body_height;
  const Cells cells = WriteCycle(aligned, options.fit, staged);
  options.sidecar = cut.sidecar;
  const Json fresh = DescribeStrip(aligned, cells, options.fit);
  for (const auto& member : fresh.items()) {
    if (member.key() != "body_ref") options.sidecar.erase(member.key());
  }
  for (const char* key : kKeysOfTheCut) options.sidecar.erase(key);
  if (options.sidecar.contains("source_cut")) {
    options.sidecar["source_cut"].erase("samples");
  }
  if (fs::exists(loop.File(kReportEnding))) {
    options.report = ReadJsonObject(loop.File(kReportEnding));
  }
  options.preview_fps = options.report.value("gif_fps", options.preview_fps);
  options.report["cycle_align"] = options.sidecar["cycle_align"] = record;
  WriteBesideCycle(aligned, cells, staged, options);
}

bool IsOutdated(const Path& file) {
  return *file.begin() == "cycle" || *file.begin() == kSwayedFolder ||
         file == kUnswayedStrip;
}

// A page holds the lengths of the loops that it plays.
void RefreshPages(const std::vector<SetMember>& members) {
  std::set<Path> folders;
  for (const SetMember& member : members) {
    const Path folder = fs::canonical(member.loop.folder);
    folders.insert({folder, folder.parent_path()});
  }
  for (const Path& folder : folders) {
    if (!fs::exists(folder / "index.html")) continue;
    try {
      CheckIndexPage(folder);
    } catch (const Error&) {
      continue;  // Someone else's.
    }
    WriteIndexPage(folder);
  }
}

// Waits for any other alignment of these loops. Taking them in one order keeps
// two that share loops from waiting for each other.
std::deque<Workroom> Reserve(const std::vector<SetMember>& members) {
  std::set<Path> folders;
  for (const SetMember& member : members) {
    folders.insert(fs::canonical(member.loop.folder));
  }
  std::deque<Workroom> rooms;
  for (const Path& folder : folders) rooms.emplace_back(folder, "align");
  return rooms;
}

// Rewrites every loop of the set, and its report, or nothing.
Json Deliver(const std::vector<SetMember>& members,
             const std::vector<StoredLoop>& cuts, const AlignedSet& set,
             const Path& report_file) {
  Json report = {{"kind", kReportKind}, {"applied", true}};
  report.update(set.report);
  const int count = static_cast<int>(set.members.size());
  std::deque<Workroom> staged;
  for (int row = 0; row < count; ++row) {
    const auto& [given, loop, direction] = members[set.members[row]];
    staged.emplace_back(loop.folder);
    report["loops"][row]["name"] = loop.name;
    if (loop.sidecar.contains("sway") || loop.sidecar.contains("breath")) {
      report["loops"][row]["sway_cleared"] = true;
      report["warnings"].push_back(
          given.string() +
          " starts again from its cut; add its sway or breath again");
    }
  }
  ParallelFor(count, [&](int row) {
    const int i = set.members[row];
    Rewrite(members[i].loop, cuts[i], set.cycles[row],
            std::as_const(report)["loops"][row], staged[row].path());
  });
  Handover handover(members.front().loop.folder);
  for (int row = 0; row < count; ++row) {
    handover.AddFiles(members[set.members[row]].loop.folder, staged[row].path(),
                      IsOutdated);
  }
  if (!report_file.empty()) handover.AddFile(report_file, FormatJson(report));
  handover.Finish();
  return report;
}

}  // namespace

Json AlignCycles(const AlignOptions& options, const Progress& progress) {
  const std::deque<Workroom> turn =
      Reserve(ReadLoopSet(options.loop_dirs, options.views));
  // Read again, since whoever had the turn may have changed them.
  const std::vector<SetMember> members =
      ReadLoopSet(options.loop_dirs, options.views);
  const int count = static_cast<int>(members.size());
  const StateTraits traits = GaitOf(options, members);
  const auto feet = ByLoop(options.feet, "--foot", {"left", "right"}, members);
  const auto cycles =
      ByLoop(options.cycles, "--cycles", {"1", "2", "3"}, members);
  if (!options.report.empty()) {
    RequireRoomForReport(options.report, kReportKind);
  }

  std::vector<StoredLoop> cuts;
  std::vector<SetLoop> loops;
  for (int i = 0; i < count; ++i) {
    cuts.push_back(ReadCut(members[i].loop));
    loops.push_back(AsSetLoop(members[i], cuts[i], traits));
    loops[i].first_foot = feet[i];
    if (!cycles[i].empty()) loops[i].cycles = std::stoi(cycles[i]);
  }
  progress("aligning", 0);
  const AlignedSet set =
      AlignLoops(loops, {.length = options.length,
                         .out_fps = options.out_fps,
                         .start_foot = options.start_foot,
                         .floor_seconds = traits.floor,
                         .refuse_split_count = options.refuse_split_count,
                         .leave_out_split_count = options.leave_out_split_count,
                         .refuse_same_foot = options.refuse_same_foot,
                         .fill_held = options.fill_held,
                         .retime = {.betweens = options.between,
                                    .judge_scale = options.judge_scale,
                                    .cache = options.between_cache}});
  progress("writing", 0.8);
  Json report = Deliver(members, cuts, set, options.report);
  RefreshPages(members);
  return report;
}

}  // namespace gambol
