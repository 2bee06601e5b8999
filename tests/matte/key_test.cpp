#include "matte/key.h"

#include "image/pieces.h"
#include "matte/spill.h"
#include "media/clip.h"
#include "support/footage.h"
#include "support/walker.h"

namespace gambol {
namespace {

const cv::Vec3b kGreen(8, 170, 30);
const cv::Vec3b kGrey(135, 135, 135);
const Walker kWalker{.size = {320, 400}, .feet = {160, 350}, .height = 280};

Picture KeyWhole(const Frame& frame, const KeyOptions& options = {}) {
  const Survey survey = SurveyFrame(frame, options);
  return InFrame(KeyFigure(frame.Within(survey.box), survey, options).figure,
                 survey);
}

Frame ThroughH264(const Picture& picture) {
  const Scratch scratch;
  return Clip(Filmed({&picture, 1}, scratch / "a.mp4")).At(0);
}

// Darker towards the corners.
Picture Screen(const cv::Vec3b& colour) {
  Picture screen(kWalker.size);
  screen.forEach([&](cv::Vec4b& pixel, const int* at) {
    const double off = std::hypot(at[0] - 200, at[1] - 160) / 256;
    const cv::Vec3b lit = cv::Vec3d(colour) * (1 - 0.12 * off * off);
    pixel = {lit[0], lit[1], lit[2], 255};
  });
  return screen;
}

// Levels a channel, over black and over white, for each pixel near the edge.
double EdgeError(const Picture& found, const Picture& truth) {
  double error = 0;
  for (const int level : {0, 255}) {
    const Picture page = Plain(truth.size(), cv::Vec3b::all(level));
    error +=
        cv::norm(LaidOver(found, page), LaidOver(truth, page), cv::NORM_L1,
                 Grown(Silhouette(truth), 3) - Shrunk(Silhouette(truth), 3));
  }
  return error / 6 /
         cv::countNonZero(Grown(Silhouette(truth), 3) -
                          Shrunk(Silhouette(truth), 3));
}

}  // namespace

TEST(KeyFigure, RecoversTheTrueEdgeFromVideoOnAnyUnevenScreen) {
  const Picture truth = kWalker.Draw(0.1);
  for (const cv::Vec3b& colour :
       {kGreen, kGrey, cv::Vec3b(236, 6, 217), cv::Vec3b(128, 168, 121),
        cv::Vec3b(250, 250, 250), cv::Vec3b(0, 0, 0)}) {
    const Frame frame = ThroughH264(LaidOver(truth, Screen(colour)));
    const Picture found = KeyWhole(frame);
    EXPECT_GT(SharedShare(found, truth), 0.98) << colour;
    EXPECT_LT(EdgeError(found, truth), 6) << colour;
  }
}

TEST(KeyFigure, LeavesNoKeyColourOnTheEdgeUnlessAskedTo) {
  const Picture truth = kWalker.Draw(0.1);
  const Frame frame = ThroughH264(LaidOver(truth, Screen(kGreen)));
  const auto error = [&](Decontam decontam) {
    return EdgeError(KeyWhole(frame, {.decontam = decontam}), truth);
  };
  EXPECT_LT(error(Decontam::kAuto), error(Decontam::kOff));
  EXPECT_LT(error(Decontam::kPalette), error(Decontam::kOff));
  const Picture found = KeyWhole(frame);
  EXPECT_EQ(cv::countNonZero((KeyTint(kGreen).Of(found) > 30) &
                             Silhouette(found, 64)),
            0);
}

TEST(KeyFigure, DropsBarsLogoAndFloorShadow) {
  const Picture truth = kWalker.Draw(0.1);
  for (const cv::Vec3b& colour : {kGreen, kGrey}) {
    Picture stage = Screen(colour);
    const cv::Vec3d shade = cv::Vec3d(colour) * 0.55;
    cv::ellipse(stage, {160, 349}, {110, 9}, 0, 0, 360,
                {shade[0], shade[1], shade[2], 255}, cv::FILLED, cv::LINE_AA);
    cv::putText(stage, "AI", {280, 55}, cv::FONT_HERSHEY_SIMPLEX, 0.8,
                cv::Scalar::all(255), 3);
    stage.rowRange(0, 25) = cv::Vec4b(0, 0, 0, 255);
    stage.rowRange(375, 400) = cv::Vec4b(0, 0, 0, 255);
    const Picture found = KeyWhole(ThroughH264(LaidOver(truth, stage)));
    EXPECT_GT(SharedShare(found, truth), 0.97) << colour;
    EXPECT_EQ(
        cv::countNonZero(Silhouette(found, 32) - Grown(Silhouette(truth), 5)),
        0)
        << colour;
  }
}

TEST(KeyFigure, KeepsClothesCloseToTheKey) {
  for (const auto& [screen, cloth] :
       {std::pair(kGreen, cv::Vec4b(70, 150, 60, 255)),
        std::pair(kGrey, cv::Vec4b(127, 127, 127, 255))}) {
    Picture figure = kWalker.Draw(0.1);
    figure({120, 180, 80, 50}) = cloth;
    const Picture found =
        KeyWhole(ThroughH264(LaidOver(figure, Plain(figure.size(), screen))));
    EXPECT_LE(
        WorstDifference(found({126, 186, 68, 38}), figure({126, 186, 68, 38})),
        8)
        << screen;
  }
}

TEST(KeyFigure, DropsABlotOfColourBesideTheFigureAndInAGap) {
  Picture truth = kWalker.Draw(0);
  cv::line(truth, {110, 340}, {210, 340}, {120, 70, 30, 255}, 10);
  cv::Mat1f blots = cv::Mat1f::zeros(truth.size());
  for (const cv::Point at : {cv::Point(195, 180), cv::Point(160, 310)}) {
    cv::circle(blots, at, 18, 12, cv::FILLED);
  }
  cv::GaussianBlur(blots, blots, {}, 9);
  Picture screen = Plain(truth.size(), kGrey);
  for (int i = 0; i < truth.size().area(); ++i) screen(i)[0] += 1.5F * blots(i);
  const Picture found = KeyWhole(ThroughH264(LaidOver(truth, screen)));
  EXPECT_EQ(cv::countNonZero(Silhouette(found) - Grown(Silhouette(truth), 3)),
            0);
}

TEST(KeyFigure, TakesLightOnBlackAsItsOwnAlpha) {
  Picture glow = Plain({64, 64}, {});
  cv::circle(glow, {32, 32}, 12, {255, 140, 20, 255}, cv::FILLED);
  cv::GaussianBlur(glow, glow, {}, 5);
  const Picture found =
      KeyWhole(Frame(glow), {.alpha_mode = AlphaMode::kBrightness});
  EXPECT_LE(WorstDifference(LaidOver(found, Plain({64, 64}, {})), glow), 2);
  EXPECT_EQ(found(32, 44)[kAlpha], glow(32, 44)[0]);
}

TEST(RemoveSpill, CorrectsPatchesBySizeAndLeavesAlpha) {
  Picture metal = Plain({200, 200}, {150, 150, 150});
  metal({20, 20, 5, 5}) = cv::Vec4b(120, 175, 120, 255);
  metal({100, 100, 40, 40}) = cv::Vec4b(120, 175, 120, 255);
  for (const Spill spill : {Spill::kSmall, Spill::kFull}) {
    Picture figure = metal.clone();
    RemoveSpill(figure, kGreen, spill);
    const cv::Vec4b grey(152, 152, 152, 255);  // Of the patch's luma.
    EXPECT_EQ(figure(22, 22), grey);
    EXPECT_EQ(figure(120, 120), spill == Spill::kFull ? grey : metal(120, 120));
  }
}

TEST(KeyFigure, MakesMotionBlurTranslucent) {
  Premultiplied blurred{cv::Mat4b::zeros(kWalker.size)};
  blurred.pixels({100, 100, 120, 150}) = cv::Vec4b(200, 200, 200, 255);
  cv::blur(blurred.pixels, blurred.pixels, {15, 1});
  const Picture truth = Unpremultiply(blurred);
  const Picture found =
      KeyWhole(Frame(LaidOver(truth, Plain(truth.size(), kGreen))));
  for (const int x : {98, 100, 103}) {
    EXPECT_NEAR(found(170, x)[kAlpha], truth(170, x)[kAlpha], 40) << x;
    EXPECT_LT(KeyTint(kGreen).Of(found(170, x)), 20) << x;
  }
}

}  // namespace gambol
