#pragma once

#include <span>
#include <vector>

#include "world/chance.h"
#include "world/happening.h"
#include "world/land.h"

namespace gambol {

// Time passes only in these, so one seed gives one history at any frame rate.
constexpr int kTicksASecond = 60;
constexpr float kTickSeconds = 1.0F / kTicksASecond;
constexpr int kMostUtterances = 74;
constexpr float kTalkingTime = 1.6F;  // Seconds.

struct LandmarkState {
  int user = kNobody;
  bool open = false;  // Of a door.
  // From 0 to 1: how far a door has swung, or how well a patch is watered.
  float extent = 0;
  float shown = 0;  // The same, as it eases there.
};

// A stretch of the plain.
struct PlainSpan {
  float from = 0;
  float to = 0;
};
constexpr PlainSpan kNowhere{1, 0};

// Everyone and everything that changes. Nothing is scripted in time: errands
// name things, and what happens follows from where those things are. Ticking
// allocates nothing.
class Society {
 public:
  // Both must outlive the society.
  Society(const WorldPlan& plan, const Land& land);

  // Bodies are posed only within `seen`. History does not depend on it.
  void Tick(PlainSpan seen) noexcept;

  // Takes a creature off its errand: `along` is from -1 to 1 at a walk, and up
  // to 2 for a run; `across` moves it to the front if above 0, or the back.
  void Drive(int who, float along, float across) noexcept;
  void Release(int who) noexcept;

  [[nodiscard]] std::int64_t ticks() const { return ticks_; }
  [[nodiscard]] const WorldPlan& plan() const { return *plan_; }
  [[nodiscard]] const Land& land() const { return *land_; }
  [[nodiscard]] std::span<const Creature> creatures() const {
    return creatures_;
  }
  [[nodiscard]] Creature& creature(int who) { return creatures_[who]; }
  [[nodiscard]] std::span<const LandmarkState> landmarks() const {
    return landmarks_;
  }
  // Oldest first.
  [[nodiscard]] std::span<const Utterance> sky() const { return sky_; }
  // Those of the last tick.
  [[nodiscard]] std::span<const Happening> happenings() const {
    return happenings_;
  }

 private:
  // society.cpp
  void Think(int who, float seconds) noexcept;
  void Move(int who, bool posed) noexcept;
  void SetGesture(Creature& creature) const noexcept;
  void TickSurroundings() noexcept;
  void SortAlong() noexcept;
  void Record(Deed deed, int who, int whom = kNobody, int detail = 0) noexcept;
  void Attract(Vec2 focus, int who) noexcept;

  // speech.cpp
  void FillSky() noexcept;
  void FadeSky() noexcept;
  void Say(int who, Speech speech, int voice = kNobody) noexcept;

  // errands.cpp. A chore returns whether it is done.
  void RunErrand(int who, float seconds) noexcept;
  void BeginChore(int who, int chore) noexcept;
  bool Greet(int who, float seconds) noexcept;
  bool Perform(int who, const Chore& chore) noexcept;
  bool Go(int who, const Chore& chore) noexcept;
  bool FindRoom(int who) noexcept;
  bool Use(int who, const Chore& chore) noexcept;
  void Affect(int who) noexcept;
  bool Lift(int who) noexcept;
  bool Drop(int who) noexcept;

  // goals.cpp
  void Choose(int who, const Chore& chore) noexcept;
  void ForgetGoal(int who) noexcept;
  [[nodiscard]] int ChooseLandmark(int who, const Chore& chore) noexcept;
  [[nodiscard]] int ChooseCreature(int who, const Chore& chore) noexcept;
  [[nodiscard]] std::optional<Vec2> ChoosePlace(int who,
                                                const Chore& chore) noexcept;

  // lanes.cpp
  void KeepSpace(int who) noexcept;

  // Calls `visit` with each other creature within `reach` along the plain.
  template <class Function>
  void ForEachNear(int who, float reach, Function visit) const {
    const float x = creatures_[who].x;
    for (const int way : {-1, 1}) {
      for (int rank = ranks_[who] + way;
           rank >= 0 && rank < std::ssize(order_) &&
           std::abs(creatures_[order_[rank]].x - x) <= reach;
           rank += way) {
        visit(order_[rank]);
      }
    }
  }

  const WorldPlan* plan_;
  const Land* land_;
  Chance chance_;
  std::int64_t ticks_ = 0;
  std::vector<Creature> creatures_;
  std::vector<int> order_;  // Of the creatures, from left to right,
  std::vector<int> ranks_;  // and the place of each in that.
  float widest_room_ = 0;
  std::vector<LandmarkState> landmarks_;
  int door_to_shut_ = kNobody;
  std::int64_t shut_at_ = 0;
  std::vector<Utterance> sky_;
  std::vector<Happening> happenings_;
};

}  // namespace gambol
