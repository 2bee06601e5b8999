#include "export/whole_cells.h"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "core/parallel.h"
#include "export/atlas.h"
#include "export/move_data.h"
#include "media/apng.h"
#include "media/png.h"

namespace gambol {
namespace {

struct GridPage {
  std::vector<std::pair<const SpriteMove*, int>> first_rows;
  int rows = 0;
};

void RequireGridRoom(const SpriteSet& set, const SpriteMove& move) {
  const auto capacity = [&](double share) {
    return std::floor(kMaxPageSide / (share * set.cell.width)) *
           std::floor(kMaxPageSide / (share * set.cell.height));
  };
  constexpr double kStep = 0.97;
  double share = 1;
  while (capacity(share) < move.animation.frame_count) share *= kStep;
  if (share < 1) RefuseLargeMove(set, move, share * kStep);
}

std::vector<GridPage> LayOut(const SpriteSet& set, int columns) {
  std::vector<GridPage> pages(1);
  for (const SpriteMove& move : set.moves) {
    const int rows = (move.animation.frame_count + columns - 1) / columns;
    if ((pages.back().rows + rows) * set.cell.height > kMaxPageSide) {
      pages.emplace_back();
    }
    pages.back().first_rows.emplace_back(&move, pages.back().rows);
    pages.back().rows += rows;
  }
  return pages;
}

std::string EncodeGrid(const SpriteSet& set, const GridPage& page,
                       int columns) {
  const Picture blank = Picture::zeros(set.cell);
  return EncodePngShelves(page.rows, [&](int row) {
    const auto placed = std::ranges::upper_bound(
        page.first_rows, row, {},
        &std::pair<const SpriteMove*, int>::second)[-1];
    const SpriteMove& move = *placed.first;
    const int first = (row - placed.second) * columns;
    std::vector<Picture> cells(columns, blank);
    ParallelFor(std::min(columns, move.animation.frame_count - first),
                [&](int i) { cells[i] = set.Cell(move, first + i); });
    return cells;
  });
}

Reel ReelOf(const SpriteSet& set, const SpriteMove& move) {
  const Animation& animation = move.animation;
  // Light is added to black; a figure's dark outline shows best on white.
  return {.size = set.cell,
          .frame_count = animation.frame_count,
          .frame = [&](int index) { return set.Cell(move, index); },
          .fps = animation.fps,
          .durations = animation.durations,
          .backdrop = cv::Vec3b::all(animation.additive ? 0 : 255)};
}

}  // namespace

void WriteGrid(const SpriteSet& set, const Delivery& out) {
  int columns = 1;
  for (const SpriteMove& move : set.moves) {
    RequireGridRoom(set, move);
    columns = std::clamp(move.animation.frame_count, columns,
                         kMaxPageSide / set.cell.width);
  }
  Json index = {{"cell", {set.cell.width, set.cell.height}},
                {"columns", columns}};
  const std::vector<GridPage> pages = LayOut(set, columns);
  for (std::size_t page = 0; page < pages.size(); ++page) {
    out.Write("png", EncodeGrid(set, pages[page], columns), page);
    for (const auto& [move, row] : pages[page].first_rows) {
      index["moves"][move->name] = {{"image", out.Name("png", page)},
                                    {"first", row * columns},
                                    {"frames", move->animation.frame_count}};
    }
  }
  out.Write("json", FormatJson(index));
}

void WriteApngs(const SpriteSet& set, const Delivery& out) {
  for (const SpriteMove& move : set.moves) {
    const Animation& animation = move.animation;
    out.Write(move.name + ".png",
              EncodeApng({.size = set.cell,
                          .corner = set.Corner(move),
                          .frame = animation.frame,
                          .milliseconds = Milliseconds(animation),
                          .loop = animation.loop}));
  }
}

void WriteClips(const SpriteSet& set, ClipFormat format, const Delivery& out) {
  const char* ending = format == ClipFormat::kMp4 ? ".mp4" : ".webm";
  constexpr double kMostBytesAtOnce = 600e6;
  const double bytes = EncoderBytes(set.cell, format);
  const int moves = static_cast<int>(set.moves.size());
  const int encoders =
      std::min(std::max(cvFloor(kMostBytesAtOnce / bytes), 1), moves);
  std::atomic<int> next = 0;
  ParallelFor(encoders, [&](int /*any*/) {
    for (int i = next++; i < moves; i = next++) {
      const SpriteMove& move = set.moves[i];
      WriteClip(out.Staged(move.name + ending), ReelOf(set, move), format);
    }
  });
}

}  // namespace gambol
