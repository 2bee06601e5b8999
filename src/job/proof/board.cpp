#include "job/proof/board.h"

#include <opencv2/imgproc.hpp>

#include "cut/capsules.h"
#include "image/over.h"

namespace gambol {
namespace {

constexpr int kFont = cv::FONT_HERSHEY_SIMPLEX;
constexpr double kFontScale = 0.45;
constexpr int kCaptionHeight = 22;  // Pixels.
constexpr int kGap = 8;
constexpr double kSheetAspect = 1.9;

// A middle tone, on which both black and white paint show.
cv::Scalar Paper() { return {203, 208, 218, 255}; }

}  // namespace

Board::Board(cv::Size size) : picture_(size) { picture_.setTo(Paper()); }

void Board::Lay(const Picture& picture, cv::Point at) {
  LayOver(picture, picture_(cv::Rect(at, picture.size())));
}

void Board::Line(Vec2 from, Vec2 to, const cv::Scalar& colour, int width) {
  cv::line(picture_, PixelAt(from), PixelAt(to), colour, width, cv::LINE_AA);
}

void Board::Ring(Vec2 centre, float radius, const cv::Scalar& colour,
                 int width) {
  cv::circle(picture_, PixelAt(centre), cvRound(radius), colour, width,
             cv::LINE_AA);
}

void Board::Fill(cv::Rect box, const cv::Scalar& colour) {
  cv::rectangle(picture_, box, colour, cv::FILLED);
}

void Board::Write(const std::string& text, Vec2 at, const cv::Scalar& colour) {
  cv::putText(picture_, text, PixelAt(at), kFont, kFontScale, Paper(), 3,
              cv::LINE_AA);
  cv::putText(picture_, text, PixelAt(at), kFont, kFontScale, colour, 1,
              cv::LINE_AA);
}

cv::Scalar Board::Ink() { return {30, 32, 44, 255}; }

cv::Scalar Board::Faint() { return {140, 146, 160, 255}; }

cv::Scalar Board::Hue(int index) {
  const std::array<cv::Scalar, 8> hues{{{214, 30, 60, 255},
                                        {20, 90, 220, 255},
                                        {0, 140, 70, 255},
                                        {170, 40, 200, 255},
                                        {220, 110, 0, 255},
                                        {0, 140, 160, 255},
                                        {120, 80, 20, 255},
                                        {220, 40, 150, 255}}};
  return hues[index % hues.size()];
}

Picture ContactSheet(const std::vector<Captioned>& items) {
  std::vector<cv::Rect> slots;
  double area = 0;
  for (const auto& [picture, caption] : items) {
    const int text_width =
        cv::getTextSize(caption, kFont, kFontScale, 1, nullptr).width;
    slots.emplace_back(0, 0, std::max(picture.cols, text_width) + kGap,
                       picture.rows + kCaptionHeight + kGap);
    area += slots.back().area();
  }
  const double row_length = std::sqrt(area * kSheetAspect);
  cv::Rect sheet(0, 0, kGap, kGap);
  cv::Point next(kGap, kGap);
  for (cv::Rect& slot : slots) {
    if (next.x > row_length) next = {kGap, sheet.height};
    slot += next;
    sheet |= slot;
    next.x += slot.width;
  }
  Board board(sheet.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    const cv::Point corner = slots[i].tl();
    board.Write(items[i].caption,
                CornerOf(corner + cv::Point(0, kCaptionHeight - kGap)));
    board.Lay(items[i].picture, corner + cv::Point(0, kCaptionHeight));
  }
  return board.picture();
}

}  // namespace gambol
