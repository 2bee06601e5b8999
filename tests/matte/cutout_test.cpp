#include "matte/cutout.h"

#include "core/parallel.h"
#include "image/box.h"
#include "image/pieces.h"
#include "support/footage.h"

namespace gambol {
namespace {

const cv::Size kSize(400, 400);
const cv::Vec3b kWhite(255, 255, 255);
const cv::Scalar kInk(30, 30, 40, 255);

const cv::Point kGap(130, 215);
const cv::Point kEyeWhite(186, 72);
const cv::Point kApron(205, 230);

// A hand on the hip, a white eye and a white apron.
Picture Akimbo() {
  return Smoothly(kSize, [](cv::Mat4b& canvas, int fine) {
    const auto line = [&](cv::Point from, cv::Point to, int width,
                          const cv::Scalar& colour) {
      cv::line(canvas, from * fine, to * fine, colour, width * fine);
    };
    const cv::Scalar coat(190, 60, 50, 255);
    line({180, 260}, {175, 370}, 26, {50, 70, 150, 255});
    line({225, 260}, {235, 370}, 26, {50, 70, 150, 255});
    line({205, 165}, {205, 245}, 104, coat);
    line({165, 150}, {90, 215}, 18, coat);
    line({90, 215}, {165, 270}, 18, coat);
    line({200, 75}, {200, 76}, 84, {230, 180, 140, 255});
    line({190, 72}, {190, 72}, 20, cv::Scalar::all(255));
    line({194, 72}, {194, 72}, 9, kInk);
    cv::rectangle(canvas, cv::Point(192, 200) * fine,
                  cv::Point(218, 250) * fine, cv::Scalar::all(255), cv::FILLED);
  });
}

// A round body whose outline stops short, on two stick legs that nearly meet.
Picture Doodle() {
  return Smoothly(kSize, [](cv::Mat4b& canvas, int fine) {
    cv::ellipse(canvas, cv::Point(200, 150) * fine, cv::Size(90, 100) * fine, 0,
                4, 356, kInk, 3 * fine);
    for (const int side : {-1, 1}) {
      cv::line(canvas, cv::Point(200 + 25 * side, 246) * fine,
               cv::Point(200 + 12 * side, 360) * fine, kInk, 3 * fine);
    }
  });
}

void ExpectSolidDoodle(const Picture& found) {
  EXPECT_EQ(found(150, 200)[kAlpha], 255);
  EXPECT_EQ(found(300, 200)[kAlpha], 0) << "between the legs";
  EXPECT_GT(found(303, 181)[kAlpha], kSolidAlpha) << "a leg";
  EXPECT_NEAR(cv::countNonZero(Silhouette(found)), CV_PI * 92 * 102 + 900,
              1600);
}

}  // namespace

TEST(CutOut, LeavesOwnAlphaAsItIs) {
  EXPECT_EQ(WorstDifference(CutOut(Akimbo()), Akimbo()), 0);
}

TEST(CutOut, LiftsAFigureFromACardButKeepsABlock) {
  const cv::Rect canvas(-30, -10, 460, 440);
  const Picture pasted = Crop(LaidOver(Akimbo(), Plain(kSize, kWhite)), canvas);
  EXPECT_GT(SharedShare(CutOut(pasted), Crop(Akimbo(), canvas)), 0.99);

  Picture block = Plain(kSize, kWhite);
  for (const int x : {130, 270}) cv::circle(block, {x, 140}, 40, kInk, -1);
  block = Crop(block, canvas);
  EXPECT_EQ(WorstDifference(CutOut(block), block), 0);
  cv::rectangle(block, cv::Rect(30, 10, 400, 400), kInk, 40);
  block = Crop(Picture(block({30, 10, 400, 400})), canvas);
  EXPECT_EQ(WorstDifference(CutOut(block), block), 0);
}

TEST(CutOut, LeavesOutARuledFrameOrTheEdgeOfAWindow) {
  const cv::Rect close = Inflated(PaintedBounds(Akimbo()), 14);
  const Picture figure = Crop(Akimbo(), close);
  const auto [width, height] = close.size();
  Picture shot = LaidOver(figure, Plain(close.size(), {96, 192, 224}));
  // One more side each time.
  for (const cv::Rect side : {cv::Rect(0, 0, width, 3),
                              {0, 0, 1, height},
                              {width - 4, 0, 4, height},
                              {0, height - 2, width, 2}}) {
    shot(side) = kInk;
    const Picture found = CutOut(shot);
    EXPECT_GT(SharedShare(found, figure), 0.99) << side;
    EXPECT_EQ(cv::countNonZero(Silhouette(Picture(found(side)))), 0) << side;
  }
}

TEST(CutOut, ClearsEnclosedBackdropButKeepsWhiteEyesAndClothes) {
  for (const cv::Vec3b& colour :
       {kWhite, cv::Vec3b(0, 255, 0), cv::Vec3b(0, 0, 0)}) {
    const Picture found = CutOut(LaidOver(Akimbo(), Plain(kSize, colour)));
    EXPECT_EQ(found(kGap)[kAlpha], 0) << colour;
    EXPECT_EQ(found(kEyeWhite), cv::Vec4b::all(255)) << colour;
    EXPECT_EQ(found(kApron), cv::Vec4b::all(255)) << colour;
    EXPECT_GT(SharedShare(found, Akimbo()), 0.99) << colour;
  }
}

TEST(CutOut, TakesAPaintedFigureOnAGreySweepForNoDrawingOnPaper) {
  Picture sweep(kSize);
  for (int y = 0; y < kSize.height; ++y) {
    sweep.row(y) = cv::Vec4b(225 - y / 12, 225 - y / 12, 228 - y / 12, 255);
  }
  const Picture found = CutOut(LaidOver(Akimbo(), sweep));
  EXPECT_GT(SharedShare(found, Akimbo()), 0.99);
}

TEST(CutOut, LiftsAFigureThatAllButFillsASteepGradient) {
  const cv::Rect close = Inflated(PaintedBounds(Akimbo()), 12);
  const Picture figure = Crop(Akimbo(), close);
  const cv::Point2d middle = cv::Point2d(close.size()) / 2;
  for (const bool radial : {false, true}) {
    Picture sky(close.size());
    sky.forEach([&](cv::Vec4b& pixel, const int* at) {
      const double far = radial ? cv::norm(cv::Point2d(at[1], at[0]) - middle) /
                                      cv::norm(middle)
                                : 1.0 * at[0] / close.height;
      pixel = cv::Vec4d(230 - 190 * far, 220 - 100 * far, 170 - 60 * far, 255);
    });
    const Picture found = CutOut(LaidOver(figure, sky));
    EXPECT_GT(SharedShare(found, figure), radial ? 0.9 : 0.98) << radial;
    if (!radial) EXPECT_EQ(found(kGap - close.tl())[kAlpha], 0);
  }
}

TEST(CutOut, ClearsAPaintedCheckerboard) {
  Picture checks(kSize);
  checks.forEach([](cv::Vec4b& pixel, const int* at) {
    pixel = (at[0] / 12 + at[1] / 12) % 2 ? cv::Vec4b(204, 204, 204, 255)
                                          : cv::Vec4b::all(255);
  });
  const Picture found = CutOut(LaidOver(Akimbo(), checks));
  EXPECT_GT(SharedShare(found, Akimbo()), 0.99);
  EXPECT_EQ(found(kGap)[kAlpha], 0);
}

TEST(CutOut, LeavesNoPaleRimOverBlack) {
  const Picture black = Plain(kSize, {});
  const Picture found = CutOut(LaidOver(Akimbo(), Plain(kSize, kWhite)));
  const Mask wrong = Silhouette(Picture(cv::abs(found - Akimbo())), 40);
  EXPECT_LT(cv::countNonZero(wrong), 30);
  EXPECT_LT(
      cv::norm(LaidOver(found, black), LaidOver(Akimbo(), black), cv::NORM_L1) /
          kSize.area(),
      0.2);
}

TEST(CutOut, GivesALineDrawingABodyThoughItsOutlineHasAGap) {
  ExpectSolidDoodle(CutOut(LaidOver(Doodle(), Plain(kSize, kWhite))));
  const Picture filled = CutOut(Doodle());
  ExpectSolidDoodle(filled);
  EXPECT_EQ(filled(150, 200), cv::Vec4b::all(255));
}

TEST(CutOut, LiftsADrawingFromRuledPaperWithAShadowAndATable) {
  Picture paper = Plain(kSize, {205, 196, 180});
  for (int y = 20; y < 400; y += 31) {
    paper.row(y) = cv::Vec4b(165, 160, 155, 255);
  }
  Picture photo = LaidOver(Doodle(), paper);
  cv::Mat1f light(kSize, 1);
  cv::circle(light, {40, 380}, 190, 0.6, cv::FILLED);
  cv::blur(light, light, {15, 15});
  cv::RNG random(1);
  for (int i = 0; i < kSize.area(); ++i) {
    photo(i) =
        cv::Vec4f(photo(i)) * light(i) + cv::Vec4f::all(random.gaussian(2));
    photo(i)[kAlpha] = 255;
  }
  ExpectSolidDoodle(CutOut(photo));
  photo.rowRange(0, 14) = cv::Vec4b(70, 45, 30, 255);
  photo.colRange(385, 400) = cv::Vec4b(70, 45, 30, 255);
  ExpectSolidDoodle(CutOut(photo));
}

TEST(CutOut, LiftsAFigureFromAPaintedScene) {
  Picture scene = Plain(kSize, {150, 200, 235});
  cv::circle(scene, {40, 330}, 170, {120, 170, 110, 255}, cv::FILLED,
             cv::LINE_AA);
  scene.rowRange(290, 400) = cv::Vec4b(80, 140, 70, 255);
  cv::ellipse(scene, {330, 50}, {45, 18}, 0, 0, 360, {240, 245, 250, 255},
              cv::FILLED, cv::LINE_AA);
  const Picture painting = LaidOver(Akimbo(), scene);
  const Picture found = CutOut(painting);
  EXPECT_GT(SharedShare(found, Akimbo()), 0.97);
  EXPECT_THAT([&] { return CutOut(painting, {.flat_only = true}); },
              Refuses("no flat backdrop"));
  WithThreads(1,
              [&] { EXPECT_EQ(WorstDifference(CutOut(painting), found), 0); });
}

TEST(CutOut, LeavesAScrapOfTheSceneButKeepsANose) {
  Picture scene = Plain(kSize, {150, 200, 235});
  cv::circle(scene, {40, 130}, 70, {240, 245, 250, 255}, cv::FILLED);
  scene.rowRange(150, 400) = cv::Vec4b(235, 210, 165, 255);
  cv::circle(scene, {400, 370}, 90, {120, 170, 110, 255}, cv::FILLED);
  const cv::Rect door(250, 200, 30, 12);
  scene(door) = cv::Vec4b(150, 120, 85, 255);
  Picture figure = Akimbo();
  const cv::Point nose(249, 78);
  cv::circle(figure, nose, 9, {120, 20, 110, 255}, cv::FILLED);
  const Picture found = CutOut(LaidOver(figure, scene));
  EXPECT_EQ(found(206, 272)[kAlpha], 0);
  EXPECT_EQ(found(nose)[kAlpha], 255);
  EXPECT_GT(SharedShare(found, figure), 0.97);
}

TEST(CutOut, KeepsPixelArtExact) {
  Picture sprite = Picture::zeros(24, 20);
  sprite({6, 3, 8, 12}) = cv::Vec4b(200, 90, 160, 255);
  sprite({7, 5, 6, 4}) = cv::Vec4b(20, 20, 30, 255);
  sprite({7, 15, 1, 6}) = cv::Vec4b(90, 60, 30, 255);
  sprite({12, 15, 1, 6}) = cv::Vec4b(230, 210, 190, 255);
  for (const int scale : {1, 3, 8}) {
    Picture truth;
    cv::resize(sprite, truth, {}, scale, scale, cv::INTER_NEAREST);
    for (const cv::Vec3b& colour : {kWhite, cv::Vec3b(255, 0, 255)}) {
      EXPECT_EQ(
          WorstDifference(CutOut(LaidOver(truth, Plain(truth.size(), colour))),
                          truth),
          0)
          << scale << colour;
    }
  }
}

TEST(CutOut, FollowsARampSetByHand) {
  Picture picture = Plain({60, 60}, kWhite);
  picture({20, 20, 20, 20}) = cv::Vec4b(255, 255, 180, 255);  // 75 from white.
  const auto alpha_at = [&](int x, const Ramp& ramp) {
    return CutOut(picture, {.ramp = ramp})(30, x)[kAlpha];
  };
  EXPECT_EQ(alpha_at(20, {}), 0);
  EXPECT_NEAR(alpha_at(20, {.erode = 0}), 128, 1);
  EXPECT_EQ(alpha_at(20, {.strength = 15, .erode = 0}), 255);
  EXPECT_EQ(alpha_at(23, {.band = 2, .erode = 0}), 255);
  EXPECT_THAT([&] { return alpha_at(30, {.tolerance = 80}); },
              Refuses("no figure"));
}

TEST(CutOut, RefusesAPictureWithNoFigure) {
  Picture grain(kSize);
  cv::RNG(1).fill(grain, cv::RNG::NORMAL, cv::Scalar(200, 200, 200, 255),
                  cv::Scalar(3, 3, 3, 0));
  for (const Picture& empty :
       {Plain(kSize, kWhite), Picture(Picture::zeros(kSize)), Plain({1, 1}, {}),
        grain}) {
    EXPECT_THAT([&] { return CutOut(empty); }, Refuses("no figure"));
  }
}

TEST(CutOut, AnswersOrRefusesForAnyOddPicture) {
  cv::RNG random(7);
  for (int trial = 0; trial < 400; ++trial) {
    const auto side = [&] {
      return random.uniform(1, random.uniform(0, 3) ? 60 : 400);
    };
    const auto colour = [&] {
      const int grey = 85 * random.uniform(0, 4);
      return trial % 2 ? cv::Scalar(grey, grey, grey, 255)
                       : cv::Scalar(random(256), random(256), random(256), 255);
    };
    Picture picture(side(), side());
    picture.setTo(colour());
    for (int stroke = random.uniform(0, 9); stroke > 0; --stroke) {
      const auto point = [&] {
        return cv::Point(random(picture.cols), random(picture.rows));
      };
      const cv::Point from = point();
      const cv::Point to = point();
      cv::line(picture, from, to, colour(), 1 + stroke * stroke / 3,
               cv::LINE_AA);
    }
    try {
      EXPECT_EQ(CutOut(Frame(picture, /*coarse_chroma=*/trial % 3 == 0)).size(),
                picture.size());
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), testing::HasSubstr("no figure"));
    }
  }
}

}  // namespace gambol
