#include "rig/cells.h"

#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

// Pixels. Places and depths are given in units that keep them near ±1.
constexpr float kPlaceUnit = 80;
constexpr float kDepthUnit = 16;

int IndexAt(const CellLevel& level, cv::Point square) {
  return cv::Rect({}, level.index.size()).contains(square) ? level.index(square)
                                                           : -1;
}

void Enter(CellLevel& level, cv::Point square) {
  if (level.index(square) >= 0) return;
  level.index(square) = static_cast<int>(level.cells.size());
  level.cells.push_back(square);
}

void Link(std::array<CellLevel, kLevels>& levels, int height) {
  CellLevel& level = levels[height];
  auto& [same, around, finer, coarser] = level.sources;
  for (const cv::Point cell : level.cells) {
    same.push_back(level.index(cell));
    for (int tap = 0; tap < 9; ++tap) {
      const cv::Point step(tap % 3 - 1, tap / 3 - 1);
      around.push_back(IndexAt(level, cell + step));
      if (height > 0) {
        finer.push_back(IndexAt(levels[height - 1], cell * 2 + step));
      }
    }
    if (height + 1 < kLevels) {
      coarser.push_back(levels[height + 1].index(cell.y / 2, cell.x / 2));
    }
  }
}

std::array<CellLevel, kLevels> LevelsOf(const Mask& mask) {
  std::array<CellLevel, kLevels> levels;
  Mask cover;
  cv::resize(mask, cover, mask.size() / kCellSide, 0, 0, cv::INTER_AREA);
  std::vector<cv::Point> painted;
  cv::findNonZero(cover, painted);
  cv::Size size = cover.size();
  for (CellLevel& level : levels) {
    level.index = cv::Mat1i(size, -1);
    for (cv::Point& square : painted) {
      Enter(level, square);
      square = {square.x / 2, square.y / 2};
    }
    size = (size + cv::Size(1, 1)) / 2;
  }
  for (int height = 0; height < kLevels; ++height) Link(levels, height);
  return levels;
}

// Brightness and two opposed hues, each within about ±1.
cv::Mat3f Tones(const Shape& shape) {
  cv::Mat3f tones(shape.picture.size());
  const cv::Scalar mean = cv::mean(shape.picture, shape.mask);
  const auto middle = static_cast<float>(mean[0] + 2 * mean[1] + mean[2]);
  for (int y = 0; y < tones.rows; ++y) {
    for (int x = 0; x < tones.cols; ++x) {
      const cv::Vec4f pixel = shape.picture(y, x);
      tones(y, x) = {(pixel[0] + 2 * pixel[1] + pixel[2] - middle) / 300,
                     (pixel[0] - pixel[2]) / 150,
                     (2 * pixel[1] - pixel[0] - pixel[2]) / 250};
    }
  }
  return tones;
}

// Six numbers for the two by two pixels at `corner`: how much is painted,
// its three tones, and how sharply they change across and down.
void DescribeQuarter(const Shape& shape, const cv::Mat3f& tones,
                     cv::Point corner, float* out) {
  std::fill_n(out, 6, 0.0F);
  for (const cv::Point step : {cv::Point(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
    const cv::Point at = corner + step;
    if (shape.mask(at) == 0) continue;
    out[0] += 0.25F;
    for (int tone = 0; tone < 3; ++tone) out[1 + tone] += tones(at)[tone] / 4;
    for (int axis = 0; axis < 2; ++axis) {
      const cv::Point next = at + cv::Point(1 - axis, axis);
      if (shape.mask(next) == 0) continue;
      const cv::Vec3f change = tones(next) - tones(at);
      out[4 + axis] += change.dot(change);
    }
  }
  for (int axis = 0; axis < 2; ++axis) {
    // Saturates, since a faint edge parts two limbs as surely as a bold one.
    const float contrast = std::sqrt(out[4 + axis]);
    out[4 + axis] = 2 * contrast / (contrast + 0.35F);
  }
  out[0] = 2 * out[0] - 1;
}

}  // namespace

CellGrid CellsOf(const Shape& shape) {
  CellGrid cells{.levels = LevelsOf(shape.mask)};
  const std::vector<cv::Point>& finest = cells.levels[0].cells;
  const cv::Mat3f tones = Tones(shape);
  Vec2 centre;
  for (const cv::Point cell : finest) {
    centre += MiddleOfCell(cell) / finest.size();
  }
  cells.features.create(static_cast<int>(finest.size()), kCellFeatures);
  for (int row = 0; row < cells.features.rows; ++row) {
    const cv::Point cell = finest[row];
    float* out = cells.features[row];
    for (const cv::Point quarter : {cv::Point(0, 0), {2, 0}, {0, 2}, {2, 2}}) {
      DescribeQuarter(shape, tones, cell * kCellSide + quarter, out);
      out += 6;
    }
    const Vec2 at = MiddleOfCell(cell);
    const float above_ground =
        (shape.bounds.br().y - at.y) / shape.bounds.height;
    std::ranges::copy(
        std::array{(at.x - centre.x) / kPlaceUnit,
                   (at.y - centre.y) / kPlaceUnit, 2 * above_ground - 1,
                   2 * std::exp(-10 * above_ground),
                   shape.DepthAt(at) / kDepthUnit - 1, cell.x % 2 - 0.5F,
                   cell.y % 2 - 0.5F, 1.0F},
        out);
  }
  return cells;
}

}  // namespace gambol
