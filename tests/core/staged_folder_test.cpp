#include "core/staged_folder.h"

#include "support/scratch.h"

namespace gambol {
namespace {
namespace fs = std::filesystem;

void Publish(const Path& target, const std::string& name,
             const std::string& text) {
  StagedFolder folder(target);
  WriteFile(folder.path() / name, text);
  folder.Commit();
}

TEST(StagedFolder, LeavesNoTraceUntilCommitted) {
  const Scratch scratch;
  Publish(scratch / "walk", "a.png", "old");
  {
    const StagedFolder folder(scratch / "walk");
    WriteFile(folder.path() / "a.png", "new");
  }
  EXPECT_EQ(Contents(scratch / "walk/a.png"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

TEST(StagedFolder, ReplacesItsOwnFilesAndKeepsTheUsers) {
  const Scratch scratch;
  Publish(scratch / "walk", "a.png", "old");
  ReplaceFile(scratch / "walk/notes/mine.txt", "mine");
  Publish(scratch / "walk/", "b.png", "new");
  Publish(scratch / "walk", "b.png", "newer");
  EXPECT_FALSE(fs::exists(scratch / "walk/a.png"));
  EXPECT_EQ(Contents(scratch / "walk/b.png"), "newer");
  EXPECT_EQ(Contents(scratch / "walk/notes/mine.txt"), "mine");
}

TEST(StagedFolder, RefusesToReplaceAUsersFile) {
  const Scratch scratch;
  ReplaceFile(scratch / "walk/a.png", "mine");
  EXPECT_THAT([&] { Publish(scratch / "walk", "a.png", "new"); },
              Refuses("not written by gambol"));
  EXPECT_EQ(Contents(scratch / "walk/a.png"), "mine");
}

}  // namespace
}  // namespace gambol
