#pragma once

#include <string>
#include <vector>

#include "cut/cut.h"
#include "cut/materials/vector_art.h"

namespace gambol {

// A puppet's parts as outlines, which docs/paint.md describes.

struct TracedPart {
  std::string name;
  std::string kind;    // Of limb, or "decal".
  std::string parent;  // Empty for the root.
  std::vector<Vec2> joints;
  VectorArt art;  // Empty if it is hidden.
};

struct TracedParts {
  cv::Size size;  // The picture's.
  int decimals = 0;
  std::vector<Material> materials;
  std::vector<TracedPart> parts;  // Back to front.
};

// `rig` is the one that the puppet was cut by, with a soft skin, and `margin`
// how far the puppet's plane lies right of and below the picture's.
[[nodiscard]] TracedParts TracePuppet(const CutPuppet& cut, const Rig& rig,
                                      cv::Size size, int margin,
                                      float tolerance);

[[nodiscard]] std::string PartsFileJson(const TracedParts& traced);
[[nodiscard]] std::string PartsFileSvg(const TracedParts& traced);

// Whether those are the first bytes of either.
[[nodiscard]] bool IsPartsFile(std::string_view bytes);

}  // namespace gambol
