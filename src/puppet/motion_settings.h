#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "puppet/action.h"

namespace gambol {

// The moves that come from the gait. Every other move is an Action.
constexpr std::array<std::string_view, 3> kLoopNames{"idle", "walk", "run"};

// How a body gets about. kAuto goes by its shape.
enum class Locomotion : std::uint8_t {
  kAuto,
  kWalk,
  kWaddle,
  kHop,
  kSlither,
  kFloat,
};
constexpr std::array<std::string_view, 6> kLocomotionNames{
    "auto", "walk", "waddle", "hop", "slither", "float"};

// Where a figure seen from the front or back is going.
enum class Travel : std::uint8_t { kSideways, kToward };
constexpr std::array<std::string_view, 2> kTravelNames{"sideways", "toward"};

// A manner of walking. The first six scale gambol's own choice.
struct GaitStyle {
  float stride = 1;
  float cadence = 1;
  float lift = 1;  // Of a swinging foot.
  float bounce = 1;
  float arm_swing = 1;
  float follow_through = 1;  // Of tails, ears and other loose things.
  float lean = 0;            // Degrees forward.
  float crouch = 0;          // Leg lengths.
};

struct GaitDial {
  std::string_view name;
  float GaitStyle::* value;
  float least;
  float most;
};

constexpr std::array<GaitDial, 8> kGaitDials{{
    {"stride", &GaitStyle::stride, 0.2F, 1.5F},
    {"cadence", &GaitStyle::cadence, 0.25F, 3},
    {"lift", &GaitStyle::lift, 0, 3},
    {"bounce", &GaitStyle::bounce, 0, 4},
    {"arm_swing", &GaitStyle::arm_swing, 0, 2},
    {"follow_through", &GaitStyle::follow_through, 0, 3},
    {"lean", &GaitStyle::lean, -30, 45},
    {"crouch", &GaitStyle::crouch, 0, 0.4F},
}};

constexpr std::array<std::string_view, 4> kGaitStyleNames{"plain", "heavy",
                                                          "bouncy", "sneaking"};
constexpr std::array<GaitStyle, 4> kGaitStyles{{
    {},
    {.stride = 0.85F,
     .cadence = 0.75F,
     .lift = 0.8F,
     .bounce = 1.6F,
     .arm_swing = 0.7F,
     .lean = 4,
     .crouch = 0.03F},
    {.cadence = 1.2F,
     .lift = 1.6F,
     .bounce = 2.5F,
     .arm_swing = 1.4F,
     .follow_through = 1.5F,
     .lean = -2},
    {.stride = 0.9F,
     .cadence = 0.6F,
     .lift = 1.9F,
     .bounce = 0.3F,
     .arm_swing = 0.3F,
     .lean = 14,
     .crouch = 0.14F},
}};

// A character's own way of moving.
struct MotionSettings {
  Locomotion locomotion = Locomotion::kAuto;
  Travel travel = Travel::kSideways;
  bool blinks = true;
  GaitStyle style;
  std::vector<Action>
      actions;  // Added to the built-in ones, or replacing them.
};

}  // namespace gambol
