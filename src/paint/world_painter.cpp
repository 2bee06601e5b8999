#include "paint/world_painter.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "image/box.h"
#include "image/over.h"
#include "image/premultiply.h"
#include "paint/brushwork.h"
#include "paint/gouache.h"
#include "paint/triangles.h"
#include "world/brush.h"

namespace gambol {

WorldPainter::WorldPainter(std::span<const Picture> textures)
    : brush_(PaintBrush()) {
  for (const Picture& texture : textures) {
    textures_.push_back(Premultiply(texture));
  }
}

Picture WorldPainter::Paint(const DrawList& list, cv::Size size) const {
  Premultiplied canvas =
      BlankCanvas(cv::Size(size.height, size.width) * kOversampling);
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
  cv::Mat columns;
  cv::resize(canvas.pixels, columns, {size.height, size.width}, 0, 0,
             cv::INTER_AREA);
  Picture picture = columns.t();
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
    const Vec2 at = Transposed(list.corners[index].at);
    points.emplace_back(at.x, at.y);
  }
  const cv::Rect box =
      Inflated(cv::boundingRect(points), cvCeil(list.fringe_width)) &
      cv::Rect({}, canvas.pixels.size());
  if (box.empty()) return;

  std::vector<Vec2> positions;
  std::vector<Vec2> texels;
  const Vec2 origin{static_cast<float>(box.x), static_cast<float>(box.y)};
  for (std::uint32_t index = first; index <= last; ++index) {
    positions.push_back(Transposed(list.corners[index].at) - origin);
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
