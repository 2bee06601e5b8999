#include "job/sway/sway_board.h"

#include <fmt/format.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <span>

#include "core/error.h"
#include "core/limits.h"
#include "core/parallel.h"
#include "job/proof/board.h"
#include "media/png.h"

namespace gambol {
namespace {

// `cells` from the left, on a board with room for `columns` of that size.
Picture DrawSwayRow(const SwayStage& stage, const Swayed& swayed,
                    std::span<const BoardCell> cells, double scale,
                    cv::Size size, int columns, bool names_regions) {
  Board board({columns * size.width, size.height});
  ParallelFor(static_cast<int>(cells.size()), [&](int slot) {
    const auto [cell, moved] = cells[slot];
    board.Lay(Resize((moved ? swayed.frames : stage.scene.frames)[cell], size),
              {slot * size.width, 0});
  });
  Picture pixels = board.picture();
  for (int left = 0; const auto [cell, moved] : cells) {
    for (int i = 0; const SwayRegion& region : stage.settings.regions) {
      const cv::Point2d centre =
          (region.centre + cv::Point2d(swayed.regions[i].shifts[cell])) * scale;
      cv::ellipse(pixels.colRange(left, left + size.width), centre,
                  region.radii * scale, 0, 0, 360, Board::Hue(i), 1,
                  cv::LINE_AA);
      if (names_regions && left == 0) {
        board.Write(
            stage.parts[i],
            {static_cast<float>(centre.x), static_cast<float>(centre.y)},
            Board::Hue(i));
      }
      ++i;
    }
    board.Write(fmt::format("{}{}", cell, moved ? " moved" : ""),
                {static_cast<float>(left + 4), 14});
    left += size.width;
  }
  return pixels;
}

}  // namespace

std::string SwayBoardPng(const SwayStage& stage, const Swayed& swayed,
                         const std::vector<BoardCell>& cells, double scale,
                         int columns) {
  const cv::Size2d source = stage.scene.reference.size();
  const cv::Size size(cvCeil(source.width * scale),
                      cvCeil(source.height * scale));
  const int count = static_cast<int>(cells.size());
  columns = std::min(columns, count);
  if (1.0 * count * size.width * size.height > kMaxPicturePixels) {
    throw Error("the board would be too large to open; lower --scale");
  }
  return EncodePngShelves((count + columns - 1) / columns, [&](int row) {
    const int first = row * columns;
    return std::vector{DrawSwayRow(
        stage, swayed,
        std::span(cells).subspan(first, std::min(columns, count - first)),
        scale, size, columns, row == 0)};
  });
}

std::string ExtremesBoardPng(const SwayStage& stage, const Swayed& swayed) {
  const std::vector<cv::Point2d>& offsets = swayed.regions.front().offsets;
  const auto [highest, lowest] =
      std::ranges::minmax_element(offsets, {}, &cv::Point2d::y);
  const int low = static_cast<int>(lowest - offsets.begin());
  const int high = static_cast<int>(highest - offsets.begin());
  return SwayBoardPng(stage, swayed,
                      {{low, false}, {low, true}, {high, false}, {high, true}},
                      1, 4);
}

}  // namespace gambol
