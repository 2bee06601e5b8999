#include "paint/world_painter.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "image/box.h"
#include "image/premultiply.h"
#include "paint/brushwork.h"
#include "paint/gouache.h"
#include "paint/triangles.h"
#include "world/brush.h"

namespace gambol {
namespace {

void LayOver(const Picture& picture, cv::Mat4b under) {
  for (int y = 0; y < picture.rows; ++y) {
    const cv::Vec4b* from = picture[y];
    cv::Vec4b* onto = under[y];
    for (int x = 0; x < picture.cols; ++x) {
      const int alpha = from[x][kAlpha];
      for (int channel = 0; alpha > 0 && channel < kAlpha; ++channel) {
        onto[x][channel] =
            (from[x][channel] * alpha + onto[x][channel] * (255 - alpha)) / 255;
      }
    }
  }
}

}  // namespace

WorldPainter::WorldPainter(std::span<const Picture> textures) {
  for (const Picture& texture : textures) {
    textures_.push_back(Premultiply(texture));
  }
  const std::vector<std::uint8_t> brush = PaintBrush();
  for (std::size_t at = 0; at < brush.size(); at += 2) {
    brush_.push_back(brush[at] | brush[at + 1] << 8);
  }
}

Picture WorldPainter::Paint(const DrawList& list, cv::Size size) const {
  Premultiplied canvas = BlankCanvas(size * kOversampling);
  for (const Batch& batch : list.batches) {
    if (batch.figurine == Batch::kPaint) {
      PaintBrushwork(
          list.corners,
          std::span(list.indices).subspan(batch.first_index, batch.index_count),
          brush_, canvas);
    } else {
      PaintCreature(list, batch, canvas);
    }
  }
  Picture picture;
  cv::resize(canvas.pixels, picture, size, 0, 0, cv::INTER_AREA);
  LayPaper({}, picture);
  return picture;
}

// On a sheet of its own, so that the fringe finds only its outside.
void WorldPainter::PaintCreature(const DrawList& list, const Batch& batch,
                                 Premultiplied& canvas) const {
  const auto drawn =
      std::span(list.indices).subspan(batch.first_index, batch.index_count);
  const auto [first, last] = std::ranges::minmax(drawn);
  std::vector<cv::Point2f> points;
  for (std::uint32_t index = first; index <= last; ++index) {
    points.emplace_back(list.corners[index].at.x, list.corners[index].at.y);
  }
  const cv::Rect box =
      Inflated(cv::boundingRect(points), cvCeil(list.fringe_width)) &
      cv::Rect({}, canvas.pixels.size());
  if (box.empty()) return;

  std::vector<Vec2> positions;
  std::vector<Vec2> texels;
  const Vec2 origin{static_cast<float>(box.x), static_cast<float>(box.y)};
  for (std::uint32_t index = first; index <= last; ++index) {
    positions.push_back(list.corners[index].at - origin);
    texels.push_back(list.corners[index].texel);
  }
  std::vector<std::uint32_t> indices(drawn.begin(), drawn.end());
  for (std::uint32_t& index : indices) index -= first;
  Premultiplied sheet = BlankCanvas(box.size());
  PaintTriangles({positions, texels, indices}, textures_[batch.figurine],
                 Filter::kBilinear, sheet);
  Picture figure = Unpremultiply(sheet);
  AddFringe({batch.fringe.red, batch.fringe.green, batch.fringe.blue},
            list.fringe_width, figure);
  LayOver(figure, canvas.pixels(box));
}

}  // namespace gambol
