#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "core/read_json.h"
#include "media/read_picture.h"
#include "motion/body.h"
#include "support/footage.h"
#include "support/program.h"
#include "support/walker_clips.h"

// Clips that such tools commonly get wrong, from the file to the frames.

namespace gambol {
namespace {

constexpr int kPeriod = 20;

double Turn(int frame, double period = kPeriod) {
  return 2 * std::numbers::pi * frame / period;
}

class AwkwardClip : public testing::Test {
 protected:
  // Returns the strip's cells.
  Frames Cut(const Path& clip, const std::string& state,
             const std::string& flags = "") {
    const Finished run = RunGambol(
        scratch.path(),
        fmt::format("animate '{}' --state {} {}", clip.string(), state, flags));
    EXPECT_EQ(run.status, 0) << run.err;
    const Path files = scratch / "out" / state / state;
    sidecar = ReadJsonObject(files.string() + ".strip.json");
    const Picture strip = ReadPicture(files.string() + ".strip.png");
    const int width = sidecar["w"];
    Frames cells;
    for (int x = 0; x < strip.cols; x += width) {
      cells.emplace_back(strip.colRange(x, x + width).clone());
    }
    return cells;
  }

  Scratch scratch;
  Json sidecar;
};

TEST_F(AwkwardClip, BlackBarsLeaveNoLineAndDoNotWidenTheCells) {
  const auto film = [&](bool barred) {
    Frames frames = Walking(50, kPeriod);
    for (Picture& frame : frames) {
      Picture stage = Plain({240, 240}, {8, 162, 24});
      if (barred) {  // Off the codec's blocks, so that their edges ring.
        for (const cv::Rect bar :
             {cv::Rect(0, 0, 27, 240), {213, 0, 27, 240}}) {
          stage(bar) = cv::Vec4b(0, 0, 0, 255);
        }
      }
      frame = LaidOver(Crop(frame, {-40, -20, 240, 240}), stage);
    }
    return Cut(Filmed(frames, scratch / "walk.mp4"), "walk").at(0).size();
  };
  const cv::Size bare = film(false);
  const cv::Size barred = film(true);
  EXPECT_NEAR(barred.width, bare.width, 2);
  EXPECT_NEAR(barred.height, bare.height, 2);
}

TEST_F(AwkwardClip, FramesWithAlphaMayBeCroppedToTheirPaint) {
  Frames frames =
      Acted(50, [](int i, Walker&) { return 0.25 + 1.0 * i / kPeriod; });
  cv::Rect paint;
  for (const Picture& frame : frames) paint |= PaintedBounds(frame);
  for (Picture& frame : frames) frame = frame(paint).clone();
  EXPECT_EQ(Cut(SaveFrames(frames, scratch / "clip"), "walk").size(), kPeriod);
}

TEST_F(AwkwardClip, SteadyDriftGoesAndTheSwayOfTheGaitStays) {
  constexpr double kSway = 4;
  const Frames frames = Acted(60, [](int i, Walker& walker) {
    walker.feet.x += 8.0 * (i - 30) / kPeriod + kSway * std::sin(Turn(i));
    return 1.0 * i / kPeriod;
  });
  const Frames cells = Cut(SaveFrames(frames, scratch / "clip"), "walk");
  ASSERT_EQ(cells.size(), kPeriod);
  const int start = sidecar["source_cut"]["start"];
  std::vector<double> middles;
  for (int i = start; const Picture& cell : cells) {
    middles.push_back(MeasureBody(Premultiply(cell)).head_x -
                      kSway * std::sin(Turn(i++)));
  }
  // Frames move by whole pixels.
  EXPECT_LT(std::ranges::max(middles) - std::ranges::min(middles), 1.6);
}

TEST_F(AwkwardClip, ASwingingArmAndAStraySpeckDoNotShakeTheBody) {
  Frames frames = Acted(50, [](int i, Walker& walker) {
    walker.arm_raised = 0.3 + 0.3 * std::sin(Turn(i));
    return 1.0 * i / kPeriod;
  });
  for (std::size_t i = 3; i < frames.size(); i += 7) {
    frames[i]({8, 60, 3, 3}) = cv::Vec4b(230, 90, 90, 255);
  }
  for (Picture& frame : frames) {
    frame = LaidOver(frame, Plain(frame.size(), {0, 255, 0}));
  }
  const Frames cells = Cut(SaveFrames(frames, scratch / "clip"), "walk");
  const double head = MeasureBody(Premultiply(cells.at(0))).head_x;
  for (const Picture& cell : cells) {
    EXPECT_NEAR(MeasureBody(Premultiply(cell)).head_x, head, 0.3);
  }
  EXPECT_GT(sidecar["source_rect"][0], 20);  // Nor is it cropped to the speck.
}

TEST_F(AwkwardClip, FifteenFramesBecomeTwelveEvenInTimeAndInColour) {
  const cv::Vec4b glass(250, 200, 90, 170);
  const auto at = [](double turn) {
    return cv::Point2d(80, 80) +
           25 * cv::Point2d(std::cos(turn), std::sin(turn));
  };
  Frames frames(15);
  for (int i = 0; Picture & frame : frames) {
    frame = Smoothly({160, 160}, [&](cv::Mat4b& canvas, int fine) {
      const cv::Scalar premultiplied =
          cv::Scalar(glass) * (glass[kAlpha] / 255.0);
      cv::circle(canvas, at(Turn(i++, 15)) * fine, 36 * fine,
                 {premultiplied[0], premultiplied[1], premultiplied[2],
                  1.0 * glass[kAlpha]},
                 cv::FILLED);
    });
  }
  const Frames cells =
      Cut(SaveFrames(frames, scratch / "clip"), "orbit",
          "--fps 15 --out-fps 12 --cycle fixed --start 0 --length 15");
  ASSERT_EQ(cells.size(), 12);
  const cv::Point2d corner(sidecar["source_rect"][0],
                           sidecar["source_rect"][1]);
  for (int i = 0; const Picture& cell : cells) {
    const Body body = MeasureBody(Premultiply(cell));
    // The nearest filmed frame would be up to 5 px out.
    EXPECT_LT(
        cv::norm(corner + cv::Point2d(body.x, body.y) - at(Turn(i++, 12))),
        1.5);
    cv::Mat1b green;
    cv::extractChannel(cell, green, 1);
    double darkest = 0;
    double lightest = 0;
    cv::minMaxLoc(green, &darkest, &lightest, nullptr, nullptr,
                  Silhouette(cell, 64));
    EXPECT_NEAR(darkest, glass[1], 8);
    EXPECT_NEAR(lightest, glass[1], 8);
    EXPECT_NEAR(cell(cvRound(body.y), cvRound(body.x))[kAlpha], glass[kAlpha],
                3);
  }
}

}  // namespace
}  // namespace gambol
