#include "report/found_loop.h"

#include "core/error.h"
#include "core/read_json.h"
#include "sprite/cells.h"
#include "sprite/loop_folder.h"
#include "sprite/read_sidecar.h"
#include "sprite/stored_loop.h"

namespace gambol {
namespace {

CutRecord ReadCut(const Json& report) {
  const Json& cycle = report.at("cycle");
  CutRecord cut{.kind = cycle.at("kind"),
                .start = cycle.at("start"),
                .clip_frames = report.at("frames_total")};
  if (cycle.at("ratio").is_number()) cut.seam_ratio = cycle["ratio"];
  for (const Json& pair : report.value("profile", Json::array())) {
    cut.profile.emplace_back(pair.at(0), pair.at(1));
  }
  return cut;
}

FoundLoop ReadFoundLoop(const Path& root, const Path& file) {
  const SidecarReading reading = ReadSidecar(ReadJsonObject(file), file);
  const Animation& cells = reading.cells;
  const Path folder = file.lexically_relative(root).parent_path();
  FoundLoop loop{.folder = folder,
                 .name = file.stem().stem().string(),
                 .cell = cells.size,
                 .cells = reading.strip_cells,
                 .cycle_frames = cells.frame_count,
                 .seconds = cells.frame_count / cells.fps,
                 .loops = cells.loop,
                 .additive = cells.additive,
                 .crisp = reading.crisp,
                 .body_height = std::max<double>(cells.body_height, 1),
                 .anchor = cells.anchor,
                 .ground_speed = cells.ground_speed,
                 .heading = cells.heading,
                 .events = cells.events,
                 .combat = cells.combat,
                 .cell_frames = SampleEvenly(cells.frame_count,
                                             reading.strip_cells, cells.loop)};
  const Path report_file = root / loop.File(kReportEnding);
  if (!std::filesystem::exists(report_file)) return loop;
  const Json report = ReadJsonObject(report_file);
  loop.warnings = report.value("warnings", loop.warnings);
  if (report.contains("frames_total")) loop.cut = ReadCut(report);
  return loop;
}

}  // namespace

std::vector<FoundLoop> FindLoops(const Path& folder) {
  std::vector<FoundLoop> loops;
  for (const Path& sidecar : FindSidecars(folder)) {
    try {
      loops.push_back(ReadFoundLoop(folder, sidecar));
    } catch (const Error&) {
      continue;
    } catch (const Json::exception&) {
      continue;
    }
  }
  return loops;
}

}  // namespace gambol
