#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/json.h"
#include "support/program.h"
#include "support/scratch.h"

namespace gambol {
namespace {

// What each creature was painted with.
struct Creature {
  std::string_view name;
  int legs = 0;
  int arms = 0;  // That are meant to move.
  int heads = 0;
};

constexpr auto kCast = std::to_array<Creature>({
    {"burnet", 2, 4, 1},  {"peascod", 6, 0, 1},    {"dibble", 2, 2, 0},
    {"furlong", 2, 1, 1}, {"dawdle", 4, 0, 1},     {"sorrel", 2, 2, 1},
    {"morel", 2, 2, 1},   {"hither-yon", 2, 0, 2}, {"marigold", 6, 0, 0},
    {"folio", 2, 2, 1},   {"recto", 2, 0, 1},      {"quarto", 4, 0, 1},
    {"octavo", 2, 2, 1},  {"halloo", 2, 2, 1},     {"descant", 2, 2, 1},
    {"burden", 4, 0, 1},  {"hum", 2, 0, 0},        {"portico", 2, 2, 1},
    {"wicket", 2, 2, 1},  {"oriel", 2, 2, 1},      {"arcade", 4, 0, 1},
});

Path CutFileOf(const Creature& creature) {
  return Example(fmt::format("cast/{}.cut.json", creature.name));
}

int CountNumbers(const Json& value) {
  if (!value.is_structured()) return value.is_number() ? 1 : 0;
  int count = 0;
  for (const Json& member : value) count += CountNumbers(member);
  return count;
}

// Runs a command that reads the creature's cut file and writes `out`.
void Write(std::string_view command, const Creature& creature,
           const Path& out) {
  const Finished run =
      RunGambol(out.parent_path(),
                fmt::format("{} '{}' --out '{}'", command,
                            CutFileOf(creature).string(), out.string()));
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.err, testing::Not(testing::HasSubstr("missed the figure")));
}

TEST(Cast, NeedsFewNumbersSetByHand) {
  int numbers = 0;
  for (const Creature& creature : kCast) {
    Json cut = Json::parse(Contents(CutFileOf(creature)));
    cut.erase("version");
    numbers += CountNumbers(cut);
  }
  EXPECT_LT(numbers, 500);
}

// The cut files only correct what is found, so a change to the finder can
// undo them.
TEST(Cast, HasTheLimbsThatItWasPaintedWith) {
  const Scratch scratch;
  for (const Creature& creature : kCast) {
    SCOPED_TRACE(creature.name);
    const Path whole = scratch / CutFileOf(creature).filename();
    Write("rig", creature, whole);
    const Json parts = Json::parse(Contents(whole))["parts"];
    const auto count = [&](const std::string& kind) {
      return std::ranges::count_if(
          parts, [&](const Json& part) { return part["kind"] == kind; });
    };
    EXPECT_EQ(count("leg"), creature.legs);
    EXPECT_EQ(count("arm"), creature.arms);
    EXPECT_EQ(count("head"), creature.heads);
  }
}

TEST(SlowCast, TracesIntoFewBytes) {
  const Scratch scratch;
  std::uintmax_t bytes = 0;
  for (const Creature& creature : kCast) {
    const Path parts = scratch / fmt::format("{}.json", creature.name);
    Write("trace", creature, parts);
    bytes += std::filesystem::file_size(parts);
  }
  EXPECT_LT(bytes, 200'000);
}

TEST(SlowCast, BuildsSixMovesForEveryone) {
  const Scratch scratch;
  for (const auto& file :
       std::filesystem::directory_iterator(Example("cast"))) {
    if (file.is_regular_file()) std::filesystem::copy(file, scratch.path());
  }
  const Finished build = RunGambol(scratch.path(), "build");
  ASSERT_EQ(build.status, 0) << build.err;
  for (const Creature& creature : kCast) {
    for (const std::string move :
         {"idle", "walk", "run", "jump", "attack", "death"}) {
      const Path cycle = scratch / "out" / creature.name / move / "cycle";
      EXPECT_NE(Contents(cycle / "frame-000.png"),
                Contents(cycle / "frame-003.png"))
          << cycle;
    }
  }
}

}  // namespace
}  // namespace gambol
