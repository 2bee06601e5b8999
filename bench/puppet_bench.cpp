#include <benchmark/benchmark.h>

#include "core/parallel.h"
#include "core/workroom.h"
#include "job/animate/animate_picture.h"
#include "job/animate/write_move.h"
#include "matte/cutout.h"
#include "media/read_picture.h"
#include "paint/bake.h"
#include "rig/find_rig.h"

namespace gambol {
namespace {

// The keeper at each stage of the picture route, made once.
struct Keeper {
  Path path = Path(GAMBOL_SOURCE_DIR) / "examples/keeper.png";
  Picture picture = ReadPicture(path);
  Picture figure = CutOut(picture);
  Rig rig = FindRig(figure).rig;
  MadePuppet made = MakePuppet(figure, rig);
  Painter painter{made.cut.puppet, made.cut.texture};
  Animation walk =
      Bake(painter, Compose(painter, Record(made.cut.puppet, "walk")),
           made.body_height);
};

void Stage(benchmark::State& state,
           void (*run)(const Keeper&, const Path& scratch)) {
  static const Keeper keeper;
  const Path scratch =
      TemporarySibling(std::filesystem::temp_directory_path() / "");
  for ([[maybe_unused]] auto round : state) run(keeper, scratch);
  std::filesystem::remove_all(scratch);
}

void Decode(const Keeper& keeper, const Path& /*scratch*/) {
  benchmark::DoNotOptimize(ReadPicture(keeper.path));
}

void Lift(const Keeper& keeper, const Path& /*scratch*/) {
  benchmark::DoNotOptimize(CutOut(keeper.picture));
}

void Find(const Keeper& keeper, const Path& /*scratch*/) {
  benchmark::DoNotOptimize(FindRig(keeper.figure));
}

void CutUp(const Keeper& keeper, const Path& /*scratch*/) {
  benchmark::DoNotOptimize(MakePuppet(keeper.figure, keeper.rig));
}

void RecordWalk(const Keeper& keeper, const Path& /*scratch*/) {
  benchmark::DoNotOptimize(Record(keeper.made.cut.puppet, "walk"));
}

void PaintWalk(const Keeper& keeper, const Path& /*scratch*/) {
  ParallelFor(keeper.walk.frame_count, [&](int frame) {
    benchmark::DoNotOptimize(keeper.walk.frame(frame));
  });
}

void WriteWalk(const Keeper& keeper, const Path& scratch) {
  WriteMove(keeper.walk, Workroom(scratch).path(), {});
}

void ThreeMoves(const Keeper& keeper, const Path& scratch) {
  AnimatePicture(keeper.path, scratch, {.states = {"idle", "walk", "run"}});
}

void SixMoves(const Keeper& keeper, const Path& scratch) {
  AnimatePicture(keeper.path, scratch);
}

void InWallTime(benchmark::internal::Benchmark* bench) {
  bench->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(Stage, decode, Decode)->Apply(InWallTime);
BENCHMARK_CAPTURE(Stage, cutout, Lift)->Apply(InWallTime);
BENCHMARK_CAPTURE(Stage, rig, Find)->Apply(InWallTime);
BENCHMARK_CAPTURE(Stage, cut, CutUp)->Apply(InWallTime);
BENCHMARK_CAPTURE(Stage, record_walk, RecordWalk)->Apply(InWallTime);
BENCHMARK_CAPTURE(Stage, paint_walk, PaintWalk)->Apply(InWallTime);
BENCHMARK_CAPTURE(Stage, paint_and_write_walk, WriteWalk)->Apply(InWallTime);
BENCHMARK_CAPTURE(Stage, three_moves, ThreeMoves)->Apply(InWallTime);
BENCHMARK_CAPTURE(Stage, six_moves, SixMoves)->Apply(InWallTime);

// What a game pays for a live puppet in each of its frames.
void LiveFrame(benchmark::State& state) {
  const Keeper keeper;
  const Puppet& puppet = keeper.made.cut.puppet;
  Animator animator(puppet);
  std::vector<Vec2> positions(puppet.vertices.size());
  for ([[maybe_unused]] auto round : state) {
    animator.Step(animator.paces().walk.speed, 1.0F / 60);
    PlaceVertices(puppet, animator.pose(), positions);
    benchmark::DoNotOptimize(positions);
  }
}
BENCHMARK(LiveFrame)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace gambol
