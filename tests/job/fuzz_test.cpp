#include "support/fuzz.h"

#include "export/export.h"
#include "job/animate/animate_picture.h"
#include "job/animate/animate_sprites.h"
#include "job/clip/clip_choices.h"
#include "job/project/build_project.h"
#include "job/sway/soft_motion.h"
#include "job/world/make_world.h"
#include "job/world/record_world.h"
#include "media/png.h"
#include "report/index_page.h"
#include "sprite/stored_loop.h"
#include "support/figures/random_figure.h"
#include "world/plain.h"
#include "world/world_file.h"

namespace gambol {
namespace {

std::vector<std::string> Quoted(std::initializer_list<const char*> words) {
  std::vector<std::string> quoted;
  for (const char* word : words) quoted.push_back(fmt::format("\"{}\"", word));
  return quoted;
}

TEST(FuzzCutFile, ThroughCuttingAndPainting) {
  const Samples samples;
  const auto words = Quoted(
      {"body", "head",    "leg",   "arm",    "tail",  "wing",   "loose",
       "prop", "front",   "top",   "none",   "paper", "vector", "gouache",
       "hop",  "slither", "float", "toward", "pixel", "auto",   "#000"});
  Fuzzer fuzzer;
  for (const auto& [name, wanted] :
       {std::pair("doll.cut.json", 12), {"hinted.cut.json", 3}}) {
    const Path file = samples / name;
    const auto animate = [&] {
      const char* state =
          fuzzer.Any(std::array{"walk", "run", "jump", "attack", "death"});
      AnimatePicture(file, samples / "out",
                     {.states = {state}, .take = {.frames = 8}});
    };
    fuzzer.RunOnText(file, wanted, animate, words);
  }
}

TEST(FuzzProject, ThroughABuild) {
  const Samples samples;
  Fuzzer().RunOnText(
      samples / "gambol.toml", 4,
      [&] {
        // A character's failure is reported, whatever its kind.
        const std::string report = BuildProject(samples.path()).dump();
        EXPECT_THAT(report, testing::Not(testing::ContainsRegex(
                                "OpenCV|json.exception|std::")));
      },
      Quoted({"left", "hurt", "godot", "gltf", "1x1", "50x93", "0x9"}));
}

void Live(const WorldPlan& plan) {
  class Plain plain(plan);  // A test helper shares its name.
  for (int second = 0; second < 3; ++second) {
    plain.Advance(1);
    std::ignore = plain.Draw();
  }
}

TEST(FuzzWorld, AsWrittenAndAsPublished) {
  const Samples samples;
  const Path file = samples / "world.toml";
  const MadeWorld made = MakeWorld(ReadWorldToml(file), IgnoreProgress);
  Fuzzer fuzzer;
  fuzzer.RunOnText(
      file, 10,
      [&] {
        WorldPlan plan = ReadWorldToml(file).plan;
        plan.figurines = made.plan.figurines;
        for (Role& role : plan.cast) {
          role.figurine = 0;
          role.height = std::max(role.height, 100.F);
        }
        Live(plan);
        std::ignore = WorldLog(plan, 30);
      },
      Quoted({"drop", "lift", "use 0", "go Ada", "go focus", "go far end",
              "go next kin within 0", "wait 0", "turn", "door", "crags"}));

  const Path published = samples / "world.bin";
  WriteFile(published, EncodeWorldFile(made.plan));
  fuzzer.RunOnBytes(published, 10, [&] {
    const std::optional<WorldPlan> plan = DecodeWorldFile(Contents(published));
    if (!plan) throw Error("refused");
    Live(*plan);
  });
}

TEST(FuzzLoopFolder, ThroughAllThatReadsOne) {
  const Samples samples;
  Fuzzer fuzzer;
  for (const char* name :
       {"made/walk/walk.strip.json", "made/bow/bow.strip.json",
        "filmed/march/march.strip.json",
        "filmed/march/march.loop.report.json"}) {
    const Path loop = (samples / name).parent_path();
    const std::array<std::function<void()>, 4> uses{
        [&] {
          Export(loop.parent_path(), samples / "game",
                 {.targets = {"phaser", "godot", "unity", "aseprite", "grid"}});
        },
        [&] { WriteIndexPage(loop.parent_path()); },
        [&] {
          AnimateSprites(loop / loop.filename().concat(".strip.png"),
                         samples / "out");
        },
        [&] {
          const Scratch copy;
          std::filesystem::copy(loop, copy.path(),
                                std::filesystem::copy_options::recursive);
          AddSoftMotion(copy.path(),
                        {.sway = ChoicesFor(samples / "walk.mp4").sway});
        }};
    const bool can_sway = ReadLoop(loop).cycle.loop;
    for (const auto& use : std::span(uses).first(can_sway ? 4 : 3)) {
      fuzzer.RunOnText(samples / name, 3, use);
    }
  }
}

TEST(FuzzPuppetFile, ThroughTheRigExporters) {
  const Samples samples;
  Fuzzer().RunOnBytes(samples / "made/doll.puppet", 6, [&] {
    Export(samples / "made", samples / "game",
           {.targets = {"spine", "gltf", "godot-rig"}});
  });
}

// From a figure that nobody has seen, by the rig that is found, to every
// engine.
TEST(FuzzFigure, ThroughTheWholeRoute) {
  Fuzzer fuzzer;
  for (int round = 0; round < 4; ++round) {
    const Scratch scratch;
    const auto seed = static_cast<std::uint32_t>(fuzzer.Below(1 << 30));
    const Picture drawn = figures::RandomFigure(seed).picture;
    const double side = fuzzer.Any(std::array{16, 40, 90});
    const double scale = side / std::max(drawn.cols, drawn.rows);
    WriteFile(scratch / "a.png",
              EncodePng(Resize(drawn, {cvCeil(drawn.cols * scale),
                                       cvCeil(drawn.rows * scale)})));
    SCOPED_TRACE(fmt::format("seed {} at {} px", seed, side));
    AnimatePicture(scratch / "a.png", scratch / "out");
    for (const Path& sidecar : FindSidecars(scratch / "out")) {
      const Animation move = ReadLoop(sidecar).cycle;
      EXPECT_LT(std::max(move.size.width, move.size.height), 5 * side)
          << sidecar;
      for (int i = 0; i < move.frame_count; ++i) {
        ASSERT_FALSE(PaintedBounds(move.frame(i), 1).empty()) << sidecar << i;
      }
    }
    Export(scratch / "out", scratch / "game", {.targets = ExportTargets()});
  }
}

}  // namespace
}  // namespace gambol
