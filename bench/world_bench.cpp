#include <benchmark/benchmark.h>

#include "job/world/make_world.h"
#include "paint/world_painter.h"
#include "world/plain.h"

namespace gambol {
namespace {

const MadeWorld& OwnWorld() {
  static const MadeWorld world =
      MakeWorld(ReadWorldToml(Path(GAMBOL_SOURCE_DIR) / "examples/world.toml"),
                IgnoreProgress);
  return world;
}

// The plain laid end to end, each copy with its own cast and landmarks.
WorldPlan Repeated(int copies) {
  const WorldPlan& own = OwnWorld().plan;
  const float length = Land(own.countries).length();
  WorldPlan plan{.figurines = own.figurines};
  for (int copy = 0; copy < copies; ++copy) {
    const float shift = length * static_cast<float>(copy);
    const int first = static_cast<int>(plan.cast.size());
    for (const Country& country : own.countries) {
      plan.countries.push_back(country);
    }
    for (const auto [kind, x, width] : own.landmarks) {
      plan.landmarks.push_back({kind, x + shift, width});
    }
    for (Role role : own.cast) {
      for (float* place : {&role.x, &role.from, &role.to}) *place += shift;
      for (Chore& chore : role.errand) {
        if (chore.goal == GoalKind::kNamed) chore.which += first;
      }
      plan.cast.push_back(role);
    }
  }
  return plan;
}

// Its arguments are the copies of the cast, and how far along bodies are posed.
void WorldTick(benchmark::State& state) {
  const WorldPlan plan = Repeated(static_cast<int>(state.range(0)));
  const Land land(plan.countries);
  Society society(plan, land);
  while (society.ticks() < 10 * kTicksASecond) society.Tick(kNowhere);
  for ([[maybe_unused]] auto round : state) {
    society.Tick({0, static_cast<float>(state.range(1))});
  }
  state.counters["creatures"] = static_cast<double>(plan.cast.size());
}
BENCHMARK(WorldTick)
    ->ArgsProduct({{1, 12, 48}, {5200, 10'000'000}})
    ->Unit(benchmark::kMillisecond);

void WorldDraw(benchmark::State& state) {
  Plain plain(OwnWorld().plan);
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(&plain.Draw());
  }
}
BENCHMARK(WorldDraw)->Unit(benchmark::kMillisecond);

void WorldPaint(benchmark::State& state) {
  Plain plain(OwnWorld().plan);
  plain.camera().Resize(Vec2{1280, 720} * WorldPainter::kOversampling);
  const WorldPainter painter(OwnWorld().textures);
  const DrawList& list = plain.Draw();
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(painter.Paint(list, {1280, 720}));
  }
}
BENCHMARK(WorldPaint)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gambol
