#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/read_back.h"
#include "support/scratch.h"

namespace gambol {

TEST(StartUp, APngIsAnimatedWithoutLibavOrLibcurl) {
  const Scratch scratch;
  const std::string loaded = OutputOf(fmt::format(
      "LD_DEBUG=files '{}' animate '{}/examples/fox.png' --state walk "
      "--body-height 64 --out-dir '{}' 2>&1",
      GAMBOL_PROGRAM, GAMBOL_SOURCE_DIR, (scratch / "out").string()));
  EXPECT_TRUE(loaded.find("file=libopencv_core") != std::string::npos);
  EXPECT_FALSE(loaded.find("file=libav") != std::string::npos);
  EXPECT_FALSE(loaded.find("file=libcurl") != std::string::npos);
}

}  // namespace gambol
