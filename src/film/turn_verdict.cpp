#include "film/turn_verdict.h"

#include <fmt/format.h>

#include "core/error.h"

namespace gambol {

Json DescribeTurns(const BodyTurns& turns) {
  const char* verdict = turns.turns.empty() ? "none" : "unfound";
  Json record = {{"read", turns.read},
                 {"verdict", turns.read ? verdict : "not-read"},
                 {"turns", Json::array()},
                 {"side", Json::array()}};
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

void JudgeTurns(const BodyTurns& turns, bool refuse, std::vector<Cut>& cuts,
                Json& record) {
  record["mode"] = refuse ? "refuse" : "warn";
  if (turns.turns.empty()) return;
  const auto turn_in = [&](const Cut& cut) {
    return std::ranges::find_if(turns.turns, [&](cv::Range turn) {
      return !(turn & cut.frames).empty();
    });
  };
  const auto holds_turn = [&](const Cut& cut) {
    return turn_in(cut) != turns.turns.end();
  };
  if (!std::ranges::all_of(cuts, holds_turn)) {
    std::erase_if(cuts, holds_turn);
    record["verdict"] = "avoided";
    return;
  }
  record["verdict"] = refuse ? "refused" : "kept";
  for (Cut& cut : cuts) {
    const std::string message = fmt::format(
        "the body turns in the walk, over frames {} to {}, and no cycle leaves "
        "that out; film it again with the torso kept at one angle",
        turn_in(cut)->start, turn_in(cut)->end - 1);
    if (refuse) throw Error(message);
    cut.warnings.push_back(message);
  }
}

}  // namespace gambol
