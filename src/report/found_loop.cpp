#include "report/found_loop.h"

#include "core/error.h"
#include "core/read_json.h"
#include "sprite/cells.h"
#include "sprite/loop_folder.h"
#include "sprite/read_sidecar.h"
#include "sprite/stored_loop.h"
#include "sprite/timing.h"

#include <map>

namespace gambol {
namespace {

CutRecord ReadCut(const Json& report) {
  const Json& cycle = report.at("cycle");
  CutRecord cut{.kind = cycle.at("kind"),
                .start = cycle.at("start"),
                .length = cycle.at("length"),
                .clip_frames = report.at("frames_total")};
  const Json ratio = cycle.value("ratio", Json());
  if (ratio.is_number()) cut.seam_ratio = ratio;
  for (const Json& pair : report.value("profile", Json::array())) {
    cut.profile.emplace_back(pair.at(0), pair.at(1));
  }
  return cut;
}

FoundLoop ReadFoundLoop(const Path& folder, const Path& file) {
  const SidecarReading reading = ReadSidecar(ReadJsonObject(file), file);
  const Animation& cells = reading.cells;
  FoundLoop loop{.folder = folder,
                 .name = file.stem().stem().string(),
                 .cell = cells.size,
                 .cells = reading.strip_cells,
                 .cycle_frames = cells.frame_count,
                 .seconds = SecondsOf(cells),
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
  const std::vector<double> times = FrameTimes(cells);
  for (int cell = 0; cell < loop.cells; ++cell) {
    loop.cell_starts.push_back(cells.durations.empty()
                                   ? loop.seconds * cell / loop.cells
                                   : times[loop.cell_frames[cell]]);
  }
  const Path report_file =
      file.parent_path() / loop.File(kReportEnding).filename();
  if (!std::filesystem::exists(report_file)) return loop;
  const Json report = ReadJsonObject(report_file);
  loop.warnings = report.value("warnings", loop.warnings);
  if (report.contains("frames_total")) loop.cut = ReadCut(report);
  return loop;
}

}  // namespace

std::vector<FoundLoop> FindLoops(const Handover& handover) {
  const Path& root = handover.folder();
  const std::map<Path, Path>& arriving = handover.arriving();
  std::map<Path, Path> sources;  // Of each sidecar, by its path from the page.
  for (const Path& file : FindSidecars(root)) {
    const Path place = file.lexically_relative(root);
    if (!arriving.contains(root / *place.begin())) sources[place] = file;
  }
  for (const auto& [target, staged] : arriving) {
    for (const Path& file : FindSidecars(staged)) {
      sources[target.filename() / file.lexically_relative(staged)] = file;
    }
  }
  std::vector<Path> sidecars;
  sidecars.reserve(sources.size());
  for (const auto& [place, file] : sources) sidecars.push_back(place);
  SortSidecars(sidecars);

  std::vector<FoundLoop> loops;
  for (const Path& sidecar : sidecars) {
    try {
      loops.push_back(ReadFoundLoop(sidecar.parent_path(), sources[sidecar]));
    } catch (const Error&) {
      continue;
    } catch (const Json::exception&) {
      continue;
    }
  }
  return loops;
}

}  // namespace gambol
