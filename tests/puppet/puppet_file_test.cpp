#include "puppet/puppet_file.h"

#include <gtest/gtest.h>

#include <random>

#include "puppet/animator.h"
#include "puppet/repertoire.h"
#include "support/skeletons.h"

namespace gambol {
namespace {

std::string SampleFile() {
  Puppet puppet = Person();
  puppet.vertices = {{{0, 0}, {1, 2}, 0, 1},
                     {{5, 0}, {6, 2}, 2, 0.25F},
                     {{0, 5}, {1, 7}, 3, 1}};
  puppet.indices = {0, 1, 2};
  puppet.stamps = {{1, 0, 3}};
  puppet.motion.style.stride = 0.5F;
  puppet.motion.actions = {{"bow", {{0.5F, Ease::kOut, {.lean = 40}, "low"}}}};
  return EncodePuppetFile({"héro.puppet.png", puppet});
}

TEST(PuppetFile, ComesBackWhole) {
  const std::optional<PuppetFile> file = DecodePuppetFile(SampleFile());
  ASSERT_TRUE(file);
  EXPECT_EQ(file->texture, "héro.puppet.png");
  EXPECT_EQ(file->puppet.bones.back().hull, Person().bones.back().hull);
  EXPECT_EQ(file->puppet.vertices[1].weight, 0.25F);
  EXPECT_EQ(file->puppet.motion.style.stride, 0.5F);
  EXPECT_EQ(file->puppet.motion.actions[0].keys[0].gesture.lean, 40);
  EXPECT_EQ(EncodePuppetFile(*file), SampleFile());
}

TEST(PuppetFile, BeginsWithItsNameAndVersion) {
  EXPECT_EQ(SampleFile().substr(0, 12), std::string("GAMBOLPP\1\0\0\0", 12));
  std::string newer = SampleFile();
  newer[8] = 2;
  EXPECT_FALSE(DecodePuppetFile(newer));
}

TEST(PuppetFile, IsRefusedWhereverItIsCutShort) {
  const std::string bytes = SampleFile();
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    ASSERT_FALSE(DecodePuppetFile(bytes.substr(0, size))) << size;
  }
}

// The sanitizers are the judge of the ones that are accepted.
TEST(PuppetFile, IsRefusedOrSafeToPlayWhenDamaged) {
  std::mt19937 random(3);
  const std::string sound = SampleFile();
  int refused = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string bytes = sound;
    bytes[random() % bytes.size()] =
        static_cast<char>(random() % 2 == 0 ? random() : random() % 8);
    const std::optional<PuppetFile> file = DecodePuppetFile(bytes);
    if (!file) {
      ++refused;
      continue;
    }
    Animator animator(file->puppet);
    const std::vector<Action> actions =
        Repertoire(file->puppet, animator.plan());
    animator.Play(actions.back());
    animator.Step(100, 0.05F);
    std::vector<Vec2> positions(file->puppet.vertices.size());
    PlaceVertices(file->puppet, animator.pose(), positions);
  }
  EXPECT_GT(refused, 300);
}

}  // namespace
}  // namespace gambol
