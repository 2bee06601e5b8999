#pragma once

#include <string>
#include <vector>

#include "job/filming/film_crew.h"

namespace gambol {

// What a set is to hold, in the words of its flags.
struct SetRequest {
  std::vector<std::string> bases;  // "side=hero.png", "side@left=west.png".
  Path out_dir;
  std::string states = "idle,walk,run,jump,attack";
  std::string facing;   // "right", "left" or "right,left"; as drawn if empty.
  bool mirror = false;  // Turn over a still that faces the wrong way.
  Portrayal who;        // Its bodies may be left to the rig.
  // Each is "STATE=VALUE" or "ITEM=VALUE".
  std::vector<std::string> plays;
  std::vector<std::string> motions;
  std::vector<std::string> end_frames;
  std::optional<int> body_height;
};

struct SetPlan {
  std::vector<std::string> states;
  std::vector<FilmItem> items;  // Each view's states in turn.
  int body_height = 0;
  std::vector<std::string> warnings;
};

// Reads the bases, and writes nothing. Throws Error for anything that can be
// told to be wrong before a clip is made.
[[nodiscard]] SetPlan PlanSet(const SetRequest& request,
                              const ProviderChoice& provider);

}  // namespace gambol
