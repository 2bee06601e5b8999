#include "core/handover.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "core/file_list.h"
#include "support/scratch.h"

namespace gambol {
namespace {
namespace fs = std::filesystem;
using testing::ElementsAre;

// Two folders and a loose file, every file of which says `text`.
void Publish(const Path& out, const std::string& text,
             const std::function<void(const StagedFolder&)>& meddle = {}) {
  const StagedFolder walk(out / "walk");
  const StagedFolder run(out / "run");
  for (const StagedFolder* folder : {&walk, &run}) {
    fs::create_directory(folder->path() / "cycle");
    WriteFile(folder->path() / "cycle" / text, text);
    WriteFile(folder->path() / "strip", text);
  }
  Handover handover(out);
  handover.AddFolder(walk);
  handover.AddFile(out / "page", text);
  handover.AddFolder(run);
  if (meddle) meddle(run);
  handover.Finish();
}

std::set<std::string> TextsIn(const Path& out) {
  std::set<std::string> texts;
  for (const Path& file : FilesIn(out)) {
    if (file.filename() != kOwnFilesList) texts.insert(Contents(out / file));
  }
  return texts;
}

std::vector<std::string> NamesIn(const Path& folder) {
  std::vector<std::string> names;
  for (const Path& path : fs::directory_iterator(folder)) {
    names.push_back(path.filename());
  }
  std::ranges::sort(names);
  return names;
}

ino_t IdentityOf(const Path& path) {
  struct stat status{};
  EXPECT_EQ(lstat(path.c_str(), &status), 0) << path;
  return status.st_ino;
}

TEST(Handover, UndoesEveryStepIfTheLastFails) {
  const Scratch out;
  Publish(out.path(), "old");
  EXPECT_THAT(
      [&] {
        Publish(out.path(), "new",
                [](const StagedFolder& run) { fs::remove_all(run.path()); });
      },
      Refuses("cannot write in"));
  EXPECT_THAT(TextsIn(out.path()), ElementsAre("old"));
  EXPECT_THAT(NamesIn(out.path()), ElementsAre("page", "run", "walk"));
}

TEST(Handover, LeavesAUsersVeryFilesAndEmptyFolders) {
  const Scratch out;
  Publish(out.path(), "old");
  WriteFile(out / "walk/cycle/mine", "mine");
  fs::create_directory(out / "run/ideas");
  const ino_t mine = IdentityOf(out / "walk/cycle/mine");
  Publish(out.path(), "new");
  EXPECT_EQ(IdentityOf(out / "walk/cycle/mine"), mine);
  EXPECT_TRUE(fs::exists(out / "run/ideas"));
  EXPECT_THAT(TextsIn(out.path()), ElementsAre("mine", "new"));

  Handover handover(out.path());
  handover.RemoveOwn(out / "walk");
  handover.Finish();
  EXPECT_THAT(FilesIn(out / "walk"), ElementsAre("cycle/mine"));
}

TEST(Handover, TakesTurnsWithAnother) {
  const Scratch out;
  for (int round = 0; round < 20; ++round) {
    {
      const std::jthread other([&] { Publish(out.path(), "a"); });
      Publish(out.path(), "b");
    }
    ASSERT_EQ(TextsIn(out.path()).size(), 1);
  }
}

TEST(StagedFolder, MayBeBegunWhileAnotherJobSwapsItsTarget) {
  const Scratch out;
  fs::create_directory(out / "walk");
  const std::jthread other([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      fs::rename(out / "walk", out / "old");
      fs::rename(out / "old", out / "walk");
    }
  });
  for (int round = 0; round < 400; ++round) {
    ASSERT_EQ(StagedFolder(out / "walk").target().filename(), "walk");
  }
}

TEST(Workroom, ClearsAwayWhatAKilledProcessLeftButNotALivingOnes) {
  const Scratch out;
  const Workroom living(out.path());
  const pid_t child = fork();
  if (child == 0) {
    const Workroom doomed(out.path());
    WriteFile(doomed.path() / "half", "half");
    raise(SIGKILL);
  }
  waitpid(child, nullptr, 0);
  ASSERT_EQ(NamesIn(out.path()).size(), 2);
  ReplaceFile(out / "next", "next");
  EXPECT_THAT(NamesIn(out.path()),
              ElementsAre(living.path().filename().string(), "next"));
}

}  // namespace
}  // namespace gambol
