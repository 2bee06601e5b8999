#include "sprite/stored_loop.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/read_json.h"
#include "media/read_picture.h"
#include "sprite/loop_files.h"
#include "sprite/read_sidecar.h"
#include "sprite/sidecar.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr std::array kUsualOrder = {"idle", "walk",   "run",
                                    "jump", "attack", "death"};

std::string NameOfLoop(const Path& sidecar) {
  return sidecar.stem().stem().string();
}

std::vector<Path> SidecarsIn(const Path& folder) {
  std::vector<Path> sidecars;
  for (const Path& path : fs::directory_iterator(
           folder, fs::directory_options::skip_permission_denied)) {
    const std::string name = path.filename().string();
    if (name.ends_with(kSidecarEnding) && !name.starts_with('.')) {
      sidecars.push_back(path);
    }
  }
  return sidecars;
}

Path SidecarAt(const Path& path) {
  if (!fs::is_directory(path)) {
    RequireFile(path);
    return path.string().ends_with(kStripEnding)
               ? Path(path).replace_extension(".json")
               : path;
  }
  const std::vector<Path> sidecars = SidecarsIn(path);
  if (sidecars.size() != 1) {
    throw Error(fmt::format(
        "{} holds {} files that end in {}; name a loop folder, which has one",
        path.string(), sidecars.size(), kSidecarEnding));
  }
  return sidecars.front();
}

Picture ReadSized(const Path& path, cv::Size size) {
  Picture picture = ReadPicture(path);
  if (picture.size() != size) {
    throw Error(fmt::format(
        "{} is {}x{} px, but should be {}x{}; make the move again",
        path.string(), picture.cols, picture.rows, size.width, size.height));
  }
  return picture;
}

void RequireFrames(const Path& cycle, int count) {
  for (int i = 0; i < count; ++i) {
    if (!fs::is_regular_file(cycle / CycleFrameName(i))) {
      throw Error(fmt::format(
          "{} is missing, so the loop folder is incomplete; make the move "
          "again",
          (cycle / CycleFrameName(i)).string()));
    }
  }
}

StoredLoop ReadFrom(const Path& file, const Path& cycle) {
  StoredLoop loop{.folder = file.parent_path(),
                  .name = NameOfLoop(file),
                  .sidecar = ReadJsonObject(file)};
  const SidecarReading reading = ReadSidecar(loop.sidecar, file);
  loop.fit = reading.fit;
  loop.cycle = Rescaled(reading.cells, 1 / reading.scale, reading.source.tl());
  loop.cycle.body_height = reading.source_body_height;

  RequireFrames(cycle, loop.cycle.frame_count);
  loop.cycle.size = loop.fit ? ReadPicture(cycle / CycleFrameName(0)).size()
                             : reading.source.size();
  loop.cycle.frame = [cycle, size = loop.cycle.size](int index) {
    return ReadSized(cycle / CycleFrameName(index), size);
  };
  return loop;
}

}  // namespace

StoredLoop ReadLoop(const Path& path) {
  const Path file = SidecarAt(path);
  return ReadFrom(file, file.parent_path() / "cycle");
}

StoredLoop ReadCut(const StoredLoop& loop) {
  if (!loop.sidecar.contains("cycle_align")) return loop;
  const Path kept = loop.folder / kCutFolder;
  return ReadFrom(kept / loop.File(kSidecarEnding).filename(), kept);
}

Animation AsCells(const StoredLoop& loop) {
  const SidecarReading reading =
      ReadSidecar(loop.sidecar, loop.File(kSidecarEnding));
  Animation cells = reading.cells;
  const cv::Size size = cells.size;
  const bool swayed = loop.sidecar.contains("sway");
  if (!loop.fit && !swayed) {
    cells.frame = loop.cycle.frame;
  } else if (reading.strip_cells == cells.frame_count) {
    const Picture strip = ReadSized(
        loop.File(kStripEnding), {size.width * cells.frame_count, size.height});
    cells.frame = [strip, size](int index) {
      return Crop(strip, {{index * size.width, 0}, size});
    };
  } else if (swayed) {
    cells.frame = [folder = loop.folder / kSwayedFolder, size](int index) {
      return ReadSized(folder / CycleFrameName(index), size);
    };
  } else {
    cells.frame = [frame = loop.cycle.frame, reading](int index) {
      return ScaledCell(Crop(frame(index), reading.source), reading.cells.size,
                        reading.crisp);
    };
  }
  return cells;
}

std::vector<Path> FindSidecars(const Path& folder) {
  std::vector<Path> sidecars = SidecarsIn(folder);
  for (const auto& entry : fs::directory_iterator(folder)) {
    std::error_code unreadable;
    const std::string name = entry.path().filename();
    if (entry.is_directory(unreadable) && name != kCutFolder &&
        name != kPreviousFolder && !name.starts_with('.')) {
      std::ranges::copy(SidecarsIn(entry), std::back_inserter(sidecars));
      if (!fs::is_directory(entry.path() / "loop", unreadable)) continue;
      std::ranges::copy(SidecarsIn(entry.path() / "loop"),
                        std::back_inserter(sidecars));
    }
  }
  SortSidecars(sidecars);
  return sidecars;
}

void SortSidecars(std::vector<Path>& sidecars) {
  std::ranges::sort(sidecars, {}, [](const Path& sidecar) {
    return std::pair(std::ranges::find(kUsualOrder, NameOfLoop(sidecar)),
                     sidecar);
  });
}

}  // namespace gambol
