#include "image/pieces.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

int Find(const std::uint8_t* row, int from, int width, std::uint8_t value) {
  const void* found = std::memchr(row + from, value, width - from);
  return found ? static_cast<int>(static_cast<const std::uint8_t*>(found) - row)
               : width;
}

// `reach` is 1 if runs that meet at a corner join, and 0 if they do not.
std::vector<Piece> Join(const std::vector<PixelRun>& runs, int reach) {
  std::vector<std::size_t> parent(runs.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](std::size_t i) {
    while (parent[i] != i) i = parent[i] = parent[parent[i]];
    return i;
  };
  std::size_t above = 0;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const PixelRun& run = runs[i];
    while (runs[above].y < run.y - 1 ||
           (runs[above].y < run.y && runs[above].end + reach <= run.begin)) {
      ++above;
    }
    for (std::size_t j = above;
         runs[j].y < run.y && runs[j].begin < run.end + reach; ++j) {
      const std::size_t a = root(i), b = root(j);
      parent[std::max(a, b)] = std::min(a, b);
    }
  }
  std::vector<Piece> pieces;
  std::vector<std::size_t> number(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (root(i) == i) {
      number[i] = pieces.size();
      pieces.emplace_back();
    }
    const PixelRun& run = runs[i];
    Piece& piece = pieces[number[root(i)]];
    piece.runs.push_back(run);
    piece.box |= cv::Rect(run.begin, run.y, run.end - run.begin, 1);
    piece.area += run.end - run.begin;
  }
  std::ranges::sort(pieces, std::greater(), &Piece::area);
  return pieces;
}

template <class Combine>
std::int64_t Fold(const Piece& piece, const cv::Mat1b& values,
                  std::int64_t result, Combine combine) {
  for (const PixelRun& run : piece.runs) {
    result = std::accumulate(values[run.y] + run.begin, values[run.y] + run.end,
                             result, combine);
  }
  return result;
}

// Picks among each pixel and the four beside it, or all eight with `corners`.
// Keying does this a dozen times a frame, and OpenCV takes three times as long.
template <class Pick>
Mask PickAmongNeighbours(const Mask& mask, bool corners, Pick pick) {
  Mask result(mask.size());
  const int last = mask.cols - 1;
  std::vector<std::uint8_t> columns(mask.cols);
  for (int y = 0; y < mask.rows; ++y) {
    const std::uint8_t* above = mask[std::max(y - 1, 0)];
    const std::uint8_t* row = mask[y];
    const std::uint8_t* below = mask[std::min(y + 1, mask.rows - 1)];
    std::uint8_t* column = columns.data();
    for (int x = 0; x <= last; ++x) {
      column[x] = pick(row[x], pick(above[x], below[x]));
    }
    const std::uint8_t* beside = corners ? column : row;
    std::uint8_t* out = result[y];
    for (int x = 1; x < last; ++x) {
      out[x] = pick(column[x], pick(beside[x - 1], beside[x + 1]));
    }
    out[0] = pick(column[0], beside[std::min(1, last)]);
    out[last] = pick(column[last], beside[std::max(last - 1, 0)]);
  }
  return result;
}

Mask Morphed(const Mask& mask, cv::MorphTypes operation, int radius,
             cv::MorphShapes shape = cv::MORPH_RECT) {
  // For a part of a larger mask, OpenCV also looks at what lies round it.
  if (radius == 1 && !mask.isSubmatrix() && !mask.empty()) {
    const bool corners = shape == cv::MORPH_RECT;
    // By value, or the loops are not vectorised.
    const auto most = [](std::uint8_t a, std::uint8_t b) {
      return std::max(a, b);
    };
    const auto least = [](std::uint8_t a, std::uint8_t b) {
      return std::min(a, b);
    };
    return operation == cv::MORPH_DILATE
               ? PickAmongNeighbours(mask, corners, most)
               : PickAmongNeighbours(mask, corners, least);
  }
  Mask result;
  cv::morphologyEx(
      mask, result, operation,
      cv::getStructuringElement(shape, {2 * radius + 1, 2 * radius + 1}));
  return result;
}

}  // namespace

void Piece::Paint(Mask& mask, std::uint8_t value) const {
  for (const PixelRun& run : runs) {
    std::fill(mask[run.y] + run.begin, mask[run.y] + run.end, value);
  }
}

double Piece::Mean(const cv::Mat1b& values) const {
  return static_cast<double>(Fold(*this, values, 0, std::plus())) / area;
}

int Piece::Most(const cv::Mat1b& values) const {
  return Fold(*this, values, 0, [](int a, int b) { return std::max(a, b); });
}

int Piece::Least(const cv::Mat1b& values) const {
  return Fold(*this, values, 255, [](int a, int b) { return std::min(a, b); });
}

bool Piece::TouchesBorder(cv::Size size) const {
  return box.x == 0 || box.y == 0 || box.br().x == size.width ||
         box.br().y == size.height;
}

std::vector<cv::Point> Piece::Edge() const {
  Mask alone = Mask::zeros(box.size());
  for (const PixelRun& run : runs) {
    std::fill_n(&alone(run.y - box.y, run.begin - box.x), run.end - run.begin,
                255);
  }
  std::vector<std::vector<cv::Point>> contours;
  cv::findContours(alone, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE,
                   box.tl());
  return contours.front();
}

std::vector<PixelRun> FindRuns(const Mask& mask, std::uint8_t value) {
  std::vector<PixelRun> runs;
  for (int y = 0; y < mask.rows; ++y) {
    for (int x = 0; (x = Find(mask[y], x, mask.cols, value)) < mask.cols;) {
      const int end = Find(mask[y], x, mask.cols, 255 - value);
      runs.push_back({y, x, end});
      x = end;
    }
  }
  return runs;
}

std::vector<Piece> FindPieces(const Mask& mask) {
  return Join(FindRuns(mask), /*reach=*/1);
}

std::vector<Piece> FindHoles(const Mask& mask) {
  std::vector<Piece> holes = Join(FindRuns(mask, 0), /*reach=*/0);
  std::erase_if(holes, [&](const Piece& hole) {
    return hole.TouchesBorder(mask.size());
  });
  return holes;
}

Mask WithoutHoles(const Mask& mask) {
  Mask filled = mask.clone();
  for (const Piece& hole : FindHoles(mask)) hole.Paint(filled, 255);
  return filled;
}

cv::Rect BoxWithMargin(const Mask& mask, int margin) {
  cv::Rect box;
  for (const PixelRun& run : FindRuns(mask)) {
    box |= cv::Rect(run.begin - margin, run.y - margin,
                    run.end - run.begin + 2 * margin, 1 + 2 * margin);
  }
  return box & cv::Rect({}, mask.size());
}

Mask GrownAtSides(const Mask& mask) {
  return Morphed(mask, cv::MORPH_DILATE, 1, cv::MORPH_CROSS);
}

Mask ShrunkAtSides(const Mask& mask) {
  return Morphed(mask, cv::MORPH_ERODE, 1, cv::MORPH_CROSS);
}

Mask Grown(const Mask& mask, int radius) {
  return Morphed(mask, cv::MORPH_DILATE, radius);
}

Mask Shrunk(const Mask& mask, int radius) {
  return Morphed(mask, cv::MORPH_ERODE, radius);
}

}  // namespace gambol
