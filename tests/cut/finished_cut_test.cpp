#include "cut/finished_cut.h"

#include <gmock/gmock.h>

#include <random>

#include "cut/capsules.h"
#include "cut/drawn_parts.h"
#include "cut/materials/redraw.h"
#include "cut/morphology.h"
#include "image/pieces.h"
#include "support/flat_art.h"
#include "support/scratch.h"

namespace gambol {
namespace {

using paints::kBrass;
using paints::kClear;
using paints::kCream;
using paints::kInk;
using paints::kLeaf;
using paints::kRed;
using paints::kSlate;

const cv::Size kSize(400, 440);

Picture PaintOf(const CutPuppet& cut, const Stamp& stamp) {
  const auto [box, to_rest] = SourceOf(cut.puppet, stamp);
  const cv::Point origin =
      box.tl() + PixelAt(to_rest) - cv::Point(kCutMargin, kCutMargin);
  return Crop(cut.texture(box).clone(), {-origin, kSize});
}

// A part's own paint, seen and restored, in the figure's frame.
Picture PartOf(const CutPuppet& cut, const std::string& name) {
  return PaintOf(
      cut, *std::ranges::find(cut.puppet.stamps, name, [&](const Stamp& stamp) {
        return cut.puppet.limbs[stamp.limb].name;
      }));
}

Part Trunk() {
  return {.name = "body", .joints = {{{160, 320}, 100}, {{160, 120}, 100}}};
}

FlatArt Apron(cv::Vec4b colour = kSlate) {
  FlatArt art(kSize);
  art.Line({160, 320}, {160, 120}, 100, colour);
  return art;
}

Part Arm(const std::string& name, Vec2 shoulder, Vec2 elbow, Vec2 hand) {
  return {.name = name,
          .kind = LimbKind::kArm,
          .joints = {{shoulder, 11}, {elbow, 11}, {hand, 11}}};
}

void Draw(const Part& arm, cv::Vec4b colour, FlatArt& art) {
  art.Line(arm.joints[0].at, arm.joints[1].at, 11, colour)
      .Line(arm.joints[1].at, arm.joints[2].at, 11, colour);
}

// A key held over an apron, or at `x` = 330 in the air. The hand cuts a gap of
// 22 pixels in its shaft, and its eye is 24 across.
struct KeyHolder {
  float x;
  cv::Vec4b eye;

  [[nodiscard]] CutPuppet Cut() const {
    const Part arm = Arm("arm", {90, 130}, {110, 220}, {x + 6, 220});
    FlatArt art = Apron();
    art.Disc({x + 40, 140}, 4, x < 260 ? kBrass : kClear)  // A button.
        .Line({x, 130}, {x, 260}, 5, kBrass)
        .Disc({x, 280}, 24, kBrass)
        .Disc({x, 280}, 12, eye);
    Draw(arm, kInk, art);
    const Part key{.name = "key",
                   .kind = LimbKind::kProp,
                   .parent = "arm",
                   .joints = {{{x, 220}, 50}, {{x, 130}, 50}},
                   .materials = {{kBrass[0], kBrass[1], kBrass[2]}}};
    return FinishedCut(art.Painted(/*tooth=*/4), {.parts = {key, arm, Trunk()}},
                       /*pixel_art=*/false);
  }
};

TEST(Key, ItsShaftIsBridgedUnderTheFingersAndItsEyeStaysOpen) {
  for (const KeyHolder& holder : {KeyHolder{190, kSlate}, {330, kClear}}) {
    const CutPuppet cut = holder.Cut();
    const Picture key = PartOf(cut, "key");
    const int x = static_cast<int>(holder.x);
    EXPECT_EQ(FindPieces(Silhouette(key)).size(), 1) << x;
    for (int y = 205; y < 235; ++y) {
      EXPECT_LT(Gap(key(y, x), kBrass), 12) << x << " " << y;
      EXPECT_NEAR(cv::countNonZero(Silhouette(key.row(y))), 11, 4) << y;
    }
    const std::vector<Piece> holes = FindHoles(Silhouette(key));
    ASSERT_EQ(holes.size(), 1);
    EXPECT_NEAR(holes[0].area, kPi * 12 * 12, 50);
    EXPECT_LT(Gap(PartOf(cut, "arm")(220, x), kInk), 12);
  }
}

TEST(Key, LeavesTheApronWholeAndItsButtonBehind) {
  const Picture body = PartOf(KeyHolder{190, kSlate}.Cut(), "body");
  EXPECT_LT(Gap(body(140, 230), kBrass), 12);
  for (int y = 125; y < 310; ++y) EXPECT_LT(Gap(body(y, 190), kSlate), 16) << y;
}

TEST(Key, KeepsAnEyeThatIsPaintedOnIt) {
  EXPECT_LT(Gap(PartOf(KeyHolder{330, kRed}.Cut(), "key")(280, 330), kRed), 12);
}

TEST(DrawnPart, IsWholeWhereThePictureHasNothingAndLeavesNoTraceBehind) {
  const Part stick{.name = "stick",
                   .kind = LimbKind::kProp,
                   .joints = {{{200, 200}, 5}, {{360, 420}, 5}},
                   .paint = cv::Vec3b(kRed[0], kRed[1], kRed[2])};
  const Rig rig{.parts = {stick, Trunk()}};
  const Picture figure = Apron()
                             .Within([](FlatArt& art) {
                               art.Line({200, 200}, {360, 420}, 6, kRed);
                             })
                             .Painted();
  const CutPuppet cut = FinishedCut(WithDrawnParts(figure, rig), rig, false);
  EXPECT_EQ(PartOf(cut, "stick")(409, 352), kRed);
  const Picture body = PartOf(cut, "body");
  EXPECT_LT(Gap(body(233, 224), kSlate), 8);
  EXPECT_EQ(body(409, 352)[kAlpha], 0);
}

TEST(DrawnPart, LeavesItsColourAloneBeyondItsOwnLength) {
  const Part stick{.name = "stick",
                   .kind = LimbKind::kProp,
                   .joints = {{{160, 200}, 5}, {{160, 430}, 5}},
                   .paint = cv::Vec3b(kRed[0], kRed[1], kRed[2])};
  const Picture figure =
      Apron().Line({160, 100}, {160, 300}, 5, kRed).Painted();
  const CutPuppet cut = FinishedCut(figure, {.parts = {stick, Trunk()}}, false);
  EXPECT_EQ(PartOf(cut, "body")(120, 160), kRed);
}

// An apron of bands, panels and patches under four arms, and the apron alone.
struct Layered {
  Picture figure;
  Picture apron;
  Mask arms;
  Rig rig;
};

enum class Pattern : std::uint8_t {
  kCrossing,  // Every hidden edge shows on both sides of the arm.
  kAny,       // An arm may also hide a hem lengthwise, or half a round patch.
};

Layered RandomLayers(std::uint32_t seed, Pattern pattern) {
  std::mt19937 random(seed);
  const auto between = [&](float low, float high) {
    return std::lerp(low, high, static_cast<float>(random() % 1000) / 1000);
  };
  FlatArt art = Apron();
  art.Within([&](FlatArt& paint) {
    const Vec2 middle{between(120, 200), between(180, 260)};
    const Vec2 way = Rotated({0, 500}, between(-0.5F, 0.5F));
    paint.Line(middle - way, middle + way, between(25, 50), kCream);
    if (pattern == Pattern::kCrossing) {
      const Vec2 beside = middle + Vec2{between(-70, 70), 0};
      paint.Line(beside - way, beside + way, between(5, 14), kRed);
      return;
    }
    paint
        .Line({0, between(300, 380)}, {400, between(300, 380)}, between(6, 16),
              kRed)
        .Disc({between(110, 210), between(130, 300)}, between(24, 36), kLeaf);
  });
  Layered layered{.apron = art.Painted()};
  FlatArt arms(kSize);
  for (int i = 0; i < 4; ++i) {
    const float y = 100 + 72 * static_cast<float>(i);
    const float side = i % 2 == 0 ? 1 : -1;
    const auto at = [&](float x) {
      return Vec2{160 + side * x, y + between(-14, 14)};
    };
    const Vec2 shoulder = at(-75);
    const Vec2 elbow = at(0);
    const Part arm =
        Arm(std::to_string(i), shoulder, elbow, at(between(50, 140)));
    Draw(arm, kInk, art);
    Draw(arm, kInk, arms);
    layered.rig.parts.push_back(arm);
  }
  layered.rig.parts.push_back(Trunk());
  layered.figure = art.Painted(static_cast<int>(seed % 3) * 4);
  layered.arms = Silhouette(arms.Painted());
  return layered;
}

// The share of the hidden pixels that come back in their true material.
double ShareRestored(Pattern pattern, std::uint32_t first_seed,
                     std::uint32_t count) {
  const std::array materials{kSlate, kCream, kRed, kLeaf, kInk, kClear};
  const auto material_of = [&](cv::Vec4b pixel) {
    if (pixel[kAlpha] < kSolidAlpha) return kClear;
    return std::ranges::min(materials, {},
                            [&](cv::Vec4b each) { return Gap(each, pixel); });
  };
  double hidden = 0;
  double right = 0;
  for (std::uint32_t seed = first_seed; seed < first_seed + count; ++seed) {
    const Layered layered = RandomLayers(seed, pattern);
    const Picture body =
        PartOf(FinishedCut(layered.figure, layered.rig, false), "body");
    ForEachInside(layered.arms, [&](cv::Point at) {
      // A pixel on a soft edge of the apron's own has no one true material.
      const cv::Vec4b truth = layered.apron(at);
      if (truth[kAlpha] == 0 || truth != material_of(truth)) return;
      ++hidden;
      right += material_of(body(at)) == truth ? 1 : 0;
    });
  }
  return right / hidden;
}

TEST(HiddenPaint, ComesBackInItsTrueMaterial) {
  EXPECT_GT(ShareRestored(Pattern::kCrossing, 4, 4), 0.99);
}

TEST(SlowHiddenPaint, ComesBackInItsTrueMaterial) {
  const double crossing = ShareRestored(Pattern::kCrossing, 100, 40);
  const double any = ShareRestored(Pattern::kAny, 100, 40);
  RecordProperty("crossing", std::to_string(crossing));
  RecordProperty("any", std::to_string(any));
  EXPECT_GT(crossing, 0.99);
  EXPECT_GT(any, 0.88);
}

// A mouth of lips, throat and tongue, astride the edge of a panel.
Picture Singer() {
  return Apron(kLeaf)
      .Within([](FlatArt& art) { art.Box({160, 0, 200, 440}, kSlate); })
      .Disc({160, 200}, 22, kRed)
      .Disc({160, 200}, 15, kInk)
      .Disc({160, 208}, 6, kCream)
      .Disc({110, 300}, 10, kClear)
      .Disc({340, 60}, 12, kRed)
      .Painted(/*tooth=*/4);
}

CutPuppet CutSinger(const Finish& finish) {
  return FinishedCut(Singer(), {.parts = {Trunk()}, .finish = finish}, false);
}

TEST(Erase, OnePointTakesAWholeMarkHealsAHoleAndClearsTheAir) {
  const Picture body =
      PartOf(CutSinger({.erasures = {{{160, 195}}, {{110, 300}}, {{340, 60}}}}),
             "body");
  for (int y = 170; y < 230; ++y) {
    for (const int x : {135, 145, 157, 162, 175, 185}) {
      ASSERT_LT(Gap(body(y, x), x < 160 ? kLeaf : kSlate), 14) << x << " " << y;
    }
  }
  EXPECT_LT(Gap(body(300, 110), kLeaf), 14);
  EXPECT_EQ(body(60, 340)[kAlpha], 0);
}

TEST(Erase, ReachesAnArtistsOwnLayers) {
  const Rig rig{
      .parts = {Trunk()},
      .finish = {.erasures = {{{160, 195}}}},
      .layers = {{Singer(), {}, CornerOf(cv::Point(kSize)), {"body"}}}};
  const Picture body = PartOf(FinishedCut(Singer(), rig, false), "body");
  EXPECT_LT(Gap(body(200, 150), kLeaf), 14);
}

TEST(Erase, RefusesAPointOnNoMark) {
  EXPECT_THAT([] { CutSinger({.erasures = {{{100, 200}}}}); },
              Refuses("erase[0] is on no small mark"));
}

TEST(Decal, IsGivenBackWholeOnABoneOfItsOwn) {
  const CutPuppet cut =
      CutSinger({.decals = {{{{160, 195}}}, {{{110, 300}}, 0.25F}}});
  const Puppet& puppet = cut.puppet;
  ASSERT_EQ(puppet.decals.size(), 2);
  EXPECT_EQ(puppet.decals[1].phase, 0.25F);
  EXPECT_LT(Distance(puppet.bones[puppet.first_decal()].pivot,
                     {160 + kCutMargin, 200 + kCutMargin}),
            1.5);
  const auto decal = [&](int index) {
    return PaintOf(cut,
                   *std::ranges::find(
                       puppet.stamps, puppet.first_decal() + index,
                       [&](const Stamp& each) { return puppet.BoneOf(each); }));
  };
  const Mask mouth =
      Silhouette(FlatArt(kSize).Disc({160, 200}, 22, kRed).Painted(), 1);
  EXPECT_EQ(cv::norm(decal(0), Singer(), cv::NORM_INF, mouth), 0);
  // What was only a hole has a dark throat.
  EXPECT_LT(Gap(decal(1)(300, 110), {0, 0, 0, 255}), 50);
}

}  // namespace
}  // namespace gambol
