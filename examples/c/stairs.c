/* Walks a puppet up a slope and down some stairs, through the C interface.
 *
 *   gambol animate examples/fox.png --out-dir out
 *   stairs out/fox.puppet > out/stairs.svg
 *
 * A game would hand each frame's triangles to its GPU, with the texture. To
 * need no library, this draws a few frames as SVG, and rings every footfall. */
#include <stdio.h>
#include <stdlib.h>

#include "capi/gambol.h"

enum { kWidth = 1400, kHeight = 420, kFigureHeight = 150, kFramesASecond = 60 };

/* Left to right, y down. Two points with the same x make a stair. */
static const gambol_point kGround[] = {
    {0, 380},    {200, 380},  {600, 290},  {800, 290},  {800, 308},
    {890, 308},  {890, 326},  {980, 326},  {980, 344},  {1070, 344},
    {1070, 362}, {1160, 362}, {1160, 380}, {1400, 380},
};
enum { kGroundPoints = sizeof kGround / sizeof kGround[0] };

static gambol_puppet* load(const char* path) {
  FILE* file = fopen(path, "rb");
  if (!file) {
    perror(path);
    return NULL;
  }
  enum { kMostBytes = 16 << 20 };
  char* bytes = malloc(kMostBytes);
  const size_t size = bytes ? fread(bytes, 1, kMostBytes, file) : 0;
  fclose(file);

  gambol_puppet* puppet;
  const gambol_status status = gambol_puppet_load(bytes, size, &puppet);
  free(bytes);
  if (status != GAMBOL_OK) {
    fprintf(stderr, "%s: %s\n", path, gambol_status_text(status));
  }
  return puppet;
}

static void draw_ground(void) {
  printf("<path fill='#ab9c5a' d='M0 %d", kHeight);
  for (int i = 0; i < kGroundPoints; ++i) {
    printf("L%g %g", kGround[i].x, kGround[i].y);
  }
  printf("V%d'/>\n", kHeight);
}

static void draw_figure(const gambol_puppet_info* info,
                        const gambol_frame* frame) {
  printf("<path fill='none' stroke='#43283f' stroke-width='0.3' d='");
  for (uint32_t i = 0; i < info->index_count; ++i) {
    /* Its place in the texture is info->texels[info->indices[i]]. */
    const gambol_point at = frame->vertices[info->indices[i]];
    printf("%c%.1f %.1f%s", i % 3 ? 'L' : 'M', at.x, at.y,
           i % 3 == 2 ? "Z" : "");
  }
  printf("'/>\n");
}

int main(int argc, char** argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: stairs NAME.puppet > stairs.svg\n");
    return 2;
  }
  gambol_puppet* puppet = load(argv[1]);
  if (!puppet) return 1;
  const gambol_puppet_info* info = gambol_puppet_describe(puppet);

  const float scale = kFigureHeight / info->height;
  gambol_actor* actor = gambol_actor_new(puppet, scale);
  gambol_actor_set_ground(actor, kGround, kGroundPoints);
  gambol_actor_place(actor, 100, 0);
  gambol_actor_set_velocity(actor, info->walk_speed * scale);
  gambol_actor_look_at(actor, &(gambol_point){kWidth, 0});

  printf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d'>\n",
         kWidth, kHeight);
  draw_ground();
  float next_drawing = 0;
  for (int i = 0; i < 120 * kFramesASecond && next_drawing < kWidth; ++i) {
    const gambol_frame* frame = gambol_actor_step(actor, 1.0f / kFramesASecond);
    for (uint32_t event = 0; event < frame->event_count; ++event) {
      const gambol_point at = frame->events[event].at;
      printf("<circle cx='%.1f' cy='%.1f' r='4' fill='#d2472f'/>\n", at.x,
             at.y);
    }
    if (frame->position.x >= next_drawing) {
      draw_figure(info, frame);
      next_drawing = frame->position.x + 290;
    }
  }
  printf("</svg>\n");

  gambol_actor_free(actor);
  gambol_puppet_free(puppet);
  return 0;
}
