#include "cut/eyelids.h"

#include <opencv2/imgproc.hpp>

#include "cut/eye.h"
#include "cut/morphology.h"

namespace gambol {
namespace {

constexpr float kSoftRim = 2;  // Pixels round an eye that are tinged by it.

constexpr int kTinyEye = 6;      // Pixels.
constexpr double kOneSkin = 90;  // Levels, from a lit cheek to a shaded one.

// Draws the skin from round `cover` smoothly across it.
void SkinOver(const Mask& cover, const std::vector<cv::Point>& around,
              Picture& lid) {
  for (const cv::Point pixel : PixelsOf(cover)) {
    cv::Vec4f sum;
    float total = 0;
    for (const cv::Point other : around) {
      const auto squared =
          static_cast<float>((other - pixel).dot(other - pixel));
      sum += cv::Vec4f(lid(other)) / (squared * squared);
      total += 1 / (squared * squared);
    }
    lid(pixel) = sum / total;
  }
}

// The skin from round the eye drawn across it, and a line of lashes.
Sheet PaintLid(const Paintwork& paint, const Eye& eye) {
  Picture lid = paint.figure(eye.window).clone();
  Mask cover = GrownRound(eye.mark, paint.hard_edged ? 0 : kSoftRim) &
               Silhouette(lid, 250);
  const std::vector<cv::Point> around =
      PixelsOf(eye.skin & ~cover & GrownRound(cover, 2));
  if (around.empty()) return {};
  cv::Rect mark = cv::boundingRect(eye.mark);
  const cv::Scalar lashes(eye.lashes[0], eye.lashes[1], eye.lashes[2], 255);
  if (paint.hard_edged) {
    // So small an eye is all lashes; the rest of its mark is nose or cheek.
    if (mark.height <= kTinyEye) {
      cv::inRange(lid, eye.lashes, eye.lashes, cover);
      cover &= eye.mark;
      mark = cv::boundingRect(cover);
    }
    lid.setTo(cv::Vec4b(lid(around.back())), cover);
    const cv::Rect line(mark.x, mark.y + 2 * mark.height / 3, mark.width, 1);
    lid(line).setTo(lashes);
    cover(line).setTo(255, Silhouette(paint.figure(eye.window)(line)));
  } else {
    SkinOver(cover, around, lid);
    cv::ellipse(lid, (mark.tl() + mark.br()) / 2,
                {mark.width / 2, std::max(mark.width / 5, 1)}, 0, 10, 170,
                lashes, std::max(std::min(mark.width, mark.height) / 6, 1),
                cv::LINE_AA);
    cover = GrownRound(cover, 1) & Silhouette(paint.figure(eye.window), 250);
  }
  lid.setTo(0, ~cover);
  return {.picture = lid, .origin = eye.window.tl()};
}

// If not, the white of one was taken for skin, and it would only half shut.
bool ShareOneSkin(const Paintwork& paint, std::span<const Eye> eyes) {
  const auto skin = [&](const Eye& eye) {
    return cv::mean(paint.figure(eye.window), eye.skin);
  };
  return std::ranges::all_of(eyes, [&](const Eye& eye) {
    return cv::norm(skin(eye) - skin(eyes[0]), cv::NORM_INF) < kOneSkin;
  });
}

}  // namespace

std::vector<Sheet> PaintEyelids(const Paintwork& paint, const Mask& face,
                                const Rig& rig) {
  const bool in_profile = rig.view == View::kSide;
  std::vector<Eye> eyes = OutlineEyes(paint, face, rig.eyes, in_profile);
  if (eyes.empty() || !ShareOneSkin(paint, eyes)) {
    eyes = SearchForEyes(paint, face, in_profile);
  }
  std::vector<Sheet> lids;
  for (const Eye& eye : eyes) {
    lids.push_back(PaintLid(paint, eye));
    if (lids.back().picture.empty()) return {};
  }
  return lids;
}

}  // namespace gambol
