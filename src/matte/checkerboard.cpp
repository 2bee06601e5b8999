#include "matte/checkerboard.h"

#include <optional>

#include "image/pieces.h"

namespace gambol {
namespace {

// Levels.
constexpr int kDarkestCheck = 150;
constexpr int kLeastContrast = 10;
constexpr int kSlack = 7;

constexpr int kLeastChecks = 8;  // Along the top.
// Of the top line, and of a region: how much each of the two shades covers.
constexpr double kLeastLineShare = 0.3;
constexpr double kLeastRegionShare = 0.2;

struct Shades {
  int dark = 0;
  int light = 0;
};

// 0 for a pixel that has any hue.
int GreyOf(const cv::Vec4b& pixel) {
  const auto [low, high] = std::minmax({pixel[0], pixel[1], pixel[2]});
  return high - low <= kSlack ? pixel[1] : 0;
}

std::optional<Shades> ShadesAlong(const Picture& line) {
  std::vector<int> greys(line.total());
  std::transform(line.begin(), line.end(), greys.begin(), GreyOf);
  std::vector<int> sorted = greys;
  std::ranges::sort(sorted);
  const Shades shades{sorted[sorted.size() / 4], sorted[sorted.size() * 3 / 4]};
  if (shades.dark < kDarkestCheck ||
      shades.light - shades.dark < kLeastContrast) {
    return {};
  }
  for (const int shade : {shades.dark, shades.light}) {
    const auto near = [&](int grey) {
      return 4 * std::abs(grey - shade) <= shades.light - shades.dark;
    };
    if (std::ranges::count_if(greys, near) <
        kLeastLineShare * std::ssize(greys)) {
      return {};
    }
  }
  const auto is_light = [&](int grey) {
    return 2 * grey > shades.dark + shades.light;
  };
  int checks = 1;
  for (std::size_t i = 1; i < greys.size(); ++i) {
    checks += is_light(greys[i]) != is_light(greys[i - 1]);
  }
  // Grain alternates too, but from one pixel to the next.
  if (checks < kLeastChecks || 4 * checks > std::ssize(greys)) return {};
  return shades;
}

}  // namespace

Frame WithoutCheckerboard(const Frame& still) {
  if (still.size().height < 2) return still;
  const auto shades =
      ShadesAlong(still.Within({0, 0, still.size().width, 2}).Pixels().row(1));
  if (!shades) return still;

  Picture picture = still.Pixels().clone();
  cv::Mat1b greys(picture.size());
  std::transform(picture.begin(), picture.end(), greys.begin(), GreyOf);
  const Mask dark = greys < (shades->dark + shades->light) / 2.0;
  for (const Piece& piece : FindPieces(greys >= shades->dark - kSlack)) {
    const double dark_share = piece.Mean(dark) / 255;
    if (std::min(dark_share, 1 - dark_share) < kLeastRegionShare) continue;
    piece.ForEach([&](cv::Point at) { picture(at) = cv::Vec4b::all(255); });
  }
  // As coarse, since the edge still holds some of the checks.
  return Frame(picture, /*coarse_chroma=*/true);
}

}  // namespace gambol
