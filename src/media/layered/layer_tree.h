#pragma once

// What the readers of layered files share, for this layer's sources only.

#include <functional>
#include <string>
#include <vector>

#include "core/files.h"
#include "image/art_layer.h"

namespace gambol {

constexpr int kMaxLayers = 4096;
constexpr int kMaxGroupDepth = 64;

// A layer or group that shows. Hidden ones are never decoded.
struct LayerNode {
  ArtLayer layer;                   // A group has a name, but no picture.
  std::vector<LayerNode> children;  // Back to front.
  double opacity = 1;
  bool clipped = false;  // It shows only on the paint of the node below.

  cv::Rect mask_box;  // On the canvas.
  Mask mask;
  int outside_mask = 255;

  // What it has that cannot be kept, such as "a blend mode", if anything.
  std::string lost;
  bool only_tints = false;  // If so, its pixels are no paint of its own.
};

struct LayerTree {
  cv::Size size;
  std::vector<LayerNode> nodes;  // Back to front.
  // The picture as the artist's program showed it; empty if it saved none.
  std::function<Picture()> merged;
  std::vector<std::uint8_t> profile;  // ICC, of all of them.
};

// Counts a file's layers, from their headers, against the limits of one
// picture.
class LayerBudget {
 public:
  explicit LayerBudget(Path file) : file_(std::move(file)) {}

  void Spend(cv::Size2l size);

 private:
  Path file_;
  std::int64_t pixels_ = 0;
};

// Throws Error if there are too many layers, or groups within groups.
void RequireLayerCount(std::size_t layers, std::size_t depth, const Path& file);

[[nodiscard]] LayerTree ReadPsd(const Path& path);
[[nodiscard]] LayerTree ReadOpenRaster(const Path& path);
[[nodiscard]] LayerTree ReadAsepriteLayers(const Path& path);
[[nodiscard]] LayerTree ReadPartsFolder(const Path& folder);

}  // namespace gambol
