#include <gmock/gmock.h>

#include "core/json.h"
#include "media/png.h"
#include "support/doll.h"
#include "support/flat_art.h"
#include "support/program.h"

namespace gambol {
namespace {

using testing::HasSubstr;

class TraceTest : public testing::Test {
 protected:
  TraceTest() {
    WriteFile(folder_ / "doll.png", EncodePng(Doll().Paint()));
    WriteFile(folder_ / "doll.cut.json", R"({"decals": [[113, 44]], "parts": [
        {"name": "<arm> & \"co\"", "kind": "arm", "joints": [[84, 122], [86, 168], [122, 186]]},
        {"kind": "head", "joints": [[100, 78], [100, 44]]},
        {"kind": "body", "joints": [[100, 196], [100, 120]]}]})");
  }

  [[nodiscard]] Finished Run(const std::string& arguments) const {
    return RunGambol(folder_.path(), arguments);
  }

  Scratch folder_;
};

TEST_F(TraceTest, TheSvgIsThePictureToAnotherRenderer) {
  ASSERT_EQ(Run("trace doll.cut.json --out 'a b.SVG' --tolerance 0.2").status,
            0);
  const Picture picture = Doll().Paint();
  const Picture drawn =
      ReadWithFfmpeg(folder_ / "a b.SVG", picture.size()).at(0);
  int wrong = 0;
  for (int i = 0; i < static_cast<int>(picture.total()); ++i) {
    const bool shows = std::max(picture(i)[kAlpha], drawn(i)[kAlpha]) == 255;
    wrong += shows && Gap(picture(i), drawn(i)) > 70 ? 1 : 0;
  }
  EXPECT_LT(wrong, 0.003 * cv::countNonZero(Silhouette(picture)));
}

TEST_F(TraceTest, TheJsonListsPartsBackToFrontWhateverTheThreads) {
  ASSERT_EQ(Run("trace doll.png --threads 1").status, 0);
  const std::string alone = Contents(folder_ / "doll.parts.json");
  ASSERT_EQ(Run("trace doll.png").status, 0);
  EXPECT_EQ(Contents(folder_ / "doll.parts.json"), alone);
  const Json file = Json::parse(alone);
  std::vector<std::string> kinds;
  for (const Json& part : file["parts"]) {
    kinds.push_back(part["kind"]);
    for (const Json& fill : part["fills"]) {
      EXPECT_TRUE(file["materials"].contains(fill[0].get<std::string>()));
    }
  }
  EXPECT_THAT(kinds, testing::ElementsAre("body", "head", "decal", "arm"));
  EXPECT_EQ(file["parts"][2]["parent"], "head");
}

TEST_F(TraceTest, NeitherCommandReplacesAPersonsFile) {
  const auto before = Snapshot(folder_.path());
  EXPECT_THAT(Run("trace doll.png --out doll.cut.json").err,
              HasSubstr("not one that trace wrote"));
  EXPECT_THAT(Run("trace doll.png --out doll.png").err,
              HasSubstr(".json or .svg"));
  EXPECT_THAT(Run("palette doll.png --out doll.cut.json").err,
              HasSubstr("--force"));
  EXPECT_EQ(Run("palette doll.png --out doll.png --force").status, 1);
  EXPECT_EQ(Snapshot(folder_.path()), before);
}

TEST_F(TraceTest, PaletteMeasuresThePaintsThatPicturesShare) {
  FlatArt art({100, 100});
  art.Disc({50, 50}, 40, paints::kSlate).Disc({50, 50}, 20, paints::kRed);
  WriteFile(folder_ / "a.png", EncodePng(art.Painted()));
  WriteFile(folder_ / "b.png",
            EncodePng(art.Disc({50, 50}, 22, paints::kBrass).Painted()));
  ASSERT_EQ(Run("palette a.png b.png --out kin.json").status, 0);
  EXPECT_EQ(
      Json::parse(Contents(folder_ / "kin.json"))["materials"],
      Json({{"blue", "#566e96"}, {"yellow", "#e2b034"}, {"red", "#ce4230"}}));
}

}  // namespace
}  // namespace gambol
