#include "report/found_loop.h"

#include <algorithm>
#include <fstream>

#include "core/json.h"
#include "core/limits.h"
#include "sprite/loop_folder.h"
#include "sprite/sidecar.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr std::array kUsualOrder = {"idle", "walk",   "run",
                                    "jump", "attack", "death"};

// Anything but a JSON object within the limits reads as an empty one.
Json ReadObject(const Path& path) {
  if (!fs::is_regular_file(path) || fs::file_size(path) > kMaxJsonBytes) {
    return Json::object();
  }
  const auto is_shallow = [](int depth, auto, auto&) {
    return depth <= kMaxJsonDepth;
  };
  const Json value = Json::parse(std::ifstream(path), is_shallow, false);
  return value.is_object() ? value : Json::object();
}

cv::Point2d ReadPoint(const Json& pair) { return {pair.at(0), pair.at(1)}; }

CutRecord ReadCut(const Json& report) {
  const Json& cycle = report.at("cycle");
  CutRecord cut{.kind = cycle.at("kind"),
                .start = cycle.at("start"),
                .clip_frames = report.at("frames_total")};
  if (cycle.at("ratio").is_number()) cut.seam_ratio = cycle["ratio"];
  for (const Json& pair : report.value("profile", Json::array())) {
    cut.profile.push_back(ReadPoint(pair));
  }
  return cut;
}

// Throws Json::exception if a key is missing or of the wrong type.
void ReadLoop(const Path& root, FoundLoop& loop) {
  const Json sidecar = ReadObject(root / loop.File(kSidecarEnding));
  loop.cell = {sidecar.at("w"), sidecar.at("h")};
  loop.cells = sidecar.at("frames");
  loop.cycle_frames = sidecar.at("cycle_frames");
  loop.seconds = sidecar.at("delay_ms").get<double>() * loop.cells / 1000;
  loop.loops = sidecar.at("loop");
  loop.additive = sidecar.value("blend", "") == "add";
  loop.crisp = sidecar.value("filter", "") == "nearest";
  loop.body_height = sidecar.at("body_h");
  loop.anchor = ReadPoint(sidecar.at("anchor"));
  if (sidecar.contains("ground_speed")) {
    loop.ground_speed = sidecar["ground_speed"];
    loop.heading = ReadPoint(sidecar.at("heading"));
  }
  for (const Json& event : sidecar.value("events", Json::array())) {
    loop.events.emplace_back(event.at("frame"), event.at("name"));
  }
  const Json report = ReadObject(root / loop.File(kReportEnding));
  loop.warnings = report.value("warnings", loop.warnings);
  if (report.contains("frames_total")) loop.cut = ReadCut(report);
}

void AddLoopsIn(const Path& root, const Path& folder,
                std::vector<FoundLoop>& loops) {
  for (const auto& entry : fs::directory_iterator(
           root / folder, fs::directory_options::skip_permission_denied)) {
    std::string name = entry.path().filename().string();
    if (!name.ends_with(kSidecarEnding)) continue;
    name.resize(name.size() - kSidecarEnding.size());
    FoundLoop loop{.folder = folder, .name = name};
    try {
      ReadLoop(root, loop);
    } catch (const Json::exception&) {
      continue;
    }
    if (loop.cells > 0 && loop.cycle_frames > 0 && loop.body_height > 0) {
      loops.push_back(std::move(loop));
    }
  }
}

}  // namespace

std::vector<FoundLoop> FindLoops(const Path& folder) {
  std::vector<FoundLoop> loops;
  AddLoopsIn(folder, "", loops);
  for (const auto& entry : fs::directory_iterator(folder)) {
    const Path name = entry.path().filename();
    std::error_code unreadable;
    if (entry.is_directory(unreadable) && !name.string().starts_with('.')) {
      AddLoopsIn(folder, name, loops);
    }
  }
  std::ranges::sort(loops, {}, [](const FoundLoop& loop) {
    return std::pair(std::ranges::find(kUsualOrder, loop.name), loop.File(""));
  });
  return loops;
}

}  // namespace gambol
