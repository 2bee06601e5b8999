#pragma once

#include <optional>
#include <span>
#include <vector>

#include "world/camera.h"
#include "world/cast_art.h"
#include "world/landmark_art.h"
#include "world/scenery.h"
#include "world/sky_art.h"

namespace gambol {

// A living world with someone looking at it: all that a page or a film needs.
class Plain {
 public:
  explicit Plain(WorldPlan plan);
  Plain(const Plain&) = delete;
  Plain& operator=(const Plain&) = delete;

  // Runs the ticks that are due, and moves the camera. Up to a second.
  void Advance(double seconds);

  // Valid until it is next called.
  [[nodiscard]] const DrawList& Draw();

  // Of the last Advance.
  [[nodiscard]] std::span<const Happening> happenings() const {
    return happenings_;
  }

  // What the visitor does. Points are on the screen, in pixels.
  void Pan(float pixels) noexcept;
  void Visit(int country) noexcept;
  [[nodiscard]] int CreatureAt(Vec2 point) const noexcept;
  void Follow(int who) noexcept { followed_ = who; }
  // Lets go of whoever was taken before. The camera stays where it is.
  void Take(int who) noexcept;
  // As in Society::Drive.
  void Steer(float along, float across) noexcept {
    steering_ = {along, across};
  }
  void Leap() noexcept;

  bool paused = false;
  bool calm =
      false;  // Nothing sways, and the camera neither glides nor creeps.
  bool exploded = false;
  Overlays overlays;

  [[nodiscard]] int taken() const { return taken_; }
  [[nodiscard]] const Society& society() const { return society_; }
  [[nodiscard]] Camera& camera() { return camera_; }

 private:
  void Tick();

  WorldPlan plan_;
  Land land_;
  Society society_;
  Camera camera_;
  Scenery scenery_;
  LandmarkArt landmark_art_;
  SkyArt sky_art_;
  CastArt cast_art_;
  DrawList list_;
  std::vector<Happening> happenings_;
  // Half a tick, so that a screen at the ticks' own rate gets one every frame.
  double owed_ = 0.5;
  int followed_ = kNobody;
  int taken_ = kNobody;
  Vec2 steering_;
  Action leap_;
};

}  // namespace gambol
