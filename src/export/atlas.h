#pragma once

#include <string>
#include <vector>

#include "export/sprite_set.h"

namespace gambol {

// Pixels a side. Every GPU takes the first; a page grows to the second rather
// than split a move, which PixiJS could not play.
constexpr int kUsualPageSide = 4096;
constexpr int kMaxPageSide = 8192;

struct AtlasFrame {
  cv::Rect in_page;   // Trimmed to its paint; repeats share one.
  cv::Point in_cell;  // Where its corner lies.
};

struct AtlasMove {
  const SpriteMove* move = nullptr;
  std::vector<AtlasFrame> frames;
};

struct AtlasPage {
  cv::Size size;
  std::string png;
  std::vector<AtlasMove> moves;
};

using Atlas = std::vector<AtlasPage>;

// Points into `set`. Throws Error if a move does not fit the largest page.
[[nodiscard]] Atlas BuildAtlas(const SpriteSet& set,
                               int usual_side = kUsualPageSide);

// For a move that would fit the largest page if it were scaled by `share`.
[[noreturn]] void RefuseLargeMove(const SpriteSet& set, const SpriteMove& move,
                                  double share);

}  // namespace gambol
