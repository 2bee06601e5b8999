#include "cut/layers/layer_overlays.h"

#include <array>
#include <ranges>

#include "cut/layers/layer_names.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Of the figure's size: half the width of a bold line.
constexpr double kLineReach = 0.008;
// An unnamed layer is line art if it spans this share of the figure's box,
constexpr double kLeastSpan = 0.5;
// and no more than this share of its paint is thicker than a line.
constexpr double kMostThick = 0.1;

bool LooksLikeLines(const ArtLayer& layer, cv::Rect figure, int reach) {
  if (layer.box().area() < kLeastSpan * figure.area()) return false;
  const Mask paint = Silhouette(layer.picture);
  return cv::countNonZero(Shrunk(paint, reach)) <
         kMostThick * cv::countNonZero(paint);
}

// Moves the overlay's paint within `share` onto the layer.
void HandDown(const Mask& share, ArtLayer& overlay, ArtLayer& layer) {
  ArtLayer taken{.picture = Picture::zeros(share.size()),
                 .origin = overlay.origin};
  overlay.picture.copyTo(taken.picture, share);
  overlay.picture.setTo(cv::Scalar(), share);
  layer = Merged(std::array{layer, TrimmedTo(taken, taken.box())});
}

// An outline straddles its part's edge, so a part takes what is within `reach`.
void Dissolve(ArtLayer overlay, int reach, std::vector<ArtLayer>& beneath) {
  overlay.picture = overlay.picture.clone();
  for (ArtLayer& layer : beneath | std::views::reverse) {
    const Mask under =
        Silhouette(Crop(layer.picture, overlay.box() - layer.origin), 1);
    HandDown(reach > 0 ? Grown(under, reach) : under, overlay, layer);
  }
  const auto area = [](const ArtLayer& layer) { return layer.box().area(); };
  HandDown(Mask(overlay.picture.size(), 255), overlay,
           *std::ranges::max_element(beneath, {}, area));
}

}  // namespace

std::vector<ArtLayer> WithOverlaysMerged(const std::vector<ArtLayer>& layers) {
  cv::Rect figure;
  for (const ArtLayer& layer : layers) figure |= layer.box();
  const int reach = cvCeil(kLineReach * std::max(figure.width, figure.height));
  std::vector<ArtLayer> kept;
  for (const ArtLayer& layer : layers) {
    const LayerHint hint = HintOf(layer);
    const bool shades = hint.overlay == LayerHint::Overlay::kShading;
    const bool overlays = hint.overlay != LayerHint::Overlay::kNone ||
                          (!hint.kind && LooksLikeLines(layer, figure, reach));
    if (overlays && !kept.empty()) {
      Dissolve(layer, shades ? 0 : reach, kept);
    } else {
      kept.push_back(layer);
    }
  }
  return kept;
}

}  // namespace gambol
