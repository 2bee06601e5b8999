#include "paint/gouache.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "paint/paper_grain.h"

namespace gambol {
namespace {

Mask SpreadBy(const Mask& alpha, int radius) {
  Mask spread;
  cv::dilate(alpha, spread,
             cv::getStructuringElement(cv::MORPH_ELLIPSE,
                                       {2 * radius + 1, 2 * radius + 1}));
  return spread;
}

}  // namespace

void AddFringe(cv::Vec3b colour, float width, Picture& picture) {
  Mask alpha;
  cv::extractChannel(picture, alpha, kAlpha);
  const int whole = cvFloor(width);
  const double rest = width - static_cast<float>(whole);
  Mask spread;
  cv::addWeighted(SpreadBy(alpha, whole), 1 - rest, SpreadBy(alpha, whole + 1),
                  rest, 0, spread);
  ForEachInside(spread > alpha, [&](cv::Point at) {
    cv::Vec4b& pixel = picture(at);
    const int total = spread(at);
    const int over = pixel[kAlpha];
    for (int channel = 0; channel < kAlpha; ++channel) {
      pixel[channel] =
          (pixel[channel] * over + colour[channel] * (total - over)) / total;
    }
    pixel[kAlpha] = total;
  });
}

void LayPaper(cv::Point origin, Picture& picture) {
  constexpr int kWrap = kPaperTileSide - 1;
  const cv::Mat1b& tile = PaperTile();
  for (int y = 0; y < picture.rows; ++y) {
    const std::uint8_t* grain = tile[(origin.y + y) & kWrap];
    auto* row = picture.ptr<std::uint32_t>(y);
    for (int x = 0, width = picture.cols; x < width; ++x) {
      const std::uint32_t pixel = row[x];
      if (pixel >> 24 == 0) continue;
      const std::uint32_t light = grain[(origin.x + x) & kWrap] + 1;
      row[x] = (pixel & 0xFF000000) |
               ((pixel & 0xFF00FF) * light >> 8 & 0xFF00FF) |
               ((pixel & 0xFF00) * light >> 8 & 0xFF00);
    }
  }
}

}  // namespace gambol
