/* gambol's runtime for games: load a .puppet, steer it, and draw triangles.
 *
 * The world's y points down, and its units are yours. Nothing here reads files,
 * keeps global state or allocates while it steps. Any number of threads may
 * share a puppet, but not an actor. docs/runtime.md has a guide. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): C has its own customs. */

typedef enum gambol_status {
  GAMBOL_OK,
  GAMBOL_NOT_A_PUPPET,
  GAMBOL_DAMAGED,
  GAMBOL_NO_SUCH_MOVE,
  GAMBOL_BAD_NUMBER,
  GAMBOL_GROUND_OUT_OF_ORDER,
} gambol_status;

/* The cause and its remedy, in English. */
const char* gambol_status_text(gambol_status status);

typedef struct gambol_point {
  float x, y;
} gambol_point;

/* Puppets: what all the figures of one kind share. */

typedef struct gambol_puppet gambol_puppet;

typedef struct gambol_move {
  const char* name;
  float seconds;
} gambol_move;

/* Lengths are in the puppet's own pixels. */
typedef struct gambol_puppet_info {
  const char* texture; /* The name of the PNG beside it; straight alpha. */
  const gambol_point* texels; /* In texture pixels, one for each vertex. */
  uint32_t vertex_count;
  const uint32_t* indices; /* Three to a triangle, back to front. */
  uint32_t index_count;
  const gambol_move* moves;
  uint32_t move_count;
  gambol_point anchor; /* On the ground between its feet, in its picture. */
  float width, height;
  float walk_speed, run_speed; /* Pixels a second. */
  uint32_t pixel_art;          /* If not 0, draw it without smoothing. */
} gambol_puppet_info;

/* Copies what it needs of the bytes. On failure *puppet is NULL. */
gambol_status gambol_puppet_load(const void* bytes, size_t size,
                                 gambol_puppet** puppet);

/* Its actors keep what they need, so it may be freed before them. */
void gambol_puppet_free(gambol_puppet* puppet);

/* Valid until the puppet and all its actors are freed. */
const gambol_puppet_info* gambol_puppet_describe(const gambol_puppet* puppet);

/* Actors: one live figure each. */

typedef struct gambol_actor gambol_actor;

typedef struct gambol_bone {
  gambol_point pivot, tip;
} gambol_bone;

typedef struct gambol_foot {
  gambol_point print; /* On the ground, at or under the foot. */
  uint32_t planted;
} gambol_foot;

typedef struct gambol_event {
  const char* name; /* "footfall", or one of a move's own, such as "hit". */
  const char* limb; /* The leg that landed; otherwise empty. */
  gambol_point at;
} gambol_event;

/* Every point is in the world. */
typedef struct gambol_frame {
  gambol_point position; /* Of the anchor. */
  float facing;          /* 1 to the right, -1 to the left. */
  const char* move;      /* The one being played, or NULL. */
  const gambol_point* vertices;
  const gambol_bone* bones;
  uint32_t bone_count;
  const gambol_foot* feet;
  uint32_t foot_count;
  const gambol_event* events; /* Since the step before. */
  uint32_t event_count;
  float phase; /* From 0 to 1 over a stride. */
} gambol_frame;

/* Stands at (0, 0). `scale` is world units for one of the puppet's pixels; the
 * result is NULL unless it is above 0. */
gambol_actor* gambol_actor_new(const gambol_puppet* puppet, float scale);
void gambol_actor_free(gambol_actor* actor);

/* Moves it at once. With a ground set, it lands on that and y is not used. */
gambol_status gambol_actor_place(gambol_actor* actor, float x, float y);

/* Units a second, to the right. It eases to this, turning round if it must. */
gambol_status gambol_actor_set_velocity(gambol_actor* actor, float velocity);

/* Copies a line of points, from left to right; two with one x make a stair.
 * With none, the ground is level wherever the actor is or is then placed. */
gambol_status gambol_actor_set_ground(gambol_actor* actor,
                                      const gambol_point* points,
                                      uint32_t count);

/* A point for the head to turn towards, or NULL for none. */
gambol_status gambol_actor_look_at(gambol_actor* actor,
                                   const gambol_point* target);

/* Blends into one of the puppet's moves; NULL blends out of it. Standing,
 * walking and running are not moves: they follow from the velocity. */
gambol_status gambol_actor_play(gambol_actor* actor, const char* move);

/* While `held` is not 0, a move waits at its "hold" event, as a crouch does. */
void gambol_actor_hold(gambol_actor* actor, int held);

/* Lets time pass, up to a second. The frame is valid until the next step. */
const gambol_frame* gambol_actor_step(gambol_actor* actor, float seconds);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif
