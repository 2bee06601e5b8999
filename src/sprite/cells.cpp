#include "sprite/cells.h"

#include <fmt/format.h>

#include <atomic>
#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "core/parallel.h"
#include "image/box.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "sprite/crisp_paint.h"

namespace gambol {
namespace {

// Of the figure's height. Feet this near the lowest are on the floor.
constexpr double kFloorTolerance = 0.02;
// Bytes of frames kept until the crop is known. The rest are read back.
constexpr std::int64_t kKeptBytes = 96 << 20;

// A frame's paint, and where in the frame it lies.
struct Trimmed {
  cv::Rect box;
  Picture pixels;  // Empty if it was not kept.
};

Picture WriteFrame(const Animation& animation, int index, const Path& folder) {
  Picture frame = animation.frame(index);
  WriteFile(folder / CycleFrameName(index), EncodePng(frame));
  return frame;
}

std::vector<int> ChooseFrames(const Animation& animation, int cell_width) {
  const int room = std::clamp(kMaxStripWidth / cell_width, 1, kMaxCells);
  return SampleEvenly(animation.frame_count,
                      std::min(animation.frame_count, room), animation.loop);
}

Cells WriteWholeFrames(const Animation& animation, const Path& folder) {
  Cells cells{.frames = ChooseFrames(animation, animation.size.width),
              .source = {{0, 0}, animation.size},
              .source_body_height = animation.body_height};
  cells.pictures.resize(cells.frames.size());
  ParallelFor(animation.frame_count, [&](int i) {
    const Picture frame = WriteFrame(animation, i, folder);
    const auto cell = std::ranges::find(cells.frames, i);
    if (cell != cells.frames.end()) {
      cells.pictures[cell - cells.frames.begin()] = frame;
    }
  });
  return cells;
}

std::vector<Trimmed> WriteAndTrim(const Animation& animation,
                                  const Path& folder) {
  std::vector<Trimmed> trimmed(animation.frame_count);
  const std::vector<int> likely_cells = ChooseFrames(animation, 1);
  std::atomic<std::int64_t> kept = 0;
  ParallelFor(animation.frame_count, [&](int i) {
    const Picture frame = WriteFrame(animation, i, folder);
    const cv::Rect box = trimmed[i].box = PaintedBounds(frame);
    if (!std::ranges::binary_search(likely_cells, i)) return;
    const std::int64_t wanted = kept += 4L * box.area();
    if (wanted <= kKeptBytes) {
      trimmed[i].pixels = Crop(frame, box);
    }
  });
  return trimmed;
}

// The tallest frame whose feet are on the floor.
int StandingHeight(const std::vector<Trimmed>& frames, cv::Rect all) {
  int height = 0;
  for (const Trimmed& frame : frames) {
    if (all.br().y - frame.box.br().y <= kFloorTolerance * all.height) {
      height = std::max(height, frame.box.height);
    }
  }
  return height;
}

Cells WriteFittedFrames(const Animation& animation, const CellFit& fit,
                        const Path& folder) {
  std::vector<Trimmed> trimmed = WriteAndTrim(animation, folder);
  cv::Rect all;
  for (const Trimmed& frame : trimmed) all |= frame.box;
  if (all.empty()) {
    throw Error("every frame of the cut is empty; cut where the figure shows");
  }
  Cells cells{.source_body_height = animation.additive
                                        ? all.height
                                        : fit.standing_height.value_or(
                                              StandingHeight(trimmed, all))};
  // A figure has no margin below, so that its feet meet the cell's floor.
  cells.source =
      all - cv::Point(kCellMargin, kCellMargin) +
      cv::Size(2 * kCellMargin, (animation.additive ? 2 : 1) * kCellMargin);
  const double wanted =
      fit.body_height ? 1.0 * *fit.body_height / cells.source_body_height : 1;
  cells.scale = std::min(wanted, 1.0 * fit.max_height / cells.source.height);
  const cv::Size size = ScaledSize(cells.source.size(), cells.scale);

  const Trimmed& fullest = *std::ranges::max_element(
      trimmed, {}, [](const Trimmed& frame) { return frame.pixels.total(); });
  const bool pixel_art = !fullest.pixels.empty() && IsPixelArt(fullest.pixels);
  cells.frames = ChooseFrames(animation, size.width);
  cells.pictures.resize(cells.frames.size());
  ParallelFor(static_cast<int>(cells.frames.size()), [&](int i) {
    auto [box, pixels] = std::move(trimmed[cells.frames[i]]);
    if (pixels.empty()) {
      pixels = Crop(ReadPicture(folder / CycleFrameName(cells.frames[i])), box);
    }
    cells.pictures[i] =
        ScaledCell(Crop(pixels, cells.source - box.tl()), size, pixel_art);
  });
  return cells;
}

}  // namespace

Picture ScaledCell(const Picture& cell, cv::Size size, bool pixel_art) {
  if (!pixel_art) return Resize(cell, size);
  Picture scaled;
  cv::resize(cell, scaled, size, 0, 0, cv::INTER_NEAREST_EXACT);
  return scaled;
}

std::string CycleFrameName(int index) {
  return fmt::format("frame-{:03}.png", index);
}

std::vector<int> SampleEvenly(int total, int count, bool loop) {
  const double gap =
      loop || count == 1 ? 1.0 * total / count : (total - 1.0) / (count - 1);
  std::vector<int> indices(count);
  for (int i = 0; i < count; ++i) {
    indices[i] = static_cast<int>(std::lround(i * gap));
  }
  return indices;
}

Cells WriteCycle(const Animation& animation, const std::optional<CellFit>& fit,
                 const Path& folder) {
  const Path cycle = folder / "cycle";
  std::filesystem::remove_all(cycle);
  std::filesystem::create_directories(cycle);
  return fit ? WriteFittedFrames(animation, *fit, cycle)
             : WriteWholeFrames(animation, cycle);
}

}  // namespace gambol
