#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/read_json.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "sprite/cells.h"
#include "support/bobber.h"
#include "support/program.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const cv::Vec4b kWhite(255, 255, 255, 255);
const cv::Vec4b kRed(255, 0, 0, 255);

class SoftFlags : public testing::Test {
 protected:
  void Pass(const std::string& arguments) {
    const Finished run = RunGambol(scratch.path(), arguments);
    EXPECT_EQ(run.status, 0) << arguments << run.err;
  }

  void SaveMask(const std::string& name,
                const std::vector<std::pair<cv::Rect, cv::Vec4b>>& boxes,
                const cv::Vec4b& ground = {}) {
    Picture mask(200, 140, ground);
    for (const auto& [box, colour] : boxes) mask(box) = colour;
    WriteFile(scratch / name, EncodePng(mask));
  }

  Scratch scratch;
};

// The soles are on row 181, so a breath of a tenth lifts these by 8, 6 and 8.
const cv::Rect kBadge(46, 97, 9, 9);
const cv::Rect kBuckle(64, 117, 9, 9);
const cv::Rect kStaff(10, 97, 9, 9);

class BreathFlags : public SoftFlags {
 protected:
  BreathFlags() {
    cv::RNG random(3);
    for (const cv::Rect prop : {kBadge, kBuckle, kStaff}) {
      Picture paint = still(prop);
      random.fill(paint, cv::RNG::UNIFORM, cv::Scalar(0, 0, 0, 255),
                  cv::Scalar::all(256));
    }
    WriteFile(scratch / "still.png", EncodePng(still));
  }

  void Breathe(const std::string& flags) {
    Pass("breathe still.png out --rigid-row 61 --lag 0 " + flags);
  }

  Picture Frame(int index) {
    return ReadPicture(scratch / "out" / CycleFrameName(index));
  }

  // The rows by which each prop has risen at a full breath; unset if it bent.
  std::vector<std::optional<int>> Lifts(const std::string& flags) {
    Breathe("--depth 0.1 --depth-x 0 --loop-cells 5 " + flags);
    const Picture full = Frame(2);
    std::vector<std::optional<int>> lifts;
    for (const cv::Rect prop : {kBadge, kBuckle, kStaff}) {
      std::optional<int>& found = lifts.emplace_back();
      for (int lift = 0; lift <= 12; ++lift) {
        if (cv::norm(still(prop), full(prop - cv::Point(0, lift))) == 0) {
          found = lift;
        }
      }
    }
    return lifts;
  }

  int TrunkWidth(int frame) {
    return PaintedBounds(Frame(frame).rowRange(130, 131)).width;
  }

  // The rows by which the head has risen in each of eight frames.
  std::vector<int> HeadLifts(const std::string& flags) {
    Breathe("--height-max 1.1 --inhale 0.5 --loop-cells 8 " + flags);
    std::vector<int> lifts(8);
    for (int i = 0; i < 8; ++i) lifts[i] = 18 - PaintedBounds(Frame(i)).y;
    return lifts;
  }

  Picture still = DrawBobber();
};

TEST_F(BreathFlags, EachPropRidesUnbentAndOneColourRidesAsOne) {
  using testing::_;
  SaveMask("alike.png", {{kBadge, kRed}, {kBuckle, kRed}});
  SaveMask("unlike.png", {{kBadge, kRed}, {kBuckle, kWhite}});
  EXPECT_THAT(Lifts("--props-mask alike.png"), ElementsAre(8, 6, _));
  EXPECT_THAT(Lifts("--props-mask alike.png --props-groups colour"),
              ElementsAre(7, 7, _));
  EXPECT_THAT(Lifts("--props-mask unlike.png --props-groups colour"),
              ElementsAre(8, 6, _));
  EXPECT_THAT(
      RunGambol(scratch.path(), "breathe still.png x --props-groups colour")
          .err,
      HasSubstr("needs --props-mask"));
}

TEST_F(BreathFlags, WhatIsHeldKeepsStillEvenBesideAProp) {
  using testing::_;
  SaveMask("badge.png", {{kBadge, kWhite}});
  SaveMask("buckle.png", {{kBuckle, kWhite}});
  SaveMask("staff.png", {{kStaff, kWhite}});
  EXPECT_THAT(Lifts("--hold-mask buckle.png --props-mask badge.png"),
              ElementsAre(8, 0, _));
  EXPECT_EQ(Lifts("--props-mask staff.png")[2], 8);
  EXPECT_EQ(Lifts("--props-behind-mask staff.png")[2], 0);
  EXPECT_EQ(Lifts("--avoid-region 50,101,8,8")[0], 0);
  EXPECT_EQ(Lifts("--avoid-region 50,101,8,8 --avoid-anchor 70,141")[0], 4);
}

TEST_F(BreathFlags, TheTorsoSwellsByItsScaleTimesItsWidth) {
  Breathe("--loop-cells 5 --depth-x 0.1 --torso-half 30 --width-min 0.9");
  EXPECT_EQ(TrunkWidth(0), 72 - 6);
  EXPECT_EQ(TrunkWidth(2), 72 + 6);
  Breathe("--loop-cells 5 --width-max 1.1 --torso-half 10");
  EXPECT_EQ(TrunkWidth(0), 72);
  EXPECT_EQ(TrunkWidth(2), 72 + 2);
}

TEST_F(BreathFlags, BreathsAreFullWhereTheyAreAskedToBe) {
  EXPECT_THAT(HeadLifts("--breaths 2"), ElementsAre(0, 6, 12, 6, 0, 6, 12, 6));
  EXPECT_THAT(HeadLifts("--breaths 2 --start-cell 1"),
              ElementsAre(6, 12, 6, 0, 6, 12, 6, 0));
  EXPECT_THAT(HeadLifts("--breath-peaks 2"),
              ElementsAre(0, 6, 12, 6, 0, 0, 0, 0));
}

TEST_F(BreathFlags, TheBodyIsMeasuredOnTheReference) {
  WriteFile(scratch / "lower.png", EncodePng(DrawBobber(6)));
  Breathe("--loop-cells 2 --reference lower.png");
  EXPECT_EQ(
      ReadJsonObject(scratch /
                     "out/breathe.json")["resolved"]["anatomy"]["sole_row"],
      181 + 6);
}

class SwayFlags : public SoftFlags {
 protected:
  SwayFlags() { SaveFrames(scene.frames, scratch / "in"); }

  Json SwayFrames(const std::string& flags) {
    Pass("video-sway --frames in --out out " + flags);
    return ReadJsonObject(scratch / "out/sway.json");
  }

  // In a frame near the largest offset, where the body is 3 px down.
  Mask Changed(const std::string& flags) {
    SwayFrames("--fps 24 --gain 1 --region 70,120,20,20 " + flags);
    return Changes(scene.frames[4],
                   ReadPicture(scratch / "out/frame-0005.png"));
  }

  SwayScene scene = Bobbing();
};

TEST_F(SwayFlags, TheRateSetsTheBodysFrequency) {
  // Two bobs of 4 px in two seconds, at half the part's own frequency.
  EXPECT_NEAR(
      SwayFrames("--region 70,120,30,30 --fps 12 --freq 2 --zeta 0.5 --gain 2")
          ["reach_px"],
      2 * 4 * 0.25 / std::hypot(0.75, 0.5), 0.15);
}

TEST_F(SwayFlags, ARegionIsCarriedFromItsReference) {
  WriteFile(scratch / "lower.png", EncodePng(DrawBobber(8)));
  EXPECT_EQ(
      SwayFrames(
          "--region 70,128,30,30 --fps 24 --reference lower.png")["moves"][0]
                                                                 ["carry"][0],
      Json({0, -8}));
}

TEST_F(SwayFlags, AGainIsLoweredToTheStretchFloor) {
  const Json record = SwayFrames(
      "--region 70,120,20,20 --fps 24 --gain 9 --on-fold lower --stretch-floor "
      "0.5");
  EXPECT_NEAR(record["least_area"], 0.5, 0.03);
  EXPECT_NEAR(record["reach_px"], 0.5 * 20 * 2 / CV_PI, 0.1);
}

TEST_F(SwayFlags, ABandReachesAsFarAsItsLengthsAddUpTo) {
  const std::string band = "--band 10 --band-margin 3 ";
  const cv::Rect round = cv::boundingRect(Changed(band));
  EXPECT_NEAR(round.y, 123 - 33, 3);
  EXPECT_NEAR(round.br().y, 123 + 33, 3);
  const cv::Rect hung = cv::boundingRect(Changed(band + "--band-up 0.5,8"));
  EXPECT_NEAR(hung.y, 123 - 18, 3);
  EXPECT_EQ(hung.br().y, round.br().y);
}

TEST_F(SwayFlags, MasksMayBeWhiteOnBlack) {
  const cv::Rect part(54, 104, 32, 32);
  const cv::Rect belt(34, 140, 72, 8);
  const cv::Point bob(0, 3);
  SaveMask("part.png", {{part, kWhite}}, {0, 0, 0, 255});
  SaveMask("belt.png", {{belt, kWhite}}, {0, 0, 0, 255});
  const cv::Rect moved = cv::boundingRect(Changed("--region-mask part.png"));
  EXPECT_GT(moved.area(), part.area() / 2);
  EXPECT_EQ(moved & (part + bob), moved);
  EXPECT_GT(cv::countNonZero(Changed("--band 10")(belt + bob)), 0);
  EXPECT_EQ(
      cv::countNonZero(Changed("--band 10 --hold-mask belt.png")(belt + bob)),
      0);
}

TEST_F(SoftFlags, APartIsLeftBehindABreathByItsLag) {
  WriteFile(scratch / "still.png", EncodePng(DrawBobber()));
  Pass(
      "breathe still.png in --mode smooth --depth 0.02 --rigid-row 61 "
      "--loop-cells 5");
  Pass(
      "video-sway --frames in --out out --region 70,120,30,30 --breathe "
      "in/breathe.json --lag 0.25");
  const auto lift = [](double time) {
    return 0.02 * 120 * (1 - std::cos(CV_PI * time / 0.4)) / 2;
  };
  EXPECT_NEAR(
      ReadJsonObject(scratch / "out/sway.json")["moves"][0]["offsets"][1][1],
      lift(0.2) - lift(0.2 - 0.25 * std::sin(0.2 * CV_PI)), 0.02);
}

}  // namespace
}  // namespace gambol
