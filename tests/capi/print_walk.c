/* Prints, as JSON, each second's vertices on a walk that runtime.test.js also
 * takes through WebAssembly. The puppet comes on standard input. */
#include <stdio.h>

#include "capi/gambol.h"

int main(void) {
  static char bytes[1 << 22];
  const size_t size = fread(bytes, 1, sizeof bytes, stdin);
  gambol_puppet* puppet;
  if (gambol_puppet_load(bytes, size, &puppet) != GAMBOL_OK) return 1;
  const gambol_puppet_info* info = gambol_puppet_describe(puppet);
  gambol_actor* actor = gambol_actor_new(puppet, 0.5f);
  const gambol_point ground[] = {{0, 0}, {300, -60}, {500, -60}, {500, -45}};
  gambol_actor_set_ground(actor, ground, 4);
  gambol_actor_look_at(actor, &(gambol_point){400, -400});

  for (int second = 0; second < 10; ++second) {
    gambol_actor_set_velocity(actor, second < 6 ? 110 : -250);
    if (second == 3) gambol_actor_play(actor, "attack");
    const gambol_frame* frame = NULL;
    for (int i = 0; i < 60; ++i) frame = gambol_actor_step(actor, 1.0f / 60);
    for (uint32_t i = 0; i < info->vertex_count; ++i) {
      printf("%c%.4f,%.4f", second || i ? ',' : '[', frame->vertices[i].x,
             frame->vertices[i].y);
    }
  }
  printf("]\n");
  gambol_actor_free(actor);
  gambol_puppet_free(puppet);
  return 0;
}
