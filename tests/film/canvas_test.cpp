#include "film/canvas.h"

#include "image/box.h"
#include "image/over.h"
#include "media/png.h"
#include "support/scratch.h"
#include "support/walker.h"

namespace gambol {
namespace {

const cv::Size kStill(200, 330);
const cv::Rect kSubject(40, 30, 120, 300);

CanvasLayout Laid(const Framing& framing) {
  return LayOutCanvas(kStill, kSubject, framing);
}

BaseStill Saved(const Scratch& scratch, const Picture& picture) {
  WriteFile(scratch / "still.png", EncodePng(picture));
  return ReadBaseStill(scratch / "still.png");
}

TEST(LayOutCanvas, GivesEachStateItsRoom) {
  EXPECT_EQ(Laid({.state = "idle"}).size, cv::Size(330, 330));
  EXPECT_EQ(Laid({.state = "idle"}).offset, cv::Point(65, 0));
  // 330 / (1 - 0.34) is 500.
  EXPECT_EQ(Laid({.state = "Jump2"}).size, cv::Size(375, 500));
  EXPECT_EQ(Laid({.state = "jump"}).offset, cv::Point(87, 170));
  // 330 / (1 - 0.2) is 412.5, and a fifth of the width is behind.
  EXPECT_EQ(Laid({.state = "attack"}).size.width, 733);
  EXPECT_EQ(Laid({.state = "attack"}).offset.x, 147);
  EXPECT_EQ(Laid({.state = "attack", .leftward = true}).offset.x, 733 - 347);
  EXPECT_EQ(Laid({.state = "walk", .shape = CanvasShape::kWide}).size.height,
            330);
  EXPECT_EQ(Laid({.state = "idle", .headroom = 0.5}).size, cv::Size(660, 660));
  EXPECT_THAT([] { (void)Laid({.lead = 0.5, .trail = 0.4}); }, Refuses("0.9"));
}

TEST(LayOutCanvas, AlwaysHoldsTheStillOnItsBottomEdge) {
  cv::RNG random(3);
  for (int i = 0; i < 500; ++i) {
    const cv::Size still(random.uniform(8, 900), random.uniform(8, 900));
    const CanvasLayout layout = LayOutCanvas(
        still, {{}, still},
        {.state = std::array{"walk", "jump", "attack", "death", "wave"}[i % 5],
         .leftward = i % 2 == 0,
         .side_view = i % 3 == 0});
    const cv::Rect placed(layout.offset, still);
    ASSERT_EQ(placed & cv::Rect({}, layout.size), placed) << i;
    ASSERT_EQ(placed.br().y, layout.size.height);
  }
}

TEST(LayOutCanvas, WidensASideWalkByWhatItLacks) {
  // It needs 30 px in front and 50 behind, and has 10 and 20.
  const cv::Rect subject(20, 0, 170, 200);
  const CanvasLayout walk =
      LayOutCanvas({200, 200}, subject, {.state = "walk", .side_view = true});
  EXPECT_EQ(walk.size, cv::Size(250, 250));
  EXPECT_EQ(walk.offset, cv::Point(30, 50));
  EXPECT_EQ(walk.record["room"]["short"], Json({"front", "behind"}));
  EXPECT_EQ(LayOutCanvas({200, 200}, subject, {.state = "walk"}).size.width,
            200);
}

TEST(LayOutCanvas, ATightFitKeepsFourPerCentAbove) {
  const CanvasLayout tight = Laid({.state = "attack", .tight = true});
  EXPECT_EQ(tight.record["ratio"], "9:16");
  const CanvasLayout square =
      LayOutCanvas({300, 900}, {0, 500, 300, 300}, {.tight = true});
  EXPECT_EQ(square.size, cv::Size(312, 312));
  EXPECT_EQ(square.offset.y, 12 - 500);
}

TEST(MakeCanvas, RepaintsAPaintedKeyExactly) {
  const Scratch scratch;
  const BaseStill still = Saved(scratch, Over(Walker().Draw(0), {8, 162, 24}));
  const FilmCanvas canvas = MakeCanvas(still, {});
  EXPECT_EQ(canvas.picture(5, 5), cv::Vec4b(0, 255, 0, 255));
  EXPECT_EQ(canvas.picture(100, 30), cv::Vec4b(0, 255, 0, 255));
  EXPECT_EQ(canvas.picture(100, 100), still.pixels(100, 80));
  EXPECT_EQ(canvas.report["key_painted"], Json({8, 162, 24}));
  EXPECT_EQ(MakeCanvas(still, {.key = "white"}).picture(5, 5),
            still.pixels(0, 0));
  EXPECT_THAT([&] { (void)MakeCanvas(still, {.key = "magenta"}); },
              Refuses("not magenta"));
}

TEST(MakeCanvas, PicksAKeyThatTheFigureLacks) {
  Picture figure = Picture::zeros(90, 90);
  figure({20, 20, 50, 60}) = cv::Vec4b(200, 80, 60, 255);
  EXPECT_EQ(ChooseKey({.figure = figure}, "auto").name, "green");
  figure({20, 20, 50, 20}) = cv::Vec4b(60, 190, 70, 255);
  EXPECT_EQ(ChooseKey({.figure = figure}, "auto").name, "magenta");
  figure({20, 60, 50, 20}) = cv::Vec4b(220, 50, 200, 255);
  EXPECT_EQ(ChooseKey({.figure = figure}, "auto").name, "blue");
}

TEST(MakeCanvas, RefusesABackgroundThatIsNotFlat) {
  const Scratch scratch;
  Picture picture = Over(Walker().Draw(0), {0, 255, 0});
  picture.rowRange(190, 200) = cv::Vec4b(90, 60, 30, 255);
  EXPECT_THAT([&] { Saved(scratch, picture); }, Refuses("not one flat colour"));
}

TEST(MakeCanvas, PaintsThePlateAheadOnTheFootRow) {
  Picture figure = Picture::zeros(120, 60);
  figure({10, 10, 40, 100}) = cv::Vec4b(200, 80, 60, 255);
  const BaseStill still{figure, figure};
  const FilmCanvas canvas = MakeCanvas(
      still, {.framing = {.shape = CanvasShape::kWide}, .prop_plate = true});
  const cv::Rect plate = cv::Rect(50 + 84, 110 - 49, 20, 49) + canvas.offset;
  EXPECT_EQ(canvas.report["prop_plate"]["box"], Json(SidesOf(plate)));
  EXPECT_EQ(canvas.picture(plate.tl()), cv::Vec4b(255, 0, 255, 255));
  EXPECT_THAT(
      [&] {
        (void)MakeCanvas(still, {.framing = {.lead = 0.1}, .prop_plate = true});
      },
      Refuses("past the canvas"));

  for (const bool leftward : {false, true}) {
    const FilmCanvas tall =
        MakeCanvas(still, {.framing = {.state = "jump", .leftward = leftward},
                           .prop_plate = true});
    const Json& box = tall.report["prop_plate"]["box"];
    EXPECT_NEAR(
        leftward ? box[0].get<int>() : tall.picture.cols - box[2].get<int>(),
        50, 1);
    EXPECT_NEAR(tall.picture.size().aspectRatio(), 0.75, 0.01);
    EXPECT_EQ(tall.offset.y + figure.rows, tall.picture.rows);
  }
}

}  // namespace
}  // namespace gambol
