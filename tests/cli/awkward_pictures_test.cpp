#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/read_json.h"
#include "image/pieces.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "support/flat_art.h"
#include "support/footage.h"
#include "support/program.h"

// Pictures that such tools commonly get wrong, from the file to the frames.

namespace gambol {
namespace {

// It faces right, and stands on y = 140 + `leg` with `gap` between its legs.
struct Tot {
  float gap = 14;
  float leg = 90;
  float neck = 0;  // Of bare air under its head.

  [[nodiscard]] FlatArt Art() const {
    FlatArt art({160, 250});
    for (const float side : {1.0F, -1.0F}) {
      const float x = 80 + side * (8 + gap / 2);
      art.Line({x, 130}, {x, 132 + leg}, 8, paints::kSlate);
    }
    art.Line({80, 95}, {80, 122}, 25, paints::kRed);
    art.Disc({80, 54 - neck}, 20, paints::kBrass);
    art.Disc({90, 50 - neck}, 3, paints::kInk);
    return art;
  }
};

Mask PaintedIn(const Picture& picture, const cv::Vec4b& colour) {
  Mask same;
  cv::inRange(picture, cv::Scalar(colour) - cv::Scalar::all(24),
              cv::Scalar(colour) + cv::Scalar::all(24), same);
  return same;
}

class AwkwardPicture : public testing::Test {
 protected:
  std::vector<Picture> Animate(const Picture& picture, const std::string& state,
                               const std::string& flags = "") {
    WriteFile(scratch / "tot.png", EncodePng(picture));
    const Finished run =
        RunGambol(scratch.path(),
                  fmt::format("animate tot.png --state {} {}", state, flags));
    EXPECT_EQ(run.status, 0) << run.err;
    sidecar = ReadJsonObject(scratch / "out" / state / (state + ".strip.json"));
    std::vector<Picture> frames(sidecar["cycle_frames"]);
    for (int i = 0; Picture & frame : frames) {
      frame = ReadPicture(
          scratch / fmt::format("out/{}/cycle/frame-{:03}.png", state, i++));
    }
    return frames;
  }

  // The ground that a cycle of the walk covers, in body heights.
  double StrideOf(const Picture& picture) {
    Animate(picture, "walk", "--frames 4");
    return sidecar["ground_speed"].get<double>() *
           sidecar["cycle_seconds"].get<double>() /
           sidecar["body_h"].get<double>();
  }

  Scratch scratch;
  Json sidecar;
};

TEST_F(AwkwardPicture, APaleFigureIsKeptWholeEvenAgainstTheBorder) {
  Picture figure = Tot().Art().Painted();
  for (cv::Vec4b& pixel : figure) pixel = {240, 236, 228, pixel[kAlpha]};
  const cv::Rect paint = PaintedBounds(figure);
  for (const int margin : {20, 2, 0}) {
    const cv::Point corner(margin, margin);
    const Picture truth =
        Crop(figure, {paint.tl() - corner, paint.br() + corner});
    WriteFile(scratch / "pale.png",
              EncodePng(LaidOver(truth, Plain(truth.size(), {255, 255, 255}))));
    const std::string out = fmt::format("{}.png", margin);
    ASSERT_EQ(RunGambol(scratch.path(), "cutout pale.png --out " + out).err,
              "");
    EXPECT_GT(SharedShare(ReadPicture(scratch / out), truth), 0.96) << margin;
  }
}

TEST_F(AwkwardPicture, ADetachedHeadAndOrbJumpWithTheBody) {
  const Picture figure =
      Tot{.neck = 12}.Art().Disc({128, 105}, 10, paints::kLeaf).Painted();
  const std::vector<Picture> frames =
      Animate(LaidOver(figure, Plain(figure.size(), {255, 255, 255})), "jump");
  const auto top = [](const Picture& frame, const cv::Vec4b& colour) {
    return cv::boundingRect(PaintedIn(frame, colour)).y;
  };
  const Picture apex = std::ranges::min(frames, {}, [&](const Picture& frame) {
    return top(frame, paints::kRed);
  });
  const int rise = top(frames[0], paints::kRed) - top(apex, paints::kRed);
  ASSERT_GT(rise, 30);
  for (const cv::Vec4b& colour : {paints::kBrass, paints::kLeaf}) {
    EXPECT_NEAR(top(frames[0], colour) - top(apex, colour), rise, 0.4 * rise);
    const int painted = cv::countNonZero(PaintedIn(figure, colour));
    for (const Picture& frame : frames) {
      EXPECT_GT(cv::countNonZero(PaintedIn(frame, colour)), 0.8 * painted);
    }
  }
}

TEST_F(AwkwardPicture, LegsThatAlmostTouchPartWithNoWebBetweenThem) {
  const std::vector<Picture> frames =
      Animate(Tot{.gap = 2}.Art().Painted(), "walk");
  const int knees = sidecar["anchor"][1].get<int>() - 45;
  const auto shins = [&](const Picture& frame) {
    return Mask(Silhouette(frame, 32).rowRange(knees, frame.rows));
  };
  const Picture widest =
      std::ranges::max(frames, {}, [&](const Picture& frame) {
        return cv::boundingRect(shins(frame)).width;
      });
  EXPECT_GT(cv::boundingRect(shins(widest)).width, 60);
  const std::vector<Piece> legs = FindPieces(shins(widest).clone());
  ASSERT_EQ(legs.size(), 2);
  for (const Piece& leg : legs) EXPECT_NEAR(leg.area, 16 * 45, 0.25 * 16 * 45);
}

TEST_F(AwkwardPicture, TheStrideFollowsTheLegsAndNotThePicturesSize) {
  const Picture usual = Tot().Art().Painted();
  const double stride = StrideOf(usual);
  EXPECT_NEAR(StrideOf(Resize(usual, usual.size() * 8)), stride, 0.1 * stride);
  // From the hip, 45 of 141 against 100 of 196.
  const double expected = stride * (45.0 / 141) / (100.0 / 196);
  EXPECT_NEAR(StrideOf(Tot{.leg = 35}.Art().Painted()), expected,
              0.25 * expected);
}

}  // namespace
}  // namespace gambol
