#pragma once

#include "cut/claims.h"

namespace gambol {

// One part's own picture: the paint it claims, and the paint that the parts in
// front of it hide.
struct Sheet {
  Picture picture;   // Empty if the part has no paint.
  cv::Point origin;  // Of its top left pixel, in the figure.
  // Where its paint runs on into its parent's with no edge. The joint bends
  // there; along an edge it can simply turn.
  Mask weld;
};

// `parent` is the index of the part that this one hangs from, or its own.
[[nodiscard]] Sheet CutSheet(const Paintwork& paint, const Claims& claims,
                             const Rig& rig, int index, int parent);

// The same paint for the far side of the body: moved, and in shadow.
[[nodiscard]] Sheet WornAgain(const Sheet& sheet, cv::Point offset,
                              const Paintwork& paint);

}  // namespace gambol
