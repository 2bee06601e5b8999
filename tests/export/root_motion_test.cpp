#include "export/root_motion.h"

#include <gtest/gtest.h>

namespace gambol {

TEST(RootMotionOf, FillsInTheFramesThatAStripLeavesOut) {
  const Json sidecar = Json::parse(R"({
    "cycle_frames": 5, "sample_indices": [0, 2, 4],
    "root_motion": {"root": [[10, 30], [14, 10], [18, 30]], "ground_y": 40,
      "contacts": [{"first": 2, "last": 2}],
      "air": [{"takeoff": 0, "landing": null, "apex_cell": 1, "apex_px": 20}]}})");
  EXPECT_EQ(RootMotionOf(sidecar, {20, 80}, 2), Json::parse(R"({
    "root": [[0, -20], [4, -40], [8, -60], [12, -40], [16, -20]], "ground_y": 0,
    "contacts": [{"first": 4, "last": 4}],
    "air": [{"takeoff": 0, "landing": null, "apex_cell": 2, "apex_px": 40}]})"));
}

}  // namespace gambol
