#include "job/filming/set_plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/parallel.h"
#include "core/text.h"
#include "film/assignment.h"
#include "job/character/make_puppet.h"
#include "job/filming/puppet_provider.h"
#include "job/filming/video_prompt.h"

namespace gambol {
namespace {

constexpr std::array kSideNames = {"right", "left"};
// Of a clip's lines. Even a wide canvas films the figure about this tall, so
// the usual size is reached by reducing.
constexpr double kFilmedShare = 0.55;

struct SetBase {
  FilmView view = FilmView::kSide;
  std::optional<bool> leftward;
  Path path;
  Character character;
};

std::vector<std::string> ReadList(const std::string& text) {
  std::vector<std::string> words;
  for (const std::string& word : SplitAtCommas(text)) {
    if (std::ranges::count(words, word) == 0) words.push_back(word);
  }
  return words;
}

SetBase ReadBase(const std::string& text) {
  const auto [name, path] = ReadAssignment(text, "--base", "side=hero.png");
  const std::size_t at = name.find('@');
  SetBase base{.view = static_cast<FilmView>(
                   PlaceAmong(name.substr(0, at), kFilmViewNames, "--base")),
               .path = path};
  if (at == std::string::npos) return base;
  if (Direction{base.view}.end_on()) {
    throw Error(fmt::format("--base {} faces neither way; drop the {}", name,
                            name.substr(at)));
  }
  base.leftward = PlaceAmong(name.substr(at + 1), kSideNames, "--base") == 1;
  return base;
}

// Settles which way each turned base is filmed.
void Face(std::vector<SetBase>& bases, const std::string& facing) {
  std::set<bool> asked;
  for (const std::string& word : ReadList(facing)) {
    asked.insert(PlaceAmong(word, kSideNames, "--facing") == 1);
  }
  std::map<FilmView, std::set<bool>> drawn;
  for (SetBase& base : bases) {
    const bool turned = !Direction{base.view}.end_on();
    if (!base.leftward) {
      base.leftward =
          turned && (asked.size() == 1
                         ? *asked.begin()
                         : base.character.reading.rig.facing == Facing::kLeft);
    }
    const std::string name = Direction{base.view, *base.leftward}.name();
    if (!drawn[base.view].insert(*base.leftward).second) {
      throw Error(fmt::format("--base gives {} twice; give it once", name));
    }
    if (turned && !asked.empty() && !asked.contains(*base.leftward)) {
      throw Error(fmt::format(
          "--base {} is not filmed by --facing {}; drop one", name, facing));
    }
  }
  for (const auto& [view, ways] : drawn) {
    const Direction missing{view, !*ways.begin()};
    if (missing.end_on() || ways.size() >= asked.size()) continue;
    throw Error(fmt::format(
        "there is no still for {0}, and none is mirrored; draw one with gambol "
        "gen --direction {1} --facing {2}, and give it as --base {0}=FILE",
        missing.name(), missing.view_name(), missing.facing()));
  }
}

// Values given for a state or for one item, of which the item's wins.
class PerItem {
 public:
  PerItem(const std::vector<std::string>& texts, std::string flag)
      : flag_(std::move(flag)) {
    for (const std::string& text : texts) {
      const auto [name, value] = ReadAssignment(text, flag_, "STATE=VALUE");
      if (!values_.emplace(name, value).second) {
        throw Error(
            fmt::format("{} names {} twice; give it once", flag_, name));
      }
      unused_.insert(name);
    }
  }

  std::string For(const std::string& item, const std::string& state) {
    unused_.erase(item);
    unused_.erase(state);
    const auto found = values_.find(values_.contains(item) ? item : state);
    return found == values_.end() ? "" : found->second;
  }

  void RequireAllUsed() const {
    if (unused_.empty()) return;
    throw Error(
        fmt::format("{} names {}, which is no state or item of this set; add "
                    "it to --states",
                    flag_, *unused_.begin()));
  }

 private:
  std::string flag_;
  std::map<std::string, std::string> values_;
  std::set<std::string> unused_;
};

// All of an item that does not depend on its state.
FilmItem ViewOf(const SetBase& base, const SetRequest& request, SetPlan& plan) {
  const Direction direction{base.view, *base.leftward};
  FilmItem item{.source = base.path,
                .still = ReadBaseStill(base.character.picture),
                .shot = {.direction = direction},
                .who = request.who};
  if (item.who.bodies.empty()) item.who.bodies = BodiesOf(base.character);
  const Facing opposite = direction.leftward ? Facing::kRight : Facing::kLeft;
  if (direction.end_on() || base.character.reading.rig.facing != opposite) {
    return item;
  }
  item.mirrored = request.mirror;
  if (item.mirrored) item.still = Mirrored(item.still);
  plan.warnings.push_back(fmt::format(
      "{} seems to face away from {}{}", base.path.string(), direction.facing(),
      item.mirrored ? ", so it is mirrored"
                    : "; if it does, pass --facing-fix mirror"));
  return item;
}

int UsualBodyHeight(const SetBase& base, const std::string& resolution) {
  return std::min({PaintedBounds(base.character.figure).height,
                   cvRound(kFilmedShare * std::stod(resolution)),
                   kDefaultBodyHeight});
}

}  // namespace

SetPlan PlanSet(const SetRequest& request, const ProviderChoice& provider) {
  SetPlan plan{.states = ReadList(request.states)};
  if (plan.states.empty()) throw Error("--states is empty; name a state");
  for (const std::string& state : plan.states) {
    RequirePlainName(state, "--states");
  }
  if (request.mirror && !request.who.handed.empty()) {
    throw Error(
        "a mirror would move a --handed item to the other side; drop "
        "--facing-fix, and draw the still facing the other way");
  }
  PerItem plays(request.plays, "--play");
  PerItem motions(request.motions, "--motion");
  PerItem end_frames(request.end_frames, "--end-frame");
  std::vector<SetBase> bases;
  std::ranges::transform(request.bases, std::back_inserter(bases), ReadBase);
  ParallelFor(static_cast<int>(bases.size()), [&](int i) {
    bases[i].character = LoadCharacter(bases[i].path);
  });
  Face(bases, request.facing);
  plan.body_height = request.body_height.value_or(
      UsualBodyHeight(bases.front(), provider.resolution));

  for (const SetBase& base : bases) {
    const FilmItem view = ViewOf(base, request, plan);
    const Direction direction = view.shot.direction;
    std::string prefix = direction.view_name() + "-";
    if (std::ranges::count(bases, base.view, &SetBase::view) > 1) {
      prefix += direction.facing() + "-";
    }
    for (const std::string& state : plan.states) {
      FilmItem& item = plan.items.emplace_back(view);
      item.name = prefix + state;
      item.folder = request.out_dir / item.name;
      item.loop_folder = item.folder / "loop";
      item.motion = motions.For(item.name, state);
      item.end_frame = end_frames.For(item.name, state);
      item.body_height = plan.body_height;
      ShotRequest shot{.state = state,
                       .direction = direction,
                       .seconds = provider.seconds,
                       .has_end_frame = !item.end_frame.empty()};
      if (const std::string play = plays.For(item.name, state); !play.empty()) {
        shot.play =
            static_cast<PlayMode>(PlaceAmong(play, kPlayModeNames, "--play"));
      }
      item.shot = PlanShot(shot);
      if (shot.has_end_frame) RequireFile(item.end_frame);
      if (provider.is_puppet()) RequireActable(item.shot, item.motion);
      if (item.shot.play == PlayMode::kLifetime) {
        item.still = ReadBaseStill(base.character.picture, /*effect=*/true);
      }
    }
  }
  for (const PerItem* values : {&plays, &motions, &end_frames}) {
    values->RequireAllUsed();
  }
  return plan;
}

}  // namespace gambol
