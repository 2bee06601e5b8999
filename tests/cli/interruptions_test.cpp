// Kills the commands that cannot simply be run twice: init, which adds to a
// user's file, and those that pay.

#include <random>

#include "core/file_list.h"
#include "image/over.h"
#include "media/png.h"
#include "support/fake_service.h"
#include "support/killing.h"

namespace gambol {
namespace {
namespace fs = std::filesystem;
using testing::AnyOf;
using testing::HasSubstr;

class SlowInterruptions : public testing::Test {
 protected:
  SlowInterruptions() {
    fs::create_directory(game);
    WriteFile(game / "hero.png", EncodePng(Walker().Draw(0)));
  }

  Ended Run(const std::string& arguments, const std::string& limits = "-c 0") {
    return Process(game, arguments, limits, Reaching(server)).Wait();
  }

  void Complete(const std::string& arguments) {
    const Ended ended = Run(arguments);
    EXPECT_EQ(ended.status, 0) << arguments << "\n" << ended.output;
  }

  // Lets the command finish once, and then kills it that many times, each from
  // the folder as it is now. `check` is given what the finished run left.
  void KillOften(const std::string& arguments, int kills,
                 const std::function<void(const Path& finished)>& check) {
    const auto copy = [](const Path& from, const Path& to) {
      fs::remove_all(to);
      fs::copy(from, to, fs::copy_options::recursive);
    };
    copy(game, scratch / "before");
    const Seconds whole_run = TimeOf([&] { Complete(arguments); });
    copy(game, scratch / "finished");
    for (int kill = 0; kill < kills; ++kill) {
      const double share = std::uniform_real_distribution(0.3, 1.0)(random);
      SCOPED_TRACE(fmt::format("{}, kill {}", arguments, kill));
      copy(scratch / "before", game);
      posts_before = server.posts();
      RunAndKill(game, arguments, whole_run * (kill == 0 ? 0 : share),
                 Reaching(server));
      check(scratch / "finished");
    }
  }

  // Whether running it again finished the job. It may only refuse to pay twice.
  bool Resume(const std::string& arguments, std::size_t purchases) {
    const Ended ended = Run(arguments);
    EXPECT_LE(server.posts() - posts_before, purchases);
    if (ended.status == 0) return true;
    EXPECT_THAT(ended.output, HasSubstr("may have been accepted"));
    return false;
  }

  // `out` has been bought, and `buy` orders something else in its place.
  void KillItsReplacement(const std::string& buy, const Path& out) {
    const std::string bought = Contents(game / out);
    KillOften(buy + " --force", 8, [&](const Path& finished) {
      const bool replaced = Contents(game / out) != bought;
      if (replaced || Run(buy + " --dry-run").status == 0) {
        EXPECT_TRUE(Resume(buy, 1));
        EXPECT_EQ(Contents(game / out), Contents(finished / out));
        const std::set<Path> kept = FilesIn(game / "previous");
        ASSERT_EQ(kept.size(), 1);
        EXPECT_EQ(Contents(game / "previous" / *kept.begin()), bought);
      } else {
        EXPECT_EQ(Run(buy).status, 1);
        EXPECT_LE(server.posts() - posts_before, 1);
        EXPECT_EQ(Contents(game / out), bought);
      }
    });
  }

  Scratch scratch;
  Path game = scratch / "game";
  FakeService server;
  std::size_t posts_before = 0;
  std::mt19937 random{3};
};

TEST_F(SlowInterruptions, InitLeavesAWholeProjectAndTheUsersWordsInIt) {
  const Path project = game / "gambol.toml";
  KillOften("init", 6, [&](const Path& finished) {
    EXPECT_THAT(FinishedFiles(game),
                AnyOf(Snapshot(scratch / "before"), Snapshot(finished)));
  });
  Complete("init --add");
  WriteFile(project, Contents(project) + "# Mine.\n");
  fs::copy(game / "hero.png", game / "twin.png");
  const auto mine = FinishedFiles(game);

  EXPECT_THAT(Run("init --add", "-f 1").output, HasSubstr("free space"));
  EXPECT_EQ(Snapshot(game), mine);
  KillOften("init --add", 6, [&](const Path& finished) {
    EXPECT_THAT(FinishedFiles(game), AnyOf(mine, Snapshot(finished)));
    const Process rival(game, "init --add");
    Complete("init --add");
    EXPECT_EQ(rival.Wait().status, 0);
    EXPECT_EQ(FinishedFiles(game), Snapshot(finished));
  });
  EXPECT_THAT(Contents(project), HasSubstr("# Mine.\n"));
}

TEST_F(SlowInterruptions, VideoKeepsWhatWasBoughtAndPaysOnce) {
  Complete("video-canvas --still hero.png --out canvas.png");
  WriteFile(game / "prompt.txt", "It walks.");
  const std::string video =
      "video --provider xai --image canvas.png --prompt-file prompt.txt --out "
      "clip.mp4";
  server.FilmAsXai(WalkerClip(3));
  Complete(video);
  server.FilmAsXai(WalkerClip(4));
  KillItsReplacement(video + " --duration 5", "clip.mp4");
}

TEST_F(SlowInterruptions, GenKeepsWhatWasBoughtAndPaysOnce) {
  const std::string gen =
      "gen --provider openai --ref hero.png --out new.png --direction front";
  server.On("POST /images/edits",
            {Drawing(Over(Walker().Draw(0), {0, 255, 0})),
             Drawing(Over(Walker().Draw(0.25), {0, 255, 0}))});
  Complete(gen);
  KillItsReplacement(gen + " --pose mid-step", "new.png");
}

TEST_F(SlowInterruptions, ASetIsFinishedByRunningItAgain) {
  server.FilmAsXai(WalkerClip(50));
  const std::string set =
      "video-set --provider xai --start-gap 0 --states walk --out-dir set "
      "--base side=hero.png --base front_diagonal=hero.png --body-height ";
  const auto expect_as = [&](const Path& finished) {
    for (const char* part :
         {"set/side-walk/loop", "set/front_diagonal-walk/loop", "set/sheets"}) {
      EXPECT_EQ(FinishedFiles(game / part), Snapshot(finished / part)) << part;
    }
  };
  KillOften(set + "80", 6, [&](const Path& finished) {
    if (Resume(set + "80", 2)) expect_as(finished);
  });

  // Now only the cutting changes, beside a user's file.
  Complete(set + "80 --force");
  WriteFile(game / "set/side-walk/loop/notes.txt", "mine");
  KillOften(set + "60", 6, [&](const Path& finished) {
    EXPECT_TRUE(Resume(set + "60", 0));
    expect_as(finished);
  });
}

}  // namespace
}  // namespace gambol
