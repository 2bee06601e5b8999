#include "motion/sway.h"

#include <set>

#include "motion/breath.h"
#include "motion/follow.h"
#include "motion/oscillator.h"
#include "motion/sway_weights.h"
#include "support/bobber.h"
#include "support/scratch.h"

namespace gambol {
namespace {

const SwayRegion kBelly{{70, 120}, {30, 30}};
constexpr int kSwung = 4;  // A frame near the largest offset.

Mask Box(cv::Rect box) {
  Mask mask = Mask::zeros(200, 140);
  mask(box) = 255;
  return mask;
}

int ChangedIn(const Picture& before, const Picture& after, const Mask& where) {
  return cv::countNonZero(Changes(before, after) & where);
}

TEST(SteadyResponse, IsWhereIntegratingTheEquationEndsUp) {
  const auto path = [](double t) {
    return 3 * std::sin(CV_2PI * t) + std::cos(3 * CV_2PI * t);
  };
  std::vector<cv::Point2d> body(20);
  for (int i = 0; i < 20; ++i) body[i] = {0, 9 + path(i / 20.0)};
  const std::vector<cv::Point2d> offsets = SteadyResponse(body, 1, {2.4, 0.6});
  const double omega = CV_2PI * 2.4;
  constexpr double kStep = 1e-4;
  double x = 0;
  double speed = 0;
  for (int step = 0; step < 50'000; ++step) {
    if (step >= 40'000 && step % 500 == 0) {
      EXPECT_NEAR(offsets[step / 500 % 20].y, x, 0.01);
    }
    const double t = step * kStep;
    const double pull =
        (path(t + kStep) - 2 * path(t) + path(t - kStep)) / (kStep * kStep);
    speed -= kStep * (pull + 2 * 0.6 * omega * speed + omega * omega * x);
    x += kStep * speed;
  }
}

TEST(Sway, MovesThePartByTheClosedFormAndNothingElse) {
  const SwayScene scene = Bobbing();
  const Swayed swayed =
      Sway(scene, {.regions = {{kBelly.centre, kBelly.radii, 0.4}},
                   .gain = 1.5,
                   .freq = 3,
                   .zeta = 0.5});
  const double ratio = 2 / 3.0;
  const double amplitude =
      1.5 * 4 * ratio * ratio / std::hypot(1 - ratio * ratio, ratio);
  const double delay = std::atan2(ratio, 1 - ratio * ratio);
  // The last frame runs into the first like any other, so the seam is no worse.
  for (int i = 0; i < 24; ++i) {
    const double angle = CV_2PI * 2 * i / 24;
    const cv::Point2d spot = SpotIn(scene.frames[i]);
    EXPECT_NEAR(SpotIn(swayed.frames[i]).y - spot.y,
                amplitude * std::sin(angle - delay), 0.2)
        << i;
    EXPECT_NEAR(swayed.regions[0].shifts[i].y, spot.y - 120, 0.6);
    const SwayRegion carried{
        kBelly.centre + cv::Point2d(swayed.regions[0].shifts[i]), {31, 31}};
    EXPECT_EQ(ChangedIn(scene.frames[i], swayed.frames[i],
                        ~EllipseMask(carried, {140, 200})),
              0);
  }
}

TEST(Sway, NeverFolds) {
  const SwayScene scene = Bobbing();
  cv::RNG random(5);
  for (int i = 0; i < 6; ++i) {
    SwaySettings settings{
        .regions = {{kBelly.centre, cv::Size2d(9 + random(20), 9 + random(20))},
                    {{60, 100}, {12, 12}}},
        .gain = 3 + random(5),
        .stretch_floor = i % 2 * 0.3,
        .lower_on_fold = true};
    if (i % 2 == 0 && i > 0) settings.band = {.width = 9, .up_flat = 0.3};
    EXPECT_GT(Sway(scene, settings).record["least_area"],
              settings.stretch_floor - 0.001)
        << i;
  }
  const SwayRegion tiny{kBelly.centre, {2, 2}};
  EXPECT_THAT([&] { (void)Sway(scene, {.regions = {tiny}}); },
              Refuses("folds"));
  EXPECT_EQ(Sway(scene, {.regions = {tiny, kBelly}, .lower_on_fold = true})
                .regions[0]
                .gain,
            0);
}

TEST(Sway, GainAcrossScalesOnlyTheSidewaysMove) {
  SwayScene scene = Bobbing();
  for (Picture& frame : scene.frames) frame = frame.t();
  scene.reference = scene.frames[0];
  SwaySettings settings{.regions = {{{120, 70}, {30, 30}}}, .gain = 2};
  const double reach = Sway(scene, settings).reach;
  settings.gain_across = 0.5;
  EXPECT_NEAR(Sway(scene, settings).reach, reach / 4, 0.05);
}

TEST(Sway, FollowsAPartThatSlipsAndSparesALimbInFront) {
  SwayScene scene = Bobbing();
  const cv::Rect arm(30, 100, 60, 9);
  scene.frames[kSwung](arm) = cv::Vec4b(0, 250, 20, 255);
  scene.frames[kSwung].row(104).colRange(30, 90) = cv::Vec4b(0, 0, 0, 255);
  SwaySettings settings{.regions = {kBelly}};
  const Picture spared = Sway(scene, settings).frames[kSwung];
  EXPECT_EQ(ChangedIn(scene.frames[kSwung], spared, Box(arm)), 0);
  EXPECT_GT(ChangedIn(scene.frames[kSwung], spared, ~Box(arm)), 200);
  settings.drag = true;
  EXPECT_GT(ChangedIn(scene.frames[kSwung],
                      Sway(scene, settings).frames[kSwung], Box(arm)),
            50);

  std::vector<Picture> slipped = {scene.reference.clone()};
  scene.reference({50, 100, 40, 40}).copyTo(slipped[0]({55, 97, 40, 40}));
  EXPECT_EQ(FollowPart(scene.reference, Box({55, 105, 30, 30}), slipped,
                       {{cv::Point2d()}})[0],
            cv::Point(5, -3));
}

TEST(WeighRegion, ABandMovesThePartWholeAndGivesRoundIt) {
  const auto weight = [](const SwayBand& band, cv::Point from_centre) {
    const WeightPatch patch = WeighRegion(kBelly, band, 3.2);
    const cv::Point at = cv::Point(70, 120) + from_centre;
    return patch.box.contains(at) ? patch.weights(at - patch.box.tl()) : 0;
  };
  EXPECT_NEAR(weight({}, {15, 0}), 0.5, 1e-5);
  // An automatic margin is 5 px, and an automatic band 7.
  EXPECT_EQ(weight({.width = 0}, {35, 0}), 1);
  EXPECT_GT(weight({.width = 0}, {41, 0}), 0);
  EXPECT_EQ(weight({.width = 0}, {42, 0}), 0);
  EXPECT_NEAR(weight({.width = 10, .margin = 0}, {0, 35}), 0.5, 1e-5);
  EXPECT_NEAR(weight({.width = 10, .up_flat = 0.5, .up_width = 8}, {0, -19}),
              0.5, 1e-5);
}

TEST(Sway, KeepsTheBytesOfAHoldAndOfAllOutsideAMask) {
  const SwayScene scene = Bobbing();
  const Picture& before = scene.frames[kSwung];
  const cv::Point bob(0, 3);
  const cv::Rect belt(34, 140, 72, 8);
  const Picture banded =
      Sway(scene,
           {.regions = {kBelly}, .band = {.width = 0}, .holds = {Box(belt)}})
          .frames[kSwung];
  EXPECT_EQ(ChangedIn(before, banded, Box(belt + bob)), 0);
  EXPECT_GT(cv::norm(SpotIn(banded) - SpotIn(before)), 2);

  const cv::Rect part(44, 94, 52, 52);
  SwaySettings settings{.regions = {kBelly}, .layer = {.masks = {Box(part)}}};
  const Picture masked = Sway(scene, settings).frames[kSwung];
  EXPECT_EQ(ChangedIn(before, masked, ~Box(part + bob)), 0);
  EXPECT_NEAR(SpotIn(masked).y - SpotIn(before).y,
              Sway(scene, settings).regions[0].offsets[kSwung].y, 0.1);

  settings.layer.over = true;
  const Mask under = Box({44, 150, 52, 20});
  EXPECT_GT(ChangedIn(before, Sway(scene, settings).frames[kSwung], under), 20);
  settings.holds = std::vector(24, under);
  EXPECT_EQ(ChangedIn(before, Sway(scene, settings).frames[kSwung], under), 0);
  settings.holds.pop_back();
  EXPECT_THAT([&] { (void)Sway(scene, settings); }, Refuses("23 masks"));
  settings.holds = {Mask(3, 3, 255)};
  EXPECT_THAT([&] { (void)Sway(scene, settings); }, Refuses("is 3x3"));
}

TEST(WeighLayer, EachOptionChangesWhatHoldsThePart) {
  Picture frame = DrawBobber();
  frame(141, 60)[kAlpha] = 60;             // Soft, just under the part.
  frame(110, 30) = cv::Vec4b(0, 0, 0, 5);  // Dust beside it.
  Mask part = Box({34, 100, 50, 38});
  part({76, 126, 8, 12}) = 0;  // Its floor rises at the right.
  const auto weigh = [&](const SwayLayer& layer) {
    return WeighLayer(frame, part, Mask::zeros(200, 140), layer, {12, 6});
  };
  const auto at = [&](const SwayLayer& layer, cv::Point point) {
    return weigh(layer).weights(point);
  };
  const cv::Point lowest(60, 137);
  EXPECT_LT(at({}, lowest), 0.1);
  EXPECT_EQ(at({.over = true}, lowest), 1);
  EXPECT_LT(at({.over = true, .over_solid = true}, lowest), 0.8);
  EXPECT_EQ(at({.over = true, .over_solid = true, .membrane = 9, .unpin = true},
               lowest),
            1);
  EXPECT_NEAR(at({.over = true, .membrane = 9}, {50, 142}), 0.5, 0.01);
  EXPECT_EQ(weigh({.over = true, .membrane = 9}).travelling(142, 50), 255);
  EXPECT_LT(at({}, {34, 110}), 0.3);
  EXPECT_EQ(at({.clear_alpha = 10}, {34, 110}), 1);
  const cv::Point corner(84, 132);
  EXPECT_EQ(at({.over = true}, corner), 1);
  EXPECT_LT(at({.over = true, .rim_round = true}, corner), 0.7);
  EXPECT_EQ(at({.over = true, .floor_beside = 10}, corner), 0);
  part.colRange(34, 36) = 0;
  EXPECT_EQ(weigh({}).travelling(120, 34), 0);
  EXPECT_EQ(weigh({.own_outline = 2}).travelling(120, 34), 255);

  const std::vector<cv::Point2d> moves = {{0, 4}};
  EXPECT_EQ(RimFor(moves, 1), cv::Size2d(1, 8));
  EXPECT_EQ(RimFor(moves, 1.5).height, 12);
  EXPECT_NEAR(RimFor(moves, 1, 0.5).width, 4 * CV_PI, 1e-9);
  frame.row(134) = cv::Vec4b(0, 0, 0, 255);
  const Mask drawn = Box({40, 100, 40, 38});
  EXPECT_EQ(cv::boundingRect(PreparedMask(drawn, frame, {.shrink = 3})).br().y,
            135);
  EXPECT_EQ(
      cv::boundingRect(PreparedMask(drawn, frame, {.crease = true})).br().y,
      133);
  EXPECT_EQ(cv::boundingRect(
                PreparedMask(drawn, frame, {.crease = true, .over = true}))
                .br()
                .y,
            135);
}

TEST(Sway, RefusesWhatWouldDoNothing) {
  const SwayScene scene = Bobbing();
  const auto sway = [&](const SwaySettings& settings) {
    return [&scene, settings] { (void)Sway(scene, settings); };
  };
  EXPECT_THAT(sway({.regions = {{{10, 10}, {5, 5}}}}),
              Refuses("off the figure"));
  EXPECT_THAT(sway({.regions = {kBelly}, .layer = {.over = true}}),
              Refuses("needs --region-mask"));
  EXPECT_THAT(sway({.regions = {kBelly},
                    .layer = {.masks = {Box({0, 0, 9, 9})}, .membrane = 3}}),
              Refuses("needs --region-over"));
  EXPECT_THAT(sway({.regions = {kBelly}, .band = {.margin = 2}}),
              Refuses("needs --band"));
}

// Ten frames of a still, so that the fifth is a full breath.
Breathed BreathOf(const BreathSettings& settings) {
  const Picture still = DrawBobber();
  return Breathe({.frames = std::vector(10, still), .reference = still},
                 settings);
}

TEST(Breathe, PixelModeLiftsTheHeadWholeAndAddsNoColour) {
  const Picture still = DrawBobber();
  const Breathed breathed = BreathOf({.lag = 0});
  EXPECT_EQ(cv::norm(breathed.frames[0], still), 0);
  EXPECT_NEAR(breathed.record["resolved"]["anatomy"]["rigid_row"], 57, 4);
  // Six per cent of the 120 rows or so below the neck.
  const Picture& full = breathed.frames[4];
  EXPECT_EQ(cv::norm(full.rowRange(11, 45), still.rowRange(18, 52)), 0);
  EXPECT_EQ(PaintedBounds(full).br().y, 182);
  EXPECT_EQ(PaintedBounds(full).width, 76);
  const std::set<int> colours(still.ptr<int>(),
                              still.ptr<int>() + still.total());
  for (const Picture& frame : BreathOf({}).frames) {
    for (const int colour : std::span(frame.ptr<int>(), frame.total())) {
      ASSERT_TRUE(colours.contains(colour));
    }
  }
  EXPECT_GT(PaintedBounds(BreathOf({.lag = 0.3}).frames[3]).y,
            PaintedBounds(breathed.frames[3]).y);
  EXPECT_EQ(PaintedBounds(BreathOf({.height_min = 0.95}).frames[0]).y, 24);
  EXPECT_EQ(PaintedBounds(BreathOf({.width_max = 1, .lag = 0}).frames[4]).width,
            72);
}

TEST(Breathe, SmoothModeLiftsTheChestByItsDepth) {
  const Picture still = DrawBobber();
  BreathSettings settings{.smooth = true,
                          .depth = 0.02,
                          .rigid_row = 61,
                          .axis_x = 70,
                          .chest_y = 59 / 120.0,
                          .chest_flat = 0.3};
  const Breathed breathed = BreathOf(settings);
  EXPECT_EQ(cv::norm(breathed.frames[0], still), 0);
  EXPECT_NEAR(SpotIn(breathed.frames[4]).y, 120 - 0.02 * 120, 0.1);
  EXPECT_EQ(ChangedIn(still, breathed.frames[4],
                      Box({0, 0, 140, 62}) | Box({0, 181, 140, 19})),
            0);
  settings.chest_dir = 90;
  EXPECT_NEAR(SpotIn(BreathOf(settings).frames[4]).x, 72.4, 0.1);

  const cv::Rect spot(64, 114, 12, 12);
  BreathSettings held = settings;
  held.hold = Box(spot);
  EXPECT_EQ(ChangedIn(still, BreathOf(held).frames[4], Box(spot)), 0);
  held = settings;
  held.avoid = {{70, 120}, {6, 6}};
  EXPECT_EQ(SpotIn(BreathOf(held).frames[4]), SpotIn(still));
  held.avoid_anchor = cv::Point2d(70, 120);
  EXPECT_GT(SpotIn(BreathOf(held).frames[4]).x, 72);
  held = settings;
  held.props = {{Box(spot)}};
  EXPECT_GT(SpotIn(BreathOf(held).frames[4]).x, 72);
  held.props[0].behind = true;
  EXPECT_EQ(ChangedIn(still, BreathOf(held).frames[4], Box({68, 114, 8, 12})),
            0);
  settings.depth = 0.2;
  EXPECT_THAT([&] { BreathOf(settings); }, Refuses("strains"));
}

TEST(Breathe, EveryChestDialShapesTheBreathAndKeepsTheHead) {
  const Picture still = DrawBobber();
  const Picture usual = BreathOf({.smooth = true}).frames[4];
  for (const Dial<BreathSettings>& dial : kChestDials) {
    BreathSettings settings{.smooth = true};
    double& value = settings.*std::get<double BreathSettings::*>(dial.member);
    value = std::lerp(value, dial.most, 0.15);
    const Picture turned = BreathOf(settings).frames[4];
    EXPECT_GT(cv::norm(turned, usual), 0) << dial.key;
    EXPECT_EQ(ChangedIn(still, turned, Box({0, 0, 140, 53})), 0) << dial.key;
  }
}

TEST(BreathPhases, KeepTheLoopsBeatInAStretchOfIt) {
  using testing::ElementsAre;
  EXPECT_THAT(BreathPhases({.breaths = 2, .loop_cells = 8, .start_cell = 7}, 3),
              ElementsAre(0.75, 0, 0.25));
  const BreathSettings peaked{.peaks = {2, 12}, .inhale = 0.5};
  const std::vector<double> phases = BreathPhases(peaked, 20);
  EXPECT_EQ(phases[12], 0.5);
  EXPECT_EQ(phases[7], 0);
  const SwayDrive drive = DriveByBreath({.smooth = true}, 10, 4, 0.15);
  EXPECT_EQ(drive.offsets[0], cv::Point2d());
  EXPECT_GT(drive.offsets[2].y, 0);  // Left below a rising chest.
  EXPECT_LT(drive.offsets[7].y, 0);
}

}  // namespace
}  // namespace gambol
