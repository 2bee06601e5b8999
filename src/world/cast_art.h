#pragma once

#include <vector>

#include "world/collage.h"
#include "world/society.h"
#include "world/viewpoint.h"

namespace gambol {

// What the visitor can switch on to see how it works.
struct Overlays {
  bool bones = false;
  bool feet = false;   // A ring round each that is planted.
  float exploded = 0;  // From 0 to 1: how far parts are drawn apart.
};

// Draws the creatures, back to front by their depth on the ground.
class CastArt {
 public:
  explicit CastArt(const WorldPlan& plan);

  void Draw(const Society& society, const Viewpoint& view,
            const Overlays& overlays, DrawList& list);

 private:
  // The creature being drawn, and all that it is drawn with.
  struct Subject {
    const Society& society;
    const Creature& creature;
    const Viewpoint& view;
    const Overlays& overlays;
    Paintbox paints;
    DrawList& list;
  };

  void DrawShadow(const Subject& subject) const;
  void DrawBody(const Subject& subject);
  void DrawWork(const Subject& subject) const;
  void DrawBones(const Subject& subject) const;
  void DrawFeet(const Subject& subject) const;
  // These take points and sizes on the plain.
  static void Put(const Subject& subject, const Collage& mark, Vec2 at,
                  Vec2 size);
  void Join(const Subject& subject, Vec2 from, Vec2 to, float width) const;

  Collage shadow_;
  Collage drop_;
  Collage joint_;
  Collage line_;
  Collage ring_;
  std::vector<std::vector<int>> limb_of_vertex_;  // For each figurine.
  std::vector<int> in_view_;
  std::vector<Vec2> mesh_;
};

}  // namespace gambol
