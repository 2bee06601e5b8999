#include "paint/painter.h"

#include <opencv2/imgproc.hpp>

#include "core/parallel.h"
#include "image/box.h"
#include "image/premultiply.h"
#include "paint/gouache.h"
#include "paint/outline.h"
#include "paint/pixel_texture.h"
#include "paint/triangles.h"

namespace gambol {
namespace {

// The bare paper round gouache: a share of the figure's size, and in pixels.
constexpr float kFringe = 0.0028F;
constexpr float kLeastFringe = 0.6F;

// Between the second and third of four rows of pixels, by a cubic that never
// overshoots them: a bright rim on a part's edge would show as a seam.
void Halfway(const std::uint8_t* first, std::size_t apart, int pixels,
             std::uint8_t* __restrict between) {
  for (int i = 0; i < 4 * pixels; ++i) {  // In 16 bits, so that it vectorises.
    const std::int16_t b = first[i + apart];
    const std::int16_t c = first[i + 2 * apart];
    const std::int16_t sum =
        19 * (b + c) - 3 * (first[i] + first[i + 3 * apart]) + 16;
    between[i] = std::min(std::max<std::int16_t>(sum >> 5, std::min(b, c)),
                          std::max(b, c));
  }
}

// Bilinear sampling alone blurs a part whenever it sits between pixels, so that
// it pulses as it moves. This adds the texels halfway between by a sharper
// filter, and keeps the original ones, so that the rest pose is exact.
Premultiplied WithHalfTexels(const Premultiplied& texture) {
  cv::Mat4b source;
  cv::copyMakeBorder(texture.pixels, source, 1, 2, 1, 2, cv::BORDER_REPLICATE);
  cv::Mat4b doubled(texture.pixels.size() * 2);
  ParallelFor(texture.pixels.rows, [&](int y) {
    cv::Mat4b scratch(2, source.cols);
    Halfway(source.ptr(y), source.step, source.cols, scratch.ptr(0));
    const int width = texture.pixels.cols;
    for (const int half : {0, 1}) {
      const cv::Mat row = half == 0 ? source.row(y + 1) : scratch.row(0);
      Halfway(row.data, sizeof(cv::Vec4b), width, scratch.ptr(1));
      const auto* own = row.ptr<std::uint32_t>() + 1;
      const auto* between = scratch.ptr<std::uint32_t>(1);
      auto* out = doubled.ptr<std::uint32_t>(2 * y + half);
      for (int x = 0; x < width; ++x) {
        out[2 * x] = own[x];
        out[2 * x + 1] = between[x];
      }
    }
  });
  return {doubled};
}

}  // namespace

Painter::Painter(const Puppet& puppet, const Picture& texture)
    : puppet_(&puppet),
      texture_(puppet.pixel_art ? Premultiply(WithSmoothStairs(texture))
                                : WithHalfTexels(Premultiply(texture))) {
  texels_.reserve(puppet.vertices.size());
  for (const Vertex& vertex : puppet.vertices) {
    texels_.push_back(puppet.pixel_art ? vertex.texel * kPixelTextureScale
                                       : vertex.texel * 2 - Vec2{0.5F, 0.5F});
  }
  MarkExtremes(texture);
  if (puppet.ink[kAlpha] > 0) {
    const Pose rest = RestPose(puppet);
    burrs_ = Burrs(cv::Vec4b(puppet.ink.data()), Paint(rest, Bounds(rest)));
  }
  if (puppet.fringe[kAlpha] > 0) {
    const cv::Rect rest = Bounds(RestPose(puppet));
    fringe_width_ = std::max(
        kFringe * static_cast<float>(std::max(rest.width, rest.height)),
        kLeastFringe);
  }
}

std::vector<Vec2> Painter::Place(const Pose& pose, Squeeze squeeze) const {
  std::vector<Vec2> positions(puppet_->vertices.size());
  PlaceVertices(*puppet_, pose, positions);
  std::ranges::transform(positions, positions.begin(), squeeze);
  return positions;
}

Picture Painter::Paint(const Pose& pose, cv::Rect window,
                       Squeeze squeeze) const {
  std::vector<Vec2> positions = Place(pose, squeeze);
  for (Vec2& position : positions) {
    position -= {static_cast<float>(window.x), static_cast<float>(window.y)};
  }
  Premultiplied canvas = BlankCanvas(window.size());
  PaintTriangles({positions, texels_, puppet_->indices}, texture_,
                 puppet_->pixel_art ? Filter::kNearest : Filter::kBilinear,
                 canvas);
  Picture frame = Unpremultiply(canvas);
  if (puppet_->pixel_art) MendOutline(cv::Vec4b(puppet_->ink.data()), frame);
  if (burrs_) burrs_->Remove(frame);
  if (fringe_width_ > 0) {
    AddFringe(cv::Vec3b(puppet_->fringe.data()), fringe_width_, frame);
    LayPaper(window.tl(), frame);
  }
  return frame;
}

void Painter::MarkExtremes(const Picture& texture) {
  const Mask painted = Silhouette(texture, 1);
  for (std::size_t first = 0; first < puppet_->indices.size(); first += 3) {
    const auto texel = [&](int corner) {
      return puppet_->vertices[puppet_->indices[first + corner]].texel;
    };
    const auto [left, right] =
        std::minmax({texel(0).x, texel(1).x, texel(2).x});
    const auto [top, bottom] =
        std::minmax({texel(0).y, texel(1).y, texel(2).y});
    const cv::Rect cell =
        cv::Rect(cv::Rect2f(left, top, right - left, bottom - top)) &
        cv::Rect({}, painted.size());
    const cv::Rect paint = cv::boundingRect(painted(cell)) + cell.tl();
    if (paint.empty()) continue;
    const Vec2 a = texel(1) - texel(0);
    const Vec2 b = texel(2) - texel(0);
    for (const int x : {paint.x, paint.br().x}) {
      for (const int y : {paint.y, paint.br().y}) {
        const Vec2 offset =
            Vec2{static_cast<float>(x), static_cast<float>(y)} - texel(0);
        const Vec2 shares =
            Vec2{Cross(offset, b), Cross(a, offset)} / Cross(a, b);
        // The rest lie in the cell's other triangle.
        if (shares.x + shares.y <= 1.001F &&
            std::min(shares.x, shares.y) >= -0.001F) {
          extremes_.push_back({first, shares});
        }
      }
    }
  }
}

cv::Rect Painter::Bounds(const Pose& pose, Squeeze squeeze) const {
  const std::vector<Vec2> positions = Place(pose, squeeze);
  std::vector<cv::Point2f> points;
  points.reserve(extremes_.size());
  for (const auto& [first, shares] : extremes_) {
    const auto at = [&](int corner) {
      return positions[puppet_->indices[first + corner]];
    };
    const Vec2 point =
        at(0) + (at(1) - at(0)) * shares.x + (at(2) - at(0)) * shares.y;
    points.emplace_back(point.x, point.y);
  }
  constexpr int kMargin = 3;  // For the filter's spread, stretched.
  return Inflated(cv::boundingRect(points), kMargin + cvCeil(fringe_width_));
}

}  // namespace gambol
