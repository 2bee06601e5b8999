#include "motion/align.h"

#include <gtest/gtest.h>

#include "core/error.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

SetLoop LoopOf(const std::string& name, const Frames& frames) {
  return {.name = name,
          .cycle = {.size = frames[0].size(),
                    .frame_count = static_cast<int>(frames.size()),
                    .frame = [frames](int i) { return frames[i]; },
                    .fps = 24},
          .hints = {.view = "side"}};
}

TEST(AlignLoops, RefusesOrLeavesOutALoopWhoseCyclesCannotBeCounted) {
  // It stands still, and only its colour comes round, twice.
  Frames glowing;
  for (int i = 0; i < 32; ++i) {
    glowing.push_back(Picture::zeros(60, 40));
    glowing[i]({10, 10, 20, 40}) =
        cv::Vec4b(30 * std::abs(i % 16 - 8), 0, 0, 255);
  }
  const std::array loops = {LoopOf("glow", glowing),
                            LoopOf("walk", Walking(16, 16))};
  EXPECT_THROW((void)AlignLoops(loops, {.floor_seconds = 0.6}), Error);
  const AlignedSet set =
      AlignLoops(loops, {.floor_seconds = 0.6, .leave_out_split_count = true});
  EXPECT_EQ(set.members, std::vector{1});
  EXPECT_EQ(set.report["left_out"][0]["dir"], "glow");
  EXPECT_EQ(set.report["loops"][0]["dir"], "walk");
  EXPECT_EQ(set.cycles[0].frame_count, 16);
}

}  // namespace
}  // namespace gambol
