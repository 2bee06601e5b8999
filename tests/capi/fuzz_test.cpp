#include "support/fuzz.h"

#include <memory>
#include <span>

#include "capi/gambol.h"

namespace gambol {
namespace {

// As a game would: every move, on the way, and then what it draws.
void PlayAll(const gambol_puppet* puppet) {
  const gambol_puppet_info& info = *gambol_puppet_describe(puppet);
  const std::unique_ptr<gambol_actor, decltype(&gambol_actor_free)> actor(
      gambol_actor_new(puppet, 1), gambol_actor_free);
  ASSERT_TRUE(actor);
  for (float speed = info.walk_speed;
       const gambol_move& move : std::span(info.moves, info.move_count)) {
    gambol_actor_set_velocity(actor.get(), speed *= -1.1F);
    gambol_actor_play(actor.get(), move.name);
    const gambol_frame& frame = *gambol_actor_step(actor.get(), 0.1F);
    for (const std::uint32_t index :
         std::span(info.indices, info.index_count)) {
      if (index >= info.vertex_count ||
          !std::isfinite(frame.vertices[index].x + frame.vertices[index].y)) {
        throw std::domain_error(std::string("no place to draw in ") +
                                move.name);
      }
    }
  }
}

TEST(FuzzPuppetFile, InAGame) {
  const Samples samples;
  const Path file = samples / "made/doll.puppet";
  Fuzzer().RunOnBytes(file, 150, [&] {
    const std::string bytes = Contents(file);
    gambol_puppet* puppet = nullptr;
    if (gambol_puppet_load(bytes.data(), bytes.size(), &puppet) != GAMBOL_OK) {
      throw Error("refused");
    }
    const std::unique_ptr<gambol_puppet, decltype(&gambol_puppet_free)> owner(
        puppet, gambol_puppet_free);
    PlayAll(puppet);
  });
}

}  // namespace
}  // namespace gambol
