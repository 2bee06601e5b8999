#include "film/prompt.h"

#include "film/item_search.h"
#include "support/scratch.h"

namespace gambol {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string Words(const ShotRequest& request, const Portrayal& who = {},
                  const std::string& motion = "") {
  return ClipPrompt(Phrasebook(), who, PlanShot(request), motion, "").text;
}

TEST(PlanShot, PinsAndCutsEachWayOfPlaying) {
  const auto plan = [](const ShotRequest& request) {
    const ShotPlan shot = PlanShot(request);
    return std::tuple(shot.last_frame, shot.cycle, shot.seconds);
  };
  using enum LastFrame;
  EXPECT_EQ(plan({"idle"}), std::tuple(kFirst, Cycle::kPinned, 3));
  EXPECT_EQ(plan({"attack"}), std::tuple(kFirst, Cycle::kPinned, 2));
  EXPECT_EQ(plan({"walk"}), std::tuple(kNone, Cycle::kAuto, 3));
  EXPECT_EQ(plan({"run", {FilmView::kBackDiagonal}}),
            std::tuple(kFirst, Cycle::kAuto, 3));
  EXPECT_EQ(plan({"jump", {}, PlayMode::kLoop}),
            std::tuple(kNone, Cycle::kPeriodic, 3));
  EXPECT_EQ(plan({.state = "death", .has_end_frame = true}),
            std::tuple(kGiven, Cycle::kOnce, 3));
  EXPECT_EQ(plan({"slash", {}, PlayMode::kLifetime, 5}),
            std::tuple(kBlack, Cycle::kLifetime, 5));
  EXPECT_EQ(plan({.state = "punch",
                  .play = PlayMode::kOnceReturn,
                  .pinning = Pinning::kWaived}),
            std::tuple(kNone, Cycle::kOneShot, 3));
  EXPECT_THAT([&] { plan({.state = "idle", .pinning = Pinning::kImpossible}); },
              Refuses("--unpinned"));
  EXPECT_THAT([&] { plan({.state = "effect", .pinning = Pinning::kWaived}); },
              Refuses("must end on"));
  EXPECT_THAT([&] { plan({"walk", {}, PlayMode::kOnceHold}); },
              Refuses("only as loop"));
}

TEST(ClipPrompt, GivesEveryRuleInEveryViewAndNoLimbThatABodyLacks) {
  const Portrayal slime{.bodies = ReadPromptedBodies({"Legless"}),
                        .key = "blue"};
  for (int view = 0; view < 5; ++view) {
    for (const char* state : {"idle", "walk", "run", "jump", "attack", "wave",
                              "death", "land", "cast", "juggle"}) {
      EXPECT_THAT(
          Words({state, {static_cast<FilmView>(view), true}}, slime),
          AllOf(HasSubstr("camera is fixed"), HasSubstr("bare blue"),
                HasSubstr("unchanged"), HasSubstr("spot"),
                ContainsRegex("rhythm|first frame\\.|0\\.4 seconds"),
                Not(ContainsRegex("[{]|hand|legs|feet|arm|treadmill"))));
    }
  }
}

TEST(ClipPrompt, KeepsAUsersWordsAsTheyAre) {
  EXPECT_THAT(
      Words({"walk"}, {.character = "a {key} imp"}, "It {facing} tiptoes."),
      AllOf(HasSubstr("a {key} imp"), HasSubstr("It {facing} tiptoes."),
            HasSubstr("gains no ground"), Not(HasSubstr("natural pace"))));
}

TEST(Phrasebook, TakesAUsersSentences) {
  const Scratch scratch;
  WriteFile(
      scratch / "mine.json",
      "\xEF\xBB\xBF{\"design\": \"Ink only.\", \"move.bow\": \"It bows.\"}");
  const Phrasebook book(scratch / "mine.json");
  EXPECT_THAT(ClipPrompt(book, {}, PlanShot({"bow"}), "", "").text,
              AllOf(HasSubstr("It bows."), testing::EndsWith("Ink only.")));
  EXPECT_EQ(book.MoveIn(Words({"jump"})), "jump");
  WriteFile(scratch / "mine.json", R"({"desing": "Ink only."})");
  EXPECT_THAT([&] { Phrasebook(scratch / "mine.json"); }, Refuses("design"));
}

TEST(PlaceItem, FollowsALeftWristRoundTheCompass) {
  const HandedItem watch = ReadHandedItem("the watch = Left wrist");
  EXPECT_EQ(PlaceItem(watch, {FilmView::kFront}).picture_left, false);
  EXPECT_EQ(PlaceItem(watch, {FilmView::kBack}).picture_left, true);
  EXPECT_EQ(PlaceItem(watch, {FilmView::kSide, true}).near, true);
  EXPECT_EQ(PlaceItem(watch, {FilmView::kBackDiagonal}).near, false);
  EXPECT_THAT(Words({"walk"}, {.handed = {watch}}),
              HasSubstr("own left wrist only, and its right wrist is bare"));
  EXPECT_EQ(
      StillNeeds(Phrasebook(), {.handed = {watch}}, PlanShot({"walk"})).size(),
      1);
  EXPECT_THAT([] { (void)ReadHandedItem("watch=port"); },
              Refuses("left, right"));
}

TEST(FindItems, JudgesMarkersAndBandsByTheirSide) {
  const HandedItem watch = ReadHandedItem("watch=left wrist");
  Picture figure = Picture::zeros(220, 120);
  figure({20, 10, 80, 200}) = cv::Vec4b(170, 160, 150, 255);
  figure({84, 100, 10, 10}) = cv::Vec4b(255, 0, 30, 255);  // Across hue 0.
  figure({30, 30, 2, 2}) = cv::Vec4b(255, 20, 0, 255);     // A crumb.
  figure({24, 100, 10, 10}) = cv::Vec4b(20, 20, 20, 255);
  figure.row(150).colRange(20, 100) =
      cv::Vec4b(20, 20, 20, 255);  // An outline.
  ItemMarks marks{.marker = {255, 20, 0}};
  const auto fault = [&](Direction direction) {
    return FaultIn(FindItems(figure, marks), watch, direction);
  };
  EXPECT_EQ(fault({FilmView::kFront}), "");
  EXPECT_THAT(fault({FilmView::kBack}), HasSubstr("wrong side"));
  EXPECT_EQ(fault({FilmView::kSide}), "");  // A far hand, swung ahead.
  marks.strap = {20, 20, 20};
  EXPECT_THAT(fault({FilmView::kFront}), HasSubstr("more than one"));
  marks.zone = {0.6, 1};
  EXPECT_EQ(fault({FilmView::kFront}), "");
  cv::flip(figure, figure, 1);
  EXPECT_THAT(fault({FilmView::kSide}), HasSubstr("should hide"));
  EXPECT_EQ(LeastShowings(20, watch, {FilmView::kSide, true}, true), 15);
}

}  // namespace
}  // namespace gambol
