#include "matte/backdrop.h"

#include <fmt/format.h>

#include <opencv2/imgproc.hpp>

#include "core/names.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr int kGridSide = 80;  // Cells, at most.
// Levels. Border cells this near each other count as one colour.
constexpr int kSameColour = 14;
// Levels. A cell this near the smooth fit is bare; vivid keys vary more.
constexpr int kBareDistance = 5;
constexpr int kCleanMargin = 2;  // This much nearer, it shapes the plate.
constexpr float kBarePerChroma = 0.06F;
constexpr int kEvenLight = 4;  // Levels across a backdrop made by a program.
constexpr int kFitRounds = 4;
constexpr int kSmoothingCells = 9;  // The window that follows blotches.

// Levels.
constexpr float kNeutralChromaLimit = 14;
constexpr int kLightLevel = 200;
constexpr int kBlackLevel = 40;

cv::Vec3f At(const Planes& planes, cv::Point cell) {
  return cv::Vec3b(planes[0](cell), planes[1](cell), planes[2](cell));
}

float Apart(const cv::Vec3f& a, const cv::Vec3f& b) {
  return std::abs(a[0] - b[0]) +
         (std::abs(a[1] - b[1]) + std::abs(a[2] - b[2])) / 2;
}

bool CouldBe(KeyColour key, const cv::Vec3f& rgb) {
  constexpr float kLead = 20;  // Levels by which the key's channels lead.
  constexpr float kDimWhite = 150;
  switch (key) {
    case KeyColour::kGreen:
      return rgb[1] - std::max(rgb[0], rgb[2]) > kLead;
    case KeyColour::kMagenta:
      return std::min(rgb[0], rgb[2]) - rgb[1] > kLead;
    case KeyColour::kWhite:
      return std::min({rgb[0], rgb[1], rgb[2]}) > kDimWhite;
    case KeyColour::kAny:
      break;
  }
  return true;
}

std::vector<cv::Point> Border(cv::Size size) {
  std::vector<cv::Point> cells;
  for (int x = 0; x < size.width; ++x) {
    cells.insert(cells.end(), {{x, 0}, {x, size.height - 1}});
  }
  for (int y = 0; y < size.height; ++y) {
    cells.insert(cells.end(), {{0, y}, {size.width - 1, y}});
  }
  return cells;
}

cv::Vec3f CommonestBorderColour(const std::vector<cv::Vec3f>& colours) {
  constexpr std::size_t kTrials = 24;
  cv::Vec3f best;
  float most = 0;
  for (std::size_t i = 0; i < kTrials; ++i) {
    const cv::Vec3f& trial = colours[i * colours.size() / kTrials];
    float support = 0;
    for (const cv::Vec3f& colour : colours) {
      support += std::max(0.F, kSameColour - Apart(colour, trial));
    }
    if (support > most) std::tie(best, most) = std::pair(trial, support);
  }
  return best;
}

// Lighting is taken to be a quadratic surface, fitted to the bare cells.
Planes FitSurface(const Planes& grid, const Mask& bare, const cv::Vec3f& key) {
  using Terms = cv::Vec<float, 6>;
  const auto terms_at = [](cv::Point cell, cv::Size size) {
    const float x = (2.F * cell.x + 1) / size.width - 1;
    const float y = (2.F * cell.y + 1) / size.height - 1;
    return Terms(1, x, y, x * x, x * y, y * y);
  };
  // A slight pull to a level surface, for when the bare cells are few.
  auto normal = cv::Matx66f::diag({1e-3F, 0.2F, 0.2F, 1, 1, 1});
  cv::Matx<float, 6, 3> moments;
  constexpr int kStride = 3;
  for (const PixelRun& run : FindRuns(bare)) {
    for (cv::Point cell(run.begin + run.y % kStride, run.y); cell.x < run.end;
         cell.x += kStride) {
      const Terms terms = terms_at(cell, bare.size());
      normal += terms * terms.t();
      moments += terms * (At(grid, cell) - key).t();
    }
  }
  const auto weights = normal.solve(moments, cv::DECOMP_CHOLESKY);
  // The surface is smooth, so a few points and interpolation draw it.
  constexpr int kKnots = 16;
  Planes surface;
  for (int c = 0; c < 3; ++c) {
    cv::Mat1b knots(kKnots, kKnots);
    for (int row = 0; row < kKnots; ++row) {
      for (int column = 0; column < kKnots; ++column) {
        const Terms terms = terms_at({column, row}, knots.size());
        knots(row, column) =
            cv::saturate_cast<std::uint8_t>(key[c] + weights.col(c).dot(terms));
      }
    }
    cv::resize(knots, surface[c], bare.size());
  }
  return surface;
}

// Adds to the surface what the bare cells nearby differ from it by.
void FollowBlotches(const Planes& grid, const Mask& bare, Planes& surface) {
  const auto sum_nearby = [](const cv::Mat& values) {
    cv::Mat sums;
    cv::boxFilter(values, sums, CV_32F, {kSmoothingCells, kSmoothingCells},
                  {-1, -1}, /*normalize=*/false);
    return sums;
  };
  const cv::Mat count = sum_nearby(bare) / 255 + 1;
  for (int c = 0; c < 3; ++c) {
    cv::Mat1s residual = cv::Mat1s::zeros(bare.size());
    cv::subtract(grid[c], surface[c], residual, bare, CV_16S);
    cv::add(surface[c], sum_nearby(residual) / count, surface[c], cv::noArray(),
            CV_8U);
  }
}

// A figure may have the backdrop's colour, but not next to the border.
Mask ReachingBorder(Mask cells) {
  for (const Piece& piece : FindPieces(cells)) {
    if (!piece.TouchesBorder(cells.size())) piece.Paint(cells, 0);
  }
  return cells;
}

Tone ToneOf(const cv::Vec3b& rgb, float chroma) {
  const int brightest = std::max({rgb[0], rgb[1], rgb[2]});
  if (chroma >= kVividChroma) return Tone::kVivid;
  if (brightest <= kBlackLevel) return Tone::kBlack;
  return chroma < kNeutralChromaLimit && brightest >= kLightLevel ? Tone::kLight
                                                                  : Tone::kDull;
}

}  // namespace

Planes Backdrop::Plate(cv::Rect box, int level) const {
  const int cell = 1 << (halvings - level);
  const cv::Point first(box.x / cell, box.y / cell);
  const cv::Point last(box.br().x / cell, box.br().y / cell);
  Planes plate;
  for (int c = 0; c < 3; ++c) {
    cv::Mat1b padded;
    cv::copyMakeBorder(field[c], padded, 0, 1, 0, 1, cv::BORDER_REPLICATE);
    cv::resize(padded(cv::Rect(first, last + cv::Point(1, 1))), plate[c], {},
               cell, cell);
    plate[c] = plate[c](box - first * cell);
  }
  return plate;
}

Error NoBackdrop(std::string_view what, double border_share, KeyColour key) {
  const bool named = key != KeyColour::kAny;
  return Error(fmt::format(
      "the {} has no flat backdrop: {} covers {:.0f}% of its border, and "
      "{:.0f}% is needed; {}",
      what, named ? NameOf(key, kKeyNames) : "one colour", 100 * border_share,
      100 * kMinBorderShare,
      named ? "leave out --key" : "film the figure on one plain colour"));
}

Backdrop MeasureBackdrop(const Planes& planes, int level,
                         const YccMatrix& matrix, KeyColour key) {
  const int further = HalvingsToFit(planes[0].size(), kGridSide);
  Planes grid;
  for (int c = 0; c < 3; ++c) grid[c] = Halved(planes[c], further);

  const std::vector<cv::Point> border = Border(grid[0].size());
  std::vector<cv::Vec3f> colours;
  for (const cv::Point cell : border) {
    const cv::Vec3f colour = At(grid, cell);
    if (CouldBe(key, matrix.ToRgb(colour))) colours.push_back(colour);
  }
  const bool found = !colours.empty();
  const cv::Vec3f colour =
      found ? CommonestBorderColour(colours) : At(grid, {});

  Backdrop backdrop{.halvings = level + further, .rgb = matrix.ToRgb(colour)};
  backdrop.chroma =
      std::hypot(colour[1] - kNeutralChroma, colour[2] - kNeutralChroma);
  backdrop.tone = ToneOf(backdrop.rgb, backdrop.chroma);
  for (int c = 0; c < 3; ++c) {
    backdrop.field[c] = cv::Mat1b(grid[c].size(), cvRound(colour[c]));
  }
  // Each round reaches further along a gradient than the last.
  const float reach = kBareDistance + kBarePerChroma * backdrop.chroma;
  for (int round = 0; round <= kFitRounds; ++round) {
    const Mask bare = ReachingBorder(Distance(grid, backdrop.field) <= reach);
    const bool settled =
        round > 0 && cv::countNonZero(bare != backdrop.bare) < bare.cols;
    backdrop.bare = bare;
    if (settled || round == kFitRounds) break;
    backdrop.field = FitSurface(grid, bare, colour);
  }
  // Cells beside the figure hold a little of it, and so may the faintest
  // others.
  const Mask clean =
      backdrop.bare & (Distance(grid, backdrop.field) <= reach - kCleanMargin);
  FollowBlotches(grid, Shrunk(clean, 1), backdrop.field);
  double darkest = 0;
  double lightest = 0;
  cv::minMaxLoc(backdrop.field[0], &darkest, &lightest);
  backdrop.evenly_lit = lightest - darkest <= kEvenLight;
  backdrop.is_page = backdrop.evenly_lit && backdrop.tone == Tone::kLight;

  const Mask near = Distance(grid, backdrop.field) <= 2 * reach;
  const auto bare_cells =
      std::ranges::count_if(border, [&](cv::Point cell) { return near(cell); });
  backdrop.border_share = found ? 1.0 * bare_cells / border.size() : 0;
  return backdrop;
}

cv::Mat1b Distance(const Planes& pixels, const Planes& plate) {
  cv::Mat1b distance(pixels[0].size());
  const auto apart = [](std::uint8_t a, std::uint8_t b) -> std::uint8_t {
    return std::max(a, b) - std::min(a, b);
  };
  const int width = distance.cols;
  for (int y = 0; y < distance.rows; ++y) {
    const std::array a = {pixels[0][y], pixels[1][y], pixels[2][y]};
    const std::array b = {plate[0][y], plate[1][y], plate[2][y]};
    std::uint8_t* __restrict out = distance[y];
    for (int x = 0; x < width; ++x) {  // Written for the compiler to vectorise.
      const std::uint8_t chroma =
          (apart(a[1][x], b[1][x]) + apart(a[2][x], b[2][x]) + 1) / 2;
      out[x] = std::min(255, apart(a[0][x], b[0][x]) + chroma);
    }
  }
  return distance;
}

}  // namespace gambol
