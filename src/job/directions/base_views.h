#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "core/staged_folder.h"
#include "job/animate/animate_clip.h"
#include "job/animate/animate_picture.h"
#include "job/character/character.h"
#include "motion/direction.h"
#include "paint/painter.h"

namespace gambol {

// A picture or a clip of a character from one side.
struct Base {
  Direction direction;
  bool facing_given = false;  // If not, the figure says which way it faces.
  Path input;
  bool is_clip = false;
};

// One move in each view.
struct ViewedMove {
  std::vector<Animation> cells;
  std::vector<Json> keys;  // For the sidecars: any sway and breath.
};

// One character seen from several sides, all at one size.
class BaseViews {
 public:
  // Cuts each picture and clip. Clips hold the one move that `clip` names, and
  // are worked on in `scratch`. Throws Error if two views face the same way.
  BaseViews(const std::vector<Base>& bases,
            const AnimatePictureOptions& picture,
            const AnimateClipOptions& clip, const Path& scratch,
            const Progress& progress);

  [[nodiscard]] const std::vector<Direction>& directions() const {
    return directions_;
  }
  [[nodiscard]] const std::vector<std::string>& states() const {
    return states_;
  }
  [[nodiscard]] int lead() const {
    return lead_;
  }  // The view nearest a profile.
  // `body_h`, `warnings` and, for clips, `cycle_align`.
  [[nodiscard]] const Json& report() const { return report_; }

  // None for a clip.
  [[nodiscard]] const CutPuppet* puppet(int view) const {
    return puppets_[view] ? &puppets_[view]->made.cut : nullptr;
  }
  // The character's name and the view's direction, such as "hero-e".
  [[nodiscard]] std::string PuppetName(int view) const {
    return character_ + "-" + directions_[view].code();
  }

  // That move in each view, as cells, with one length, rate and hit frames. Two
  // feet are called left and right. They last as long as this object.
  [[nodiscard]] ViewedMove Move(int state) const;

 private:
  struct Posed {
    Character character;
    MadePuppet made;
    std::optional<Painter> painter;
  };

  void MatchClips(const AnimateClipOptions& options);
  [[nodiscard]] Animation Painted(int view, Take take, Json& keys) const;

  std::vector<Direction> directions_;
  std::deque<std::optional<Posed>> puppets_;
  std::vector<std::optional<Animation>> clips_;
  std::vector<Json> clip_keys_;
  std::string character_;
  std::vector<std::string> names_;
  std::vector<std::string> states_;
  std::vector<Take> lead_takes_;  // If there is no clip to keep time with.
  int lead_ = 0;
  Json report_ = {{"warnings", Json::array()}};
};

}  // namespace gambol
