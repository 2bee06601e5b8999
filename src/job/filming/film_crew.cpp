#include "job/filming/film_crew.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <thread>

#include "core/limits.h"
#include "core/names.h"
#include "core/read_json.h"
#include "core/version.h"
#include "image/orientation.h"
#include "image/over.h"
#include "job/clip/video_frames.h"
#include "job/clip/video_loop.h"
#include "job/filming/puppet_provider.h"
#include "media/clip.h"
#include "report/own_report.h"
#include "sprite/loop_files.h"
#include "sprite/stored_loop.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kItemReportKind = "video-set-item";
// A walker whose height changes by more than this share has been reframed.
constexpr double kReframedShare = 0.2;

Json Picked(const Json& report, std::initializer_list<const char*> keys) {
  Json picked = Json::object();
  for (const char* key : keys) {
    if (report.contains(key)) picked[key] = report[key];
  }
  return picked;
}

// The first frame is the still, so it shows the figure standing. Later ones may
// be taller by a raised sword.
std::optional<int> StandingHeightIn(const Path& keyed, const ShotPlan& shot) {
  const Clip frames(keyed);
  const auto height = [&](int index) {
    return PaintedBounds(frames.At(index).Pixels()).height;
  };
  const int first = height(0);
  const bool reframed =
      shot.is_gait() && std::abs(height(frames.info().frames / 2) - first) >
                            kReframedShare * first;
  return first == 0 || reframed ? std::nullopt : std::optional(first);
}

bool HasWholeLoop(const FilmItem& item) {
  try {
    const StoredLoop loop = ReadLoop(item.loop_folder);
    return std::ranges::all_of(
        std::to_array<std::string_view>({kStripEnding, ".gif", ".webp"}),
        [&](std::string_view ending) {
          return fs::exists(loop.File(ending)) &&
                 !fs::is_empty(loop.File(ending));
        });
  } catch (const Error&) {
    return false;
  }
}

Json DescribeLoop(const Json& report, const FilmItem& item) {
  const Json& cycle = report["cycle"];
  const Path files = item.loop_folder / item.name;
  return {{"kind", cycle["kind"]},
          {"cycle", cycle["length"]},
          {"period", cycle.value("period_global", Json())},
          {"cycle_ratio", cycle.value("ratio", Json())},
          {"seam_ratio", report.value("resampled_seam_ratio", Json())},
          {"n_out", report.value("n_out", Json())},
          {"drift_px", std::abs(report["motion_anchor"].value("dx", 0.0))},
          {"air", report.value("air", Json())},
          {"gif", files.string() + ".gif"},
          {"webp", files.string() + ".webp"},
          {"strip", files.string() + ".strip.png"},
          {"warnings", report["warnings"]}};
}

}  // namespace

FilmCrew::FilmCrew(CrewSettings settings)
    : settings_(std::move(settings)),
      book_(settings_.phrases),
      camera_(VideoProvider(settings_.provider)) {
  if (!settings_.still_provider.empty()) {
    painter_ =
        ImageProvider(settings_.still_provider, settings_.provider.timeout);
  }
}

std::vector<Json> FilmCrew::Quote(const FilmItem& item) const {
  std::vector<Json> purchases;
  const std::optional<Purchase> start = WalkStart(item);
  if (start) purchases.push_back(start->Describe());
  // A clip from a still that is yet to be drawn can only be a new one.
  const bool drawn = start && start->step() == Purchase::Step::kReuse;
  const BaseStill still =
      drawn ? ReadBaseStill(item.folder / "walk-start.png") : item.still;
  purchases.push_back(ClipFor(item, FrameStill(still, CanvasFor(item)),
                              settings_.provider.force || (start && !drawn))
                          .Describe());
  return purchases;
}

void FilmCrew::Film(const FilmItem& item, Json& record) const {
  const auto await_turn = [this] { AwaitTurn(); };
  const std::vector<std::string> needs = StillNeeds(book_, item.who, item.shot);
  if (!needs.empty()) record["still_needs"] = needs;
  VideoCanvasOptions canvas = CanvasFor(item);
  BaseStill still = item.still;
  record["stage"] = "walk-start";
  if (const std::optional<Purchase> start = WalkStart(item)) {
    record["walk_start"] =
        Picked(start->Complete(await_turn), {"out", "action"});
    canvas.still = item.folder / "walk-start.png";
    still = ReadBaseStill(canvas.still);
  }

  record["stage"] = "canvas";
  const FramedStill framed = FrameStill(still, canvas);
  record["canvas"] =
      Picked(framed.canvas.report, {"shape", "canvas", "key", "room", "why"});
  record["stage"] = "clip";
  const Purchase purchase = ClipFor(item, framed, settings_.provider.force);
  if (purchase.step() != Purchase::Step::kReuse || !fs::exists(canvas.out) ||
      !fs::exists(canvas.report)) {
    WriteCanvas(framed, canvas);
  }
  const Json clip = purchase.Complete(await_turn);
  record["clip"] = Picked(clip, {"out", "action", "request_id"});
  record["clip"]["reused"] = purchase.step() == Purchase::Step::kReuse;

  record["stage"] = "frames";
  const Path item_report = item.folder / "item.report.json";
  RequireRoomForReport(item_report, kItemReportKind);
  const Json made_from = {NameAndVersion(),
                          clip["hash"],
                          item.loop_folder.string(),
                          NameOf(item.shot.cycle, kCycleNames),
                          item.body_height.value_or(0),
                          settings_.cut_settings};
  Json done = fs::exists(item_report) ? ReadJsonObject(item_report) : Json();
  const bool current =
      !settings_.recut && done["made_from"] == made_from && HasWholeLoop(item);
  if (!current) {
    fs::remove(item_report);
    const Json frames = KeyFrames(item);
    done = {{"kind", kItemReportKind}, {"made_from", made_from}};
    record["frames"] = done["frames"] = Picked(
        frames, {"frames", "fps", "width", "height", "keyed_dir", "warnings"});
    record["stage"] = "loop";
    done["loop"] = DescribeLoop(CutLoop(item, frames), item);
    ReplaceFile(item_report, FormatJson(done));
  }
  record.update(Picked(done, {"frames", "loop"}));
  record["loop"]["reused"] = current;
  record.erase("stage");
}

std::optional<Purchase> FilmCrew::WalkStart(const FilmItem& item) const {
  const bool legless =
      item.who.bodies.size() == 1 && item.who.bodies[0].plan == "legless";
  if (!painter_ || !item.shot.starts_mid_step() || legless) return std::nullopt;
  const FilmKey key = ChooseKey(item.still, settings_.key);
  Portrayal who = item.who;
  who.key = key.name;
  return Purchase(
      *painter_,
      {.prompt =
           StillPrompt(book_, who, item.shot.direction, "mid-step", "").text,
       .pictures = {Over(item.still.figure, key.rgb)}},
      item.folder / "walk-start.png", settings_.provider.force);
}

VideoCanvasOptions FilmCrew::CanvasFor(const FilmItem& item) const {
  const ShotPlan& shot = item.shot;
  const bool effect = shot.play == PlayMode::kLifetime;
  return {.still = item.source,
          .out = item.folder / "canvas.png",
          .report = item.folder / "canvas.report.json",
          .end_frame = item.end_frame,
          .canvas = {
              .framing = {.state = shot.state,
                          .leftward = shot.direction.leftward,
                          .side_view = shot.direction.view == FilmView::kSide,
                          .tight = settings_.tight && !effect,
                          .shape = effect ? std::nullopt : settings_.shape},
              .key = settings_.key,
              .effect = effect}};
}

Purchase FilmCrew::ClipFor(const FilmItem& item, const FramedStill& framed,
                           bool force) const {
  const ProviderChoice& choice = settings_.provider;
  ShotPlan shot = item.shot;
  // A puppet cannot slip out of its view, so its gaits need no pin.
  if (choice.is_puppet() && shot.is_gait()) shot.last_frame = LastFrame::kNone;
  Portrayal who = item.who;
  who.key = framed.canvas.key.name;
  Commission clip{
      .prompt = ClipPrompt(book_, who, shot, item.motion, choice.model).text,
      .pictures = {framed.canvas.picture},
      .model = choice.model,
      .seconds = shot.seconds,
      .resolution = choice.resolution,
      .acting = ActingFor({shot, item.source, item.mirrored, choice.faults})};
  if (shot.last_frame != LastFrame::kNone) {
    clip.pictures.push_back(framed.end.empty() ? framed.canvas.picture
                                               : framed.end);
  }
  return {*camera_, clip, item.folder / "clip.mp4", force};
}

Json FilmCrew::KeyFrames(const FilmItem& item) const {
  KeyedClipOptions keying{
      .key = {.spill = settings_.spill.value_or(Spill::kSmall),
              .decontam = settings_.decontam}};
  if (item.shot.play == PlayMode::kLifetime) {
    keying.key.alpha_mode = AlphaMode::kBrightness;
  } else if (!settings_.spill) {
    keying.spill_reference = item.folder / "canvas.png";
  }
  if (settings_.tight) keying.edge_policy = EdgePolicy::kSubjectAllowed;
  return VideoFrames({.clip = item.folder / "clip.mp4",
                      .out_dir = item.folder / "frames",
                      .report = item.folder / "frames.report.json",
                      .keying = keying});
}

Json FilmCrew::CutLoop(const FilmItem& item, const Json& frames) const {
  const ShotPlan& shot = item.shot;
  const Path keyed = item.folder / "frames" / "keyed";
  FilmOptions film = settings_.film;
  film.state = shot.state;
  if (shot.is_gait() || shot.cycle == Cycle::kPinned ||
      shot.cycle == Cycle::kLifetime) {
    film.root = {};  // Only a move that is played once has root motion.
  }
  film.name = item.name;
  film.cycle = shot.cycle;
  film.fps = frames["fps"].get<double>();
  film.view = shot.direction.view_name();
  if (!shot.direction.end_on()) film.facing = shot.direction.facing();
  if (!PlaysThrough(shot.cycle)) {
    film.cut.anchor = settings_.anchor.value_or(
        shot.is_gait() ? Anchor::kMotionAuto : Anchor::kNone);
  }
  if (item.body_height && shot.cycle != Cycle::kLifetime) {
    film.fit = {.max_height = kMaxClipSide,
                .body_height = item.body_height,
                .standing_height = StandingHeightIn(keyed, shot)};
  }
  return VideoLoop({.frames_dir = keyed,
                    .out_dir = item.loop_folder,
                    .report = item.folder / "loop.report.json",
                    .film = film});
}

void FilmCrew::AwaitTurn() const {
  using Clock = std::chrono::steady_clock;
  const std::scoped_lock lock(turn_);
  std::this_thread::sleep_until(next_start_);
  next_start_ =
      Clock::now() + std::chrono::duration_cast<Clock::duration>(
                         std::chrono::duration<double>(settings_.start_gap));
}

BaseStill Mirrored(const BaseStill& still) {
  BaseStill mirrored{.corner = still.corner};
  mirrored.pixels = Flipped(still.pixels);
  mirrored.figure = Flipped(still.figure);
  return mirrored;
}

}  // namespace gambol
