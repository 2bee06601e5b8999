#include "rig/cut_file.h"

#include <fmt/format.h>
#include <opencv2/imgproc.hpp>

#include "rig/parts_json.h"
#include "support/figures/random_figure.h"
#include "support/scratch.h"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

// A slab on two posts, 20 pixels wide, whose middles are at x = 110 and 190.
Picture Table() {
  Picture table = Picture::zeros(300, 300);
  for (const cv::Rect block :
       {cv::Rect(80, 40, 140, 100), {100, 140, 20, 140}, {180, 140, 20, 140}}) {
    table(block) = cv::Vec4b(200, 120, 60, 255);
  }
  return table;
}

Reading Read(const std::string& text, const Picture& figure = Table()) {
  const Scratch scratch;
  WriteFile(scratch / "a.cut.json", text);
  return CutFile(scratch / "a.cut.json").Complete(figure);
}

TEST(CutFile, FillsInWhatPartsLeaveOut) {
  const Reading reading = Read(R"({"facing": "Left", "skin": "paper", "parts": [
      {"kind": "leg", "joints": [[110, 120], [110, 200], [110, 279]]},
      {"kind": "leg", "joints": [[190, 120], [190, 200, 7], [190, 279]]}]})");
  const Rig& rig = reading.rig;
  ASSERT_THAT(rig.parts, ElementsAre(Field(&Part::name, "near-leg"),
                                     Field(&Part::name, "body"),
                                     Field(&Part::name, "far-leg")));
  EXPECT_EQ(rig.facing, Facing::kLeft);
  EXPECT_EQ(rig.skin, Skin::kPaper);
  EXPECT_EQ(rig.parts[0].joints[1].at, (Vec2{110, 200}));
  EXPECT_NEAR(rig.parts[0].joints[1].radius, 10, 1.5);
  EXPECT_NEAR(rig.parts[0].joints[2].radius, 10, 1.5);
  EXPECT_LT(rig.parts[0].joints[0].radius, 20);
  EXPECT_EQ(rig.parts[2].joints[1].radius, 7);
  EXPECT_EQ(reading.confidence, 1);
}

TEST(CutFile, MovesAJointOntoThePaintAndSaysSo) {
  const Reading reading =
      Read(R"({"parts": [{"kind": "tail", "joints": [[90, 90], [20, 90]]}]})");
  EXPECT_NEAR(reading.rig.parts[0].joints[1].at.x, 80, 2);
  EXPECT_THAT(reading.doubts, ElementsAre(HasSubstr("joint 2 of \"tail\"")));
}

TEST(CutFile, FollowsAResizedPicture) {
  const Rig rig =
      Read(
          R"({"size": [150, 150], "parts": [{"kind": "body", "joints": [[50, 45, 20], [100, 45, 20]]}]})")
          .rig;
  EXPECT_EQ(rig.parts[0].joints[1].at, (Vec2{200, 90}));
  EXPECT_EQ(rig.parts[0].joints[1].radius, 40);
}

TEST(CutFile, FeetAloneSteerTheSearch) {
  EXPECT_EQ(std::ranges::count(Read(R"({"feet": []})").rig.parts,
                               LimbKind::kLeg, &Part::kind),
            0);
  const Rig rig = Read(R"({"view": "front", "feet": [[190, 279]]})").rig;
  ASSERT_EQ(std::ranges::count(rig.parts, LimbKind::kLeg, &Part::kind), 1);
  const Part& leg = *std::ranges::find(rig.parts, LimbKind::kLeg, &Part::kind);
  EXPECT_LT(Distance(FootOf(leg), {190, 279}), 15);
  EXPECT_LT(leg.joints[0].at.y, 170);
}

TEST(CutFile, RefusesNamingKeyAndLine) {
  const auto parts = [](std::string_view list) {
    return fmt::format(R"("parts": [{}])", list);
  };
  const auto tail = [](std::string_view keys) {
    return fmt::format(
        R"({{"kind": "tail", "joints": [[90, 90], [99, 90]], {}}})", keys);
  };
  const std::string body =
      R"({"kind": "body", "joints": [[90, 90], [99, 90]]})";
  const std::vector<std::pair<std::string, std::string>> faults{
      {R"("version": 2, "future": 1)", "version is newer"},
      {R"("veiw": "side")", "veiw is not a known key; did you mean \"view\""},
      {R"("facing": "up")", "facing cannot be \"up\""},
      {R"("feet": [1, 2])", "feet[0] is a number"},
      {R"("feet": [[1, 301]])", "feet[0] is at 1, 301, outside"},
      {R"("size": [100, 300])", "size is 100 by 300"},
      {R"("head": [9, 9], )" + parts(body), "head concerns"},
      {parts(""), "parts lists 0"},
      {parts(R"({"kind": "leg"})"), "parts[0] has no \"joints\""},
      {parts(R"({"kind": "leg", "joints": [[1, 1], [2, 2]]})"),
       "parts[0].joints lists 2; give 3 to 4"},
      {parts(R"({"kind": "tail", "joints": [[1, 1], [1, 1]]})"),
       "parts[0].joints[1] is where"},
      {parts(R"({"kind": "tail", "joints": [[1, 1, 1e6], [2, 2]]})"),
       "parts[0].joints[0][2] is 1e+06"},
      {parts(tail(R"("parent": "x")")),
       "parts[0].parent is \"x\", but no part"},
      {parts(tail(R"("name": "a", "copy_of": "a")")),
       "parts[0].copy_of has no paint"},
      {parts(tail(R"("name": "a")") + "," + tail(R"("name": "a")")),
       "parts[1].name is also"},
      {parts(tail(R"("name": "a", "parent": "b")") + "," +
             tail(R"("name": "b", "parent": "a")")),
       "parts[0].parent leads back"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { Read("{\n" + fault.first + "\n}"); },
                Refuses("a.cut.json line 2: " + fault.second));
  }
}

TEST(CutFile, ReadsBackWhateverIsFound) {
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    // Tiny pictures too, where rounding could merge two joints.
    Picture figure = figures::RandomFigure(seed).picture;
    if (seed % 3 == 0) {
      figure = Resize(figure, {figure.cols / 12 + 1, figure.rows / 12 + 1});
    }
    const Json written = CutJson(FindRig(figure).rig, "a.png", figure.size());
    const Reading again = Read(FormatJson(written), figure);
    EXPECT_EQ(CutJson(again.rig, "a.png", figure.size()), written) << seed;
  }
}

TEST(CutSchema, ListsTheKeysAndWordsThatAreRead) {
  const Json schema =
      Json::parse(Contents(Path(GAMBOL_SOURCE_DIR) / "docs/cut.schema.json"));
  const Json& top = schema["properties"];
  const Json& part = schema["$defs"]["part"]["properties"];
  const auto keys_of = [](const Json& object) {
    Json keys;
    for (const auto& item : object.items()) keys.push_back(item.key());
    return keys;
  };
  EXPECT_EQ(keys_of(top), Json(kCutKeys));
  EXPECT_EQ(keys_of(part), Json(kPartKeys));
  EXPECT_EQ(top["version"]["const"], kCutVersion);
  EXPECT_EQ(top["facing"]["enum"], Json(kFacingNames));
  EXPECT_EQ(top["view"]["enum"], Json(kViewNames));
  EXPECT_EQ(top["skin"]["enum"], Json(kSkinNames));
  EXPECT_EQ(part["kind"]["enum"], Json(kLimbKindNames));
  EXPECT_EQ(part["side"]["enum"], Json(kLimbSideNames));
  // The reader's refusal lists the motion keys that it knows.
  const Json motion = keys_of(top["motion"]["properties"]);
  const auto lists_them = [&](const std::string& message) {
    const std::string list = message.substr(message.find("one of")) + ",";
    return std::ranges::count(list, ',') == std::ssize(motion) &&
           std::ranges::all_of(motion, [&](const std::string& key) {
             return list.find(" " + key + ",") != std::string::npos;
           });
  };
  EXPECT_THAT([] { Read(R"({"motion": {"unheard-of": 1}})"); },
              testing::ThrowsMessage<Error>(testing::Truly(lists_them)));
}

}  // namespace
}  // namespace gambol
