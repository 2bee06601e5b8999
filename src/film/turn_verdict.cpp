#include "film/turn_verdict.h"

#include <fmt/format.h>

#include "core/error.h"

namespace gambol {

Json DescribeTurns(const BodyTurns& turns) {
  const char* verdict = turns.turns.empty() ? "none" : "unfound";
  Json record = {
      {"reading", "bust-mirror"},
      {"bounds",
       {{"side_shown_min", kLeastAsymmetry},
        {"walk_side_min", kLeastWalkSide},
        {"turn_side_max", kTurnedSide},
        {"turn_seconds_min", Rounded(kShortestTurnSeconds, 3)}}},
      {"reference", 0},
      {"still_side", Rounded(turns.still_side, 3)},
      {"walk_side",
       turns.walk_side ? Json(Rounded(*turns.walk_side, 3)) : Json()},
      {"read", turns.read},
      {"verdict", turns.read ? verdict : "not-read"},
      {"turns", Json::array()},
      {"side", Json::array()}};
  if (!turns.read) {
    record["why"] = turns.walk_side ? "the walk is seen square"
                                    : "the first frame shows no side";
  }
  for (const cv::Range turn : turns.turns) {
    const auto least = std::min_element(turns.side.begin() + turn.start,
                                        turns.side.begin() + turn.end);
    record["turns"].push_back({{"from", turn.start},
                               {"to", turn.end - 1},
                               {"least", Rounded(*least, 2)},
                               {"at", least - turns.side.begin()}});
  }
  for (const double side : turns.side) {
    record["side"].push_back(Rounded(side, 2));
  }
  return record;
}

void JudgeTurns(const BodyTurns& turns, bool refuse,
                std::span<const cv::Range> unmindful, std::vector<Cut>& cuts,
                Json& record) {
  const auto turn_in = [&](cv::Range frames) {
    return std::ranges::find_if(
        turns.turns, [&](cv::Range turn) { return !(turn & frames).empty(); });
  };
  const auto holds_turn = [&](cv::Range frames) {
    return turn_in(frames) != turns.turns.end();
  };
  record["mode"] = refuse ? "refuse" : "warn";
  record["refused"] = 0;
  if (!turns.read && turns.walk_side) {
    for (Cut& cut : cuts) {
      cut.warnings.emplace_back(
          "the walk is seen square on, though its first frame shows a side; "
          "check the loop's facing");
    }
  }
  if (turns.turns.empty()) return;
  if (!std::ranges::all_of(cuts, holds_turn, &Cut::frames)) {
    std::erase_if(cuts, [&](const Cut& cut) { return holds_turn(cut.frames); });
    record["refused"] = std::ranges::count_if(unmindful, holds_turn);
    record["verdict"] = record["refused"] == 0 ? "clear" : "avoided";
    return;
  }
  record["verdict"] = refuse ? "refused" : "kept";
  record["avoiding"] = "no cycle leaves the turn out";
  for (Cut& cut : cuts) {
    const cv::Range turn = *turn_in(cut.frames);
    const std::string message = fmt::format(
        "the body turns in the walk, over frames {} to {}, and no cycle leaves "
        "that out; film it again with the torso kept at one angle",
        turn.start, turn.end - 1);
    if (refuse) throw Error(message);
    cut.warnings.push_back(message);
  }
}

void NoteCutInTurns(cv::Range cut, Json& record) {
  std::vector<int> held;
  for (const Json& turn : record["turns"]) {
    const int last = std::min(turn["to"].get<int>(), cut.end - 1);
    for (int i = std::max(turn["from"].get<int>(), cut.start); i <= last; ++i) {
      held.push_back(i);
    }
  }
  record["cut"] = {{"frames", {cut.start, cut.end - 1}}, {"holds", held}};
}

}  // namespace gambol
