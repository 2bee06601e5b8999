#include "capi/gambol_world.h"
#include "puppet/binary.h"
#include "world/brush.h"
#include "world/plain.h"
#include "world/world_file.h"

// NOLINTNEXTLINE(readability-identifier-naming)
struct gambol_world {
  gambol::Plain plain;
  std::vector<std::uint8_t> brush = gambol::PaintBrush();
  std::vector<gambol_happening> happenings;
  gambol_world_frame frame{};
};

// web/world/renderer.ts reads these in place.
static_assert(sizeof(gambol::Corner) == 24 && sizeof(gambol::Batch) == 16);

gambol_world* gambol_world_load(const void* bytes, size_t size) {
  std::optional<gambol::WorldPlan> plan =
      gambol::DecodeWorldFile({static_cast<const char*>(bytes), size});
  return plan ? new gambol_world{gambol::Plain(std::move(*plan))} : nullptr;
}

void gambol_world_free(gambol_world* world) { delete world; }

const uint8_t* gambol_world_brush(const gambol_world* world) {
  return world->brush.data();
}

void gambol_world_resize(gambol_world* world, float width, float height) {
  if (width >= 1 && height >= 1) world->plain.camera().Resize({width, height});
}

void gambol_world_set_flags(gambol_world* world, uint32_t flags) {
  gambol::Plain& plain = world->plain;
  plain.paused = (flags & GAMBOL_WORLD_PAUSED) != 0;
  plain.calm = (flags & GAMBOL_WORLD_CALM) != 0;
  plain.overlays.bones = (flags & GAMBOL_WORLD_BONES) != 0;
  plain.overlays.feet = (flags & GAMBOL_WORLD_FEET) != 0;
  plain.exploded = (flags & GAMBOL_WORLD_EXPLODED) != 0;
}

void gambol_world_pan(gambol_world* world, float pixels) {
  if (std::isfinite(pixels)) world->plain.Pan(pixels);
}

void gambol_world_visit(gambol_world* world, int32_t country) {
  if (gambol::IsIndex(country, world->plain.society().plan().countries)) {
    world->plain.Visit(country);
  }
}

int32_t gambol_world_creature_at(const gambol_world* world, float x, float y) {
  return world->plain.CreatureAt({x, y});
}

void gambol_world_take(gambol_world* world, int32_t creature) {
  const bool exists =
      gambol::IsIndex(creature, world->plain.society().creatures());
  world->plain.Take(exists ? creature : gambol::kNobody);
}

void gambol_world_steer(gambol_world* world, float along, float across) {
  if (std::isfinite(along + across)) world->plain.Steer(along, across);
}

void gambol_world_leap(gambol_world* world) { world->plain.Leap(); }

const gambol_world_frame* gambol_world_step(gambol_world* world,
                                            float seconds) {
  gambol::Plain& plain = world->plain;
  plain.Advance(seconds);
  world->happenings.clear();
  for (const gambol::Happening& happening : plain.happenings()) {
    world->happenings.push_back({static_cast<int32_t>(happening.deed),
                                 happening.who, happening.whom,
                                 happening.detail, happening.x});
  }
  const gambol::DrawList& list = plain.Draw();
  const gambol::Viewpoint& view = plain.camera().view();
  world->frame = {
      .corners = list.corners.data(),
      .corner_count = static_cast<uint32_t>(list.corners.size()),
      .indices = list.indices.data(),
      .index_count = static_cast<uint32_t>(list.indices.size()),
      .batches = list.batches.data(),
      .batch_count = static_cast<uint32_t>(list.batches.size()),
      .happenings = world->happenings.data(),
      .happening_count = static_cast<uint32_t>(world->happenings.size()),
      .fringe_width = list.fringe_width,
      .x = view.x,
      .half_width = view.half_width(),
      .country = plain.society().land().CountryAt(view.x),
      .taken = plain.taken()};
  return &world->frame;
}
