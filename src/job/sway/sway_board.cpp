#include "job/sway/sway_board.h"

#include <fmt/format.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "core/limits.h"
#include "job/proof/board.h"

namespace gambol {

Picture DrawSwayBoard(const SwayStage& stage, const Swayed& swayed,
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
  Board board(
      {columns * size.width, (count + columns - 1) / columns * size.height});
  Picture pixels = board.picture();
  for (int slot = 0; const auto [cell, moved] : cells) {
    const cv::Point corner(slot % columns * size.width,
                           slot / columns * size.height);
    const auto on_board = [&](cv::Point2d at) {
      return Vec2{static_cast<float>(corner.x + at.x),
                  static_cast<float>(corner.y + at.y)};
    };
    board.Lay(Resize((moved ? swayed.frames : stage.scene.frames)[cell], size),
              corner);
    for (int i = 0; const SwayRegion& region : stage.settings.regions) {
      const cv::Point2d centre =
          (region.centre + cv::Point2d(swayed.regions[i].shifts[cell])) * scale;
      cv::ellipse(pixels(cv::Rect(corner, size)), centre, region.radii * scale,
                  0, 0, 360, Board::Hue(i), 1, cv::LINE_AA);
      if (slot == 0) {
        board.Write(stage.parts[i], on_board(centre), Board::Hue(i));
      }
      ++i;
    }
    board.Write(fmt::format("{}{}", cell, moved ? " moved" : ""),
                on_board({4, 14}));
    ++slot;
  }
  return pixels;
}

Picture DrawExtremesBoard(const SwayStage& stage, const Swayed& swayed) {
  const std::vector<cv::Point2d>& offsets = swayed.regions.front().offsets;
  const auto [highest, lowest] =
      std::ranges::minmax_element(offsets, {}, &cv::Point2d::y);
  const int low = static_cast<int>(lowest - offsets.begin());
  const int high = static_cast<int>(highest - offsets.begin());
  return DrawSwayBoard(stage, swayed,
                       {{low, false}, {low, true}, {high, false}, {high, true}},
                       1, 4);
}

}  // namespace gambol
