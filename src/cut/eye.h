#pragma once

#include <span>
#include <vector>

#include "cut/paintwork.h"
#include "rig/rig.h"

namespace gambol {

// An open eye, in a window of the figure that has some skin round it.
struct Eye {
  cv::Rect window;
  Mask mark;  // What a lid must cover.
  Mask skin;  // What a lid's colour may come from.
  cv::Vec4b lashes;
};

// The paint of the eyes at about these places on a face. Unless it is in
// profile, empty if any of them cannot be told from what is round it: a wink is
// worse than a stare.
[[nodiscard]] std::vector<Eye> OutlineEyes(const Paintwork& paint,
                                           const Mask& face,
                                           std::span<const Joint> places,
                                           bool in_profile);

// With no places to go by: a pair of dark marks on even skin, or one in
// profile.
[[nodiscard]] std::vector<Eye> SearchForEyes(const Paintwork& paint,
                                             const Mask& face, bool in_profile);

[[nodiscard]] inline int Luma(cv::Vec4b colour) {
  return (77 * colour[0] + 150 * colour[1] + 29 * colour[2]) >> 8;
}

// The pixels of `within` that have the commonest colour of `sample`, give or
// take some shading.
struct EvenSkin {
  cv::Vec4b colour;
  Mask pixels;
};
[[nodiscard]] EvenSkin SkinOf(const Picture& picture, const Mask& sample,
                              const Mask& within);

}  // namespace gambol
