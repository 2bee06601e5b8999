#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "support/skeletons.h"
#include "world/society.h"

namespace gambol {

// One bare country, with a person and a six-legged animal to cast.
inline WorldPlan BarePlain(float length) {
  return {.countries = {{.name = "here", .length = length}},
          .figurines = {{Person(), {0, -110}, 50}, {Centipede(6)}}};
}

inline Role& AddRole(WorldPlan& plan, float x, std::vector<Chore> errand) {
  return plan.cast.emplace_back(Role{.x = x,
                                     .height = 500,
                                     .from = 400,
                                     .to = plan.countries[0].length - 400,
                                     .errand = std::move(errand)});
}

// Watches a society for what must never happen, and counts what does.
class Inspector {
 public:
  explicit Inspector(const Society& society)
      : society_(&society), files_(society.creatures().size()) {}

  // After each tick.
  void Look() {
    for (const Happening& happening : society_->happenings()) {
      ++deeds[happening.deed];
      if (happening.deed == Deed::kFinishes) ++files_[happening.who].errands;
    }
    // Even a hurried step is longer than this many ticks.
    constexpr int kGlance = 3;
    if (society_->ticks() % kGlance != 0) return;
    const std::span<const Creature> creatures = society_->creatures();
    for (std::size_t who = 0; who < creatures.size(); ++who) {
      LookAtFeet(creatures[who], files_[who]);
      LookAtProgress(creatures[who], files_[who]);
      const bool inside =
          creatures[who].actor.speed() == 0 &&
          std::ranges::any_of(creatures, [&](const Creature& other) {
            return other.actor.speed() == 0 && &other != &creatures[who] &&
                   Overlap(creatures[who], other);
          });
      if (!inside) files_[who].clear_at = Seconds();
      longest_inside =
          std::max(longest_inside, Seconds() - files_[who].clear_at);
    }
  }

  [[nodiscard]] int FewestErrands() const {
    return std::ranges::min(files_, {}, &File::errands).errands;
  }

  std::map<Deed, int> deeds;
  float furthest_slide = 0;  // Of a planted foot.
  float longest_inside = 0;  // Seconds standing in another's space.
  float longest_stuck = 0;   // Seconds wanting to walk, and getting nowhere.

 private:
  struct File {
    std::vector<std::optional<Vec2>> prints;
    int errands = 0;
    float clear_at = 0;
    float moved_at = 0;
    float moved_to = 0;
  };

  [[nodiscard]] float Seconds() const {
    return static_cast<float>(society_->ticks()) * kTickSeconds;
  }

  void LookAtFeet(const Creature& creature, File& file) {
    const Actor& actor = creature.actor;
    file.prints.resize(actor.animator().gait().feet().size());
    for (int leg = 0; leg < std::ssize(file.prints); ++leg) {
      std::optional<Vec2>& print = file.prints[leg];
      if (!actor.IsPlanted(leg) || !creature.OnItsFeet() ||
          creature.tucked > 0) {
        print.reset();
      } else if (print) {
        furthest_slide =
            std::max(furthest_slide, Distance(*print, actor.Print(leg)));
      } else {
        print = actor.Print(leg);
      }
    }
  }

  void LookAtProgress(const Creature& creature, File& file) {
    if (creature.wanted_velocity == 0 ||
        std::abs(creature.x - file.moved_to) > 50) {
      file.moved_at = Seconds();
      file.moved_to = creature.x;
    }
    longest_stuck = std::max(longest_stuck, Seconds() - file.moved_at);
  }

  const Society* society_;
  std::vector<File> files_;
};

}  // namespace gambol
