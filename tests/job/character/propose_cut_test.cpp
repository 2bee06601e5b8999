#include "job/character/propose_cut.h"

#include "job/character/character.h"
#include "support/scratch.h"

namespace gambol {
namespace {

class ProposeCutTest : public testing::Test {
 protected:
  ProposeCutTest() { std::filesystem::copy_file(Example("fox.png"), picture); }

  const Scratch scratch;
  const Path picture = scratch / "le renard é.v2.png";
  const Path beside = scratch / "le renard é.v2.cut.json";
};

TEST_F(ProposeCutTest, WritesBesideThePictureAndReplacesOnlyByForce) {
  WriteFile(beside, "my broken edits");
  EXPECT_THAT([&] { (void)ProposeCut({.input = picture}); },
              Refuses("--force"));
  EXPECT_EQ(Contents(beside), "my broken edits");
  EXPECT_EQ(ProposeCut({.input = picture, .force = true})["legs"].size(), 4);
  EXPECT_EQ(LoadCharacter(picture).cut_file, beside);
  EXPECT_THAT(
      [&] {
        (void)ProposeCut({.input = picture, .out = picture, .force = true});
      },
      Refuses("replace the input"));
}

TEST_F(ProposeCutTest, ACutFileElsewhereLeadsBackToItsPicture) {
  const Path out = scratch / "new/folder/Vixen.CUT.JSON";
  (void)ProposeCut({.input = picture, .out = out});
  const Character character = LoadCharacter(out);
  EXPECT_EQ(character.name, "Vixen");
  EXPECT_TRUE(std::filesystem::equivalent(character.picture, picture));
}

TEST_F(ProposeCutTest, CompletesHintsAndKeepsTheMotion) {
  WriteFile(beside, R"({"facing": "left", "motion": {"stride": 1.5}})");
  (void)ProposeCut({.input = beside, .force = true});
  EXPECT_TRUE(Json::parse(Contents(beside)).contains("parts"));
  const Rig rig = LoadCharacter(picture).reading.rig;
  EXPECT_EQ(rig.facing, Facing::kLeft);
  EXPECT_EQ(rig.motion.style.stride, 1.5);
}

TEST_F(ProposeCutTest, KeepsSoftMotionAndTheMeasureThatItIsIn) {
  const cv::Size size = FigureIn(picture).size();
  const Json mine = {{"size", {2 * size.width, 2 * size.height}},
                     {"sway", {{"regions", {{200, 200, 40, 40}}}}},
                     {"breath", {{"mode", "smooth"}}}};
  WriteFile(beside, mine.dump());
  const Vec2 hip = LoadCharacter(beside).reading.rig.parts[0].joints[0].at;
  (void)ProposeCut({.input = beside, .force = true});
  const Json whole = Json::parse(Contents(beside));
  for (const char* key : {"size", "sway", "breath"}) {
    EXPECT_EQ(whole.value(key, Json()), mine[key]) << key;
  }
  const Rig rig = LoadCharacter(beside).reading.rig;
  EXPECT_LT(Distance(rig.parts[0].joints[0].at, hip), 1);
}

TEST_F(ProposeCutTest, RefusesACutFileMadeForAnotherPicture) {
  WriteFile(beside, R"({"picture": "other.png"})");
  EXPECT_THAT([&] { (void)LoadCharacter(beside); },
              Refuses("picture names no file"));
  std::filesystem::copy_file(picture, scratch / "other.png");
  EXPECT_THAT([&] { (void)LoadCharacter(picture); },
              Refuses("line 1: picture is not"));
}

TEST_F(ProposeCutTest, ACutFileFindsItsPictureByAnyEnding) {
  WriteFile(beside, "{}");
  const Path bitmap = Path(picture).replace_extension(".bmp");
  std::filesystem::rename(picture, bitmap);
  EXPECT_EQ(PictureOf(beside), bitmap);
}

}  // namespace
}  // namespace gambol
