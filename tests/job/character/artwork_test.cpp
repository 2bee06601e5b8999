#include "job/character/artwork.h"

#include "cut/layers/layer_names.h"
#include "image/premultiply.h"
#include "job/character/character.h"
#include "job/character/make_puppet.h"
#include "job/character/propose_cut.h"
#include "job/proof/proof.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "paint/painter.h"
#include "paint/take.h"
#include "support/doll_layers.h"
#include "support/layered_files.h"
#include "support/read_back.h"

namespace gambol {
namespace {

const cv::Rect kCanvas(0, 0, 200, 372);
const cv::Vec4b kBadge(250, 240, 20, 255);
const cv::Point kUnderTheArm(85, 150);

// No restoration could guess a badge that the arm hides completely.
std::vector<ArtLayer> WithHiddenBadge(std::vector<ArtLayer> layers) {
  cv::circle(layers[2].picture, kUnderTheArm - layers[2].origin, 7,
             cv::Scalar(kBadge), cv::FILLED);
  return layers;
}

Path SavedAsPsd(const std::vector<ArtLayer>& layers, const Path& path) {
  std::vector<PsdLayer> all(layers.size());
  for (std::size_t i = 0; i < layers.size(); ++i) all[i].art = layers[i];
  WriteFile(path, PsdBytes(all, Flattened(layers, kCanvas)));
  return path;
}

double RestError(const Character& character, const Picture& merged) {
  return WorstDifference(
      Premultiply(RestProof(character.figure, character.reading.rig)).pixels,
      Premultiply(merged).pixels);
}

int MostShown(const Character& character, const PuppetOptions& options,
              cv::Vec4b colour) {
  const CutPuppet cut =
      MakePuppet(character.figure, character.reading.rig, options).cut;
  const Painter painter(cut.puppet, cut.texture);
  int most = 0;
  for (const Pose& pose : Record(cut.puppet, "run", {.frames = 8}).poses) {
    Mask near;
    cv::inRange(painter.Paint(pose, painter.Bounds(pose)),
                cv::Scalar(colour) - cv::Scalar::all(8),
                cv::Scalar(colour) + cv::Scalar::all(8), near);
    most = std::max(most, cv::countNonZero(near));
  }
  return most;
}

int CountOf(const Character& character, LimbKind kind) {
  return static_cast<int>(
      std::ranges::count(character.reading.rig.parts, kind, &Part::kind));
}

TEST(Artwork, ShowsTrueHiddenPaintWhenTheArmSwings) {
  const Scratch scratch;
  const std::vector<ArtLayer> layers = WithHiddenBadge(DollLayers());
  const Character doll = LoadCharacter(SavedAsPsd(layers, scratch / "a.psd"));
  ASSERT_EQ(doll.figure(kUnderTheArm), Doll::Colour(Doll::kArm));
  EXPECT_LE(RestError(doll, Flattened(layers, kCanvas)), 2);
  EXPECT_GT(MostShown(doll, {}, kBadge), 80);
  EXPECT_GT(
      MostShown(doll, {.body_height = 170, .facing = Facing::kLeft}, kBadge),
      12);
}

TEST(Artwork, FindsJointsInEachLayersWholeShape) {
  const Scratch scratch;
  const Rig found =
      LoadCharacter(SavedAsPsd(DollLayers(), scratch / "a.psd")).reading.rig;
  for (const int index : {Doll::kArm, Doll::kNearLeg, Doll::kFarLeg}) {
    const Part truth = Doll().rig.parts[index];
    const auto part = std::ranges::find_if(found.parts, [&](const Part& each) {
      return each.kind == truth.kind && each.side == truth.side;
    });
    ASSERT_NE(part, found.parts.end()) << truth.name;
    ASSERT_EQ(part->joints.size(), truth.joints.size()) << truth.name;
    for (std::size_t i = 0; i < truth.joints.size(); ++i) {
      EXPECT_LT(Distance(part->joints[i].at, truth.joints[i].at),
                truth.joints[i].radius)
          << truth.name << i;
    }
  }
}

TEST(Artwork, NeedsNoNames) {
  const Scratch scratch;
  const std::vector<ArtLayer> layers = WithHiddenBadge(
      DollLayers({"Layer 1", "Layer 2", "Ebene 3", "Layer 4", "Layer 5"}));
  const Character doll = LoadCharacter(SavedAsPsd(layers, scratch / "a.psd"));
  EXPECT_EQ(CountOf(doll, LimbKind::kLeg), 2);
  EXPECT_GT(MostShown(doll, {}, kBadge), 80);
}

TEST(Artwork, CutsWhatTheArtistLeftOnOneLayer) {
  const Scratch scratch;
  const std::vector<ArtLayer> parts = WithHiddenBadge(DollLayers());
  std::vector<ArtLayer> layers = {Merged(std::span(parts).first(4)), parts[4]};
  layers[0].names = {"body"};
  const Character doll = LoadCharacter(SavedAsPsd(layers, scratch / "a.psd"));
  EXPECT_EQ(CountOf(doll, LimbKind::kLeg), 2);
  EXPECT_EQ(CountOf(doll, LimbKind::kHead), 1);
  EXPECT_GT(MostShown(doll, {}, kBadge), 80);
}

TEST(Artwork, KeepsAPartsLayersOnBothSidesOfAnother) {
  const Scratch scratch;
  std::vector<ArtLayer> layers = DollLayers();
  const ArtLayer arm = layers.back();
  layers.back() = TrimmedTo(arm, {0, 160, 200, 100});
  layers.back().names = {"near forearm"};
  layers.insert(layers.begin(), TrimmedTo(arm, {0, 0, 200, 170}));
  layers.push_back({{"Shading"}, Picture(40, 30, {0, 0, 60, 50}), {80, 160}});
  const Character doll = LoadCharacter(SavedAsPsd(layers, scratch / "a.psd"));
  EXPECT_LE(RestError(doll, Flattened(layers, kCanvas)), 2);
  const std::vector<GivenLayer>& given = doll.reading.rig.layers;
  EXPECT_EQ(given.front().parts, given.back().parts);
  EXPECT_EQ(given.size(), 6);
}

TEST(Artwork, OrdersAFolderOfPartsByNameAndKeepsThemThroughACutFile) {
  const Scratch scratch;
  std::filesystem::create_directory(scratch / "doll");
  const std::vector<ArtLayer> layers = WithHiddenBadge(DollLayers());
  for (const ArtLayer& layer : layers) {
    WriteFile(scratch / "doll" / (layer.names[0] + ".PNG"),
              EncodePng(Flattened({&layer, 1}, kCanvas)));
  }
  (void)ProposeCut({.input = scratch / "doll/"});
  const Character doll = LoadCharacter(scratch / "doll.cut.json");
  EXPECT_LE(RestError(doll, Flattened(layers, kCanvas)), 2);
  EXPECT_GT(MostShown(doll, {}, kBadge), 80);
}

TEST(Artwork, RestsAsKritaMergedIt) {
  const Path folder = Path(GAMBOL_SOURCE_DIR) / "tests/media/layered";
  for (const char* name : {"krita.ora", "krita.psd", "krita-multiply.psd"}) {
    const Character figure = LoadCharacter(folder / name);
    EXPECT_EQ(CountOf(figure, LimbKind::kArm), 2);
    EXPECT_LE(RestError(figure,
                        ReadPicture((folder / name).replace_extension(".png"))),
              4)
        << name;
  }
}

TEST(LayerHint, ReadsNamesHoweverTheyAreTyped) {
  for (const char* name :
       {"LEFTARM", "upperArm_L", "arm.l", "03 Left sword arm"}) {
    const LayerHint hint = HintOf({.names = {name}});
    EXPECT_EQ(hint.kind, LimbKind::kArm) << name;
    EXPECT_THAT(hint.marks, testing::ElementsAre("left")) << name;
  }
  EXPECT_EQ(HintOf({.names = {"Layer 7", "Tail"}}).kind, LimbKind::kTail);
  EXPECT_EQ(HintOf({.names = {"charm", "farm"}}).kind, std::nullopt);
}

}  // namespace
}  // namespace gambol
