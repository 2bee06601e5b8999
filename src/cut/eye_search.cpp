#include "cut/eye.h"

#include <opencv2/imgproc.hpp>

#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr int kSkinMargin = 5;  // Pixels round an eye.
// Levels. A pupil is darker than skin by this much.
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

struct Suspect {
  Piece mark;
  cv::Vec4b pupil;
};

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

std::vector<Suspect> EyesAmong(const std::vector<Piece>& marks,
                               const Picture& picture, int skin_luma) {
  const double size = std::sqrt(static_cast<double>(picture.total()));
  std::vector<Suspect> eyes;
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
bool ArePair(const Suspect& a, const Suspect& b) {
  const cv::Point apart =
      (a.mark.box.tl() + a.mark.box.br() - b.mark.box.tl() - b.mark.box.br()) /
      2;
  const auto [shorter, taller] =
      std::minmax(a.mark.box.height, b.mark.box.height);
  return 3 * shorter >= 2 * taller &&
         2 * std::abs(apart.y) < std::abs(apart.x) &&
         std::abs(apart.x) < 8 * taller;
}

std::vector<Suspect> ChooseEyes(std::vector<Suspect> eyes, bool in_profile) {
  // Spots, rivets and buttons come in greater numbers.
  constexpr std::size_t kMostMarks = 4;
  if (eyes.empty() || eyes.size() > kMostMarks) return {};
  for (std::size_t i = 1; i < eyes.size(); ++i) {
    if (!ArePair(eyes[0], eyes[i])) continue;
    // Three in a row are slits or spots.
    const auto matches = [&](const Suspect& third) {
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

Eye InFigure(const Suspect& suspect, const Mask& skin, cv::Rect face_box) {
  const cv::Rect box =
      WithMargin(suspect.mark.box, kSkinMargin, face_box.size());
  Mask mark = Mask::zeros(face_box.size());
  suspect.mark.Paint(mark, 255);
  return {box + face_box.tl(), mark(box).clone(), skin(box).clone(),
          suspect.pupil};
}

}  // namespace

std::vector<Eye> SearchForEyes(const Paintwork& paint, const Mask& face,
                               bool in_profile) {
  const cv::Rect box = cv::boundingRect(face);
  if (box.empty()) return {};
  const Picture picture = paint.smoothed(box);
  Mask untried = face(box).clone();
  std::vector<Eye> eyes;
  for (int attempt = 0; attempt < kSkinsTried && eyes.empty(); ++attempt) {
    const auto [colour, skin] = SkinOf(picture, untried, face(box));
    untried &= ~skin;
    std::vector<Suspect> chosen = ChooseEyes(
        EyesAmong(FindHoles(skin), picture, Luma(colour)), in_profile);
    if (chosen.empty()) {
      chosen =
          ChooseEyes(EyesAmong(DarkMarks(picture, skin), picture, Luma(colour)),
                     /*in_profile=*/false);
    }
    for (const Suspect& suspect : chosen) {
      eyes.push_back(InFigure(suspect, skin, box));
    }
  }
  return eyes;
}

}  // namespace gambol
