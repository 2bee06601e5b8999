#include "matte/holes.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"

namespace gambol {

void FillOwnHoles(const Comparison& seen, Mask& figure) {
  if (seen.tone == Tone::kVivid) return;
  for (const Piece& hole : FindHoles(figure)) {
    if (seen.tone != Tone::kDull || hole.area < 30) hole.Paint(figure, 255);
  }
}

}  // namespace gambol
