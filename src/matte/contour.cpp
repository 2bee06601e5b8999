#include "matte/contour.h"

#include <set>
#include <utility>

#include "image/pieces.h"

namespace gambol {
namespace {

// Pixels.
constexpr int kPeakRadius = 2;  // An edge reaches its full contrast in this.
constexpr int kFringeDepth = 4;
constexpr int kCreviceDepth = 16;
constexpr int kCreviceRadius = 3;
constexpr int kFaintIslandArea = 40;

// A soft rim has faint pixels all along it; a hard one has next to none.
constexpr double kMostFaintShare = 0.02;
constexpr double kMostFaintShareInPalette = 0.4;  // Some colours are pale.
constexpr int kFaint = 4;  // Times less than the peak beside it.
constexpr std::size_t kMostPaletteColours = 24;
constexpr std::size_t kLeastPixelsPerColour = 12;

int LumaOffset(const Comparison& seen, cv::Point at) {
  return seen.pixels[0](at) - seen.plate[0](at);
}

// Both walls are darker than the plate, or both lighter: between a dark line
// and pale paint there is no crevice.
bool IsBetweenWalls(const Comparison& seen, cv::Point at) {
  const cv::Rect whole({}, seen.distance.size());
  const auto wall = [&](cv::Point step) {
    for (int i = 1; i <= kCreviceRadius && whole.contains(at + i * step); ++i) {
      if (seen.distance(at + i * step) >
          2 * seen.distance(at) + seen.tolerance) {
        return LumaOffset(seen, at + i * step) > 0 ? 1 : -1;
      }
    }
    return 0;
  };
  return std::ranges::any_of(
      std::array{cv::Point(1, 0), cv::Point(0, 1), cv::Point(1, 1),
                 cv::Point(1, -1)},
      [&](cv::Point step) { return wall(step) * wall(-step) > 0; });
}

Mask Rim(const Mask& figure) { return figure - ShrunkAtSides(figure); }

}  // namespace

Mask HalfCover(const Comparison& seen, const Mask& figure) {
  const cv::Mat1b peak = Grown(seen.distance, kPeakRadius);
  const auto is_faint = [&](cv::Point at) {
    return 2 * seen.distance(at) < peak(at);
  };
  Mask cover = figure.clone();
  std::vector<cv::Point> front;
  const auto peel = [&](cv::Point at) {
    cover(at) = 0;
    front.push_back(at);
  };
  ForEachInside(Rim(figure), [&](cv::Point at) {
    if (is_faint(at)) peel(at);
  });
  const cv::Rect whole({}, cover.size());
  for (int depth = 1; depth < kCreviceDepth; ++depth) {
    for (const cv::Point from : std::exchange(front, {})) {
      for (const cv::Point step : {cv::Point(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
        const cv::Point at = from + step;
        if (whole.contains(at) && cover(at) && is_faint(at) &&
            (depth < kFringeDepth || IsBetweenWalls(seen, at))) {
          peel(at);
        }
      }
    }
  }
  // Between a thin outline and pale paint, luma passes through the plate's.
  if (seen.coarse_chroma) cover = ShrunkAtSides(GrownAtSides(cover));
  // Ringing that lay beyond the peak's reach is now adrift.
  const std::vector<Piece> pieces = FindPieces(cover);
  for (const Piece& piece : pieces) {
    if (&piece != pieces.data() && piece.area < kFaintIslandArea &&
        piece.Most(seen.distance) < kClearlyFigure * seen.tolerance) {
      piece.Paint(cover, 0);
    }
  }
  return cover;
}

bool HasHardEdges(const Comparison& seen, const Mask& figure) {
  if (seen.coarse_chroma) return false;
  const cv::Mat1b peak = Grown(seen.distance, 1);
  std::size_t pixels = 0;
  std::size_t faint = 0;
  std::set<int> colours;
  ForEachInside(Rim(figure), [&](cv::Point at) {
    ++pixels;
    faint += kFaint * seen.distance(at) < peak(at) ||
             seen.distance(at) < 2 * seen.tolerance;
    if (colours.size() <= kMostPaletteColours) {
      colours.insert(seen.pixels[0](at) << 16 | seen.pixels[1](at) << 8 |
                     seen.pixels[2](at));
    }
  });
  const bool has_palette =
      colours.size() <=
      std::min(kMostPaletteColours, pixels / kLeastPixelsPerColour);
  return faint <
         (has_palette ? kMostFaintShareInPalette : kMostFaintShare) * pixels;
}

}  // namespace gambol
