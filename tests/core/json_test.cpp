#include "core/json.h"

#include <gtest/gtest.h>

namespace gambol {
namespace {

TEST(FormatJson, KeepsPointsOnOneLine) {
  const Json value = {{"name", "a \"leg\""},
                      {"joints", {{1, 2}, {3, Rounded(4.5678, 1)}}},
                      {"none", Json::array()}};
  EXPECT_EQ(FormatJson(value), R"({
  "name": "a \"leg\"",
  "joints": [[1, 2], [3, 4.6]],
  "none": []
}
)");
}

TEST(FormatJson, StaysValidWithANameThatIsNotUtf8) {
  EXPECT_EQ(Json::parse(FormatJson({{"name", "h\xE9ro"}}))["name"],
            "h\uFFFDro");
}

}  // namespace
}  // namespace gambol
