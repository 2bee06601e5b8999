#include "export/atlas.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/error.h"
#include "core/parallel.h"
#include "export/packing.h"
#include "image/box.h"
#include "image/extend_edges.h"
#include "image/pixel_hash.h"
#include "media/png.h"

namespace gambol {
namespace {

// Clear pixels round each frame, so that filtering never reaches a neighbour.
constexpr int kPadding = 1;
constexpr int kTileColourReach = 2;    // Pixels; enough down to half size.
constexpr int kBatchPixels = 1 << 25;  // Held before repeats are dropped.
constexpr double kShrinkStep = 0.97;

// A frame's paint with its padding.
struct Tile {
  cv::Rect paint;  // In the cell.
  std::string hash;
  Picture pixels;

  [[nodiscard]] cv::Size size() const {
    return Inflated(paint, kPadding).size();
  }
};

struct TiledMove {
  const SpriteMove* move;
  std::vector<Tile> tiles;
};

Tile CutTile(const Picture& frame, cv::Point corner) {
  cv::Rect paint = PaintedBounds(frame, 1);
  // To Godot, an empty region is the whole page.
  if (paint.empty()) paint = {0, 0, 1, 1};
  Tile tile{.paint = paint + corner,
            .pixels = Crop(frame, Inflated(paint, kPadding))};
  tile.hash = HashOfPixels(tile.pixels);
  return tile;
}

// Of equal frames only the first keeps its pixels.
// Past what a page can hold none does, since the move will be refused.
TiledMove CutTiles(const SpriteSet& set, const SpriteMove& move) {
  const int at_once = std::max(kBatchPixels / move.animation.size.area(), 1);
  const int count = move.animation.frame_count;
  std::vector<Tile> tiles(count);
  std::set<std::string> seen;
  double area = 0;
  for (int first = 0; first < count; first += at_once) {
    const auto batch =
        std::span(tiles).subspan(first, std::min(at_once, count - first));
    ParallelFor(static_cast<int>(batch.size()), [&](int i) {
      batch[i] = CutTile(move.animation.frame(first + i), set.Corner(move));
    });
    for (Tile& tile : batch) {
      const bool fresh = seen.insert(tile.hash).second;
      if (fresh) area += tile.size().area();
      if (!fresh || area > kMaxPageSide * kMaxPageSide) tile.pixels.release();
    }
  }
  return {&move, std::move(tiles)};
}

std::vector<const Tile*> DistinctTiles(std::span<const TiledMove> moves) {
  std::vector<const Tile*> distinct;
  std::set<std::string_view> seen;
  for (const TiledMove& move : moves) {
    for (const Tile& tile : move.tiles) {
      if (seen.insert(tile.hash).second) distinct.push_back(&tile);
    }
  }
  return distinct;
}

std::vector<cv::Size> BoxesOf(std::span<const TiledMove> moves) {
  std::vector<cv::Size> boxes;
  for (const Tile* tile : DistinctTiles(moves)) boxes.push_back(tile->size());
  return boxes;
}

void RequireRoom(const SpriteSet& set, const TiledMove& move) {
  const std::vector<cv::Size> boxes = BoxesOf({&move, 1});
  int side = kMaxPageSide;
  while (!FitsIn(boxes, side)) side = cvRound(side / kShrinkStep);
  if (side > kMaxPageSide) {
    RefuseLargeMove(set, *move.move, kShrinkStep * kMaxPageSide / side);
  }
}

AtlasPage DrawPage(std::span<const TiledMove> moves, int usual_side) {
  const std::vector<const Tile*> tiles = DistinctTiles(moves);
  const std::vector<cv::Size> boxes = BoxesOf(moves);
  const Packing packing =
      Pack(boxes, FitsIn(boxes, usual_side) ? usual_side : kMaxPageSide);
  Picture picture = Picture::zeros(packing.size);
  ParallelFor(static_cast<int>(tiles.size()), [&](int i) {
    Picture place = picture({packing.corners[i], boxes[i]});
    tiles[i]->pixels.copyTo(place);
    ExtendEdgeColour(place, kTileColourReach);
  });

  std::map<std::string_view, cv::Rect> places;
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    places[tiles[i]->hash] =
        Inflated({packing.corners[i], boxes[i]}, -kPadding);
  }
  AtlasPage page{.size = packing.size, .png = EncodePng(picture)};
  for (const TiledMove& move : moves) {
    page.moves.push_back({move.move});
    for (const Tile& tile : move.tiles) {
      page.moves.back().frames.push_back({places[tile.hash], tile.paint.tl()});
    }
  }
  return page;
}

}  // namespace

Atlas BuildAtlas(const SpriteSet& set, int usual_side) {
  Atlas atlas;
  std::vector<TiledMove> waiting;  // For the next page.
  for (const SpriteMove& move : set.moves) {
    waiting.push_back(CutTiles(set, move));
    RequireRoom(set, waiting.back());
    if (waiting.size() > 1 && !FitsIn(BoxesOf(waiting), usual_side)) {
      const auto full = std::span(waiting).first(waiting.size() - 1);
      atlas.push_back(DrawPage(full, usual_side));
      waiting.erase(waiting.begin(), waiting.end() - 1);
    }
  }
  atlas.push_back(DrawPage(waiting, usual_side));
  return atlas;
}

void RefuseLargeMove(const SpriteSet& set, const SpriteMove& move,
                     double share) {
  throw Error(fmt::format(
      "the {} frames of {} do not fit a page of {} px a side; animate again "
      "with --body-height {}, or export with --scale {:.2f}",
      move.animation.frame_count, move.name, kMaxPageSide,
      cvFloor(move.animation.body_height * share),
      cvFloor(100 * set.scale * share) / 100.0));
}

}  // namespace gambol
