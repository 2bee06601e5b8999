#include "job/character/make_puppet.h"

#include <gmock/gmock.h>

#include <map>
#include <random>
#include <set>

#include "image/pieces.h"
#include "image/premultiply.h"
#include "job/character/character.h"
#include "job/proof/proof.h"
#include "paint/bake.h"
#include "support/doll.h"
#include "support/read_back.h"
#include "support/scratch.h"

namespace gambol {
namespace {

// Over the pixels that either picture paints.
double Decibels(const Picture& a, const Picture& b) {
  const Mask painted = Silhouette(a, 1) | Silhouette(b, 1);
  const double squares = cv::norm(Premultiply(a).pixels, Premultiply(b).pixels,
                                  cv::NORM_L2SQR, painted);
  return 10 * std::log10(255.0 * 255 * 4 * cv::countNonZero(painted) /
                         std::max(squares, 1.0));
}

void ForEachFrame(
    const MadePuppet& made,
    const std::function<void(const Picture&, const std::string& where)>& look) {
  const Painter painter(made.cut.puppet, made.cut.texture);
  for (const std::string& state : StatesOf(made.cut.puppet)) {
    const Animation animation =
        Bake(painter, Compose(painter, Record(made.cut.puppet, state)),
             made.body_height, made.magnification);
    for (int frame = 0; frame < animation.frame_count; ++frame) {
      look(animation.frame(frame), fmt::format("{} {}", state, frame));
    }
  }
}

std::vector<Doll> Dolls() {
  std::vector<Doll> dolls{{}, {.outlined = true}, {}, {}};
  dolls[2].rig.skin = Skin::kPaper;
  Part& far_leg = dolls[3].rig.parts[Doll::kFarLeg];
  far_leg.copy_of = "near leg";
  far_leg.joints = dolls[3].rig.parts[Doll::kNearLeg].joints;
  return dolls;
}

TEST(MakePuppet, AtRestIsThePictureAgain) {
  for (const Doll& doll : Dolls()) {
    EXPECT_GT(Decibels(RestProof(doll.Paint(), doll.rig), doll.Paint()), 34);
  }
  for (const char* name : {"keeper.png", "fox.png", "knight.png", "beetle.png",
                           "crab.png", "slime.png"}) {
    const Character character = LoadPictureAlone(Example(name));
    EXPECT_GT(Decibels(RestProof(character.figure, character.reading.rig),
                       character.figure),
              34)
        << name;
  }
}

TEST(MakePuppet, EveryFrameIsOneWholeUnclippedFigure) {
  for (const Doll& doll : Dolls()) {
    const double area = cv::countNonZero(Silhouette(doll.Paint()));
    ForEachFrame(
        MakePuppet(doll.Paint(), doll.rig),
        [&](const Picture& frame, const std::string& where) {
          const std::vector<Piece> pieces = FindPieces(Silhouette(frame));
          EXPECT_THAT(pieces[0].area / area,
                      testing::AllOf(testing::Gt(0.8), testing::Lt(1.3)))
              << where;
          EXPECT_LT(pieces.size() > 1 ? pieces[1].area : 0, area / 2000)
              << where;
          EXPECT_EQ(PaintedBounds(frame) &
                        cv::Rect(1, 1, frame.cols - 2, frame.rows - 2),
                    PaintedBounds(frame))
              << where;
        });
  }
}

TEST(MakePuppet, NoJointOpensInAnyMove) {
  for (const Doll& doll : Dolls()) {
    const CutPuppet cut = MakePuppet(doll.Paint(), doll.rig).cut;
    const Painter painter(cut.puppet, cut.texture);
    for (const std::string& state : StatesOf(cut.puppet)) {
      for (const Pose& pose : Record(cut.puppet, state).poses) {
        for (int bone = 0; bone < cut.puppet.first_eyelid(); ++bone) {
          // The thinnest joint is 20 across.
          const cv::Rect joint(cvRound(pose[bone].position.x) - 3,
                               cvRound(pose[bone].position.y) - 3, 6, 6);
          ASSERT_EQ(
              cv::countNonZero(Silhouette(painter.Paint(pose, joint), 245)),
              joint.area())
              << state << " bone " << bone;
        }
      }
    }
  }
}

TEST(MakePuppet, ALegWornTwiceIsShaded) {
  const Doll doll = Dolls()[3];
  const CutPuppet cut = MakePuppet(doll.Paint(), doll.rig).cut;
  const Pose pose = Record(cut.puppet, "walk").poses[0];
  const auto knee_colour = [&](const char* name) {
    const Vec2 knee =
        pose[std::ranges::find(cut.puppet.limbs, name, &Limb::name)
                 ->first_bone +
             1]
            .position;
    return Painter(cut.puppet, cut.texture)
        .Paint(pose, {cvRound(knee.x), cvRound(knee.y), 1, 1})(0, 0);
  };
  EXPECT_EQ(knee_colour("near leg"), Doll::Colour(Doll::kNearLeg));
  EXPECT_NEAR(knee_colour("far leg")[2], 0.8 * Doll::Colour(Doll::kNearLeg)[2],
              1);
}

TEST(MakePuppet, TheEyeBlinksInIdleAndShutsInDeath) {
  std::map<std::string, int> pupils;
  ForEachFrame(MakePuppet(Doll().Paint(), Doll().rig),
               [&](const Picture& frame, const std::string& where) {
                 Mask dark;
                 cv::inRange(frame, cv::Scalar(0, 0, 0, 255),
                             cv::Scalar(35, 35, 45, 255), dark);
                 pupils[where] = cv::countNonZero(dark);
               });
  EXPECT_GT(pupils["idle 0"], 30);
  EXPECT_LT(pupils["idle 18"], 12);
  EXPECT_GT(pupils["idle 21"], 30);
  EXPECT_LT(pupils["death 23"], 12);
}

TEST(MakePuppet, PixelArtKeepsItsPaletteAndItsGrid) {
  constexpr int kCell = 4;
  const Doll doll{.outlined = true};
  Picture sprite = doll.PaintPixels(4);
  cv::resize(sprite, sprite, {}, kCell, kCell, cv::INTER_NEAREST);
  const auto colours_of = [](const Picture& picture) {
    return std::set<std::uint32_t>(
        picture.ptr<std::uint32_t>(),
        picture.ptr<std::uint32_t>() + picture.total());
  };
  const MadePuppet made = MakePuppet(sprite, doll.rig);
  ASSERT_EQ(made.magnification, kCell);
  ForEachFrame(made, [&](const Picture& frame, const std::string& where) {
    EXPECT_THAT(colours_of(frame), testing::IsSubsetOf(colours_of(sprite)))
        << where;
    Picture blocks;
    cv::resize(frame, blocks, frame.size() / kCell, 0, 0, cv::INTER_NEAREST);
    cv::resize(blocks, blocks, frame.size(), 0, 0, cv::INTER_NEAREST);
    EXPECT_EQ(WorstDifference(blocks, frame), 0) << where;
  });
}

TEST(RestProof, IsThePictureEvenWhereThePaintIsAsFineAsAPixel) {
  const Doll doll{.outlined = true};
  const Picture figure = doll.PaintPixels(8);
  const Picture rest = RestProof(figure, Transformed(doll.rig, {}, 1.0F / 8));
  EXPECT_LE(cv::norm(rest, figure, cv::NORM_INF, Silhouette(figure)), 45);
}

// Any rig that a cut file can hold, however senseless, on any figure.
void AnimateSenselessRigs(int trials) {
  std::mt19937 random(11);
  std::uniform_real_distribution<float> share(0, 1);
  for (int trial = 0; trial < trials; ++trial) {
    Doll doll{.outlined = trial % 2 == 0};
    const int reduction = 2 + static_cast<int>(random() % 40);
    const Picture figure =
        trial % 3 == 0 ? doll.PaintPixels(reduction)
                       : Resize(doll.Paint(), cv::Size(200, 372) / reduction);
    Rig rig = Transformed(doll.rig, {}, 1.0F / static_cast<float>(reduction));
    rig.view = static_cast<View>(random() % kViewNames.size());
    rig.skin = static_cast<Skin>(random() % 2);
    rig.motion.travel = static_cast<Travel>(random() % kTravelNames.size());
    rig.motion.locomotion =
        static_cast<Locomotion>(random() % kLocomotionNames.size());
    for (Part& part : rig.parts) {
      if (part.kind != LimbKind::kBody && random() % 3 == 0) {
        part.kind = static_cast<LimbKind>(1 + random() % 7);
      }
      for (Joint& joint : part.joints) {
        if (random() % 3 != 0) continue;
        joint.at = random() % 4 == 0
                       ? part.joints[0].at
                       : Vec2{200 * share(random), 372 * share(random)} /
                             static_cast<float>(reduction);
        joint.radius *= 0.1F + 4 * share(random);
      }
    }
    ForEachFrame(MakePuppet(figure, rig), [&](const Picture& frame,
                                              const std::string& where) {
      ASSERT_LT(std::max(frame.cols, frame.rows), 8 * figure.rows)
          << trial << " " << where;
      ASSERT_FALSE(PaintedBounds(frame, 1).empty()) << trial << " " << where;
    });
  }
}

TEST(MakePuppet, SurvivesSenselessRigs) { AnimateSenselessRigs(40); }
TEST(SlowMakePuppet, SurvivesSenselessRigs) { AnimateSenselessRigs(1000); }

// Where one limb's mesh takes a point of the picture.
Vec2 Carried(const Puppet& puppet, const Pose& pose, const std::string& limb,
             Vec2 point) {
  std::vector<Vec2> places(puppet.vertices.size());
  PlaceVertices(puppet, pose, places);
  for (const Stamp& stamp : puppet.stamps) {
    if (puppet.limbs[stamp.limb].name != limb) continue;
    for (int first = 0; first < stamp.index_count; first += 3) {
      const std::uint32_t* corner = &puppet.indices[stamp.first_index + first];
      const auto offset = [&](int i) {
        return puppet.vertices[corner[i]].rest - point;
      };
      const std::array shares{Cross(offset(1), offset(2)),
                              Cross(offset(2), offset(0)),
                              Cross(offset(0), offset(1))};
      if (std::ranges::min(shares) < 0) continue;
      return (places[corner[0]] * shares[0] + places[corner[1]] * shares[1] +
              places[corner[2]] * shares[2]) /
             (shares[0] + shares[1] + shares[2]);
    }
  }
  ADD_FAILURE() << limb << " has no mesh there";
  return {};
}

TEST(Joins, MoveALegAndTheBodyAsOneWhereNoEdgePartsThem) {
  // The apron and the near leg are one colour, and the leg is in front.
  Doll doll;
  Picture figure = doll.Paint();
  Mask leg;
  cv::inRange(figure, cv::Scalar(40, 60, 50, 1), cv::Scalar(215, 115, 205, 255),
              leg);
  for (int y = 200; y < figure.rows; ++y) {
    for (int x = 0; x < 100; ++x) {
      if (leg(y, x) != 0) {
        std::copy_n(Doll::Colour(Doll::kApron).val, 3, figure(y, x).val);
      }
    }
  }
  std::swap(doll.rig.parts[Doll::kApron], doll.rig.parts[Doll::kNearLeg]);
  const auto widest_tear = [&](Skin skin) {
    doll.rig.skin = skin;
    const Puppet puppet = CutAtFullSize(figure, doll.rig).puppet;
    // Where the front of the thigh leaves the apron.
    const Vec2 crotch = Vec2{94, 235} + Vec2{kCutMargin, kCutMargin};
    float widest = 0;
    for (const Pose& pose : Record(puppet, "run").poses) {
      widest =
          std::max(widest, Distance(Carried(puppet, pose, "near leg", crotch),
                                    Carried(puppet, pose, "apron", crotch)));
    }
    return widest;
  };
  EXPECT_LT(widest_tear(Skin::kSoft), 2);
  EXPECT_GT(widest_tear(Skin::kPaper), 10);
}

TEST(Joins, KeepANeckWholeWhateverIsPaintedAcrossIt) {
  const Doll doll{.outlined = true};
  const Puppet puppet = CutAtFullSize(doll.Paint(), doll.rig).puppet;
  const Vec2 margin{kCutMargin, kCutMargin};
  float nod = 0;
  for (const Pose& pose : Record(puppet, "death").poses) {
    const Vec2 collar = Vec2{112, 85} + margin;
    EXPECT_LT(Distance(Carried(puppet, pose, "head", collar),
                       Carried(puppet, pose, "apron", collar)),
              1);
    // And the face keeps its shape.
    EXPECT_NEAR(Distance(Carried(puppet, pose, "head", Vec2{85, 30} + margin),
                         Carried(puppet, pose, "head", Vec2{115, 70} + margin)),
                50, 0.5);
    const int head =
        std::ranges::find(puppet.limbs, "head", &Limb::name)->first_bone;
    nod = std::max(nod, std::abs(pose[head].angle - pose[0].angle));
  }
  EXPECT_GT(nod, Radians(10));
}

TEST(Sockets, StayOnMarksPaintedOnTheFigureThroughEveryMove) {
  const Doll doll;
  const cv::Vec4b mark(255, 0, 255, 255);
  Picture figure = doll.Paint();
  figure(cv::Rect(119, 183, 6, 6)) = mark;  // Round the hand's joint.
  for (const Facing facing : {Facing::kRight, Facing::kLeft}) {
    const MadePuppet made = MakePuppet(figure, doll.rig, {.facing = facing});
    const Painter painter(made.cut.puppet, made.cut.texture);
    for (const std::string& state : StatesOf(made.cut.puppet, MoveSet::kAll)) {
      const Animation animation =
          Bake(painter,
               Compose(painter, Record(made.cut.puppet, state, {.frames = 6})),
               made.body_height);
      const auto hand = std::ranges::find(animation.combat.sockets, "arm_hand",
                                          &Combat::Track::name);
      ASSERT_NE(hand, animation.combat.sockets.end());
      for (int frame = 0; frame < animation.frame_count; ++frame) {
        Mask marked;
        cv::inRange(animation.frame(frame), cv::Scalar(150, 0, 200, 255),
                    cv::Scalar(255, 80, 255, 255), marked);
        const cv::Moments moments = cv::moments(marked, true);
        const cv::Point2d seen(moments.m10 / moments.m00 + 0.5,
                               moments.m01 / moments.m00 + 0.5);
        EXPECT_LT(cv::norm(seen - hand->frames[frame].at), 1) << state << frame;
      }
    }
  }
}

TEST(Hitboxes, HoldTheFistFromTheHitUntilItIsDrawnBack) {
  const Doll doll;
  const MadePuppet made = MakePuppet(doll.Paint(), doll.rig);
  const Painter painter(made.cut.puppet, made.cut.texture);
  const Animation attack =
      Bake(painter, Compose(painter, Record(made.cut.puppet, "attack")),
           made.body_height);
  const Combat& combat = attack.combat;
  ASSERT_EQ(combat.hitboxes.size(), 3);
  EXPECT_EQ(combat.hitboxes[0].frame, attack.events.at(0).frame);
  const auto hand =
      std::ranges::find(combat.sockets, "arm_hand", &Combat::Track::name);
  for (const auto& [frame, box] : combat.hitboxes) {
    EXPECT_TRUE(box.contains(hand->frames[frame].at));
    EXPECT_GT(box.br().x, combat.collider->to.x + combat.collider->radius);
  }
  EXPECT_NEAR(combat.collider->to.y + combat.collider->radius, attack.anchor.y,
              1);
}

}  // namespace
}  // namespace gambol
