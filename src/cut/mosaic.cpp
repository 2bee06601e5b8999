#include "cut/mosaic.h"

#include <numeric>
#include <ranges>
#include <unordered_map>

#include "cut/capsules.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr float kTilesAcross = 64;  // The figure's longer side.
// Levels. Neighbouring pixels this alike are one paint for certain,
constexpr int kSamePaint = 3;
// and patches whose mean colours are this alike, probably.
constexpr int kLikePaint = 18;
// Of a whole tile. A smaller patch, such as a soft edge, joins its likest
// neighbour.
constexpr float kLeastTile = 0.09F;

// Disjoint sets of pixels, each with the sum of its colours.
class Patches {
 public:
  explicit Patches(const Picture& picture)
      : parents_(picture.total()), sums_(picture.total()) {
    std::iota(parents_.begin(), parents_.end(), 0);
    std::ranges::transform(picture, sums_.begin(), [](cv::Vec4b c) {
      return cv::Vec4i(c[0], c[1], c[2], 1);
    });
  }

  int Root(int pixel) {
    while (parents_[pixel] != pixel) {
      pixel = parents_[pixel] = parents_[parents_[pixel]];
    }
    return pixel;
  }

  void Join(int root, int other) {
    if (root == other) return;
    if (other < root) std::swap(root, other);
    parents_[other] = root;
    sums_[root] += sums_[other];
  }

  [[nodiscard]] int Area(int root) const { return sums_[root][3]; }
  [[nodiscard]] cv::Vec4b Mean(int root) const {
    return sums_[root] / Area(root);
  }

 private:
  std::vector<int> parents_;
  std::vector<cv::Vec4i> sums_;
};

struct Step {
  int from;
  int to;
  bool within_cell;
};

// Calls `visit` with each pair of painted pixels that share a side.
template <class Visit>
void ForEachStep(const Picture& figure, int side, Visit visit) {
  const int width = figure.cols;
  for (int y = 0; y + 1 < figure.rows; ++y) {
    const cv::Vec4b* row = figure[y];
    const cv::Vec4b* below = figure[y + 1];
    const bool cell_goes_down = (y + 1) % side != 0;
    for (int x = 0, in_cell = 0; x + 1 < width; ++x) {
      if (++in_cell == side) in_cell = 0;
      if (row[x][kAlpha] == 0) continue;
      const int pixel = y * width + x;
      if (row[x + 1][kAlpha] != 0) visit(Step{pixel, pixel + 1, in_cell != 0});
      if (below[x][kAlpha] != 0) {
        visit(Step{pixel, pixel + width, cell_goes_down});
      }
    }
  }
}

// Kruskal's order: the likest neighbours are joined first.
Patches JoinLikePixels(const Paintwork& paint, int side) {
  Patches patches(paint.smoothed);
  const auto* colours = paint.smoothed.ptr<cv::Vec4b>();
  std::array<std::vector<Step>, 256> by_gap;
  ForEachStep(paint.figure, side, [&](const Step& step) {
    const int gap = ColourGap(colours[step.from], colours[step.to]);
    if (gap <= kSamePaint && step.within_cell) {
      patches.Join(patches.Root(step.from), patches.Root(step.to));
    } else {
      by_gap[gap].push_back(step);
    }
  });
  const auto least_area =
      static_cast<int>(kLeastTile * static_cast<float>(side * side));
  for (const bool sweeping_up : {false, true}) {
    for (const Step& step : std::views::join(by_gap)) {
      const int a = patches.Root(step.from);
      const int b = patches.Root(step.to);
      if (a == b) continue;
      if (sweeping_up
              ? std::min(patches.Area(a), patches.Area(b)) <= least_area
              : step.within_cell &&
                    ColourGap(patches.Mean(a), patches.Mean(b)) <= kLikePaint) {
        patches.Join(a, b);
      }
    }
  }
  return patches;
}

void AddBorders(const Picture& figure, Mosaic& mosaic) {
  const int* tile_at = mosaic.tile_at.ptr<int>();
  std::unordered_map<std::int64_t, std::size_t> known;
  ForEachStep(figure, 1, [&](const Step& step) {
    const auto [first, second] =
        std::minmax(tile_at[step.from], tile_at[step.to]);
    if (first == second) return;
    const auto [place, is_new] = known.try_emplace(
        std::int64_t{first} << 32 | second, mosaic.borders.size());
    if (is_new) mosaic.borders.push_back({first, second});
    ++mosaic.borders[place->second].length;
  });
}

}  // namespace

Mosaic MakeMosaic(const Paintwork& paint) {
  const Picture& figure = paint.figure;
  Mosaic mosaic{.tile_at = cv::Mat1i(figure.size(), Mosaic::kClear),
                .tile_side = std::max(cvRound(paint.size / kTilesAcross), 1)};
  Patches patches = JoinLikePixels(paint, mosaic.tile_side);
  int* tile_at = mosaic.tile_at.ptr<int>();
  std::vector<int> inked;
  ForEachInside(Silhouette(figure, 1), [&](cv::Point at) {
    const int pixel = at.y * figure.cols + at.x;
    // A root is its patch's first pixel, so it is met before the others.
    const int root = patches.Root(pixel);
    if (root == pixel) {
      tile_at[root] = static_cast<int>(mosaic.tiles.size());
      mosaic.tiles.push_back(
          {.colour = patches.Mean(root), .area = patches.Area(root)});
      inked.push_back(0);
    }
    tile_at[pixel] = tile_at[root];
    Mosaic::Tile& tile = mosaic.tiles[tile_at[pixel]];
    tile.centre += CentreOf(at) / static_cast<float>(tile.area);
    if (paint.ink(at) != 0) {
      tile.is_ink = 2 * ++inked[tile_at[pixel]] > tile.area;
    }
  });
  AddBorders(figure, mosaic);
  return mosaic;
}

}  // namespace gambol
