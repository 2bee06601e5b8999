// What an earlier gambol wrote, or a person wrote for it, still opens whole.

#include "core/file_list.h"
#include "export/export.h"
#include "job/character/character.h"
#include "job/clip/clip_choices.h"
#include "job/project/project.h"
#include "job/sway/soft_motion.h"
#include "job/world/world_toml.h"
#include "media/read_picture.h"
#include "puppet/puppet_file.h"
#include "sprite/stored_loop.h"
#include "support/footage.h"
#include "support/fuzz.h"

namespace gambol {
namespace {
using testing::ElementsAre;
using testing::UnorderedElementsAre;

template <class Named>
std::vector<std::string> NamesAmong(const std::vector<Named>& all) {
  std::vector<std::string> names(all.size());
  std::ranges::transform(all, names.begin(), &Named::name);
  return names;
}

// As doll.cut.json gives it.
void ExpectDollsMotion(const MotionSettings& motion) {
  EXPECT_EQ(motion.locomotion, Locomotion::kWalk);
  EXPECT_FALSE(motion.blinks);
  const GaitStyle& style = motion.style;
  EXPECT_THAT((std::array{style.stride, style.cadence, style.lift, style.bounce,
                          style.arm_swing, style.follow_through, style.lean,
                          style.crouch}),
              ElementsAre(0.75, 1.25, 1.5, 2, 0.5, 0.25, 5, 0.125));
  ASSERT_THAT(NamesAmong(motion.actions), ElementsAre("bow"));
  const std::vector<Key>& keys = motion.actions[0].keys;
  ASSERT_EQ(keys.size(), 2);
  EXPECT_EQ(keys[0].ease, Ease::kOut);
  EXPECT_EQ(keys[0].event, "low");
  EXPECT_EQ(keys[0].gesture.lean, 45);
  EXPECT_EQ(keys[1].seconds, 0.5);
  EXPECT_EQ(keys[1].gesture.squash, 0.25);
  EXPECT_EQ(keys[1].gesture.arms, -20);
}

TEST(Sample, CutFiles) {
  const Samples samples;
  const Rig rig = LoadCharacter(samples / "doll.cut.json").reading.rig;
  ASSERT_THAT(NamesAmong(rig.parts),
              ElementsAre("arm", "stick", "head", "body", "tail", "near-leg",
                          "far-leg"));
  EXPECT_EQ(rig.parts[1].kind, LimbKind::kProp);
  EXPECT_EQ(rig.parts[6].side, Side::kFar);
  EXPECT_EQ(rig.parts[6].joints[1].at, (Vec2{31.5, 70}));
  EXPECT_EQ(rig.strokes.size(), 1);
  ExpectDollsMotion(rig.motion);

  const Character hinted = LoadCharacter(samples / "hinted.cut.json");
  EXPECT_EQ(hinted.reading.rig.facing, Facing::kLeft);
  EXPECT_EQ(hinted.reading.rig.skin, Skin::kPaper);
  EXPECT_THAT(NamesAmong(hinted.reading.rig.parts), testing::Contains("wand"));
  EXPECT_EQ(hinted.figure(40, 6)[kAlpha], 0);  // The tail's tip is erased.
}

TEST(Sample, Puppet) {
  const Samples samples;
  const auto file = DecodePuppetFile(Contents(samples / "made/doll.puppet"));
  ASSERT_TRUE(file);
  const Puppet& puppet = file->puppet;
  EXPECT_THAT(NamesAmong(puppet.limbs),
              UnorderedElementsAre("arm", "stick", "head", "body", "tail",
                                   "near-leg", "far-leg"));
  ExpectDollsMotion(puppet.motion);
  ASSERT_EQ(puppet.decals.size(), 1);
  EXPECT_EQ(puppet.decals[0].phase, 0.25);
  // The thigh is as long as it was given, and the mesh lies on the texture.
  const Limb& leg = *std::ranges::find(puppet.limbs, "near-leg", &Limb::name);
  const Bone& thigh = puppet.bones[leg.first_bone];
  EXPECT_NEAR(thigh.tip.y - thigh.pivot.y, 17, 1);
  const Picture texture = ReadPicture(samples / "made" / file->texture);
  ASSERT_GE(puppet.stamps.size(), puppet.limbs.size());
  for (const Vertex& vertex : puppet.vertices) {
    ASSERT_TRUE(cv::Rect2f(-1, -1, texture.cols + 2, texture.rows + 2)
                    .contains({vertex.texel.x, vertex.texel.y}));
  }
}

TEST(Sample, LoopFolders) {
  const Samples samples;
  const Animation walk = ReadLoop(samples / "made/walk").cycle;
  EXPECT_EQ(walk.frame_count, 8);
  EXPECT_TRUE(walk.loop);
  EXPECT_EQ(walk.facing, "right");
  EXPECT_NEAR(walk.ground_speed.value_or(0), 40, 0.1);
  EXPECT_THAT(NamesAmong(walk.events), ElementsAre("footfall", "footfall"));
  const Animation bow = ReadLoop(samples / "made/bow").cycle;
  EXPECT_FALSE(bow.loop);
  EXPECT_THAT(NamesAmong(bow.events), ElementsAre("low"));

  // Frames 1 to 6 of the walk, cut as a clip and swayed.
  const StoredLoop march = ReadLoop(samples / "filmed/march");
  ASSERT_EQ(march.cycle.frame_count, 6);
  for (int i = 0; i < 6; ++i) {
    const Picture cut = march.cycle.frame(i);
    const Picture source = walk.frame(i + 1);
    EXPECT_GT(
        SharedShare(cut(PaintedBounds(cut)), source(PaintedBounds(source))),
        0.99);
  }
  // Swaying again starts from the strip that was kept, and the files are known
  // for gambol's own.
  EXPECT_EQ(OwnFilesIn(march.folder), FilesIn(march.folder));
  AddSoftMotion(march.folder, {.sway = ChoicesFor(samples / "walk.mp4").sway});
  EXPECT_EQ(Export(samples / "made", samples / "game",
                   {.targets = {"phaser", "spine"}})["moves"],
            Json({"walk", "bow"}));
}

TEST(Sample, ClipChoices) {
  const Samples samples;
  const ClipChoices choices = ChoicesFor(samples / "walk.mp4");
  EXPECT_EQ(choices.state, "march");
  EXPECT_EQ(choices.frames, cv::Range(1, 7));
  EXPECT_TRUE(choices.any_seam);
  ASSERT_TRUE(choices.sway);
  EXPECT_EQ(choices.sway->regions.size(), 1);
}

TEST(Sample, Project) {
  const Samples samples;
  const Project project = ReadProject(samples.path());
  EXPECT_EQ(project.out, samples / "built");
  ASSERT_EQ(project.exports.size(), 1);
  EXPECT_THAT(project.exports[0].options.targets,
              ElementsAre("phaser", "grid"));
  EXPECT_EQ(project.exports[0].options.scale, 2);
  ASSERT_THAT(NamesAmong(project.characters), ElementsAre("doll", "drawn"));
  const CharacterSettings& doll = project.characters[0];
  EXPECT_THAT(doll.animate.states, ElementsAre("walk", "bow"));
  EXPECT_EQ(doll.animate.take.frames, 6);
  EXPECT_EQ(doll.animate.take.ground_speed, 20);
  ASSERT_EQ(doll.moves.size(), 1);
  EXPECT_TRUE(doll.moves[0].soft.sway);
  EXPECT_EQ(project.characters[1].drawn.grid, cv::Size(25, 31));
}

TEST(Sample, World) {
  const Samples samples;
  const WorldPlan plan = ReadWorldToml(samples / "world.toml").plan;
  EXPECT_EQ(plan.title, "Two fields");
  ASSERT_THAT(NamesAmong(plan.countries), ElementsAre("Near", "Far"));
  EXPECT_EQ(plan.countries[1].landform, Landform::kDunes);
  ASSERT_EQ(plan.landmarks.size(), 4);
  EXPECT_EQ(plan.landmarks[3].x, 3500);
  ASSERT_THAT(NamesAmong(plan.cast), ElementsAre("Ada", "Bo"));
  EXPECT_EQ(plan.cast[0].pace, 2);
  EXPECT_EQ(plan.cast[0].voice.green, 0x20);
  ASSERT_EQ(plan.cast[0].errand.size(), 7);
  EXPECT_EQ(plan.cast[0].errand[3].amount, 200);
  EXPECT_EQ(plan.cast[1].x, 2100);
}

}  // namespace
}  // namespace gambol
