#include "cut/likeness.h"

#include "image/pieces.h"

namespace gambol {
namespace {

constexpr int kPlainDifference = 44;  // Levels.

cv::Vec4b* PixelOf(Sheet& sheet, cv::Point at) {
  return cv::Rect(sheet.origin, sheet.picture.size()).contains(at)
             ? &sheet.picture(at - sheet.origin)
             : nullptr;
}

// The colour that shows at a pixel that the sheets cover wholly.
cv::Vec4b Showing(std::span<Joinable> parts, cv::Point at) {
  cv::Vec4f sum;
  float uncovered = 1;
  for (Joinable& part : parts) {
    const cv::Vec4b* pixel = PixelOf(part.sheet, at);
    if (pixel == nullptr || (*pixel)[kAlpha] == 0) continue;
    if (uncovered == 1 && (*pixel)[kAlpha] == 255) return *pixel;
    const float share = uncovered * (*pixel)[kAlpha] / 255;
    sum += cv::Vec4f(*pixel) * share;
    uncovered -= share;
  }
  return sum;
}

}  // namespace

void KeepLikeness(const Picture& figure, std::span<Joinable> parts) {
  ForEachInside(Silhouette(figure, 255), [&](cv::Point at) {
    if (ColourGap(Showing(parts, at), figure(at)) <= kPlainDifference) return;
    // Only the colour changes, so that no part gains a speck in the air.
    for (Joinable& part : parts) {
      cv::Vec4b* pixel = PixelOf(part.sheet, at);
      if (pixel == nullptr || (*pixel)[kAlpha] == 0) continue;
      std::copy_n(figure(at).val, kAlpha, pixel->val);
      if ((*pixel)[kAlpha] == 255) break;
    }
  });
}

}  // namespace gambol
