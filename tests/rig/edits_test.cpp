#include "rig/edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "rig/cut_file.h"
#include "rig/parts_json.h"
#include "support/scratch.h"

namespace gambol {
namespace {

const cv::Size kSize(300, 300);

Json RandomParts(std::mt19937& random) {
  std::vector<Part> parts;
  for (int index = 0; index < 6; ++index) {
    if (index > 0 && random() % 3 == 0) continue;
    const auto x = static_cast<float>(10 + random() % 2);
    parts.push_back({.name = fmt::format("ear {}", index),
                     .kind = LimbKind::kLoose,
                     .joints = {{{x, 5}, 2}, {{50, 50}, 2}},
                     .hidden = random() % 2 == 0});
  }
  std::ranges::shuffle(parts, random);
  return PartsJson({.parts = parts}, kSize);
}

Json Edited(const Json& found, const std::string& text) {
  const JsonNode keys = JsonNode::Parse(text, "a.cut.json");
  std::vector<Part> parts;
  for (const WrittenPart& written :
       ReadParts(EditedParts(found, keys.Find("edits"), keys.Find("order")),
                 {.size = kSize})) {
    parts.push_back(written.part);
  }
  return PartsJson({.parts = parts}, kSize);
}

TEST(Edits, TurnAnyPartsIntoAnyOthers) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Json found = RandomParts(random);
    const Json wanted = RandomParts(random);
    EXPECT_EQ(Edited(found, EditsFrom(found, wanted).dump()), wanted);
    EXPECT_EQ(EditsFrom(found, found).dump(), R"({"edits":{}})");
  }
}

TEST(Edits, OfALegThatIsNoLongerFoundAddIt) {
  const Json parts = Edited(
      Json::array(),
      R"({"edits": {"far-leg-2": {"joints": [[9, 9], [9, 50], [9, 90]]}}})");
  EXPECT_EQ(parts[0]["kind"], "leg");
  EXPECT_EQ(parts[0]["side"], "far");
}

TEST(Edits, AreRefusedByTheirOwnLine) {
  std::mt19937 random(1);
  const Json found = RandomParts(random);
  EXPECT_THAT([&] { Edited(found, "{\"edits\": {\n\"eer\": {}}}"); },
              Refuses("line 2: edits.eer has no \"kind\""));
  EXPECT_THAT([&] { Edited(found, R"({"order": ["nose"]})"); },
              Refuses("names no part"));
}

TEST(Strokes, EraseTheFigureAndGiveBackThePicture) {
  const Picture picture(kSize, cv::Vec4b(9, 8, 7, 255));
  Picture figure = Picture::zeros(kSize);
  figure.rowRange(0, 100) = cv::Vec4b(1, 2, 3, 255);
  // The points were measured on a picture half the size.
  const CutFile cut("a.cut.json", R"({"size": [150, 150], "strokes": [
      {"radius": 5, "points": [[20, 100], [60, 100]]},
      {"radius": 5, "points": [[20, 20]], "erase": true},
      {"radius": 5, "points": [[90, 20]], "erase": true, "part": "body"}]})");
  const Picture brushed = cut.Retouch(figure, Frame(picture));
  EXPECT_EQ(brushed(208, 80), picture(0, 0));
  EXPECT_EQ(brushed(213, 80)[kAlpha], 0);
  EXPECT_EQ(brushed(40, 48)[kAlpha], 0);
  EXPECT_EQ(brushed(40, 53), figure(0, 0));
  EXPECT_EQ(brushed(40, 180), figure(0, 0));
}

}  // namespace
}  // namespace gambol
