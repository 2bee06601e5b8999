#include "cut/eyelids.h"

#include <opencv2/imgproc.hpp>

#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Levels. Skin may be shaded by this much, and a pupil is darker by more.
constexpr int kSkinTolerance = 44;
constexpr int kPupilContrast = 45;
constexpr int kPupilLuma = 95;            // No lighter.
constexpr int kWhite = 205;               // No darker, in any channel.
constexpr double kLeastSkinAround = 0.5;  // Of the pixels round an eye.
constexpr int kSkinsTried = 4;
// An eye's size, as a share of the face's.
constexpr double kLeastEye = 0.035;
constexpr double kMostEye = 0.36;
// Brows and mouths are flatter than this, or fill less of their box.
constexpr double kFlattestEye = 0.55;
constexpr double kTallestEye = 2.6;
constexpr double kLeastFill = 0.55;
constexpr double kLowestEye = 0.75;  // Of the face's height, from its top.

struct Eye {
  Piece mark;
  cv::Vec4b pupil;
};

int Luma(cv::Vec4b colour) {
  return (77 * colour[0] + 150 * colour[1] + 29 * colour[2]) >> 8;
}

// The commonest colour of the pixels, to the nearest 32 levels.
cv::Vec4b CommonestColour(const Picture& picture, const Mask& where) {
  std::array<cv::Vec4i, 512> sums{};
  for (const cv::Point pixel : PixelsOf(where)) {
    const cv::Vec4b colour = picture(pixel);
    sums[colour[0] / 32 * 64 + colour[1] / 32 * 8 + colour[2] / 32] +=
        cv::Vec4i(colour[0], colour[1], colour[2], 1);
  }
  const cv::Vec4i most = *std::ranges::max_element(
      sums, {}, [](const cv::Vec4i& sum) { return sum[3]; });
  return most / std::max(most[3], 1);
}

// Dark spots with any white beside them: for eyes that touch a brow, a cheek or
// the hair, and so are no holes in the skin.
std::vector<Piece> DarkMarks(const Picture& picture, const Mask& skin) {
  Mask dark;
  Mask white;
  cv::inRange(picture, cv::Scalar(0, 0, 0, 255),
              cv::Scalar(kPupilLuma, kPupilLuma, kPupilLuma, 255), dark);
  cv::inRange(picture, cv::Scalar::all(kWhite), cv::Scalar::all(255), white);
  std::vector<Piece> marks;
  for (const Piece& spot : FindPieces(dark & ~skin)) {
    const float radius = std::sqrt(static_cast<float>(spot.area) / kPi);
    if (radius < 1.5F) continue;
    Mask mark = Mask::zeros(picture.size());
    spot.Paint(mark, 255);
    mark = WithoutHoles(GrownRound(mark, 1) |
                        (GrownRound(mark, 0.8F * radius + 1) & white & ~skin));
    const Mask ring = GrownRound(mark, 2) & ~mark;
    if (cv::countNonZero(ring & skin) >
        kLeastSkinAround * cv::countNonZero(ring)) {
      marks.push_back(FindPieces(mark)[0]);
    }
  }
  return marks;
}

std::vector<Eye> EyesAmong(const std::vector<Piece>& marks,
                           const Picture& picture, int skin_luma) {
  const double size = std::sqrt(static_cast<double>(picture.total()));
  std::vector<Eye> eyes;
  for (const Piece& mark : marks) {
    const double side = std::sqrt(mark.box.area());
    const double aspect = 1.0 * mark.box.height / mark.box.width;
    if (side < kLeastEye * size || side > kMostEye * size ||
        aspect < kFlattestEye || aspect > kTallestEye ||
        mark.area < kLeastFill * mark.box.area() ||
        mark.box.y + mark.box.height / 2.0 > kLowestEye * picture.rows) {
      continue;
    }
    cv::Vec4b pupil = cv::Vec4b::all(255);
    bool solid = true;
    mark.ForEach([&](cv::Point pixel) {
      solid = solid && picture(pixel)[kAlpha] == 255;
      if (Luma(picture(pixel)) < Luma(pupil)) pupil = picture(pixel);
    });
    if (solid &&
        Luma(pupil) < std::min(skin_luma - kPupilContrast,
                               std::max(kPupilLuma, 2 * skin_luma / 3))) {
      eyes.push_back({mark, pupil});
    }
  }
  return eyes;
}

// Side by side, and of about one size; perspective narrows the far one.
bool ArePair(const Eye& a, const Eye& b) {
  const cv::Point apart =
      (a.mark.box.tl() + a.mark.box.br() - b.mark.box.tl() - b.mark.box.br()) /
      2;
  const auto [shorter, taller] =
      std::minmax(a.mark.box.height, b.mark.box.height);
  return 3 * shorter >= 2 * taller &&
         2 * std::abs(apart.y) < std::abs(apart.x) &&
         std::abs(apart.x) < 8 * taller;
}

std::vector<Eye> ChooseEyes(std::vector<Eye> eyes, bool in_profile) {
  // Spots, rivets and buttons come in greater numbers.
  constexpr std::size_t kMostMarks = 4;
  if (eyes.empty() || eyes.size() > kMostMarks) return {};
  for (std::size_t i = 1; i < eyes.size(); ++i) {
    if (!ArePair(eyes[0], eyes[i])) continue;
    // Three in a row are slits or spots.
    const auto matches = [&](const Eye& third) {
      return ArePair(eyes[i], third) && ArePair(eyes[0], third);
    };
    if (std::ranges::any_of(eyes, matches)) return {};
    return {eyes[0], eyes[i]};
  }
  const bool stands_out =
      eyes.size() == 1 || eyes[0].mark.area > 2 * eyes[1].mark.area;
  eyes.resize(in_profile && stands_out ? 1 : 0);
  return eyes;
}

// The skin from round the eye drawn across it, and a line of lashes.
Sheet PaintLid(const Paintwork& paint, const Eye& eye, const Mask& skin,
               cv::Rect face_box) {
  const int rim = paint.hard_edged ? 0 : 2;
  const cv::Rect box = WithMargin(eye.mark.box, rim + 3, face_box.size());
  Mask cover = Mask::zeros(face_box.size());
  eye.mark.Paint(cover, 255);
  cover = GrownRound(cover(box), static_cast<float>(rim));

  const Picture face = paint.figure(face_box)(box);
  const std::vector<cv::Point> around =
      PixelsOf(skin(box) & ~cover & GrownRound(cover, 1.5F));
  Picture lid = face.clone();
  for (const cv::Point pixel : PixelsOf(cover)) {
    cv::Vec4f sum;
    float total = 0;
    for (const cv::Point other : around) {
      const float weight =
          1 / std::pow(static_cast<float>((other - pixel).dot(other - pixel)),
                       2.0F);
      sum += cv::Vec4f(face(other)) * weight;
      total += weight;
    }
    if (total > 0) lid(pixel) = sum / total;
  }
  const cv::Rect mark = eye.mark.box - box.tl();
  const cv::Scalar lashes(eye.pupil[0], eye.pupil[1], eye.pupil[2], 255);
  if (paint.hard_edged) {
    if (!around.empty()) lid.setTo(face(around.back()), cover);
    lid(cv::Rect(mark.x, mark.y + 2 * mark.height / 3, mark.width, 1))
        .setTo(lashes);
  } else {
    const cv::RotatedRect arc(
        (cv::Point2f(mark.tl()) + cv::Point2f(mark.br())) / 2 -
            cv::Point2f(0.5F, 0.5F),
        cv::Size2f(mark.size()), 0);
    cv::ellipse(lid, arc.center, {mark.width / 2, std::max(mark.width / 5, 1)},
                0, 10, 170, lashes,
                std::max(std::min(mark.width, mark.height) / 6, 1),
                cv::LINE_AA);
    cover = GrownRound(cover, 1);
  }
  lid.setTo(0, ~cover);
  return {.picture = lid, .origin = face_box.tl() + box.tl()};
}

}  // namespace

std::vector<Sheet> PaintEyelids(const Paintwork& paint, const Mask& face,
                                bool in_profile) {
  const cv::Rect box = cv::boundingRect(face);
  if (box.empty()) return {};
  const Picture picture = paint.smoothed(box);
  Mask untried = face(box).clone();
  for (int attempt = 0; attempt < kSkinsTried; ++attempt) {
    const cv::Vec4b colour = CommonestColour(picture, untried);
    const cv::Scalar tolerance(kSkinTolerance, kSkinTolerance, kSkinTolerance,
                               255);
    Mask skin;
    cv::inRange(picture, cv::Scalar(colour) - tolerance,
                cv::Scalar(colour) + tolerance, skin);
    skin &= face(box);
    untried &= ~skin;
    std::vector<Eye> eyes = ChooseEyes(
        EyesAmong(FindHoles(skin), picture, Luma(colour)), in_profile);
    if (eyes.empty()) {
      eyes =
          ChooseEyes(EyesAmong(DarkMarks(picture, skin), picture, Luma(colour)),
                     /*in_profile=*/false);
    }
    if (eyes.empty()) continue;
    std::vector<Sheet> lids(eyes.size());
    std::ranges::transform(eyes, lids.begin(), [&](const Eye& eye) {
      return PaintLid(paint, eye, skin, box);
    });
    return lids;
  }
  return {};
}

}  // namespace gambol
