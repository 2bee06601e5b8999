#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/read_json.h"
#include "export/armature.h"
#include "media/read_picture.h"
#include "support/program.h"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Where an engine puts a vertex: each bone's keys, from the bone to the root.
Vec2 Posed(const Armature& rig, int clip, int frame,
           const ArmatureVertex& vertex) {
  Vec2 sum;
  for (const auto& [first, weight] : vertex.weights) {
    Vec2 at = vertex.at - rig.bones[first].bound;
    for (int bone = first; bone != kNoBone; bone = rig.bones[bone].parent) {
      const BonePose& key = rig.clips[clip].keys[bone][frame];
      at = key.position +
           Rotated({at.x * key.scale.x, at.y * key.scale.y}, key.angle);
    }
    sum += at * weight;
  }
  return sum;
}

float WeightOn(const ArmatureVertex& vertex, int bone) {
  const auto found =
      std::ranges::find(vertex.weights, bone, &std::pair<int, float>::first);
  return found == vertex.weights.end() ? 0 : found->second;
}

// The length of the edges that only one triangle has, which a crack adds to.
double Outline(const ArmatureMesh& mesh) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, int> uses;
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    ++uses[std::minmax(mesh.indices[i],
                       mesh.indices[i % 3 == 2 ? i - 2 : i + 1])];
  }
  double length = 0;
  for (const auto& [edge, count] : uses) {
    if (count > 1) continue;
    length +=
        Distance(mesh.vertices[edge.first].at, mesh.vertices[edge.second].at);
  }
  return length;
}

class SwayedRig : public testing::Test {
 protected:
  static constexpr int kWalk = 0;
  static constexpr int kAttack = 1;
  static constexpr int kFrames = 12;

  // At twice the size of the cells.
  SpriteSet Animate(Json sway) {
    std::filesystem::copy(Example("knight.png"), scratch / "knight.png");
    const cv::Rect body = PaintedBounds(ReadPicture(scratch / "knight.png"));
    sway["regions"] = {
        {body.x + body.width / 2, body.y + body.height / 2, 90, 70}};
    WriteFile(scratch / "knight.cut.json",
              Json{{"version", 1}, {"sway", sway}}.dump());
    const Finished run = RunGambol(scratch.path(),
                                   "animate knight.png --state walk --state "
                                   "attack --frames 12 --body-height 128");
    EXPECT_EQ(run.status, 0) << run.err;
    return ReadSpriteSet(scratch / "out", "", 2);
  }

  static int SwayBoneOf(const Armature& rig) {
    const auto found =
        std::ranges::find(rig.bones, "sway", &ArmatureBone::name);
    return found == rig.bones.end()
               ? kNoBone
               : static_cast<int>(found - rig.bones.begin());
  }

  Scratch scratch;
};

TEST_F(SwayedRig, OneBoneMovesTheMeshByTheSwaysOwnOffsets) {
  const SpriteSet set = Animate({{"gain", 2}});
  const Armature rig = BuildArmature(set);
  const int bone = SwayBoneOf(rig);
  ASSERT_NE(bone, kNoBone);
  EXPECT_THAT(rig.warnings, testing::IsEmpty());
  SpriteSet still_set = set;
  std::ranges::fill(still_set.moves[kWalk].sways.at(0).offsets, cv::Point2d());
  const Armature still = BuildArmature(still_set);

  const Json soft =
      ReadJsonObject(scratch / "out/walk/walk.strip.json")["soft_motion"];
  ASSERT_GT(soft["reach_px"], 0.5);
  const std::vector<float> region = soft["regions"][0];
  const cv::Point2f pivot = set.moves[kWalk].animation.anchor;
  const Vec2 centre{2 * region[0] + 1 - pivot.x, 2 * region[1] + 1 - pivot.y};
  EXPECT_LT(Distance(rig.bones[bone].bound, centre), 0.01);
  EXPECT_NEAR(centre.y, -128, 6);  // Halfway up, as the cut file has it.
  float most = 0;
  for (std::size_t part = 0; part < rig.meshes.size(); ++part) {
    for (std::size_t i = 0;
         const ArmatureVertex& vertex : rig.meshes[part].vertices) {
      const ArmatureVertex& twin = still.meshes[part].vertices[i++];
      const Vec2 from = (vertex.at - centre) / 2;
      const float radius =
          std::min(std::hypot(from.x / region[2], from.y / region[3]), 1.0F);
      const float weight =
          WeightOn(vertex, bone) > 0 ? (1 + std::cos(kPi * radius)) / 2 : 0;
      most = std::max(most, weight);
      for (int frame = 0; frame <= kFrames; ++frame) {
        const std::vector<float> offset =
            soft["moves"][0]["offsets"][frame % kFrames];
        ASSERT_LT(Distance(Posed(rig, kWalk, frame, vertex) -
                               Posed(still, kWalk, frame, twin),
                           Vec2{offset[0], offset[1]} * 2 * weight),
                  0.02);
      }
      ASSERT_EQ(Posed(rig, kAttack, 5, vertex), Posed(still, kAttack, 5, twin));
    }
  }
  EXPECT_GT(most, 0.9);
}

TEST_F(SwayedRig, TheFinerMeshHasNoCracksAndKeepsItsPlaceInOtherMoves) {
  SpriteSet set = Animate(Json::object());
  const Armature rig = BuildArmature(set);
  set.moves[kWalk].sways.clear();
  const Armature plain = BuildArmature(set);
  EXPECT_EQ(SwayBoneOf(plain), kNoBone);
  for (std::size_t part = 0; part < plain.meshes.size(); ++part) {
    const ArmatureMesh& finer = rig.meshes[part];
    EXPECT_NEAR(Outline(finer), Outline(plain.meshes[part]), 0.01);
    for (const ArmatureVertex& vertex : plain.meshes[part].vertices) {
      const auto same = std::ranges::find(finer.vertices, vertex.texel,
                                          &ArmatureVertex::texel);
      ASSERT_NE(same, finer.vertices.end());
      ASSERT_LT(Distance(Posed(rig, kAttack, 5, *same),
                         Posed(plain, kAttack, 5, vertex)),
                0.02 * 256);
    }
  }
  // A region with nothing under it stands for any that no bone can carry.
  set.moves[kWalk].sways = {
      {{{900, 900}, {9, 9}}, std::vector<cv::Point2d>(kFrames)}};
  EXPECT_THAT(BuildArmature(set).warnings, ElementsAre(HasSubstr("of walk")));
}

TEST_F(SwayedRig, ABandHasNoBoneAndSaysSo) {
  const SpriteSet set = Animate({{"band", "auto"}});
  const Armature rig = BuildArmature(set);
  EXPECT_EQ(SwayBoneOf(rig), kNoBone);
  EXPECT_THAT(rig.warnings, ElementsAre(HasSubstr("of walk")));
}

}  // namespace
}  // namespace gambol
