#include "job/directions/base_views.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/parallel.h"
#include "job/animate/picture_steps.h"
#include "job/character/trusted_rig.h"
#include "job/sway/soft_motion.h"
#include "motion/align.h"
#include "motion/restage.h"
#include "motion/statistics.h"
#include "paint/bake.h"
#include "sprite/crisp_paint.h"
#include "sprite/read_sidecar.h"
#include "sprite/stored_loop.h"

namespace gambol {
namespace {

// A view as it was read, before its size is settled.
struct ReadView {
  Direction direction;
  std::optional<Character> character;
  std::optional<StoredLoop> loop;
  int height = 0;
  std::vector<std::string> warnings;
};

ReadView ReadOne(const Base& base, AnimateClipOptions clip,
                 const Path& scratch) {
  ReadView view{.direction = base.direction};
  bool faces_left = false;
  if (base.is_clip) {
    clip.film.view = base.direction.view_name();
    clip.film.facing = base.facing_given ? base.direction.facing() : "";
    view.warnings = AnimateClip(base.input, scratch, clip)["warnings"];
    view.loop = ReadLoop(scratch / clip.film.state);
    view.height = view.loop->cycle.body_height;
    faces_left = view.loop->cycle.facing == "left";
  } else {
    view.character = LoadCharacter(base.input);
    view.warnings = WarningsAbout(*view.character);
    view.height = PaintedBounds(view.character->figure).height;
    faces_left = view.character->reading.rig.facing == Facing::kLeft;
  }
  if (faces_left && !base.facing_given) {
    view.direction = view.direction.mirrored();
  }
  return view;
}

MadePuppet CutView(const ReadView& view, PuppetOptions options, int height) {
  Rig rig = TrustedRig(view.character->reading);
  const cv::Point way = view.direction.way();
  options.travel = way.x == 0 ? Travel::kToward : Travel::kSideways;
  options.body_height = height;
  if (way.x == 0) {
    rig.view = way.y > 0 ? View::kFront : View::kBack;
  } else {
    rig.facing = way.x < 0 ? Facing::kLeft : Facing::kRight;
  }
  // Pixel art is left at the size that it was drawn.
  options.enlarge = view.height < height && !IsPixelArt(view.character->figure);
  return MakePuppet(view.character->figure, rig, options);
}

// Only a loop's cells have its sway; its cycle is as filmed.
Animation AtHeight(const StoredLoop& loop, int height) {
  const bool swayed = loop.sidecar.contains("sway");
  const Animation whole = swayed ? AsCells(loop) : loop.cycle;
  const Json& sides = loop.sidecar["source_rect"];
  const cv::Rect source = swayed ? cv::Rect({0, 0}, whole.size)
                                 : cv::Rect(cv::Point(sides[0], sides[1]),
                                            cv::Point(sides[2], sides[3]));
  const double scale =
      IsPixelArt(whole.frame(0)) ? 1 : 1.0 * height / whole.body_height;
  Animation cells = Rescaled(whole, scale, -cv::Point2d(source.tl()) * scale);
  cells.size = {cvCeil(source.width * scale), cvRound(source.height * scale)};
  cells.anchor.y = cells.size.height;
  cells.frame = [frame = whole.frame, source, size = cells.size](int i) {
    return ScaledCell(Crop(frame(i), source), size, size == source.size());
  };
  return InMemory(cells);
}

// The right leg is the near one of a figure that faces right, and on the
// picture's left of one that faces the viewer.
void NameFeet(const Puppet& puppet, const Direction& direction,
              Animation& animation) {
  const std::vector<Leg> legs = ReadBodyPlan(puppet).legs;
  if (legs.size() != 2) return;
  const cv::Point way = direction.way();
  const bool first_is_right =
      way.x == 0 ? (legs[0].hip.x < legs[1].hip.x) == (way.y > 0)
                 : (legs[0].side == Side::kNear) == (way.x > 0);
  for (Event& event : animation.events) {
    if (event.limb.empty()) continue;
    const bool first = event.limb == puppet.limbs[legs[0].limb].name;
    event.limb = first == first_is_right ? "right" : "left";
  }
}

// A direction may be mirrored or start later, which would belie these.
void DropPlaces(Json& keys) {
  if (!keys.contains("soft_motion")) return;
  for (const char* placed :
       {"regions", "body", "moves", "ledger", "band", "least_cell"}) {
    keys["soft_motion"].erase(placed);
  }
}

bool IsHit(const Event& event) { return event.name != "footfall"; }

}  // namespace

BaseViews::BaseViews(const std::vector<Base>& bases,
                     const AnimatePictureOptions& picture,
                     const AnimateClipOptions& clip, const Path& scratch,
                     const Progress& progress)
    : puppets_(bases.size()),
      clips_(bases.size()),
      clip_keys_(bases.size(), Json::object()) {
  const int count = static_cast<int>(bases.size());
  progress("reading the views", 0);
  std::vector<ReadView> views(count);
  ParallelFor(count, [&](int i) {
    try {
      views[i] = ReadOne(bases[i], clip, scratch / std::to_string(i));
    } catch (const Error& error) {
      throw Error(
          fmt::format("{}: {}", bases[i].direction.view_name(), error.what()));
    }
  });
  for (int i = 0; i < count; ++i) {
    const Direction& direction = views[i].direction;
    if (std::ranges::count(directions_, direction) > 0) {
      throw Error(
          fmt::format("two bases show the view {}; give each view once, with "
                      "@left or @right",
                      direction.name()));
    }
    directions_.push_back(direction);
    names_.push_back(direction.name());
    for (const std::string& warning : views[i].warnings) {
      report_["warnings"].push_back(direction.name() + ": " + warning);
    }
    const auto turn = [&](int view) {
      return std::abs(directions_[view].way().x) * 2 -
             std::abs(directions_[view].way().y);
    };
    if (turn(i) > turn(lead_)) lead_ = i;
  }
  character_ = picture.name;
  if (character_.empty()) {
    character_ = views[lead_].character ? views[lead_].character->name
                                        : bases[lead_].input.stem().string();
  }
  const int least =
      std::ranges::min_element(views, {}, &ReadView::height)->height;
  const int height = picture.puppet.enlarge
                         ? picture.puppet.body_height
                         : std::min(least, picture.puppet.body_height);
  progress("cutting", 0.1);
  std::vector<int> heights(count);
  ParallelFor(count, [&](int i) {
    if (views[i].loop) {
      heights[i] =
          clips_[i].emplace(AtHeight(*views[i].loop, height)).body_height;
      if (const Json& sidecar = views[i].loop->sidecar;
          sidecar.contains("sway")) {
        clip_keys_[i]["soft_motion"] = sidecar["sway"];
        clip_keys_[i]["soft_motion"].erase("warnings");  // The clip gave them.
        DropPlaces(clip_keys_[i]);
      }
      return;
    }
    auto& [character, made, painter] = puppets_[i].emplace(
        Posed{*views[i].character, CutView(views[i], picture.puppet, height)});
    // A view says which way its picture faces, and never mirrors it.
    character.reading.rig.facing = made.cut.puppet.facing;
    painter.emplace(made.cut.puppet, made.cut.texture);
    heights[i] = made.body_height * made.magnification;
  });
  report_["body_h"] = heights[lead_];
  if (std::ranges::max(heights) > std::ranges::min(heights)) {
    report_["warnings"].push_back(
        fmt::format("the views are {} px tall, since pixel art is never "
                    "rescaled; draw them at one height",
                    fmt::join(heights, ", ")));
  }
  if (std::ranges::any_of(bases, &Base::is_clip)) {
    states_ = {clip.film.state};
    MatchClips(clip);
    return;
  }
  lead_takes_ = RecordAll(puppets_[lead_]->made, picture);
  for (const Take& take : lead_takes_) states_.push_back(take.state);
}

void BaseViews::MatchClips(const AnimateClipOptions& options) {
  const StateTraits traits = TraitsOf(options.film.state);
  const RepairOptions& repairs = options.film.repairs;
  std::vector<SetLoop> loops;
  std::vector<Animation*> filmed;
  for (std::size_t i = 0; i < clips_.size(); ++i) {
    if (!clips_[i]) continue;
    const Animation& clip = *filmed.emplace_back(&*clips_[i]);
    loops.push_back({names_[i], clip, {clip.view, clip.facing, traits.flies}});
    if (clip.loop == filmed[0]->loop) continue;
    throw Error(
        fmt::format("of the clips {} and {}, one loops and one plays once; "
                    "choose a --cycle",
                    loops[0].name, names_[i]));
  }
  const RetimeOptions retime{.judge_scale = repairs.judge_scale};
  if (traits.is_gait() && filmed[0]->loop) {
    AlignedSet set = AlignLoops(loops, {.floor_seconds = traits.floor,
                                        .refuse_split_count = false,
                                        .fill_held = repairs.fill_held,
                                        .retime = retime});
    for (std::size_t i = 0; i < filmed.size(); ++i) *filmed[i] = set.cycles[i];
    for (const std::string warning : set.report["warnings"]) {
      // Its remedy is a flag of another command.
      report_["warnings"].push_back(warning.substr(0, warning.find(';')));
    }
    report_["cycle_align"] = set.report;
    return;
  }
  const Animation model = clips_[lead_].value_or(*filmed[0]);
  std::optional<Event> hit;
  if (!model.events.empty()) hit = model.events.front();
  for (std::size_t i = 0; i < filmed.size(); ++i) {
    const Retimed fitted =
        Fitted(*filmed[i], model.frame_count, model.fps, hit, retime);
    *filmed[i] = fitted.animation;
    report_["betweens"][loops[i].name] = fitted.Describe();
  }
}

Animation BaseViews::Painted(int view, Take take, Json& keys) const {
  const auto& [character, made, painter] = *puppets_[view];
  Animation animation = BakeSoftly(character, made, *painter,
                                   Compose(*painter, std::move(take)), keys);
  DropPlaces(keys);
  NameFeet(made.cut.puppet, directions_[view], animation);
  return InMemory(animation);
}

ViewedMove BaseViews::Move(int state) const {
  const int count = static_cast<int>(directions_.size());
  std::vector<Animation> moves(count);
  std::vector<Json> keys = clip_keys_;
  const auto filmed =
      std::ranges::find_if(clips_, &std::optional<Animation>::has_value);
  const int model = filmed == clips_.end()
                        ? lead_
                        : static_cast<int>(filmed - clips_.begin());
  moves[model] = clips_[model]
                     ? *clips_[model]
                     : Painted(model, lead_takes_[state], keys[model]);
  const Animation& timing = moves[model];
  ParallelFor(count, [&](int i) {
    if (i == model) return;
    if (clips_[i]) {
      moves[i] = *clips_[i];
      return;
    }
    moves[i] =
        Painted(i,
                Record(puppets_[i]->made.cut.puppet, states_[state],
                       {.frames = timing.frame_count, .fps = timing.fps}),
                keys[i]);
    keys[i]["take"]["own_pace"] = true;
    // A body of another build times its blow otherwise.
    const auto hit = std::ranges::find_if(timing.events, IsHit);
    if (hit == timing.events.end()) return;
    const auto own =
        std::ranges::find(moves[i].events, hit->name, &Event::name);
    if (own == moves[i].events.end() || own->frame == hit->frame) return;
    const Retimed fitted =
        Fitted(moves[i], timing.frame_count, timing.fps, *hit, {});
    moves[i] = fitted.animation;
    for (const Retimed::Frame& frame : fitted.frames) {
      keys[i]["take"]["times"].push_back(
          Rounded(frame.made ? frame.showing.time : frame.showing.frame, 3));
    }
  });
  return {moves, keys};
}

}  // namespace gambol
