#include "job/world/errand_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <opencv2/core.hpp>
#include <optional>
#include <sstream>

#include "core/names.h"
#include "world/attitudes.h"

namespace gambol {
namespace {

constexpr std::size_t kMostChores = 200;
constexpr float kLargestAmount = 10'000;  // Seconds or units.

// In lower case, with single spaces, and one after the last word.
std::string Plainly(const std::string& text) {
  std::istringstream stream(text);
  std::string plain;
  for (std::string word; stream >> word;) plain += word + ' ';
  return cv::toLowerCase(plain);
}

// The words of one chore, taken from the front.
class Words {
 public:
  explicit Words(const JsonNode& node)
      : node_(&node), rest_(Plainly(node.Text())) {}

  // The index of the longest of `names` that comes next.
  template <class Names>
  std::optional<int> Take(const Names& names) {
    std::optional<int> found;
    std::size_t longest = 0;
    for (int index = 0; index < std::ssize(names); ++index) {
      const std::string name = Plainly(std::string(names[index]));
      if (name.size() > longest && rest_.starts_with(name)) {
        found = index;
        longest = name.size();
      }
    }
    rest_.erase(0, longest);
    return found;
  }

  bool TakeWord(std::string_view word) {
    return Take(std::array{word}).has_value();
  }

  template <class Names>
  int Require(const Names& names, std::string_view what) {
    const std::optional<int> found = Take(names);
    if (!found) {
      Expected(what, fmt::format("choose from {}", fmt::join(names, ", ")));
    }
    return *found;
  }

  float Number(std::string_view what) {
    float number = -1;
    const char* end =
        std::from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr;
    if (!(number >= 0 && number <= kLargestAmount) || *end != ' ') {
      Expected(what,
               fmt::format("write a number from 0 to {}", kLargestAmount));
    }
    rest_.erase(0, end - rest_.data() + 1);
    return number;
  }

  void End() const {
    if (!rest_.empty()) Expected("nothing more", "take that out");
  }

  [[noreturn]] void Expected(std::string_view what,
                             std::string_view remedy) const {
    const std::string found =
        rest_.empty()
            ? "ends"
            : fmt::format("has \"{}\"", rest_.substr(0, rest_.find(' ')));
    node_->Refuse(
        fmt::format("{} where {} should be; {}", found, what, remedy));
  }

 private:
  const JsonNode* node_;
  std::string rest_;
};

void ReadDestination(Words& words, std::span<const std::string> names,
                     Chore& chore) {
  constexpr auto kChosen = static_cast<std::size_t>(GoalKind::kFocus);
  const auto things = std::span(kGoalKindNames).first(kChosen);
  const auto places = std::span(kGoalKindNames).subspan(kChosen);
  words.TakeWord("to");
  if (const auto name = words.Take(names)) {
    chore.goal = GoalKind::kNamed;
    chore.which = *name;
  } else if (const auto choosing = words.Take(kChoosingNames)) {
    chore.choosing = static_cast<Choosing>(*choosing);
    chore.goal =
        static_cast<GoalKind>(words.Require(things, "a kind of thing"));
  } else if (const auto place = words.Take(places)) {
    chore.goal = static_cast<GoalKind>(kChosen + *place);
  } else {
    words.Expected(
        "somewhere to go",
        fmt::format("write a creature's name, or {}, or one of {} "
                    "and then one of {}",
                    fmt::join(places, ", "), fmt::join(kChoosingNames, ", "),
                    fmt::join(things, ", ")));
  }
  if (words.TakeWord("within")) chore.amount = words.Number("a distance");
}

Chore ReadChore(const JsonNode& node, std::span<const std::string> names) {
  Words words(node);
  Chore chore{.verb = static_cast<Verb>(words.Require(kVerbNames, "a verb"))};
  if (chore.verb == Verb::kGo) ReadDestination(words, names, chore);
  if (chore.verb == Verb::kSay) {
    chore.which = words.Require(kSpeechNames, "something to say");
  }
  if (chore.verb == Verb::kPose) {
    chore.which = words.Require(kAttitudeNames, "a pose");
  }
  if (chore.verb == Verb::kWait || chore.verb == Verb::kPose ||
      chore.verb == Verb::kUse) {
    chore.amount = words.Number("its seconds");
  }
  words.End();
  return chore;
}

void CheckDestination(const JsonNode& node, const Chore& go, int self,
                      std::span<const Landmark> in_reach) {
  if (go.goal == GoalKind::kNamed && go.which == self) {
    node.Refuse("sends a creature to itself; name another");
  }
  if (go.goal > GoalKind::kLockedDoor) return;
  const LandmarkKind kind = go.goal == GoalKind::kLockedDoor
                                ? LandmarkKind::kDoor
                                : static_cast<LandmarkKind>(go.goal);
  if (std::ranges::count(in_reach, kind, &Landmark::kind) == 0) {
    node.Refuse(fmt::format(
        "needs a {} where the creature roams; add one to a country's "
        "landmarks, or widen `roams`",
        NameOf(kind, kLandmarkNames)));
  }
}

}  // namespace

std::vector<Chore> ReadErrand(const JsonNode& list,
                              std::span<const std::string> names, int self,
                              std::span<const Landmark> in_reach) {
  std::vector<Chore> errand;
  Chore go;
  for (const JsonNode& node : list.Items(1, kMostChores, "chores")) {
    const Chore& chore = errand.emplace_back(ReadChore(node, names));
    if (chore.verb == Verb::kGo) {
      go = chore;
      CheckDestination(node, go, self, in_reach);
    }
    if (chore.verb == Verb::kUse &&
        (go.goal > GoalKind::kLockedDoor || go.amount > 0)) {
      node.Refuse(
          "has nothing to use; first go to a landmark, with no `within`");
    }
    const bool met = go.goal == GoalKind::kCreature ||
                     go.goal == GoalKind::kKin || go.goal == GoalKind::kNamed;
    if (chore.verb == Verb::kLift && !met) {
      node.Refuse("has nobody to lift; first go to a creature");
    }
  }
  return errand;
}

}  // namespace gambol
