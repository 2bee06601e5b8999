/* The living plain, as its page runs it. docs/world.md describes the plain, and
 * src/world/plain.h what each of these does. Points are in screen pixels. */
#pragma once

#include "capi/gambol.h"

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): C has its own customs. */

typedef struct gambol_world gambol_world;

enum {
  GAMBOL_WORLD_PAUSED = 1,
  GAMBOL_WORLD_CALM = 2,
  GAMBOL_WORLD_BONES = 4,
  GAMBOL_WORLD_FEET = 8,
  GAMBOL_WORLD_EXPLODED = 16,
};

/* An index of -1 is nobody. */
typedef struct gambol_happening {
  int32_t deed, who, whom, detail;
  float x;
} gambol_happening;

/* Corners and batches are laid out as in src/world/draw_list.h. */
typedef struct gambol_world_frame {
  const void* corners;
  uint32_t corner_count;
  const uint32_t* indices;
  uint32_t index_count;
  const void* batches;
  uint32_t batch_count;
  const gambol_happening* happenings; /* Since the step before. */
  uint32_t happening_count;
  float fringe_width;
  float x, half_width; /* Of what is shown of the plain. */
  int32_t country;
  int32_t taken;
} gambol_world_frame;

/* NULL if the bytes are damaged. */
gambol_world* gambol_world_load(const void* bytes, size_t size);
void gambol_world_free(gambol_world* world);

/* The texture of src/world/brush.h. */
const uint8_t* gambol_world_brush(const gambol_world* world);

void gambol_world_resize(gambol_world* world, float width, float height);
void gambol_world_set_flags(gambol_world* world, uint32_t flags);
void gambol_world_pan(gambol_world* world, float pixels);
void gambol_world_visit(gambol_world* world, int32_t country);
int32_t gambol_world_creature_at(const gambol_world* world, float x, float y);
void gambol_world_take(gambol_world* world, int32_t creature);
void gambol_world_steer(gambol_world* world, float along, float across);
void gambol_world_leap(gambol_world* world);

/* The frame is valid until the next step. */
const gambol_world_frame* gambol_world_step(gambol_world* world, float seconds);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif
