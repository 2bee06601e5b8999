#include <gmock/gmock.h>

#include "motion/sway.h"
#include "motion/sway_account.h"
#include "support/bobber.h"

namespace gambol {
namespace {

using testing::Contains;
using testing::EndsWith;
using testing::Not;

const SwayRegion kTummy{{70, 120}, {20, 20}};

Mask CellMask(cv::Rect box) {
  Mask mask = Mask::zeros(200, 140);
  mask(box) = 255;
  return mask;
}

TEST(SwayRecord, TheGainLimitIsWhereTheRegionStartsToFold) {
  const SwayScene scene = Bobbing();
  const Json record = Sway(scene, {.regions = {kTummy}, .gain = 1}).record;
  EXPECT_NEAR(record["body_bob_px"], 8, 0.3);
  const Json& fold = record["fold"]["regions"][0];
  EXPECT_NEAR(record["least_area"], 1 - fold["ratio"].get<double>(), 0.02);
  const double limit = fold["gain_limit"];
  EXPECT_NO_THROW(
      (void)Sway(scene, {.regions = {kTummy}, .gain = limit - 0.1}));
  EXPECT_ANY_THROW(
      (void)Sway(scene, {.regions = {kTummy}, .gain = limit + 0.1}));
}

TEST(SwayRecord, ABandSaysWhenItIsTooTightForItsRegion) {
  const auto banded = [](double width, double margin) {
    return Sway(Bobbing(), {.regions = {kTummy},
                            .gain = 0.3,
                            .band = {.width = width, .margin = margin}})
        .record;
  };
  const Json wide = banded(14, 2);
  EXPECT_EQ(wide["band"]["band_px"], 14);
  EXPECT_NEAR(wide["band"]["ledger"]["region_px"][4], CV_PI * 20 * 20, 80);
  EXPECT_THAT(LedgerWarnings(wide), testing::IsEmpty());
  EXPECT_THAT(LedgerWarnings(banded(3, 2)),
              Contains(EndsWith("band.ledger.pressed_px")));
}

TEST(SwayRecord, AHeldPieceIsCountedAndIsSaidToBeLostWhereItIsHidden) {
  SwayScene scene = Bobbing();
  const cv::Rect belt(50, 144, 40, 6);
  scene.frames[7]({34, 130, 72, 40}) = cv::Vec4b(255, 255, 0, 255);
  const Json record = Sway(scene, {.regions = {kTummy},
                                   .gain = 1,
                                   .band = {.width = 14},
                                   .holds = {CellMask(belt)}})
                          .record;
  const Json& hold = record["hold"];
  EXPECT_EQ(hold["pieces"][0]["px"], belt.area());
  EXPECT_EQ(hold["pieces"][0]["box"], Json({50, 144, 90, 150}));
  EXPECT_EQ(hold["ledger"]["held_px"][4], (40 + 6) * (6 + 6));
  EXPECT_EQ(hold["ledger"]["held_changed_px_max"], 0);
  EXPECT_EQ(hold["lay"], Json::array({{{"cell", 7}, {"piece", 0}}}));
  EXPECT_THAT(LedgerWarnings(record), Contains(EndsWith("hold.lay")));
}

TEST(SwayRecord, AMaskDrawnShortOfTheSideLeavesAStripAndBendsItsTip) {
  const auto ledger = [](int right, bool over) {
    return Sway(Bobbing(),
                {.regions = {kTummy},
                 .gain = 1,
                 .layer = {.masks = {CellMask({60, 100, right - 60, 40})},
                           .shrink = 0,
                           .over = over}})
        .record["region_mask"]["ledger"];
  };
  // The trunk's side is at 106.
  const Json short_of_it = ledger(103, false);
  EXPECT_EQ(short_of_it["region_px"][4], 43 * 40);
  EXPECT_EQ(short_of_it["still_strip"][4]["median"], 3);
  EXPECT_EQ(short_of_it["over_px_max"], 0);
  const Json whole = ledger(106, true);
  EXPECT_EQ(whole["still_strip"][4]["median"], 0);
  EXPECT_GT(whole["over_px_max"], 0);
  EXPECT_GT(whole["tip"][4]["move_mean"], short_of_it["tip"][4]["move_mean"]);
}

TEST(AccountFor, FindsHeldPaintThatChangedAndPaintThatIsLeftBehind) {
  const Picture before(10, 10, cv::Vec4b::all(255));
  Picture after = before.clone();
  after(3, 3) = {0, 0, 0, 255};
  ShapedMove move{.field = {{2, 2, 6, 6}, cv::Mat2f(6, 6, cv::Vec2f(0, 2))},
                  .part = Mask::zeros(6, 6),
                  .held = Mask::zeros(6, 6),
                  .whole = 2};
  move.part.col(5) = 255;
  move.held.col(1) = 255;
  move.field.moves(0, 5) = {0, 1};
  const Json row = AccountFor(before, after, move);
  EXPECT_EQ(row["held_changed_px"], 1);
  EXPECT_EQ(row["band_on_regions_px"], 1);
  const auto warnings =
      LedgerWarnings({{"hold", {{"ledger", AsLedger({&row, 1})}}}});
  EXPECT_THAT(warnings, Contains(EndsWith("hold.ledger.held_changed_px")));
  EXPECT_THAT(warnings, Not(Contains(EndsWith("pressed_px"))));
}

}  // namespace
}  // namespace gambol
