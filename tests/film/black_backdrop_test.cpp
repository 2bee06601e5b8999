// Black is both the backdrop and a colour of the figure.

#include "film/keyed_clip.h"
#include "image/pieces.h"
#include "support/footage.h"

namespace gambol {
namespace {

const cv::Size kStage(240, 320);
const cv::Point kPupil(138, 62);
constexpr int kSwingFrames = 12;

// A big-eyed figure in a striped shirt, whose arm swings in to its side.
Picture Cartoon(int frame, int ink) {
  return Smoothly(kStage, [&](cv::Mat4b& canvas, int fine) {
    const auto stroke = [&](cv::Point from, cv::Point to, int width,
                            const cv::Scalar& colour) {
      cv::line(canvas, from * fine, to * fine, {0, 0, 0, 255},
               (width + 2 * ink) * fine);
      cv::line(canvas, from * fine, to * fine, colour, width * fine);
    };
    stroke({104, 200}, {96, 285}, 22, {90, 110, 220, 255});
    stroke({136, 200}, {146, 285}, 22, {90, 110, 220, 255});
    for (int y = 205; y > 100; y -= 15) {
      stroke({98, y}, {142, y}, 20, {220, 70 + y % 2 * 90.0, 50, 255});
    }
    stroke({80, 115}, {58 + frame, 200}, 14, {240, 190, 150, 255});
    stroke({120, 62}, {120, 62}, 76, {240, 190, 150, 255});
    cv::circle(canvas, kPupil * fine, 12 * fine, {0, 0, 0, 255}, cv::FILLED);
  });
}

std::vector<Picture> KeyedFromBlack(int ink) {
  std::vector<Picture> frames(kSwingFrames);
  for (int i = 0; i < kSwingFrames; ++i) {
    frames[i] = LaidOver(Cartoon(i, ink), Plain(kStage, {}));
  }
  const Scratch scratch;
  const KeyedClip clip(Filmed(frames, scratch / "a.mp4"), {});
  for (int i = 0; i < kSwingFrames; ++i) frames[i] = clip.At(i);
  return frames;
}

double CoveredShare(const Mask& part, const Picture& figure) {
  return 1.0 * cv::countNonZero(part & Silhouette(figure)) /
         cv::countNonZero(part);
}

TEST(BlackBackdrop, GivesBackAnOutlineAndLeavesTheGapsBesideIt) {
  constexpr int kInk = 3;
  for (int i = 0; const Picture& found : KeyedFromBlack(kInk)) {
    const Mask truth = Silhouette(Cartoon(i, kInk));
    const Mask outline = truth - Silhouette(Cartoon(i, 0));
    EXPECT_GT(CoveredShare(outline, found), 0.85) << i;
    EXPECT_LT(CoveredShare(Grown(truth, 4) - Grown(truth, 1), found), 0.03)
        << i;
    EXPECT_EQ(found(kPupil)[kAlpha], 255) << i;
    ++i;
  }
}

TEST(BlackBackdrop, DrawsNoOutlineRoundArtThatHasNone) {
  for (int i = 0; const Picture& found : KeyedFromBlack(0)) {
    EXPECT_GT(SharedShare(found, Cartoon(i, 0)), 0.98) << i;
    EXPECT_EQ(found(kPupil)[kAlpha], 255) << i;
    ++i;
  }
}

}  // namespace
}  // namespace gambol
