#include "media/layered_picture.h"

#include <random>

#include "image/premultiply.h"
#include "media/layered/blend_modes.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "support/layered_files.h"
#include "support/read_back.h"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const cv::Vec4b kRed(200, 40, 20, 255);
const cv::Vec4b kBlue(20, 60, 220, 255);
const cv::Vec4b kGrey(128, 128, 128, 255);
const cv::Rect kCanvas(0, 0, 32, 24);

ArtLayer Block(const std::string& name, cv::Rect box, cv::Vec4b colour) {
  return {{name}, Picture(box.size(), colour), box.tl()};
}

Path Saved(const Path& path, const std::string& bytes) {
  WriteFile(path, bytes);
  return path;
}

Path Fixture(const std::string& name) {
  return Path(GAMBOL_SOURCE_DIR) / "tests/media/layered" / name;
}

double Apart(const Picture& a, const Picture& b) {
  return WorstDifference(Premultiply(a).pixels, Premultiply(b).pixels);
}

std::vector<std::string> NamesIn(const LayeredPicture& art) {
  std::vector<std::string> names;
  names.reserve(art.layers.size());
  for (const ArtLayer& layer : art.layers) {
    names.push_back(fmt::format("{}", fmt::join(layer.names, "<")));
  }
  return names;
}

TEST(LayeredPicture, ReadsWhatImageMagickSaves) {
  const Scratch scratch;
  const std::string layers =
      "\\( -size 20x12 xc:'rgb(200,40,20)' -set label Torso -repage +2+3 \\) "
      "\\( -size 9x30 gradient:'rgba(20,60,220,0.9)-rgba(250,200,0,0.3)' "
      "-set label Arm -repage +12-2 \\) ";
  const auto convert = [&](const std::string& arguments) {
    OutputOf(fmt::format("cd '{}' && convert {}", scratch.path().string(),
                         arguments));
  };
  convert("-size 32x24 xc:none " + layers +
          "-background none -flatten flat.png");
  for (const std::string options :
       {"-depth 8 -compress rle psd", "-depth 8 -compress none psd",
        "-depth 16 -compress zip psd", "-depth 8 -compress rle psb"}) {
    convert(fmt::format("flat.png {} -type TrueColorAlpha {}:art", layers,
                        options));
    const LayeredPicture art = ReadLayered(scratch / "art");
    ASSERT_THAT(NamesIn(art), ElementsAre("Torso", "Arm")) << options;
    EXPECT_LE(Apart(art.merged, ReadPicture(scratch / "flat.png")), 2)
        << options;
    EXPECT_EQ(art.layers[0].picture(5, 14), kRed) << options;
  }
}

// They have groups, offsets, a faded layer, a faded group and hidden ones.
TEST(LayeredPicture, ReadsWhatKritaSaves) {
  for (const std::string name : {"krita.ora", "krita.psd"}) {
    const LayeredPicture art = ReadLayered(Fixture(name));
    EXPECT_THAT(NamesIn(art),
                ElementsAre("far arm", "Leg L<Legs", "Leg R<Legs", "Torso",
                            "Écharpe", "Head", "b<halo", "a<halo", "near arm"));
    EXPECT_LE(Apart(art.merged, ReadPicture(Fixture("krita.png"))), 2) << name;
    EXPECT_THAT(art.warnings, ElementsAre());
  }
}

TEST(LayeredPicture, ReadsWhatGimpSavesOfTheSameLayers) {
  const LayeredPicture gimp = ReadLayered(Fixture("gimp.psd"));
  const LayeredPicture krita = ReadLayered(Fixture("krita.ora"));
  // GIMP fades the group as a whole, so it stays whole.
  ASSERT_THAT(NamesIn(gimp),
              ElementsAre("far arm", "Leg L<Legs", "Leg R<Legs", "Torso",
                          "Écharpe", "Head", "halo", "near arm"));
  for (int i = 0; i < 6; ++i) {
    EXPECT_EQ(gimp.layers[i].box(), krita.layers[i].box());
    EXPECT_LE(Apart(gimp.layers[i].picture, krita.layers[i].picture), 2) << i;
  }
  EXPECT_THAT(gimp.warnings, ElementsAre());
}

TEST(LayeredPicture, TakesABlendModesColourFromTheMergedPicture) {
  for (const std::string name : {"krita-multiply.ora", "krita-multiply.psd"}) {
    const LayeredPicture art = ReadLayered(Fixture(name));
    EXPECT_EQ(art.layers.size(), 9);
    EXPECT_LE(Apart(art.merged, ReadPicture(Fixture("krita-multiply.png"))), 4);
    EXPECT_THAT(art.warnings,
                ElementsAre(HasSubstr("\"shade\" has a blend mode")));
  }
}

TEST(LayeredPicture, UsesTheMergedPictureAloneIfAnEffectPaintsOutside) {
  const Scratch scratch;
  const ArtLayer body = Block("body", {8, 8, 8, 8}, kRed);
  const Picture merged = Flattened(
      std::array{Block("stroke", {6, 6, 12, 12}, kBlue), body}, kCanvas);
  const std::string style = std::string("enabbool\1") + "___";
  const LayeredPicture art = ReadLayered(
      Saved(scratch / "a.psd",
            PsdBytes({{.art = body, .blocks = "8BIMlfx2" + Big(12, 4) + style}},
                     merged)));
  EXPECT_TRUE(art.layers.empty());
  EXPECT_EQ(Apart(art.merged, merged), 0);
  EXPECT_THAT(art.warnings, ElementsAre(HasSubstr("\"body\" has an effect")));
}

TEST(LayeredPicture, HonoursMasksAndClippingAndDropsAPlainBackdrop) {
  const Scratch scratch;
  Mask mask(8, 8, 255);
  mask.colRange(0, 4) = 0;
  const LayeredPicture art = ReadLayered(Saved(
      scratch / "a.psd",
      PsdBytes({{Block("paper", kCanvas, kGrey)},
                {.art = Block("body", {8, 8, 8, 8}, kRed), .mask = mask},
                {.art = Block("belt", {0, 10, 32, 2}, kBlue), .clipped = true}},
               Picture(kCanvas.size(), kGrey))));
  ASSERT_THAT(NamesIn(art), ElementsAre("body"));
  EXPECT_EQ(art.layers[0].box(), cv::Rect(12, 8, 4, 8));
  EXPECT_EQ(art.merged(10, 13), kBlue);
  EXPECT_EQ(art.merged(13, 13), kRed);
}

std::string TwoLayerSprite() {
  AsepriteWriter file{kCanvas.size()};
  file.Frame(100);
  file.Layer("body");
  file.Layer("Arm", true, 0, /*group=*/true);
  file.Layer("hand", true, 1, false, 0, /*opacity=*/51);
  file.Layer("ideas", /*visible=*/false, 0, /*group=*/true);
  file.Layer("hat", true, 1);
  file.Cel(0, {-2, 4}, Picture(8, 8, kRed));
  file.Cel(2, {4, 4}, Picture(4, 4, kBlue));
  file.Cel(4, {0, 0}, Picture(4, 4, kGrey));
  return file.Bytes();
}

TEST(LayeredPicture, ReadsAsepriteWhateverItsEnding) {
  const Scratch scratch;
  const Path path = Saved(scratch / "a.png", TwoLayerSprite());
  EXPECT_THAT(NamesIn(ReadLayered(path)), ElementsAre("body", "hand<Arm"));
  const Picture merged = ReadPicture(path);
  EXPECT_EQ(merged(0, 0), cv::Vec4b());
  EXPECT_EQ(merged(4, 4), cv::Vec4b(164, 44, 60, 255));  // A fifth is blue.
  EXPECT_EQ(merged(4, 7), cv::Vec4b(20, 60, 220, 51));
}

TEST(BlendOver, AgreesWithImageMagick) {
  const Scratch scratch;
  Picture under(16, 16);
  Picture top(16, 16);
  for (Picture picture : {under, top}) {
    cv::randu(picture, cv::Scalar(1, 1, 1, 255),
              cv::Scalar(255, 255, 255, 256));
  }
  WriteFile(scratch / "under.png", EncodePng(under));
  WriteFile(scratch / "top.png", EncodePng(top));
  using enum BlendMode;
  for (const auto& [mode, name] : {std::pair(kMultiply, "Multiply"),
                                   {kScreen, "Screen"},
                                   {kOverlay, "Overlay"},
                                   {kDarken, "Darken"},
                                   {kLighten, "Lighten"},
                                   {kDodge, "ColorDodge"},
                                   {kBurn, "ColorBurn"},
                                   {kHardLight, "HardLight"},
                                   {kSoftLight, "SoftLight"},
                                   {kDifference, "Difference"},
                                   {kExclusion, "Exclusion"},
                                   {kAdd, "Plus"},
                                   {kSubtract, "MinusSrc"},
                                   {kDivide, "DivideSrc"}}) {
    OutputOf(
        fmt::format("cd '{}' && convert under.png top.png -compose {} "
                    "-composite -alpha off out.png",
                    scratch.path().string(), name));
    ArtLayer ours{.picture = under.clone()};
    BlendOver({.picture = top}, mode, ours);
    EXPECT_LE(Apart(ours.picture, ReadPicture(scratch / "out.png")), 1) << name;
  }
}

TEST(LayeredPicture, RefusesOrReadsAnyDamagedFile) {
  const Scratch scratch;
  std::mt19937 random(1);
  for (const std::string& whole :
       {Contents(Fixture("krita.psd")), Contents(Fixture("krita.ora")),
        TwoLayerSprite()}) {
    const Path cut =
        Saved(scratch / "cut.ase", whole.substr(0, whole.size() / 2));
    EXPECT_THAT([&] { (void)ReadLayered(cut); },
                Refuses("cut.ase is truncated"));
    for (int round = 0; round < 60; ++round) {
      std::string bytes = whole;
      // Most of what steers a reader is near the start.
      bytes[random() % (round % 2 == 0 ? bytes.size() : bytes.size() / 4)] =
          static_cast<char>(random());
      try {
        EXPECT_FALSE(
            ReadLayered(Saved(scratch / "hurt", bytes)).merged.empty());
      } catch (const Error& error) {
        EXPECT_THAT(error.what(), HasSubstr("hurt"));
      }
    }
  }
}

TEST(LayeredPicture, CountsAllLayersAgainstTheLimitBeforeDecoding) {
  const Scratch scratch;
  AsepriteWriter file{{8000, 8000}};
  file.Frame(100);
  for (const int layer : {0, 1}) {
    file.Layer("big");
    file.Chunk(0x2005, AsepriteWriter::CelStart(layer, {}, 2) +
                           Little(8000, 2) + Little(8000, 2));
  }
  EXPECT_THAT(
      [&] { (void)ReadLayered(Saved(scratch / "a.ase", file.Bytes())); },
      Refuses("a.ase come to over the limit of 100 megapixels"));
}

TEST(LayeredPicture, NamesThePartThatIsOfAnotherSize) {
  const Scratch scratch;
  const ArtLayer part = Block("", {2, 2, 4, 4}, kRed);
  for (const auto& [name, width] :
       {std::pair("arm", 9), {"body", 8}, {"head", 8}}) {
    WriteFile(scratch / (std::string(name) + ".png"),
              EncodePng(Flattened({&part, 1}, {0, 0, width, 8})));
  }
  EXPECT_THAT(
      [&] { (void)ReadLayered(scratch.path()); },
      Refuses("arm.png is 9x8 px, but body.png is 8x8; save every part"));
}

}  // namespace
}  // namespace gambol
