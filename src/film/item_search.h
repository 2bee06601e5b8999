#pragma once

#include <optional>
#include <string>
#include <vector>

#include "film/handed.h"
#include "image/picture.h"

// Finds an item by a colour that nothing else on the figure has, and judges
// whether it keeps to its side.

namespace gambol {

struct ItemMarks {
  cv::Vec3b marker;
  std::optional<cv::Vec3b> strap;  // The item's band, seen without the marker.
  cv::Vec2d zone{0, 1};  // Where the band may be, in body heights from the top.
  // Of the whole marker, in body heights squared, if that is known.
  double marker_area = 0;
};

// Throws Error if the marker is too dull to be told from other paint.
void RequireVividMarker(const cv::Vec3b& marker);

struct ItemSighting {
  cv::Rect box;
  double area = 0;    // In body heights squared.
  double across = 0;  // In body heights, right of the body's centre.
};

struct ItemsInFrame {
  std::vector<ItemSighting> markers;
  std::vector<ItemSighting> bands;
};

[[nodiscard]] ItemsInFrame FindItems(const Picture& figure,
                                     const ItemMarks& marks);

// What is wrong in one frame; empty if nothing is.
[[nodiscard]] std::string FaultIn(const ItemsInFrame& found,
                                  const HandedItem& item, Direction direction);

// The fewest frames of that many in which the item must show.
[[nodiscard]] int LeastShowings(int frames, const HandedItem& item,
                                Direction direction, bool gait);

}  // namespace gambol
