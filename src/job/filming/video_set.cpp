#include "job/filming/video_set.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <set>
#include <thread>

#include "core/names.h"
#include "core/read_json.h"
#include "film/assignment.h"
#include "job/filming/set_directions.h"
#include "report/index_page.h"
#include "report/own_report.h"
#include "report/set_table.h"

namespace gambol {
namespace {

constexpr std::string_view kSetReportKind = "video-set-report";
constexpr std::string_view kReportName = "set.report.json";

std::string StillProviderFor(const VideoSetOptions& options,
                             const SetPlan& plan) {
  const ProviderChoice& video = options.crew.provider;
  const std::string& named = options.crew.still_provider;
  if (video.is_puppet() && (options.redraw == true || !named.empty())) {
    throw Error(
        "a puppet sets off from the still as given; to redraw it, pass "
        "--provider xai or fal");
  }
  const bool wanted = std::ranges::any_of(plan.items, [](const FilmItem& item) {
    return item.shot.starts_mid_step();
  });
  if (!wanted || !options.redraw.value_or(!video.is_puppet())) return "";
  if (!named.empty()) return named;
  if (video.name == "xai") return video.name;
  throw Error(
      "a front or back walk is first redrawn in mid-step; name who draws it "
      "with --still-provider, or pass --walk-start as-given");
}

Json Bill(const FilmCrew& crew, const SetPlan& plan) {
  std::vector<Json> purchases;
  Json failed = Json::array();
  for (const FilmItem& item : plan.items) {
    try {
      std::ranges::copy(crew.Quote(item), std::back_inserter(purchases));
    } catch (const Error& error) {
      failed.push_back({{"item", item.name}, {"error", error.what()}});
    }
  }
  Json bill = DescribeBill(purchases);
  bill["refused"] = failed;
  bill["warnings"] = plan.warnings;
  return bill;
}

// One line for each time that the clip was ordered, or the item failed.
void Log(const FilmItem& item, const Json& record) {
  const Json clip = record.value("clip", Json::object());
  if (record["ok"] && clip["reused"]) return;
  std::ofstream(item.folder / "clip.log", std::ios::app)
      << CompactJson(Json{{"clip", clip}, {"error", record["error"]}}) << '\n';
}

Json FilmOne(const FilmCrew& crew, const FilmItem& item) {
  const Direction direction = item.shot.direction;
  Json record = {
      {"item", item.name},
      {"direction", direction.view_name()},
      {"facing", direction.end_on() ? Json() : Json(direction.facing())},
      {"state", item.shot.state},
      {"play", NameOf(item.shot.play, kPlayModeNames)},
      {"dir", item.folder.string()},
      {"ok", false},
      {"error", nullptr}};
  try {
    crew.Film(item, record);
    record["ok"] = true;
  } catch (const std::exception& error) {
    record["error"] = error.what();
  }
  Log(item, record);
  return record;
}

// On threads of their own, as most of an item's time is spent waiting.
std::vector<Json> FilmAll(const FilmCrew& crew, const SetPlan& plan,
                          int concurrency, const Progress& progress) {
  const int count = static_cast<int>(plan.items.size());
  std::vector<Json> records(count);
  std::atomic<int> next = 0;
  std::atomic<int> finished = 0;
  const auto work = [&] {
    for (int i = next++; i < count; i = next++) {
      progress(plan.items[i].name, 1.0 * finished / count);
      records[i] = FilmOne(crew, plan.items[i]);
      ++finished;
    }
  };
  std::vector<std::jthread> workers(std::min(concurrency, count) - 1);
  for (std::jthread& worker : workers) worker = std::jthread(work);
  work();
  workers.clear();
  return records;
}

void CheckFeet(const AlignOptions& align, const SetPlan& plan) {
  for (const std::string& foot : align.feet) {
    const auto [name, side] =
        ReadAssignment(foot, "--align-foot", "side-walk=left");
    (void)PlaceAmong(side, std::array{"left", "right"}, "--align-foot");
    if (std::ranges::count(plan.items, name, &FilmItem::name) == 0) {
      throw Error(
          fmt::format("--align-foot names {}, which is no item of this set; "
                      "name one as in side-walk=left",
                      name));
    }
  }
}

// For each state that has passed in more than one view.
void JoinStates(const VideoSetOptions& options, const SetPlan& plan,
                Json& report) {
  const Path& root = options.request.out_dir;
  const Path last_report = root / kReportName;
  Json earlier = std::filesystem::exists(last_report)
                     ? ReadJsonObject(last_report)["cycle_align"]
                     : Json();
  for (const std::string& state : plan.states) {
    std::vector<const FilmItem*> items;
    for (std::size_t i = 0; const FilmItem& item : plan.items) {
      if (report["items"][i++]["ok"] && item.shot.state == state) {
        items.push_back(&item);
      }
    }
    if (items.size() < 2) continue;
    const Json& record = report["cycle_align"][state] = JoinDirections(
        items, options.align, root,
        earlier.contains(state) ? earlier[state] : Json::object());
    for (const Json& warning : record.value("warnings", Json())) {
      report["warnings"].push_back(warning);
    }
  }
}

Json DescribeSet(const VideoSetOptions& options, const SetPlan& plan,
                 const std::vector<Json>& records) {
  std::vector<std::string> directions;
  std::set<std::string, std::greater<>> facings;
  std::vector<std::string> failed;
  std::vector<std::string> warnings = plan.warnings;
  for (const Json& record : records) {
    const std::string name = record["item"];
    const std::string direction = record["direction"];
    if (std::ranges::count(directions, direction) == 0) {
      directions.push_back(direction);
    }
    if (record["facing"].is_string()) facings.insert(record["facing"]);
    if (!record["ok"]) failed.push_back(name);
    for (const char* list :
         {"/still_needs", "/frames/warnings", "/loop/warnings"}) {
      for (const Json& text :
           record.value(Json::json_pointer(list), Json::array())) {
        warnings.push_back(name + ": " + text.get<std::string>());
      }
    }
  }
  const SetRequest& request = options.request;
  return {{"kind", kSetReportKind},
          {"root", request.out_dir.string()},
          {"provider", options.crew.provider.name},
          {"states", plan.states},
          {"directions", directions},
          {"facing", fmt::format("{}", fmt::join(facings, ","))},
          {"facing_fix", request.mirror ? "mirror" : "none"},
          {"body_height", plan.body_height},
          {"ok", records.size() - failed.size()},
          {"failed", failed},
          {"warnings", warnings},
          {"cycle_align", Json::object()},
          {"items", records}};
}

}  // namespace

Json VideoSet(const VideoSetOptions& options, const Progress& progress) {
  const Path& root = options.request.out_dir;
  CheckIndexPage(root);
  CheckSetTable(root);
  RequireRoomForReport(root / kReportName, kSetReportKind);
  const SetPlan plan = PlanSet(options.request, options.crew.provider);
  if (options.align) CheckFeet(*options.align, plan);
  CrewSettings settings = options.crew;
  settings.still_provider = StillProviderFor(options, plan);
  const FilmCrew crew(settings);
  if (settings.provider.dry_run) return Bill(crew, plan);

  std::filesystem::create_directories(root);
  Json report = DescribeSet(options, plan,
                            FilmAll(crew, plan, options.concurrency, progress));
  JoinStates(options, plan, report);
  report["table"] = WriteSetTable(root, report).string();
  report["page"] = WriteIndexPage(root).string();
  ReplaceFile(root / kReportName, FormatJson(report));
  return report;
}

}  // namespace gambol
