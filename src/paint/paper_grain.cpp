#include "paint/paper_grain.h"

#include <array>
#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

// Matte paint takes a flat colour down by no more than this share.
constexpr double kDepth = 0.085;

struct Octave {
  int columns;
  int rows;
  double weight;
};

// A broad undulation, a mottle, a speckle and a faint fibre.
constexpr std::array<Octave, 4> kOctaves{
    {{6, 6, 0.2}, {40, 40, 0.25}, {170, 170, 0.42}, {7, 190, 0.13}}};

// Random values on a grid that wraps, smoothly filled in.
cv::Mat1f ValueNoise(const Octave& octave, cv::RNG& random) {
  cv::Mat1f grid(octave.rows, octave.columns);
  random.fill(grid, cv::RNG::UNIFORM, 0, 1);
  const cv::Matx23d to_grid(1.0 * octave.columns / kPaperTileSide, 0, 0, 0,
                            1.0 * octave.rows / kPaperTileSide, 0);
  cv::Mat1f noise;
  cv::warpAffine(grid, noise, to_grid, {kPaperTileSide, kPaperTileSide},
                 cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_WRAP);
  return noise;
}

cv::Mat1b MakeTile() {
  cv::RNG random;
  cv::Mat1f sum = cv::Mat1f::zeros(kPaperTileSide, kPaperTileSide);
  for (const Octave& octave : kOctaves) {
    sum += ValueNoise(octave, random) * octave.weight;
  }
  cv::Mat1b tile;
  cv::normalize(sum, tile, 255 * (1 - kDepth), 255, cv::NORM_MINMAX, CV_8U);
  return tile;
}

}  // namespace

const cv::Mat1b& PaperTile() {
  static const cv::Mat1b tile = MakeTile();
  return tile;
}

}  // namespace gambol
