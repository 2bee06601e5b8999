#include <gmock/gmock.h>

#include "cut/morphology.h"
#include "image/pieces.h"
#include "job/character/make_puppet.h"
#include "job/proof/proof.h"
#include "paint/bake.h"
#include "rig/cut_file.h"
#include "support/doll.h"
#include "support/flat_art.h"
#include "support/scratch.h"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::Field;

Animation Baked(const Painter& painter, const std::string& state) {
  return Bake(painter,
              Compose(painter, Record(painter.puppet(), state, {.frames = 8})),
              0);
}

TEST(Gouache, HasAFringeRoundTheSilhouetteAndNoneAlongASeam) {
  for (const Skin skin : {Skin::kSoft, Skin::kPaper}) {
    Doll doll;
    doll.rig.skin = skin;
    // No paint of the doll's has nearly so much green and so little else.
    doll.rig.finish = {.look = PaintLook::kGouache,
                       .fringe = cv::Vec3b(0, 255, 0)};
    const CutPuppet cut = MakePuppet(doll.Paint(), doll.rig).cut;
    const Painter painter(cut.puppet, cut.texture);
    const Animation walk = Baked(painter, "walk");
    for (int index = 0; index < walk.frame_count; ++index) {
      const Picture frame = walk.frame(index);
      Mask fringe = Mask::zeros(frame.size());
      ForEachInside(Silhouette(frame, 1), [&](cv::Point at) {
        const cv::Vec4b pixel = frame(at);
        fringe(at) = pixel[1] > std::max(pixel[0], pixel[2]) + 30 ? 255 : 0;
      });
      const Mask solid = Silhouette(frame);
      const Mask edge = solid & ~ShrunkAtSides(solid);
      EXPECT_GT(cv::countNonZero(edge & fringe), 0.95 * cv::countNonZero(edge));
      // Deeper in, only where two limbs all but close on a sliver of air.
      EXPECT_LT(cv::countNonZero(fringe & ShrunkRound(solid, 5)), 40) << index;
      EXPECT_EQ(cv::countNonZero(Silhouette(frame.row(0), 1)), 0);
    }
  }
}

TEST(Gouache, KeepsThePaperStillAndWobblesAStraightEdge) {
  const Picture slab =
      FlatArt({300, 400}).Box({20, 20, 260, 360}, paints::kCream).Painted();
  const Rig rig{.parts = {{.name = "body",
                           .joints = {{{150, 300}, 80}, {{150, 100}, 80}}}},
                .finish = {.look = PaintLook::kGouache}};
  const CutPuppet cut = MakePuppet(slab, rig).cut;
  const Painter painter(cut.puppet, cut.texture);
  Pose pose = RestPose(cut.puppet);
  const cv::Rect window(0, 0, 300, 400);
  const Picture still = painter.Paint(pose, window);
  pose[0].position += {13, 7};
  const cv::Rect middle(80, 80, 120, 200);
  EXPECT_EQ(cv::norm(still(middle), painter.Paint(pose, window)(middle)), 0);
  cv::Scalar mean;
  cv::Scalar spread;
  cv::meanStdDev(still(middle), mean, spread);
  EXPECT_NEAR(mean[0], 0.96 * paints::kCream[0], 5);
  EXPECT_GT(spread[0], 1.5);

  std::vector<double> widths;
  for (int y = 40; y < 340; ++y) {
    widths.push_back(cv::sum(still.row(y).colRange(0, 100))[kAlpha] / 255);
  }
  const auto [least, most] = std::ranges::minmax(widths);
  EXPECT_THAT(most - least, testing::AllOf(testing::Gt(1), testing::Lt(4)));
}

// Pixels on its edge that are neither solid nor clear, for each that is on it.
double Softness(const MadePuppet& made) {
  const Painter painter(made.cut.puppet, made.cut.texture);
  const Pose rest = RestPose(made.cut.puppet);
  const Picture frame = painter.Paint(rest, painter.Bounds(rest));
  const Mask solid = Silhouette(frame);
  return 1.0 *
         cv::countNonZero(Silhouette(frame, 16) & ~Silhouette(frame, 240)) /
         cv::countNonZero(solid & ~ShrunkAtSides(solid));
}

TEST(VectorParts, AreChosenForEnlargedFlatArtAndStaySharp) {
  const Doll doll{.outlined = true};
  const MadePuppet own_size = MakePuppet(doll.Paint(), doll.rig);
  EXPECT_EQ(own_size.medium, PaintMedium::kPixels);
  const MadePuppet large = MakePuppet(doll.Paint(), doll.rig, {.scale = 3.5});
  EXPECT_EQ(large.medium, PaintMedium::kVector);
  EXPECT_NEAR(large.body_height, 3.5 * own_size.body_height, 1);
  EXPECT_LT(Softness(large), 1.3);

  Picture shaded = doll.Paint();
  for (int y = 0; y < shaded.rows; ++y) {
    shaded.row(y) -= cv::Scalar(y / 4.0, y / 4.0, y / 4.0, 0);
  }
  const MadePuppet blurred = MakePuppet(shaded, doll.rig, {.scale = 2});
  EXPECT_EQ(blurred.medium, PaintMedium::kPixels);
  EXPECT_GT(Softness(blurred), 1.5);
}

TEST(VectorParts, AtRestAreThePictureAgain) {
  Doll doll{.outlined = true};
  doll.rig.finish.medium = PaintMedium::kVector;
  const Picture picture = doll.Paint();
  const Picture rest = RestProof(picture, doll.rig);
  double error = 0;
  const Mask solid = Silhouette(picture, 255);
  ForEachInside(solid,
                [&](cv::Point at) { error += Gap(rest(at), picture(at)); });
  EXPECT_LT(error / cv::countNonZero(solid), 2);
}

Rig Read(const std::string& text, const Picture& figure) {
  const Scratch scratch;
  WriteFile(scratch / "kin.json",
            R"({"materials": {"teal": "#289696", "ink": "#123"}})");
  WriteFile(scratch / "a.cut.json", text);
  return CutFile(scratch / "a.cut.json").Complete(figure).rig;
}

TEST(CutFilePaint, IsReadScaledAndWrittenBack) {
  const Picture figure = Doll().Paint();
  const Rig rig = Read(R"({"size": [100, 186], "materials": "kin.json",
      "erase": [[5, 6, 2], [[1, 1], [9, 1], [9, 9]]], "look": "Gouache",
      "decals": [[56, 22], {"at": [50, 30, 3], "phase": 0.5}], "fringe": "INK",
      "parts": [
        {"kind": "arm", "joints": [[42, 61], [43, 84], [61, 93]],
         "materials": ["teal", [50, 22]]},
        {"kind": "prop", "joints": [[61, 93], [95, 20]], "paint": "#ABCDEF"},
        {"kind": "body", "joints": [[50, 98], [50, 60]], "accordion": true}]})",
                       figure);
  EXPECT_THAT(rig.parts[0].materials,
              ElementsAre(cv::Vec3b(40, 150, 150), cv::Vec3b(240, 190, 150)));
  // The arm lies across the body, so the silhouette says nothing of its width.
  EXPECT_NEAR(rig.parts[0].joints[1].radius, 11, 3);
  EXPECT_EQ(rig.parts[1].joints[1].at, (Vec2{190, 40}));
  EXPECT_EQ(rig.finish.erasures[0].radius, 4);
  EXPECT_EQ(rig.finish.decals[0].mark.at, (Vec2{112, 44}));
  EXPECT_EQ(rig.finish.fringe, cv::Vec3b(0x11, 0x22, 0x33));
  EXPECT_EQ(Mirrored(rig, 200).finish.erasures[1].outline[0], (Vec2{198, 2}));
  const Json written = CutJson(rig, "a.png", figure.size());
  EXPECT_EQ(written["parts"][0]["materials"], Json({"teal", "#f0be96"}));
  EXPECT_EQ(CutJson(Read(FormatJson(written), figure), "a.png", figure.size()),
            written);
}

TEST(CutFilePaint, RefusesNamingTheKey) {
  const Picture figure = Doll().Paint();
  const std::string leg =
      R"("parts": [{"kind": "leg", "joints": [[82, 212], [82, 282], [72, 348]], )";
  const std::vector<std::pair<std::string, std::string>> faults{
      {R"("materials": {"a": "red"})", "materials.a is not a colour"},
      {R"("materials": "none.json")", "materials names no file"},
      {R"("fringe": "ink")", "fringe names a material, but"},
      {R"("materials": "kin.json", "fringe": "inc")", "fringe cannot be"},
      {R"("fringe": [1, 1])", "fringe is off the figure"},
      {R"("erase": [5, 6])", "erase[0] is a number"},
      {R"("decals": [{"at": [5, 6], "phase": 2}])", "decals[0].phase is 2"},
      {leg + R"("accordion": true}])", "parts[0].accordion cannot apply"},
      {leg + R"("hidden": true, "paint": "#000"}])",
       "parts[0].paint cannot apply"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { Read("{" + fault.first + "}", figure); },
                Refuses(fault.second));
  }
}

TEST(SeveralRoots, TwoBodiesAndTwoHeadsHoldTogetherAsTheyWalk) {
  FlatArt art({420, 300});
  for (const float x : {80.0F, 130.0F, 280.0F, 330.0F}) {
    art.Line({x, 160}, {x, 280}, 9, paints::kInk);
  }
  art.Line({250, 130}, {240, 40}, 16, paints::kCream)
      .Line({330, 130}, {370, 50}, 16, paints::kBrass)
      .Line({80, 150}, {200, 150}, 42, paints::kSlate)
      .Line({220, 150}, {330, 150}, 42, paints::kRed);
  const Picture figure = art.Painted();
  const Rig rig = Read(R"({"facing": "right", "view": "side", "parts": [
      {"name": "fore", "kind": "body", "joints": [[215, 150], [330, 150]]},
      {"name": "hind", "kind": "body", "joints": [[80, 150], [200, 150]]},
      {"kind": "head", "joints": [[248, 115, 16], [240, 40]]},
      {"kind": "head", "joints": [[338, 115, 16], [370, 50]]},
      {"kind": "leg", "joints": [[80, 170], [80, 225], [80, 282]]},
      {"kind": "leg", "joints": [[130, 170], [130, 225], [130, 282]]},
      {"kind": "leg", "joints": [[280, 170], [280, 225], [280, 282]]},
      {"kind": "leg", "joints": [[330, 170], [330, 225], [330, 282]]}]})",
                       figure);
  const auto from = [](const char* name) { return Field(&Part::parent, name); };
  EXPECT_THAT(rig.parts,
              ElementsAre(from("hind"), from(""), from("fore"), from("fore"),
                          from(""), from(""), from("fore"), from("fore")));
  const CutPuppet cut = MakePuppet(figure, rig).cut;
  const Painter painter(cut.puppet, cut.texture);
  for (const char* state : {"walk", "jump"}) {
    const Animation move = Baked(painter, state);
    for (int index = 0; index < move.frame_count; ++index) {
      const std::vector<Piece> pieces =
          FindPieces(Silhouette(move.frame(index)));
      EXPECT_EQ(pieces.size(), 1) << state << index;
      EXPECT_GT(pieces[0].area, 0.9 * cv::countNonZero(Silhouette(figure)));
    }
  }
}

}  // namespace
}  // namespace gambol
