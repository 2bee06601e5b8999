#include <string>

#include "core/read_json.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "support/footage.h"
#include "support/program.h"
#include "support/walker_clips.h"

// The stages of the film route, chained by hand as a script would.

namespace gambol {
namespace {

class FilmStages : public testing::Test {
 protected:
  FilmStages() {
    const Picture figure = Walker().Draw(0);
    WriteFile(scratch / "still.png",
              EncodePng(LaidOver(figure, Plain(figure.size(), {0, 255, 0}))));
  }

  void Run(const std::string& arguments) {
    const Finished run = RunGambol(scratch.path(), arguments);
    EXPECT_EQ(run.status, 0) << arguments << '\n' << run.err;
  }

  Json Read(const Path& file) { return ReadJsonObject(scratch / file); }

  Scratch scratch;
};

TEST_F(FilmStages, AJumpIsFilmedOverAPlateThatIsThenErased) {
  Run("video-canvas --still still.png --out canvas.png --state jump --key "
      "green --facing right --prop-plate --report canvas.json");
  const Picture canvas = ReadPicture(scratch / "canvas.png");
  const Json offset = Read("canvas.json")["offset"];
  Frames frames = Jumping(30, 5, 25);
  for (Picture& frame : frames) {
    Picture shot = canvas.clone();
    LaidOver(frame, Plain(frame.size(), {0, 255, 0}))
        .copyTo(shot({{offset[0], offset[1]}, frame.size()}));
    frame = shot({0, 0, canvas.cols / 2 * 2, canvas.rows / 2 * 2}).clone();
  }
  Filmed(frames, scratch / "clip.mp4");
  Run("video-frames --clip clip.mp4 --out-dir frames --key green --reference "
      "canvas.png --prop-plate canvas.json");
  Run("video-loop --frames-dir frames/keyed --out-dir loop --fps 24 --state "
      "jump");
  EXPECT_EQ(Read("frames/frames.report.json")["prop_plate"]["frames_changed"],
            30);
  EXPECT_LT(Read("loop/loop.strip.json")["w"], Walker().size.width);
}

TEST_F(FilmStages, ADeathIsActedFromItsPromptAndHeld) {
  Run("video-canvas --still still.png --state death --out canvas.png");
  WriteFile(
      scratch / "prompt.txt",
      RunGambol(scratch.path(), "video-prompt --direction side --state death")
          .out);
  Run("video --image canvas.png --prompt-file prompt.txt --duration 3 "
      "--resolution 480p --out clip.mp4");
  Run("video-frames --clip clip.mp4 --out-dir frames --spill auto --reference "
      "canvas.png");
  Run("video-loop --frames-dir frames/keyed --fps 24 --state death --cycle "
      "once --out-dir out");
  EXPECT_EQ(Read("out/loop.strip.json")["hold_last"], true);
}

TEST_F(FilmStages, AReferenceChoosesTheSpillUnlessThatIsGiven) {
  SaveFrames(Frames(2, ReadPicture(scratch / "still.png")), scratch / "in");
  const auto mode = [&](const std::string& flags) {
    Run("video-frames --clip in --out-dir frames " + flags);
    return Read("frames/frames.report.json")["spill"]["mode"];
  };
  EXPECT_EQ(mode(""), "small");
  EXPECT_EQ(mode("--reference still.png"), "full");
  EXPECT_EQ(mode("--reference still.png --spill small"), "small");
}

TEST_F(FilmStages, KeyedFramesKeepTheirClipsRate) {
  SaveFrames(Walking(40, 16), scratch / "in");
  OutputOf(fmt::format(
      "cd '{}' && ffmpeg -v error -r 15 -i in/frame-%04d.png -c:v png clip.mov",
      scratch.path().string()));
  Run("video-frames --clip clip.mov --out-dir frames");
  Run("video-loop --frames-dir frames/keyed/ --state walk --out-dir walk");
  Run("animate frames/keyed --state walk");
  EXPECT_EQ(Read("walk/loop.strip.json")["fps"], 15);
  EXPECT_EQ(Read("out/walk/walk.strip.json")["fps"], 15);
}

}  // namespace
}  // namespace gambol
