#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "puppet/puppet.h"

namespace gambol {

// A world before anything has happened in it, as plain data. A unit is about a
// pixel of a creature's painting. Each enum is followed by its names in files.

struct Tint {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
};

// The paints that a country's scenery is mixed from.
enum class Pigment : std::uint8_t {
  kSky,
  kGlow,  // The sky at the horizon, and the haze.
  kFar,
  kHill,
  kGround,
  kShade,
  kLeaf,
  kDark,
  kLight,
  kAccent,
  kBloom,
  kFringe,  // The thread of paper along a cut edge.
};
constexpr std::array<std::string_view, 12> kPigmentNames{
    "sky",  "glow", "far",   "hill",   "ground", "shade",
    "leaf", "dark", "light", "accent", "bloom",  "fringe"};
using Paintbox = std::array<Tint, kPigmentNames.size()>;

enum class Landform : std::uint8_t { kHills, kFolds, kCrags, kDunes };
constexpr std::array<std::string_view, 4> kLandformNames{"hills", "folds",
                                                         "crags", "dunes"};

struct Country {
  std::string name;
  float length = 0;
  Landform landform = Landform::kHills;
  Paintbox paints;
  std::vector<std::uint8_t> furniture;  // Indices into Motifs().
};

enum class LandmarkKind : std::uint8_t { kDoor, kPatch, kRecess, kDoorway };
constexpr std::array<std::string_view, 4> kLandmarkNames{"door", "patch",
                                                         "recess", "doorway"};

struct Landmark {
  LandmarkKind kind = LandmarkKind::kDoor;
  float x = 0;
  float width = 0;
};

enum class Speech : std::uint8_t {
  kQuestion,
  kStatement,
  kAgreement,
  kDissent,
  kCall,  // In the speaker's own colour. The nearest of its kin says it back.
};
constexpr std::array<std::string_view, 5> kSpeechNames{
    "question", "statement", "agreement", "dissent", "call"};

enum class Verb : std::uint8_t {
  kGo,
  kWait,
  kPose,
  kSay,
  kTurn,
  kUse,   // The landmark that it last went to.
  kLift,  // The creature that it last went to.
  kDrop,
};
constexpr std::array<std::string_view, 8> kVerbNames{
    "go", "wait", "pose", "say", "turn", "use", "lift", "drop"};

enum class Choosing : std::uint8_t {
  kNearest,
  kFurthest,
  kNarrowest,
  kAny,
  kNext,  // The nearest ahead, or else behind.
};
constexpr std::array<std::string_view, 5> kChoosingNames{
    "nearest", "furthest", "narrowest", "any", "next"};

// What there is to go to. The first four are the kinds of landmark.
enum class GoalKind : std::uint8_t {
  kDoor,
  kPatch,
  kRecess,
  kDoorway,
  kLockedDoor,
  kCreature,
  kKin,  // A creature of its own country.
  kUtterance,
  // These need no choosing.
  kFocus,  // Whatever has just happened.
  kAnywhere,
  kOnward,
  kFarEnd,
  kNamed,
};
constexpr std::array<std::string_view, 12> kGoalKindNames{
    "door", "patch",     "recess", "doorway",  "locked door", "creature",
    "kin",  "utterance", "focus",  "anywhere", "onward",      "far end"};

// One step of an errand.
struct Chore {
  Verb verb = Verb::kWait;
  Choosing choosing = Choosing::kNearest;
  GoalKind goal = GoalKind::kAnywhere;
  int which = 0;     // The named creature, the attitude or the speech.
  float amount = 0;  // Seconds; or how near to go, if not 0.
};

// A puppet, and where a passenger would sit in it.
struct Figurine {
  Puppet puppet;
  Vec2 sill;
  float headroom = 0;  // Pixels above the sill.
};

struct Role {
  std::string name;
  int figurine = 0;
  int country = 0;
  float x = 0;
  float height = 0;
  float pace = 1;  // Of its own walk.
  float from = 0;  // The stretch of the plain that it keeps to.
  float to = 0;
  float greeting_rest = 0;  // Seconds between greetings; at 0 it gives none.
  Tint voice;
  std::vector<Chore> errand;  // Done in order, for ever.
};

struct WorldPlan {
  std::string title;
  std::uint32_t seed = 1;
  float opens_at = 0;  // The camera's first x.
  std::vector<Country> countries;
  std::vector<Landmark> landmarks;
  std::vector<Figurine> figurines;
  std::vector<Role> cast;
};

}  // namespace gambol
