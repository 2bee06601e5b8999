#include "rig/find_rig.h"

#include <fmt/format.h>
#include <opencv2/imgproc.hpp>

#include "core/parallel.h"
#include "media/read_picture.h"
#include "rig/cut_file.h"
#include "rig/pixel_points.h"
#include "support/figures/random_figure.h"
#include "support/scratch.h"

namespace gambol {
namespace {

// Far beyond any seed that the weights were fitted on.
constexpr std::uint32_t kUnseenSeed = 3'000'000'000;

std::vector<Part> Shown(const Rig& rig, LimbKind kind) {
  std::vector<Part> parts;
  std::ranges::copy_if(rig.parts, std::back_inserter(parts),
                       [&](const Part& part) {
                         return part.kind == kind && part.copy_of.empty();
                       });
  return parts;
}

std::ptrdiff_t PlaceInOrder(const Rig& rig, const std::string& name) {
  return std::ranges::find(rig.parts, name, &Part::name) - rig.parts.begin();
}

// What the cut relies on, whatever the picture.
void ExpectSound(const Reading& reading, cv::Size size) {
  EXPECT_EQ(Shown(reading.rig, LimbKind::kBody).size(), 1);
  EXPECT_TRUE(reading.confidence >= 0 && reading.confidence <= 1);
  const Scratch scratch;
  WriteFile(scratch / "a.cut.json",
            FormatJson(CutJson(reading.rig, "a.png", size)));
  EXPECT_NO_THROW((void)CutFile(scratch / "a.cut.json")
                      .Complete(Picture(size, cv::Vec4b::all(255))));
}

// Every foot that shows is found, with none besides, and so is the facing.
bool ReadsRightly(const figures::KnownFigure& figure) {
  const Rig rig = FindRig(figure.picture).rig;
  std::vector<Part> legs = Shown(rig, LimbKind::kLeg);
  const float tolerance =
      0.08F * std::max(figure.picture.rows, figure.picture.cols);
  for (const figures::KnownPart& known : figure.parts) {
    if (known.kind != LimbKind::kLeg || !known.end_shows) continue;
    const auto miss = [&](const Part& leg) {
      return Distance(leg.joints.back().at, known.joints[3].at);
    };
    const auto nearest = std::ranges::min_element(legs, {}, miss);
    if (nearest == legs.end() || miss(*nearest) > tolerance) return false;
    legs.erase(nearest);
  }
  return legs.empty() &&
         (figure.view != View::kSide || rig.facing == figure.facing);
}

double ShareReadRightly(int count) {
  int right = 0;
  for (int index = 0; index < count; ++index) {
    right += ReadsRightly(figures::RandomFigure(kUnseenSeed + index)) ? 1 : 0;
  }
  return 1.0 * right / count;
}

TEST(FindRig, ReadsMostRandomFigures) { EXPECT_GE(ShareReadRightly(80), 0.6); }

TEST(FindRig, PartsTwoForelegsThatTouchAllTheWayDown) {
  Picture beast = Picture::zeros(300, 420);
  const auto stroke = [&](cv::Point from, cv::Point to, int width) {
    cv::line(beast, from, to, {150, 100, 60, 255}, width);
  };
  stroke({110, 130}, {270, 130}, 100);
  stroke({290, 110}, {335, 55}, 48);
  stroke({335, 50}, {385, 65}, 44);
  stroke({90, 150}, {60, 285}, 18);
  stroke({120, 150}, {135, 285}, 18);
  for (const int x : {262, 282}) stroke({x, 150}, {x, 285}, 21);
  const std::vector<Part> legs = Shown(FindRig(beast).rig, LimbKind::kLeg);
  EXPECT_EQ(legs.size(), 4);
  EXPECT_EQ(std::ranges::count_if(
                legs, [](const Part& leg) { return FootOf(leg).x > 240; }),
            2);
}

Picture Bulb(int pairs_of_arms) {
  Picture bulb = Picture::zeros(420, 400);
  const cv::Scalar ink(50, 30, 60, 255);
  for (const int side : {-1, 1}) {
    const auto stroke = [&](cv::Point from, cv::Point to) {
      cv::line(bulb, {200 + side * from.x, from.y}, {200 + side * to.x, to.y},
               ink, 6);
    };
    for (int pair = 0; pair < pairs_of_arms; ++pair) {
      stroke({60, 140 + 45 * pair}, {180, 80 + 80 * pair});
    }
    stroke({30, 280}, {45, 400});
    stroke({45, 400}, {70, 406});
  }
  cv::ellipse(bulb, {200, 190}, {80, 105}, 0, 0, 360, {200, 180, 150, 255},
              cv::FILLED);
  return bulb;
}

TEST(FindRig, FindsThinArmsOnWhatStandsOnTwoLegs) {
  for (const int pairs : {1, 2, 3}) {
    const Rig rig = FindRig(Bulb(pairs)).rig;
    EXPECT_EQ(Shown(rig, LimbKind::kLeg).size(), 2) << pairs;
    EXPECT_EQ(Shown(rig, LimbKind::kArm).size(), 2 * pairs);
  }
}

// A big-headed figure, with two lamps that far to the right on its face.
Picture Automaton(int gaze) {
  Picture robot = Picture::zeros(320, 240);
  const cv::Scalar steel(225, 225, 230, 255);
  for (const int side : {-1, 1}) {
    cv::line(robot, {120 + 18 * side, 230}, {120 + 22 * side, 300}, steel, 22);
    cv::line(robot, {120 + 30 * side, 175}, {120 + 70 * side, 225}, steel, 18);
  }
  cv::line(robot, {120, 170}, {120, 215}, {90, 90, 100, 255}, 64);
  cv::circle(robot, {120, 80}, 72, steel, cv::FILLED);
  for (const int side : {-1, 1}) {
    const int x = 120 + gaze + 22 * side;
    cv::line(robot, {x, 68}, {x, 98}, {40, 230, 250, 255}, 7);
  }
  return robot;
}

TEST(FindRig, TakesTwoLampsOnAFaceForEyesThatLookAhead) {
  const Rig rig = FindRig(Automaton(-32)).rig;
  EXPECT_EQ(rig.facing, Facing::kLeft);
  ASSERT_EQ(rig.eyes.size(), 2);
  EXPECT_LT(Distance(Lerp(rig.eyes[0].at, rig.eyes[1].at, 0.5F), {88, 83}), 6);
}

TEST(SlowFindRig, ReadsMostRandomFigures) {
  const double share = ShareReadRightly(1000);
  RecordProperty("share", fmt::format("{}", share));
  EXPECT_GE(share, 0.65);
}

TEST(FindRig, FindsEyesAndSeldomAnythingElse) {
  int found = 0;
  int right = 0;
  for (int index = 0; index < 30; ++index) {
    const figures::KnownFigure figure =
        figures::RandomFigure(kUnseenSeed + index);
    for (const Joint& eye : FindRig(figure.picture).rig.eyes) {
      Mask disc = Mask::zeros(figure.eyes.size());
      cv::circle(disc, PixelAt(eye.at), cvCeil(eye.radius / 2), 255,
                 cv::FILLED);
      ++found;
      right += cv::countNonZero(disc & figure.eyes) > 0 ? 1 : 0;
    }
  }
  EXPECT_GE(right, 15);
  EXPECT_GE(right, 0.8 * found);
}

TEST(FindRig, CountsTheLegsOfTheExamplesAtAnySizeAndInAMirror) {
  const std::vector<std::tuple<std::string, int, bool>> examples{
      {"keeper.png", 2, true},
      {"fox.png", 4, true},
      {"beetle.png", 6, true},
      {"crab.png", 8, false},
      {"slime.png", 0, false}};
  for (const auto& [name, legs, faces_right] : examples) {
    const Picture picture = ReadPicture(Example(name));
    Picture mirrored;
    cv::flip(Resize(picture, picture.size() / 4), mirrored, 1);
    for (const auto& [figure, facing] :
         {std::pair(picture, Facing::kRight), {mirrored, Facing::kLeft}}) {
      const Reading reading = FindRig(figure);
      EXPECT_EQ(Shown(reading.rig, LimbKind::kLeg).size(), legs) << name;
      EXPECT_TRUE(!faces_right || reading.rig.facing == facing) << name;
      EXPECT_GT(reading.confidence, 0.5) << name;
    }
  }
}

TEST(FindRig, FindsArmsAcrossAnApronAndWhatTheyHold) {
  const Rig rig = FindRig(ReadPicture(Example("keeper.png"))).rig;
  const std::vector<Part> arms = Shown(rig, LimbKind::kArm);
  ASSERT_EQ(arms.size(), 2);
  const Joint chest = Shown(rig, LimbKind::kBody)[0].joints.back();
  for (const Part& arm : arms) {
    EXPECT_LT(PlaceInOrder(rig, arm.name), PlaceInOrder(rig, "body"));
    EXPECT_LT(std::abs(arm.joints[2].at.x - chest.at.x), chest.radius);
  }
  ASSERT_EQ(Shown(rig, LimbKind::kProp).size(), 1);
  EXPECT_EQ(Shown(rig, LimbKind::kProp)[0].parent, "near-arm");
}

TEST(FindRig, PairsAQuadrupedsLegsAndPutsTheFarOnesBehind) {
  const Rig rig = FindRig(ReadPicture(Example("fox.png"))).rig;
  std::vector<Part> legs = Shown(rig, LimbKind::kLeg);
  ASSERT_EQ(legs.size(), 4);
  std::ranges::sort(legs, {},
                    [](const Part& leg) { return leg.joints[0].at.x; });
  EXPECT_NE(legs[0].side, legs[1].side);
  EXPECT_NE(legs[2].side, legs[3].side);
  for (const Part& leg : legs) {
    EXPECT_TRUE(leg.side == Side::kNear ||
                PlaceInOrder(rig, leg.name) > PlaceInOrder(rig, "body"));
  }
  EXPECT_EQ(Shown(rig, LimbKind::kTail).size(), 1);
}

TEST(FindRig, SuppliesTheFarLegOfOneThatShowsAlone) {
  const Picture fox = ReadPicture(Example("fox.png"));
  const Vec2 foot = FootOf(Shown(FindRig(fox).rig, LimbKind::kLeg)[0]);
  const Rig rig = FindRig(fox, {.feet = {{foot}}}).rig;
  const auto copy = std::ranges::find(rig.parts, "near-leg", &Part::copy_of);
  ASSERT_NE(copy, rig.parts.end());
  EXPECT_EQ(copy->side, Side::kFar);
}

TEST(FindRig, ReadsAnOutlineWithNothingInside) {
  const Mask solid = Silhouette(ReadPicture(Example("fox.png")));
  Mask rim;
  cv::morphologyEx(solid, rim, cv::MORPH_GRADIENT, Mask(3, 3, 1));
  Picture outline = Picture::zeros(solid.size());
  outline.setTo(cv::Vec4b(0, 0, 0, 255), rim);
  EXPECT_EQ(Shown(FindRig(outline).rig, LimbKind::kLeg).size(), 4);
}

TEST(FindRig, GivesASoundRigForWhatIsNoFigure) {
  Picture noise(90, 120);
  cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
  Picture specks = Picture::zeros(900, 900);
  specks(0, 0) = specks(899, 899) = cv::Vec4b::all(255);
  const cv::Vec4b red(200, 0, 0, 255);
  for (const Picture& picture :
       {noise, specks, Picture(1, 1, red), Picture(2, 3, red),
        Picture(1, 5000, red), Picture(3000, 2, red),
        Picture(64, 64, cv::Vec4b::all(20))}) {
    SCOPED_TRACE(picture.size());
    ExpectSound(FindRig(picture), picture.size());
    ExpectSound(
        FindRig(picture, {.feet = {{{0, 0}, {0, 0}, {1, 1}}}, .head = Vec2{}}),
        picture.size());
  }
  EXPECT_THAT([] { (void)FindRig(Picture::zeros(9, 9)); },
              Refuses("wholly transparent"));
}

TEST(FindRig, IsTheSameOnOneThread) {
  const Picture keeper = ReadPicture(Example("keeper.png"));
  Json alone;
  WithThreads(1,
              [&] { alone = CutJson(FindRig(keeper).rig, "", keeper.size()); });
  EXPECT_EQ(CutJson(FindRig(keeper).rig, "", keeper.size()), alone);
}

}  // namespace
}  // namespace gambol
