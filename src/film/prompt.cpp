#include "film/prompt.h"

#include <algorithm>
#include <cctype>

#include "core/error.h"
#include "core/names.h"
#include "film/assignment.h"
#include "matte/options.h"

namespace gambol {
namespace {

class PromptWriter {
 public:
  PromptWriter(const Phrasebook& book, const Portrayal& who,
               Direction direction)
      : book_(book),
        who_(who),
        direction_(direction),
        words_{{"facing", direction.facing()},
               {"key", who.key},
               {"character", who.character.empty() ? book.Say("character")
                                                   : who.character}} {}

  void Set(const std::string& name, const std::string& word) {
    words_[name] = word;
  }

  void Add(std::string sentence) {
    if (sentence.empty()) return;
    sentence[0] = static_cast<char>(
        std::toupper(static_cast<unsigned char>(sentence[0])));
    prompt_.text += (prompt_.text.empty() ? "" : " ") + sentence;
  }

  // A body that is not one biped gets the wording that names no limb.
  void Say(std::string key) {
    if (!IsOneBiped() && book_.Has(key + ".any-body")) key += ".any-body";
    prompt_.phrases[key] = book_.Say(key);
    Add(book_.Say(key, words_));
  }

  void SayBodies() {
    if (IsOneBiped()) return;
    for (const auto& [figure, plan] : who_.bodies) {
      Set("figure", figure.empty() ? "it" : figure);
      Say("body." + plan);
    }
  }

  void SayItems() {
    for (const HandedItem& item : who_.handed) {
      Set("item", item.item);
      Set("part", item.part);
      Set("side", item.own_left ? "left" : "right");
      Set("other", item.own_left ? "right" : "left");
      Say("handed");
      const auto [picture_left, near] = PlaceItem(item, direction_);
      if (picture_left) {
        Set("where", *picture_left ? "left" : "right");
        Say("handed.picture");
      }
      if (near) Say(*near ? "handed.near" : "handed.far");
    }
  }

  [[nodiscard]] const Prompt& prompt() const { return prompt_; }

 private:
  [[nodiscard]] bool IsOneBiped() const {
    return who_.bodies.empty() ||
           (who_.bodies.size() == 1 && who_.bodies[0].plan == "biped");
  }

  const Phrasebook& book_;
  const Portrayal& who_;
  Direction direction_;
  std::map<std::string, std::string> words_;
  Prompt prompt_;
};

std::string EndingPhraseOf(const ShotPlan& shot) {
  if (shot.play == PlayMode::kOnceHold) return "end.hold";
  if (shot.play == PlayMode::kOnceReturn || shot.move == "attack") {
    return "end.return";
  }
  return shot.cycle == Cycle::kPinned ? "end.first" : "end.repeat";
}

}  // namespace

std::vector<PromptedBody> ReadPromptedBodies(
    const std::vector<std::string>& texts) {
  std::vector<PromptedBody> plans;
  for (const std::string& text : texts) {
    Assignment plan{.value = text};
    if (texts.size() > 1 || text.find('=') != std::string::npos) {
      plan = ReadAssignment(text, "--body-plan", "\"the horse=quadruped\"");
    }
    plans.push_back(
        {plan.name, kBodyPlanNames[PlaceAmong(plan.value, kBodyPlanNames,
                                              "--body-plan")]});
  }
  return plans;
}

Prompt ClipPrompt(const Phrasebook& book, const Portrayal& who,
                  const ShotPlan& shot, const std::string& motion,
                  const std::string& model) {
  PromptWriter writer(book, who, shot.direction);
  const bool effect = shot.play == PlayMode::kLifetime;
  if (!effect) {
    writer.Say("subject");
    writer.Say("view." + shot.direction.view_name());
    writer.SayBodies();
  }
  if (!motion.empty()) {
    writer.Add(motion);
  } else if (book.Has("move." + shot.state) && shot.state != shot.move) {
    writer.Say("move." + shot.state);
  } else if (shot.preset && book.Has("move." + shot.move)) {
    writer.Say("move." + shot.move);
  } else {
    std::string action = shot.state;
    std::ranges::replace(action, '_', ' ');
    writer.Set("action", action);
    writer.Say(std::string("play.") + NameOf(shot.play, kPlayModeNames));
  }
  if (effect) {
    writer.Say("end.lifetime");
    writer.Say("effect.frame");
    return writer.prompt();
  }
  writer.Say(shot.is_gait() ? "hold.gait" : "hold.other");
  if (shot.move == "attack") writer.Say("hold.attack");
  if (shot.move == "walk" && model.ends_with("-lite")) writer.Say("lite.walk");
  writer.SayItems();
  writer.Say(EndingPhraseOf(shot));
  if (shot.is_gait() && shot.last_frame == LastFrame::kFirst) {
    writer.Say("end.first");
  }
  for (const char* rule : {"frame", "backdrop", "design"}) writer.Say(rule);
  return writer.prompt();
}

Prompt StillPrompt(const Phrasebook& book, const Portrayal& who,
                   std::optional<Direction> direction, const std::string& pose,
                   const std::string& words) {
  if (!direction && !who.handed.empty()) {
    throw Error("--handed places an item in a view; pass --direction too");
  }
  PromptWriter writer(book, who, direction.value_or(Direction()));
  const bool ours = direction || !pose.empty();
  if (ours) writer.Say("still.subject");
  if (direction) writer.Say("still." + direction->view_name());
  writer.SayBodies();
  if (!pose.empty()) writer.Say("pose." + pose);
  writer.Add(words);
  writer.SayItems();
  if (!who.handed.empty()) writer.Say("handed.decides");
  if (ours) writer.Say("still.backdrop");
  return writer.prompt();
}

std::vector<std::string> StillNeeds(const Phrasebook& book,
                                    const Portrayal& who,
                                    const ShotPlan& shot) {
  std::vector<std::string> needs;
  if (!shot.is_gait() || shot.direction.view != FilmView::kSide) return needs;
  for (const HandedItem& item : who.handed) {
    if (item.on_hand() && PlaceItem(item, shot.direction).near == false) {
      needs.push_back(book.Say("handed.needs", {{"item", item.item}}));
    }
  }
  return needs;
}

}  // namespace gambol
