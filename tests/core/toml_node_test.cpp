#include <array>

#include "core/json_node.h"
#include "support/scratch.h"

namespace gambol {
namespace {

JsonNode Parse(const std::string& text) {
  return JsonNode::ParseToml(text, "a.toml");
}

TEST(TomlNode, KeepsTheFilesOrderAndReadsWhatEditorsSave) {
  const JsonNode root = Parse(
      "\xEF\xBB\xBFzebra = 2\r\napple = [true, 0.5]\r\n[[cast]]\r\nname = "
      "'é'\r\n");
  EXPECT_EQ(root.Members()[0].key(), "zebra");
  EXPECT_EQ(root.Members()[0].Integer(0, 9), 2);
  EXPECT_TRUE(root.Members()[1].Items(2, 2, "items")[0].Boolean());
  EXPECT_EQ(root.Require("cast").Items(1, 1, "items")[0].Require("name").Text(),
            "é");
}

TEST(TomlNode, NamesTheLineAndTheNearestKey) {
  const JsonNode root = Parse("\n[hero]\n\nfacng = nan\n");
  const JsonNode& hero = root.Require("hero");
  EXPECT_THAT(
      [&] { hero.AllowOnly(std::to_array<std::string_view>({"facing"})); },
      Refuses("a.toml line 4: hero.facng is not a known key; did you mean "
              "\"facing\"?"));
  EXPECT_THAT([&] { (void)hero.Text(); }, Refuses("line 2: hero is a table"));
  EXPECT_THAT([&] { (void)hero.Members()[0].Number(0, 1); }, Refuses("is nan"));
}

TEST(TomlNode, RefusesBrokenAndDeepText) {
  EXPECT_THAT([] { Parse("a = 1\na = 2"); }, Refuses("line 2: this is not"));
  EXPECT_THAT([] { Parse("a = " + std::string(100'000, '[')); },
              Refuses("line 1"));
  for (const int depth : {100, 500'000}) {
    std::string key;
    for (int level = 0; level < depth; ++level) key += "a.";
    EXPECT_THAT([&] { Parse(key + "a = 1"); }, Refuses("more than"));
  }
}

}  // namespace
}  // namespace gambol
