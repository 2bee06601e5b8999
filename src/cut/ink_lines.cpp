#include "cut/ink_lines.h"

#include <opencv2/imgproc.hpp>

#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr float kBoldestLine = 1.5F;  // One part's, over the figure's usual.
constexpr float kRoundingUp = 0.3F;   // Pixels.

// How far a part's outline reaches from its colour. A body is often drawn with
// a bolder line than its limbs, and would be nicked where they join it.
float OutlineWidth(const cv::Mat1f& distance, const Mask& rim, float usual) {
  std::vector<cv::Point> pixels = PixelsOf(rim);
  if (pixels.empty()) return usual;
  return std::clamp(MedianOver(pixels, distance) + kRoundingUp, usual,
                    kBoldestLine * usual);
}

}  // namespace

void HandOutInk(const Paintwork& paint, int parts, Claims& claims) {
  if (paint.ink_width == 0) return;
  const float soft_edge = paint.hard_edged ? 0 : 1.5F;
  const float usual = paint.ink_width + soft_edge + kRoundingUp;
  const float slack = 0.3F * paint.ink_width + soft_edge;
  const Mask fill =
      Silhouette(paint.figure, 255) & ~GrownRound(paint.ink, soft_edge);
  const Mask line = (claims != kUnclaimed) & ~fill;
  const Mask solid = Silhouette(paint.figure);
  // The figure's outline runs on into other parts, so it is allowed no slack.
  const Mask inner_line = line & ShrunkRound(solid, usual + soft_edge);
  const Mask rim = solid & ~ShrunkAtSides(solid);
  const Claims before = claims.clone();
  for (int index = parts - 1; index >= 0; --index) {
    const Mask own_fill = fill & (before == index);
    const cv::Rect box =
        WithMargin(cv::boundingRect(own_fill),
                   cvCeil(kBoldestLine * usual + slack) + 1, claims.size());
    const cv::Mat1f distance = DistanceTo(own_fill(box));
    const float reach =
        paint.hard_edged
            ? usual
            : OutlineWidth(distance, rim(box) & (before(box) == index), usual);
    claims(box).setTo(index,
                      ((distance <= reach) & line(box)) |
                          ((distance <= reach + slack) & inner_line(box)));
  }
}

}  // namespace gambol
