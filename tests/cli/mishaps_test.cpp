// Each command that writes is killed, runs out of room, and meets a rival in
// its folder. What is left must be a whole result, beside the user's own files.

#include <sys/stat.h>

#include <random>

#include "core/workroom.h"
#include "media/read_picture.h"
#include "support/footage.h"
#include "support/killing.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {
namespace fs = std::filesystem;

// Two ways to fill out/, from the inputs in ../in.
struct Writer {
  std::string command;
  std::string old_flags;
  std::string new_flags;
  std::string before;  // A command that makes what it works on.
  // The part of out/ that is one result, if not the whole.
  std::string result;
};

using State = std::map<std::string, std::size_t>;

class Mishaps {
 public:
  explicit Mishaps(unsigned seed) : random_(seed) {
    const Path in = scratch_ / "in";
    fs::create_directories(in);
    for (const auto& [name, size] :
         {std::pair("knight.png", cv::Size(44, 72)), {"fox.png", {72, 48}}}) {
      WriteFile(in / name, EncodePng(Resize(ReadPicture(Example(name)), size)));
    }
    const Frames walk = Acted(44, [](int i, Walker& walker) {
      walker = {.size = {80, 96}, .feet = {40, 88}, .height = 72};
      walker.step *= Eased(i, 2, 12);
      return i / 14.0;
    });
    SaveFrames(walk, in / "frames");
    SaveFrames({walk.begin() + 14, walk.begin() + 28}, in / "cycle");
    for (const int height : {48, 60}) {
      WriteFile(in / fmt::format("{}.toml", height),
                fmt::format("out = '../game/out'\n[characters.hero]\n"
                            "body_height = {}\ninput = 'knight.png'\n"
                            "moves = ['walk', 'hurt']\n",
                            height));
    }
  }

  void Prepare(const std::string& arguments) {
    const Ended ended = Process(scratch_ / "in", arguments).Wait();
    ASSERT_EQ(ended.status, 0) << ended.output;
  }

  void Befall(const Writer& writer, int kills) {
    SCOPED_TRACE(writer.command);
    writer_ = writer;
    fs::remove_all(game_);
    fs::create_directories(game_ / "out");
    if (!writer.before.empty()) Complete(writer.before);
    Complete(Old());
    AddUsersFiles();
    old_ = Result();
    const Seconds whole_run = TimeOf([&] { Complete(New()); });
    new_ = Result();
    ASSERT_NE(old_, new_);

    for (int kill = 0; kill < kills; ++kill) {
      const double share = std::uniform_real_distribution(0.3, 1.0)(random_);
      Kill(whole_run * (kill % 2 == 0 ? 0 : share));
    }
    for (const int blocks : {1, 6, 30}) RunOutOfRoom(blocks);
    Race();
    EXPECT_THAT(Workrooms(), testing::IsEmpty());
  }

 private:
  [[nodiscard]] std::string Old() const {
    return writer_.command + " " + writer_.old_flags;
  }
  [[nodiscard]] std::string New() const {
    return writer_.command + " " + writer_.new_flags;
  }
  // Whichever would change what is there now.
  [[nodiscard]] std::string Other() const {
    return Result() == old_ ? New() : Old();
  }

  void Complete(const std::string& arguments) {
    const Ended ended = Process(game_, arguments).Wait();
    EXPECT_EQ(ended.status, 0) << arguments << "\n" << ended.output;
  }

  [[nodiscard]] std::vector<Path> Folders() const {
    std::vector<Path> folders;
    for (const auto& entry : fs::recursive_directory_iterator(game_)) {
      if (entry.is_directory()) folders.push_back(entry);
    }
    std::ranges::sort(folders);
    return folders;
  }

  [[nodiscard]] std::vector<Path> Workrooms() const {
    std::vector<Path> rooms = Folders();
    std::erase_if(rooms, std::not_fn(IsWorkroom));
    return rooms;
  }

  static std::string IdentityOf(const Path& file) {
    struct stat status{};
    stat(file.c_str(), &status);
    return fmt::format("{} {}.{}", status.st_ino, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
  }

  // In out/ and in its last folder, so that other folders are wholly gambol's.
  void AddUsersFiles() {
    users_.clear();
    for (const Path& folder : {game_ / "out", Folders().back()}) {
      WriteFile(folder / "notes.txt", "mine");
      users_[folder / "notes.txt"] = IdentityOf(folder / "notes.txt");
    }
  }

  [[nodiscard]] State Result() const {
    State state = FinishedFiles(game_ / "out" / writer_.result);
    state.erase(".gambol-build.json");
    return state;
  }

  void ExpectWhole(const std::string& mishap) {
    const State now = Result();
    if (now != old_) EXPECT_EQ(now, new_) << mishap;
    for (const auto& [file, identity] : users_) {
      EXPECT_EQ(IdentityOf(file), identity) << mishap << " " << file;
    }
  }

  void Kill(Seconds delay) {
    RunAndKill(game_, Other(), delay);
    ExpectWhole(fmt::format("killed after {} s", delay.count()));
  }

  void RunOutOfRoom(int blocks) {
    const State before = Result();
    const Ended ended =
        Process(game_, Other(), fmt::format("-f {}", blocks)).Wait();
    ExpectWhole(ended.output);
    if (ended.status == 0) return;
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.output, testing::HasSubstr("free space"));
    if (writer_.result.empty()) EXPECT_EQ(Result(), before);
  }

  void Race() {
    const Process one(game_, Old());
    const Process another(game_, New());
    for (const Ended& ended : {one.Wait(), another.Wait()}) {
      EXPECT_EQ(ended.status, 0) << ended.output;
    }
    ExpectWhole("two at once");
  }

  Scratch scratch_;
  Path game_ = scratch_ / "game";
  std::mt19937 random_;
  Writer writer_;
  State old_;
  State new_;
  std::map<Path, std::string> users_;
};

const Writer kAnimating{
    "animate ../in/knight.png --out-dir out --state walk --state hurt",
    "--frames 6", "--body-height 50"};

TEST(Mishaps, LeaveAPuppetItsMovesAndItsPageInStep) {
  Mishaps(1).Befall(kAnimating, 2);
}

TEST(SlowMishaps, LeaveAPuppetsClipAndItsReportInStep) {
  Mishaps mishaps(3);
  mishaps.Prepare("video-canvas --still knight.png --out canvas.png");
  mishaps.Befall({"video --image ../in/canvas.png --out out/a.mp4 --duration 1 "
                  "--resolution 480p",
                  "--state walk", "--state run"},
                 4);
}

TEST(SlowMishaps, LeaveEveryCommandsResultWhole) {
  const std::string cut = " --state walk --cycle fixed --start 28 --length 14";
  const std::string loop = "video-loop --frames-dir ../in/frames" + cut;
  const std::string knight = " ../in/knight.png";
  const std::string fox = " ../in/fox.png";
  Mishaps mishaps(2);
  mishaps.Prepare("animate knight.png --out-dir hero --state walk");
  mishaps.Prepare(loop + " --out-dir walk");
  for (const Writer& writer : std::vector<Writer>{
           kAnimating,
           {"animate ../in/frames --out-dir out" + cut, "", "--body-height 50"},
           {"animate ../in/hero/walk/walk.strip.png --out-dir out", "",
            "--fps 5"},
           {"animate --out-dir out --state hurt --directions 4 --base "
            "side=../in/knight.png --base front=../in/knight.png --base "
            "back=../in/knight.png",
            "--body-height 40", "--body-height 50"},
           {"export ../in/hero --out-dir out --to godot --to phaser", "",
            "--scale 0.5"},
           {"build", "../in/48.toml", "../in/60.toml", "", "hero"},
           {"cutout --white-check --out out/a.png", knight, fox},
           {"rig --force --out out/a.cut.json", knight, fox},
           {"proof --explode --out out/a.png", knight, fox},
           {"trace --out out/a.svg", knight, fox},
           {"palette --force --out out/a.json", knight, fox},
           {"video-canvas --state walk --out out/a.png --report out/a.json "
            "--still",
            knight, fox},
           {"video-frames --out-dir out --keep-raw --clip", "../in/cycle",
            "../in/frames"},
           {loop + " --out-dir out", "", "--body-height 50"},
           {"video-stop --frames-dir ../in/frames --loop ../in/walk --out-dir "
            "out",
            "", "--speed 2"},
           {"video-set-sheet --loop-dir ../in/walk --view side@right --out-dir "
            "out",
            "", "--center ../in/knight.png"},
           {"video-sway --loop-dir out --region 16,30,10,10", "--gain 0.3",
            "--gain 0.6", loop + " --out-dir out"},
           {"video-sway-inspect --loop-dir ../in/walk --region 16,30,10,10 "
            "--out-dir out",
            "--gain 0.3", "--gain 0.6"},
           {"breathe ../in/knight.png out", "--fps 6", "--fps 8"},
           {"world --alone --out-dir out", knight, fox},
           {"world ../in/knight.png --alone --record out/a.mp4 --seconds 0.2 "
            "--height 200",
            "--width 200", "--width 220"}}) {
    mishaps.Befall(writer, 4);
  }
}

}  // namespace
}  // namespace gambol
