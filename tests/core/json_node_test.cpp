#include "core/json_node.h"

#include <fmt/format.h>

#include "support/scratch.h"

namespace gambol {
namespace {

JsonNode Parse(const std::string& text) {
  return JsonNode::Parse(text, "a.json");
}

TEST(JsonNode, NamesTheKeyAndLineOfAValueThatEndsItsLine) {
  const JsonNode root = Parse("{\n\"list\": [1,\n{\"deep\": 70\n}]}");
  const JsonNode& deep =
      root.Require("list").Items(2, 2, "items")[1].Require("deep");
  EXPECT_EQ(deep.Integer(0, 99), 70);
  EXPECT_THAT(
      [&] { (void)deep.Number(0, 9); },
      Refuses("a.json line 3: list[1].deep is 70; give a number from 0 to 9"));
  EXPECT_THAT([&] { (void)deep.Text(); }, Refuses("is a number; make it text"));
}

TEST(JsonNode, ReadsWhatEditorsSave) {
  const JsonNode root =
      Parse("\xEF\xBB\xBF{\r\n // Why.\r\n \"side\": \"FAR\"\r\n}\r\n");
  EXPECT_EQ(root.Require("side").Choice(
                std::to_array<std::string_view>({"near", "far"})),
            1);
}

TEST(JsonNode, SuggestsTheKeyThatWasMeant) {
  const auto keys = std::to_array<std::string_view>({"facing", "view"});
  EXPECT_THAT([&] { Parse("{\"Facng\": 1}").AllowOnly(keys); },
              Refuses("did you mean \"facing\"?"));
  EXPECT_THAT([&] { Parse("{\"colour\": 1}").AllowOnly(keys); },
              Refuses("use one of facing, view"));
}

TEST(JsonNode, RefusesBrokenText) {
  const auto parsing = [](std::string text) {
    return [text = std::move(text)] { Parse(text); };
  };
  EXPECT_THAT(parsing("{\"a\": 1\n\"b\": 2}"),
              Refuses("line 2: this is not JSON"));
  EXPECT_THAT(parsing("{\"a\": [1,"),
              Refuses("ends too soon, after the key \"a\""));
  EXPECT_THAT(parsing("{\"a\": 1,\n\"a\": 2}"),
              Refuses("line 2: a is given twice"));
  EXPECT_THAT(parsing("[1e999]"), Refuses("line 1"));
  EXPECT_THAT(parsing(std::string(1'000'000, '[')),
              Refuses("more than 64 deep"));
  EXPECT_THAT(
      parsing(fmt::format("[{}]", fmt::join(std::vector(200'000, 0), ","))),
      Refuses("shorter file"));
}

TEST(JsonNode, KeepsControlCharactersOutOfMessages) {
  EXPECT_THAT(
      [] {
        Parse(R"({"\u001b[2J": 1})")
            .AllowOnly(std::to_array<std::string_view>({"a"}));
      },
      Refuses(R"(\u001b[2J is not)"));
}

}  // namespace
}  // namespace gambol
