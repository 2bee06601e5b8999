#include "core/durable.h"

#include <vector>

#include "core/file_list.h"
#include "core/staged_folder.h"
#include "support/flushes.h"
#include "support/scratch.h"

namespace gambol {
namespace {
namespace fs = std::filesystem;

TEST(ReplaceFileDurably, FlushesTheBytesBeforeTheOldFileGoesAndTheNameAfter) {
  const Scratch scratch;
  const Path file = scratch / "art/hero.cut.json";
  ReplaceFile(file, "old");
  std::vector<std::string> steps;
  const FlushWatch watch([&](const Path& path) {
    steps.push_back(
        (fs::is_directory(path) ? path.filename().string() : Contents(path)) +
        " while " + Contents(file));
    return 0;
  });
  ReplaceFileDurably(file, "new");
  steps.resize(3);
  EXPECT_THAT(steps, testing::ElementsAre(
                         "new while old", "art while new",
                         scratch.path().filename().string() + " while new"));
}

TEST(ReplaceFileDurably, KeepsTheOldFileIfTheDiskFailsLate) {
  const Scratch scratch;
  ReplaceFile(scratch / "a", "old");
  const FlushWatch watch([](const Path&) { return ENOSPC; });
  EXPECT_THAT([&] { ReplaceFileDurably(scratch / "a", "new"); },
              Refuses("free space"));
  EXPECT_EQ(Contents(scratch / "a"), "old");
}

TEST(ReplaceFileDurably, GoesOnWhereNothingCanBeFlushed) {
  const Scratch scratch;
  const FlushWatch watch([](const Path&) { return EINVAL; });
  ReplaceFileDurably(scratch / "a", "new");
  EXPECT_EQ(Contents(scratch / "a"), "new");
}

void WriteStrip(const Path& folder) {
  const StagedFolder staged(folder);
  WriteFile(staged.path() / "strip", "paint");
  staged.Commit();
}

TEST(BulkOutput, NeverWaitsForTheDisk) {
  const Scratch scratch;
  int flushes = 0;
  const FlushWatch watch([&](const Path&) {
    ++flushes;
    return 0;
  });
  WriteStrip(scratch / "walk");
  ReplaceFile(scratch / "index.html", "page");
  EXPECT_EQ(flushes, 0);
}

TEST(BulkOutput, SaysWhatToDoIfAPowerCutHasEmptiedItsList) {
  const Scratch scratch;
  WriteStrip(scratch / "walk");
  fs::resize_file(scratch / "walk" / kOwnFilesList, 0);
  EXPECT_THAT([&] { WriteStrip(scratch / "walk"); }, Refuses("power cut"));
}

}  // namespace
}  // namespace gambol
