#include "puppet/actor.h"

#include "capi/loaded_puppet.h"
#include "puppet/substeps.h"

// NOLINTNEXTLINE(readability-identifier-naming)
struct gambol_actor {
  std::shared_ptr<const gambol::LoadedPuppet> loaded;
  gambol::Actor actor;
  float velocity = 0;
  float heard_until = -1;  // The time in its move of the last event reported.
  std::vector<gambol::Vec2> ground;
  std::vector<gambol::Vec2> mesh;
  std::vector<gambol_bone> bones;
  std::vector<gambol_foot> feet;
  std::vector<gambol_event> events;
  gambol_frame frame{};
};

namespace gambol {
namespace {

// The mesh is handed over without a copy.
static_assert(sizeof(Vec2) == sizeof(gambol_point));

// In one step. Any more are dropped, so that stepping never allocates.
constexpr std::size_t kMaxEvents = 128;

bool IsUsable(float number) { return std::abs(number) <= 1e9F; }
bool IsUsable(gambol_point at) { return IsUsable(at.x) && IsUsable(at.y); }

void Report(gambol_actor& live, const char* name, const char* limb, Vec2 at) {
  if (live.events.size() < kMaxEvents) {
    live.events.push_back({name, limb, ToPoint(at)});
  }
}

// Reports the keys that `playing` has passed since it was last asked.
void ReportKeys(gambol_actor& live, const Action& playing) {
  const float before = live.heard_until;
  const float now = live.actor.animator().action_seconds();
  for (const Key& key : playing.keys) {
    const bool passed = now < before
                            ? key.seconds > before || key.seconds <= now
                            : key.seconds > before && key.seconds <= now;
    if (passed && !key.event.empty()) {
      Report(live, key.event.c_str(), "", live.actor.position());
    }
  }
  live.heard_until = now;
}

void Tick(gambol_actor& live, float seconds) {
  Actor& actor = live.actor;
  const Gait& gait = actor.animator().gait();
  const Action* playing = actor.animator().action();
  const float phase = gait.phase();
  actor.Tick(live.velocity, seconds);
  if (playing != nullptr) ReportKeys(live, *playing);
  for (int leg = 0; leg < std::ssize(gait.feet()); ++leg) {
    if (!gait.feet()[leg].just_landed) continue;
    const Limb& limb = actor.puppet().limbs[actor.plan().legs[leg].limb];
    Report(live, "footfall", limb.name.c_str(), actor.Print(leg));
  }
  if (actor.plan().locomotion == Locomotion::kHop && actor.speed() > 0 &&
      gait.phase() < phase) {
    Report(live, "footfall", "", actor.position());
  }
}

void FillFrame(gambol_actor& live) {
  const Actor& actor = live.actor;
  actor.PlaceMesh(live.mesh);
  for (std::size_t index = 0; index < live.bones.size(); ++index) {
    const Bone& bone = actor.puppet().bones[index];
    const BonePose& pose = actor.animator().pose()[index];
    live.bones[index] = {ToPoint(actor.ToWorld(pose.position)),
                         ToPoint(actor.ToWorld(Carry(bone, pose, bone.tip)))};
  }
  for (int leg = 0; leg < std::ssize(live.feet); ++leg) {
    live.feet[leg] = {ToPoint(actor.Print(leg)),
                      actor.IsPlanted(leg) ? 1U : 0U};
  }
  const Action* playing = actor.animator().action();
  live.frame = {
      .position = ToPoint(actor.position()),
      .facing = actor.direction(),
      .move = playing != nullptr ? playing->name.c_str() : nullptr,
      .vertices = reinterpret_cast<const gambol_point*>(live.mesh.data()),
      .bones = live.bones.data(),
      .bone_count = static_cast<std::uint32_t>(live.bones.size()),
      .feet = live.feet.data(),
      .foot_count = static_cast<std::uint32_t>(live.feet.size()),
      .events = live.events.data(),
      .event_count = static_cast<std::uint32_t>(live.events.size()),
      .phase = actor.animator().gait().phase()};
}

}  // namespace
}  // namespace gambol

gambol_actor* gambol_actor_new(const gambol_puppet* puppet, float scale) {
  if (!gambol::IsUsable(scale) || scale <= 0) return nullptr;
  const gambol::Puppet& figure = puppet->loaded->file.puppet;
  auto* live = new gambol_actor{puppet->loaded, gambol::Actor(figure, scale)};
  live->mesh.resize(figure.vertices.size());
  live->bones.resize(figure.first_eyelid());
  live->feet.resize(live->actor.animator().gait().feet().size());
  live->events.reserve(gambol::kMaxEvents);
  return live;
}

void gambol_actor_free(gambol_actor* actor) { delete actor; }

gambol_status gambol_actor_place(gambol_actor* actor, float x, float y) {
  if (!gambol::IsUsable({x, y})) return GAMBOL_BAD_NUMBER;
  actor->actor.Place({x, y});
  return GAMBOL_OK;
}

gambol_status gambol_actor_set_velocity(gambol_actor* actor, float velocity) {
  if (!gambol::IsUsable(velocity)) return GAMBOL_BAD_NUMBER;
  actor->velocity = velocity;
  return GAMBOL_OK;
}

gambol_status gambol_actor_set_ground(gambol_actor* actor,
                                      const gambol_point* points,
                                      uint32_t count) {
  const std::span line(points, count);
  for (const gambol_point point : line) {
    if (!gambol::IsUsable(point)) return GAMBOL_BAD_NUMBER;
  }
  if (!std::ranges::is_sorted(line, {}, &gambol_point::x)) {
    return GAMBOL_GROUND_OUT_OF_ORDER;
  }
  actor->ground.clear();
  for (const auto [x, y] : line) actor->ground.push_back({x, y});
  actor->actor.StandOn(
      {actor->ground, line.empty() ? actor->actor.position().y : 0});
  return GAMBOL_OK;
}

gambol_status gambol_actor_look_at(gambol_actor* actor,
                                   const gambol_point* target) {
  if (target == nullptr) {
    actor->actor.LookAt(std::nullopt);
    return GAMBOL_OK;
  }
  if (!gambol::IsUsable(*target)) return GAMBOL_BAD_NUMBER;
  actor->actor.LookAt(gambol::Vec2{target->x, target->y});
  return GAMBOL_OK;
}

gambol_status gambol_actor_play(gambol_actor* actor, const char* move) {
  if (move == nullptr) {
    actor->actor.animator().Stop();
    return GAMBOL_OK;
  }
  const std::vector<gambol::Action>& actions = actor->loaded->actions;
  const auto found =
      std::ranges::find(actions, std::string_view(move), &gambol::Action::name);
  if (found == actions.end()) return GAMBOL_NO_SUCH_MOVE;
  actor->actor.animator().Play(*found);
  actor->heard_until = -1;
  return GAMBOL_OK;
}

void gambol_actor_hold(gambol_actor* actor, int held) {
  actor->actor.animator().Hold(held != 0);
}

const gambol_frame* gambol_actor_step(gambol_actor* actor, float seconds) {
  actor->events.clear();
  gambol::ForEachSubstep(seconds,
                         [&](float step) { gambol::Tick(*actor, step); });
  gambol::FillFrame(*actor);
  return &actor->frame;
}
