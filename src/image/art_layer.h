#pragma once

#include <span>
#include <string>
#include <vector>

#include "image/picture.h"

namespace gambol {

// One layer of an artist's file, with its opacity and masks in its alpha.
struct ArtLayer {
  std::vector<std::string> names;  // Its own, then its groups', outwards.
  Picture picture;
  cv::Point origin;  // Of its top left pixel, on the canvas.

  [[nodiscard]] cv::Rect box() const { return {origin, picture.size()}; }
};

// A copy of as much of it as has paint within `canvas`; maybe none.
[[nodiscard]] ArtLayer TrimmedTo(const ArtLayer& layer, cv::Rect canvas);

// Paints `layer` over as much of `under` as it meets.
void PaintOver(const ArtLayer& layer, ArtLayer& under);

// The part `box` of the canvas, with the layers painted from first to last.
[[nodiscard]] Picture Flattened(std::span<const ArtLayer> layers, cv::Rect box);

// The same as one layer, just large enough, with the first one's names.
[[nodiscard]] ArtLayer Merged(std::span<const ArtLayer> layers);

}  // namespace gambol
