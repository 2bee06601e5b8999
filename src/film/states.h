#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace gambol {

// How a cut is chosen.
enum class Cycle {
  kAuto,        // Periodic; for an action that does not repeat, one-shot.
  kPeriodic,    // One period of a repeating motion.
  kOneShot,     // From rest, through an action, back to rest.
  kFixed,       // The frames given.
  kPinned,      // A clip that ends on its first frame, less that last frame.
  kOnce,        // From the first movement to a new pose that is held.
  kOnceReturn,  // A pinned clip, whole, played once.
  kLifetime,    // An effect, from its first light to its last.
};
constexpr std::array kCycleNames = {"auto",        "periodic", "one-shot",
                                    "fixed",       "pinned",   "once",
                                    "once-return", "lifetime"};

// Whether such a cut ends elsewhere than it began, and so has no wrap to hold.
[[nodiscard]] constexpr bool PlaysThrough(std::optional<Cycle> cycle) {
  return cycle == Cycle::kOnce || cycle == Cycle::kLifetime;
}

// What a state's name says about its motion.
struct StateTraits {
  Cycle suits = Cycle::kAuto;
  // For a walk or run, the seconds that one cycle usually lasts. Under the
  // floor, a repeat is one step.
  double shortest = 0;
  double floor = 0;
  double longest = 0;
  bool flies = false;      // A run: there are moments with no foot down.
  bool rests = false;      // An idle: it must close, but need not repeat.
  bool terminal = false;   // It ends in another shape or place than it began.
  bool ends_down = false;  // And lower.

  [[nodiscard]] bool is_gait() const { return floor > 0; }
};

// In small letters, without qualifiers or numbers.
[[nodiscard]] std::string MoveNamedBy(std::string_view state);

// "Walk_left2" is a walk. An unknown name is an action that may or may not
// repeat.
[[nodiscard]] StateTraits TraitsOf(std::string_view state);

}  // namespace gambol
