#pragma once

#include "cut/materials/palette.h"

namespace gambol {

constexpr int kNoMaterial = 255;  // Only where the picture is clear.

// Which material each pixel of a figure is painted in.
struct MaterialMap {
  std::vector<Material> palette;
  cv::Mat1b labels;  // Indices into the palette.
  Picture even;      // The colours that they were read from.
};

// Reads a figure as the materials of `shortlist`, or as those measured from it
// if that is empty. A soft edge between two materials is never taken for a
// third, and the grain of the paint leaves no specks.
[[nodiscard]] MaterialMap ReadMaterialMap(const Picture& figure,
                                          std::vector<Material> shortlist = {});

[[nodiscard]] MaterialMap ReadMaterialMap(const EvenPaint& even,
                                          std::vector<Material> shortlist = {});

}  // namespace gambol
