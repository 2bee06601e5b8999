#include "image/art_layer.h"

namespace gambol {
namespace {

cv::Vec4b Over(cv::Vec4b top, cv::Vec4b under) {
  const int own = 255 * top[kAlpha];
  const int left = under[kAlpha] * (255 - top[kAlpha]);
  const int total = own + left;
  cv::Vec4b mixed;
  for (int channel = 0; channel < kAlpha; ++channel) {
    mixed[channel] =
        (top[channel] * own + under[channel] * left + total / 2) / total;
  }
  mixed[kAlpha] = (total + 127) / 255;
  return mixed;
}

}  // namespace

ArtLayer TrimmedTo(const ArtLayer& layer, cv::Rect canvas) {
  const cv::Rect shown = layer.box() & canvas;
  if (shown.empty()) return {.names = layer.names};
  const Picture inside = layer.picture(shown - layer.origin);
  const cv::Rect painted = PaintedBounds(inside, 1);
  if (painted.empty()) return {.names = layer.names};
  return {layer.names, inside(painted).clone(), shown.tl() + painted.tl()};
}

void PaintOver(const ArtLayer& layer, ArtLayer& under) {
  const cv::Rect both = layer.box() & under.box();
  for (int y = both.y; y < both.br().y; ++y) {
    const cv::Vec4b* from = &layer.picture(cv::Point(both.x, y) - layer.origin);
    cv::Vec4b* to = &under.picture(cv::Point(both.x, y) - under.origin);
    for (int x = 0; x < both.width; ++x) {
      if (from[x][kAlpha] == 0) continue;
      to[x] = from[x][kAlpha] == 255 ? from[x] : Over(from[x], to[x]);
    }
  }
}

Picture Flattened(std::span<const ArtLayer> layers, cv::Rect box) {
  ArtLayer flat{.picture = Picture::zeros(box.size()), .origin = box.tl()};
  for (const ArtLayer& layer : layers) PaintOver(layer, flat);
  return flat.picture;
}

ArtLayer Merged(std::span<const ArtLayer> layers) {
  cv::Rect box;
  for (const ArtLayer& layer : layers) box |= layer.box();
  return {layers.front().names, Flattened(layers, box), box.tl()};
}

}  // namespace gambol
