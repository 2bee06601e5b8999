#include "rig/motion_json.h"

#include <fmt/format.h>

#include "core/files.h"
#include "core/json.h"

namespace gambol {
namespace {

constexpr std::size_t kMaxKeys = 64;
constexpr std::size_t kMaxActions = 32;
constexpr double kShortestAction = 0.01;  // Seconds.
constexpr double kLatestKey = 10;

constexpr std::array<std::string_view, 3> kActionKeys{"keys", "loop",
                                                      "over_walk"};

// `others`, then the name of each row of a table.
std::vector<std::string_view> Keys(std::vector<std::string_view> others,
                                   const auto& table) {
  for (const auto& row : table) others.push_back(row.name);
  return others;
}

// A float's limit as the decimal that it was written as.
double Limit(float limit) { return Rounded(limit, 3); }

Key ReadKey(const JsonNode& node, float previous_seconds) {
  node.AllowOnly(Keys({"at", "ease", "event"}, kGestureChannels));
  const JsonNode& at = node.Require("at");
  Key key{.seconds = static_cast<float>(at.Number(0, kLatestKey))};
  if (key.seconds <= previous_seconds) {
    at.Refuse("is not after the key before it; put the keys in order of time");
  }
  if (const JsonNode* ease = node.Find("ease")) {
    key.ease = ease->Choice<Ease>(kEaseNames);
  }
  if (const JsonNode* event = node.Find("event")) key.event = event->Text();
  for (const GestureChannel& channel : kGestureChannels) {
    if (const JsonNode* value = node.Find(channel.name)) {
      key.gesture.*channel.value = static_cast<float>(
          value->Number(-Limit(channel.limit), Limit(channel.limit)));
    }
  }
  return key;
}

Action ReadAction(const JsonNode& node) {
  Action action{.name = node.key()};
  if (std::ranges::count(kLoopNames, action.name) > 0) {
    node.Refuse(
        "comes from the gait and has no keys; choose another name, or set "
        "stride and cadence");
  }
  if (!IsPlainName(action.name)) {
    node.Refuse(
        "cannot name a folder; use a short name with no slash and no leading "
        "dot");
  }
  const JsonNode* keys = &node;
  if (node.IsObject()) {
    node.AllowOnly(kActionKeys);
    keys = &node.Require("keys");
    if (const JsonNode* loop = node.Find("loop")) {
      action.loops = loop->Boolean();
    }
    if (const JsonNode* over_walk = node.Find("over_walk")) {
      action.over_walk = over_walk->Boolean();
    }
  }
  for (const JsonNode& key : keys->Items(1, kMaxKeys, "keys")) {
    action.keys.push_back(
        ReadKey(key, action.keys.empty() ? -1 : action.seconds()));
  }
  if (action.seconds() < kShortestAction) {
    keys->Refuse("takes no time; add a later key");
  }
  return action;
}

}  // namespace

MotionSettings ReadMotion(const JsonNode& node) {
  node.AllowOnly(
      Keys({"locomotion", "travel", "blinks", "style", "actions"}, kGaitDials));
  MotionSettings motion;
  if (const JsonNode* locomotion = node.Find("locomotion")) {
    motion.locomotion = locomotion->Choice<Locomotion>(kLocomotionNames);
  }
  if (const JsonNode* travel = node.Find("travel")) {
    motion.travel = travel->Choice<Travel>(kTravelNames);
  }
  if (const JsonNode* blinks = node.Find("blinks")) {
    motion.blinks = blinks->Boolean();
  }
  if (const JsonNode* style = node.Find("style")) {
    motion.style = kGaitStyles[style->Choice(kGaitStyleNames)];
  }
  for (const GaitDial& dial : kGaitDials) {
    if (const JsonNode* value = node.Find(dial.name)) {
      motion.style.*dial.value = static_cast<float>(
          value->Number(Limit(dial.least), Limit(dial.most)));
    }
  }
  if (const JsonNode* actions = node.Find("actions")) {
    if (actions->Members().size() > kMaxActions) {
      actions->Refuse(
          fmt::format("has more than {} actions; remove some", kMaxActions));
    }
    for (const JsonNode& action : actions->Members()) {
      motion.actions.push_back(ReadAction(action));
    }
  }
  return motion;
}

}  // namespace gambol
