#include "cut/pixel_art.h"

#include <cstring>
#include <map>
#include <numeric>
#include <utility>

#include "cut/paintwork.h"
#include "image/premultiply.h"

namespace gambol {
namespace {

// In the artist's pixels, along the figure's longer side.
constexpr int kLeastSide = 8;
constexpr int kMostSide = 256;
constexpr int kTinySide =
    96;  // Hard edges at this size are pixel art in any colours.
constexpr std::size_t kMostColours = 64;
constexpr double kLeastHardAlpha = 0.99;  // Of the painted pixels.

constexpr double kLeastHardAlphaIfTiny = 0.93;  // It may have a glow.

constexpr int kEdgeGap = 40;     // Levels between neighbouring pixels.
constexpr int kSameColour = 22;  // Levels; resampling and JPEG stray this far.
// A cell of this many pixels may have its edges one pixel out.
constexpr double kCellsPerSlack = 7;
// Of the edges that would miss the grid's lines by chance, the share that must
// lie on them.
constexpr double kLeastOnGrid = 0.75;
// A box robot has long straight edges on any grid, but not steps on most lines.
constexpr double kLeastLinesUsed = 0.6;
// Of an even ramp's slope. Paint that slopes more inside its cells was enlarged
// smoothly, which also leaves its edges on a grid.
constexpr double kMostSlope = 0.35;

bool IsPeak(const std::vector<int>& values, int at) {
  return values[at] > values[at - 1] && values[at] >= values[at + 1];
}

// How many edges lie just left of each column.
std::vector<int> CountEdges(const cv::Mat4b& pixels) {
  std::vector<int> edges(pixels.cols + 1);
  const int width = pixels.cols;
  std::vector<std::uint8_t> channel_gaps(4 * width);
  std::vector<std::uint8_t> gaps(width + 1);
  // These loops are written for the compiler to vectorise.
  for (int y = 0; y < pixels.rows; ++y) {
    const std::uint8_t* row = pixels.ptr(y);
    std::uint8_t* __restrict apart = channel_gaps.data();
    for (int i = 4; i < 4 * width; ++i) {
      apart[i] = std::max(row[i], row[i - 4]) - std::min(row[i], row[i - 4]);
    }
    std::uint8_t* __restrict gap = gaps.data();
    for (int x = 1; x < width; ++x) {
      std::uint32_t four = 0;
      std::memcpy(&four, apart + 4 * x, sizeof four);
      const auto byte = [&](int i) {
        return static_cast<std::uint8_t>(four >> 8 * i);
      };
      gap[x] = std::max(std::max(byte(0), byte(1)), std::max(byte(2), byte(3)));
    }
    int* __restrict counts = edges.data();
    for (int x = 1; x < width; ++x) {
      const int least = std::max({gap[x - 1] + 1, int{gap[x + 1]}, kEdgeGap});
      counts[x] += gap[x] >= least ? 1 : 0;
    }
  }
  return edges;
}

// The usual distance between the columns where edges gather: in pixel art, one
// of the artist's pixels.
double CellSize(const std::vector<int>& edges) {
  const double mean = std::accumulate(edges.begin(), edges.end(), 0.0) /
                      static_cast<double>(edges.size());
  std::vector<double> spacings;
  for (int x = 1, last = 0; x + 1 < std::ssize(edges); ++x) {
    if (edges[x] < mean || !IsPeak(edges, x)) continue;
    spacings.push_back(x - std::exchange(last, x));
  }
  if (spacings.empty()) return 0;
  std::ranges::sort(spacings);
  const double usual = spacings[spacings.size() / 3];
  std::erase_if(spacings, [&](double spacing) {
    return std::abs(spacing / usual - 1) > 0.51;
  });
  return cv::mean(spacings)[0];
}

// The lines about `cell` apart, from one side to the other, that lie on most
// edges. Empty if the edges keep to no such grid.
std::vector<int> GridLines(const std::vector<int>& edges, double cell) {
  const int side = static_cast<int>(edges.size()) - 1;
  const int slack = cvFloor(
      cell / kCellsPerSlack);  // Pixels by which an edge may miss its line.
  const auto on_line = [&](int x) {
    return std::accumulate(edges.begin() + std::max(x - slack, 0),
                           edges.begin() + std::min(x + slack, side) + 1, 0);
  };
  const double total = std::accumulate(edges.begin(), edges.end(), 1e-9);
  const double unevenness =
      2 * total * cell / side;  // The cost of a cell twice the size.
  std::vector<double> best(side + 1, -HUGE_VAL);
  std::vector<int> previous(side + 1);
  best[0] = 0;
  for (int x = 1; x <= side; ++x) {
    for (int width = std::max(cvFloor(0.7 * cell), 2);
         width <= std::min(cvCeil(1.3 * cell), x); ++width) {
      const double merit = best[x - width] + on_line(x) + edges[x] -
                           unevenness * std::pow(width / cell - 1, 2);
      if (merit > best[x]) {
        std::tie(best[x], previous[x]) = std::pair(merit, x - width);
      }
    }
  }
  std::vector<int> lines{side};
  while (lines.back() > 0) lines.push_back(previous[lines.back()]);
  std::ranges::reverse(lines);
  const double caught = std::transform_reduce(lines.begin(), lines.end(), 0,
                                              std::plus(), on_line);
  const auto used =
      std::ranges::count_if(lines, [&](int x) { return on_line(x) > 0; });
  const double by_chance = (2 * slack + 1) / cell;
  const bool is_grid =
      caught >= std::lerp(by_chance, 1, kLeastOnGrid) * total &&
      static_cast<double>(used) >=
          kLeastLinesUsed * static_cast<double>(lines.size());
  return is_grid ? lines : std::vector<int>();
}

// Whether the paint goes from cell to cell in steps, and not in ramps.
bool IsStepped(const cv::Mat4b& pixels, const std::vector<int>& columns,
               const std::vector<int>& rows) {
  double slopes = 0;
  double ramps = 0;
  for (std::size_t y = 1; y < rows.size(); ++y) {
    const cv::Vec4b* row = pixels[(rows[y - 1] + rows[y]) / 2];
    const auto gap = [&](int a, int b) {
      return cv::norm(cv::Vec4i(row[a]) - cv::Vec4i(row[b]), cv::NORM_INF);
    };
    for (std::size_t x = 2; x + 1 < columns.size(); ++x) {
      const int before = (columns[x - 2] + columns[x - 1]) / 2;
      const int middle = (columns[x - 1] + columns[x]) / 2;
      const int after = (columns[x] + columns[x + 1]) / 2;
      if (gap(before, after) < kEdgeGap) continue;
      ramps += gap(before, after) / (after - before);
      slopes += std::min(gap(middle - 1, middle), gap(middle, middle + 1));
    }
  }
  return slopes <= kMostSlope * ramps;
}

std::optional<Picture> Reduce(const Picture& figure) {
  const cv::Mat4b pixels = Premultiply(figure).pixels;
  const std::vector<int> across = CountEdges(pixels);
  const double cell = CellSize(across);
  const double side = std::max(figure.cols, figure.rows) / cell;
  if (cell < 1.9 || side < kLeastSide || side > kMostSide) return std::nullopt;
  const std::vector<int> columns = GridLines(across, cell);
  if (columns.empty()) return std::nullopt;
  const std::vector<int> rows = GridLines(CountEdges(pixels.t()), cell);
  if (rows.empty() || !IsStepped(pixels, columns, rows)) return std::nullopt;

  Picture reduced(static_cast<int>(rows.size()) - 1,
                  static_cast<int>(columns.size()) - 1);
  for (int y = 0; y < reduced.rows; ++y) {
    for (int x = 0; x < reduced.cols; ++x) {
      reduced(y, x) = figure((rows[y] + rows[y + 1]) / 2,
                             (columns[x] + columns[x + 1]) / 2);
    }
  }
  return reduced;
}

// The opaque colours, commonest first.
std::vector<cv::Vec4b> ListColours(const Picture& picture) {
  std::map<std::array<std::uint8_t, 3>, int> counts;
  for (const cv::Vec4b& colour : picture) {
    if (colour[kAlpha] >= kSolidAlpha) {
      ++counts[{colour[0], colour[1], colour[2]}];
    }
  }
  std::vector<std::pair<int, std::array<std::uint8_t, 3>>> ranked;
  ranked.reserve(counts.size());
  for (const auto& [colour, count] : counts) {
    ranked.emplace_back(-count, colour);
  }
  std::ranges::sort(ranked);
  std::vector<cv::Vec4b> colours;
  colours.reserve(ranked.size());
  for (const auto& [count, colour] : ranked) {
    colours.emplace_back(colour[0], colour[1], colour[2], 255);
  }
  return colours;
}

// Hard alpha, and each stray shade replaced by the common colour it strays
// from.
Picture Tidied(const Picture& picture) {
  const std::vector<cv::Vec4b> colours = ListColours(picture);
  const int tolerance = colours.size() > kMostColours ? kSameColour : 0;
  std::vector<cv::Vec4b> palette;
  for (const cv::Vec4b& colour : colours) {
    if (std::ranges::none_of(palette, [&](cv::Vec4b kept) {
          return ColourGap(kept, colour) <= tolerance;
        })) {
      palette.push_back(colour);
    }
  }
  Picture tidied(picture.size());
  std::ranges::transform(picture, tidied.begin(), [&](cv::Vec4b colour) {
    if (colour[kAlpha] < kSolidAlpha) return cv::Vec4b();
    return *std::ranges::min_element(
        palette, {}, [&](cv::Vec4b kept) { return ColourGap(kept, colour); });
  });
  return tidied;
}

bool IsNativePixelArt(const Picture& figure) {
  const int side = std::max(figure.cols, figure.rows);
  if (side > kMostSide) return false;
  const double hard = 1.0 * cv::countNonZero(Silhouette(figure, 255)) /
                      cv::countNonZero(Silhouette(figure, 1));
  const bool tiny = side <= kTinySide;
  const bool few_colours = ListColours(figure).size() <= kMostColours;
  return tiny && few_colours ? hard >= kLeastHardAlphaIfTiny
                             : (tiny || few_colours) && hard >= kLeastHardAlpha;
}

}  // namespace

std::optional<Picture> AsPixelArt(const Picture& figure) {
  if (const std::optional<Picture> reduced = Reduce(figure)) {
    if (!PaintedBounds(*reduced, kSolidAlpha).empty()) return Tidied(*reduced);
  }
  if (IsNativePixelArt(figure)) return Tidied(figure);
  return std::nullopt;
}

}  // namespace gambol
