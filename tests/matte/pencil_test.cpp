#include "matte/cutout.h"
#include "matte/leaks.h"
#include "support/footage.h"

namespace gambol {
namespace {

const cv::Size kSize(500, 500);
const cv::Point kBetweenLegs(250, 400);

// A body on two legs that stand close.
Mask Creature() {
  Mask solid = Mask::zeros(kSize);
  cv::ellipse(solid, {250, 200}, {110, 130}, 0, 0, 360, 255, cv::FILLED);
  for (const int side : {-1, 1}) {
    cv::line(solid, {250 + 55 * side, 300}, {250 + 28 * side, 440}, 255, 42);
  }
  return solid;
}

// The pencil's pressure comes and goes, down to the grain of the paper.
Picture PencilPhoto(float falloff) {
  Mask outline;
  cv::morphologyEx(Creature(), outline, cv::MORPH_GRADIENT, Mask(3, 3, 1));
  Picture photo(kSize);
  cv::RNG random(3);
  for (int y = 0; y < kSize.height; ++y) {
    for (int x = 0; x < kSize.width; ++x) {
      const double pressure =
          0.06 + 0.25 * std::max(0.0, std::sin(x / 17.0 + y / 23.0));
      const double light = (1 - falloff * x / kSize.width) *
                           (outline(y, x) != 0 ? 1 - pressure : 1);
      const auto level =
          cv::saturate_cast<uchar>(225 * light + random.gaussian(3));
      photo(y, x) = {level, level, level, 255};
    }
  }
  return photo;
}

TEST(CutOut, GivesFaintPencilABodyInEvenLightOrNot) {
  const Mask truth = Creature();
  for (const float falloff : {0.0F, 0.35F}) {
    const Mask found = Silhouette(CutOut(PencilPhoto(falloff)));
    EXPECT_GT(cv::countNonZero(found & truth),
              0.92 * cv::countNonZero(found | truth))
        << falloff;
    EXPECT_EQ(found(kBetweenLegs), 0) << falloff;
  }
}

TEST(WithLeaksSealed, FillsADashedOutlineButNotThePocketBetweenItsLegs) {
  Mask dashes;
  cv::morphologyEx(Creature(), dashes, cv::MORPH_GRADIENT, Mask(3, 3, 1));
  for (int y = 112; y < 440; y += 45) dashes.rowRange(y, y + 6) = 0;
  const Mask sealed = WithLeaksSealed(dashes);
  EXPECT_LT(cv::countNonZero(sealed ^ Creature()),
            0.05 * cv::countNonZero(Creature()));
  EXPECT_EQ(sealed(kBetweenLegs), 0);
}

}  // namespace
}  // namespace gambol
