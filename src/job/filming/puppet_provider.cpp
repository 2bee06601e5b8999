#include "job/filming/puppet_provider.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

#include "core/hash.h"
#include "core/version.h"
#include "core/workroom.h"
#include "job/character/character.h"
#include "job/character/make_puppet.h"
#include "job/character/trusted_rig.h"
#include "matte/cutout.h"
#include "matte/key.h"
#include "media/write_clip.h"
#include "paint/bake.h"

namespace gambol {
namespace {

constexpr int kFps = 24;
// Frames: standing before it sets off, easing between standing and a move, and
// resting between repeats of an action.
constexpr int kStandingFrames = 4;
constexpr int kEasingFrames = 6;
constexpr int kRestFrames = 2;
constexpr int kEdgeClearance = 12;   // Pixels; the edge gate looks at four.
constexpr double kDriftShare = 0.1;  // Of the body's height, over the clip.
constexpr double kDullBrightness = 0.62;
constexpr double kDullHaze = 12;  // Levels.

constexpr std::string_view kOtherProviders = "pass --provider xai or fal";

bool HasFault(const Json& acting, const char* fault) {
  const Json& faults = acting["faults"];
  return std::find(faults.begin(), faults.end(), fault) != faults.end();
}

// As many pixels as a 16:9 frame of that many lines, in the canvas's shape.
cv::Size ClipSize(cv::Size canvas, const std::string& resolution) {
  const double lines = std::stod(resolution);
  const double zoom = lines * std::sqrt(16.0 / 9 / canvas.area());
  return cv::Size(cvCeil(canvas.width * zoom / 2 - 1e-6),
                  cvCeil(canvas.height * zoom / 2 - 1e-6)) *
         2;
}

MadePuppet CutActor(const Picture& canvas, const Json& acting) {
  const std::string source = acting["source"];
  const std::string view = acting["view"];
  Character character{.figure = source.empty() ? CutOut(canvas) : Picture()};
  if (!source.empty()) character = LoadCharacter(source);
  Reading& reading = character.reading;
  PuppetOptions options;
  if (view == "front" || view == "back") {
    options.travel = Travel::kToward;
    if (!character.cut_file) {
      reading = FindRig(character.figure,
                        {.view = view == "front" ? View::kFront : View::kBack});
    }
  } else if (source.empty()) {
    reading = FindRig(character.figure);
  } else if (acting["mirrored"] || reading.rig.facing == Facing::kNone) {
    options.facing = acting["leftward"] ? Facing::kLeft : Facing::kRight;
  }
  return MakePuppet(character.figure, TrustedRig(reading), options);
}

Take RecordMove(const Puppet& puppet, const Json& acting, int room) {
  const std::vector<std::string> known = StatesOf(puppet, MoveSet::kAll);
  std::string state = acting["state"];
  if (std::ranges::count(known, state) == 0) state = acting["move"];
  if (std::ranges::count(known, state) == 0) {
    throw Error(
        fmt::format("a puppet has no move called \"{}\"; choose from {}, or {}",
                    acting["state"].get<std::string>(), fmt::join(known, ", "),
                    kOtherProviders));
  }
  if (state == "idle") return Record(puppet, state, {.frames = room});
  Take take = Record(puppet, state, {.fps = kFps});
  const int most = room - kStandingFrames - kEasingFrames;
  if (take.loop || std::ssize(take.poses) <= most) return take;
  return Record(puppet, state, {.frames = most});
}

// A pose for each frame: it stands as it is drawn, and then sets off.
Take Perform(const Puppet& puppet, const Commission& clip) {
  const int last = clip.seconds * kFps;
  const Take move = RecordMove(puppet, clip.acting, last);
  const bool idles = move.state == "idle";
  const Pose standing = Record(puppet, "idle", {.frames = 4}).poses.front();
  const int length = static_cast<int>(move.poses.size());
  const bool repeats = clip.acting["repeats"] && !clip.pinned();
  Take take{.state = move.state, .anchor = move.anchor};
  for (int frame = 0; frame <= last; ++frame) {
    int time = HasFault(clip.acting, "twos") ? frame / 2 * 2 : frame;
    if (!idles) time = std::max(time - kStandingFrames, 0);
    int index = move.loop ? time % length : time;
    if (!move.loop && repeats) index %= length + kRestFrames;
    index = std::min(index, length - 1);

    int eased = move.loop && !idles ? time : kEasingFrames;
    if (clip.pinned() && !idles) eased = std::min(eased, last - frame);
    const float share = SmoothStep(0, kEasingFrames, static_cast<float>(eased));
    Pose& pose = take.poses.emplace_back(move.poses[index]);
    for (std::size_t bone = 0; bone < pose.size() && share < 1; ++bone) {
      pose[bone] = Blend(standing[bone], pose[bone], share);
    }
    take.widths.push_back(move.width(index));
  }
  return take;
}

// `wanted`, moved and if need be shrunk to keep clear of the frame's top and
// sides and inside its foot.
cv::Rect InFrameOf(cv::Size frame, cv::Rect2d wanted, double drift) {
  const cv::Rect2d room(kEdgeClearance, kEdgeClearance,
                        frame.width - 2 * kEdgeClearance - drift,
                        frame.height - kEdgeClearance);
  const double zoom =
      std::min({1.0, room.width / wanted.width, room.height / wanted.height});
  const cv::Size2d size = wanted.size() * zoom;
  const double x = wanted.x + (wanted.width - size.width) / 2;
  return cv::Rect2d(
      {std::max(room.x, std::min(x, room.br().x - size.width)),
       std::min(std::max(wanted.br().y, room.y + size.height), room.br().y) -
           size.height},
      size);
}

std::string Film(const MadePuppet& actor, const Commission& clip) {
  const Picture& canvas = clip.pictures.front();
  const cv::Size size = ClipSize(canvas.size(), clip.resolution);
  const double zoom = 1.0 * size.height / canvas.rows;
  const cv::Rect subject = PaintedBounds(CutOut(canvas));
  const double scale = zoom * subject.height / actor.body_height;
  const double drift =
      HasFault(clip.acting, "drift") ? kDriftShare * zoom * subject.height : 0;
  cv::Vec3b key = SurveyFrame(Frame(canvas), {.is_still = true}).backdrop.rgb;
  if (HasFault(clip.acting, "dull-key")) {
    key = cv::Vec3d(key) * kDullBrightness + cv::Vec3d::all(kDullHaze);
  }

  const Painter painter(actor.cut.puppet, actor.cut.texture);
  const Shot shot = Compose(painter, Perform(actor.cut.puppet, clip));
  const Animation acted = Bake(painter, shot, actor.body_height);
  const cv::Point2d corner =
      shot.window.tl() - cv::Point(kCutMargin, kCutMargin);
  const cv::Rect place =
      InFrameOf(size,
                {cv::Point2d(subject.tl()) * zoom + corner * scale,
                 cv::Size2d(acted.size) * scale},
                drift);
  const auto frame = [&](int index) {
    const cv::Point slide(cvRound(drift * index / acted.frame_count), 0);
    return Crop(Resize(acted.frame(index), place.size()),
                {-place.tl() - slide, size});
  };
  const Workroom scratch(std::filesystem::temp_directory_path());
  WriteClip(scratch.path() / "clip",
            {.size = size,
             .frame_count = acted.frame_count,
             .frame = frame,
             .fps = kFps,
             .backdrop = key},
            ClipFormat::kMp4);
  return ReadFile(scratch.path() / "clip", UINTMAX_MAX);
}

class PuppetActor : public Provider {
 public:
  [[nodiscard]] std::string name() const override { return "puppet"; }
  [[nodiscard]] bool paid() const override { return false; }

  [[nodiscard]] Commission Quote(Commission clip) const override {
    if (!clip.model.empty()) {
      throw Error(fmt::format("a puppet has no --model; {}", kOtherProviders));
    }
    if (clip.pinned() &&
        (clip.pictures[0].size() != clip.pictures[1].size() ||
         cv::norm(clip.pictures[0], clip.pictures[1], cv::NORM_INF) > 0)) {
      throw Error(fmt::format("a puppet can end only on its first frame; {}",
                              kOtherProviders));
    }
    clip.model = NameAndVersion();
    return clip;
  }

  [[nodiscard]] Json Submit(const Commission& /*clip*/) const override {
    return Json::object();
  }

  [[nodiscard]] std::string Collect(const Commission& clip,
                                    const Json& /*ticket*/) const override {
    return Film(*ActorFor(clip), clip);
  }

 private:
  // The moves of one source share a puppet.
  std::shared_ptr<MadePuppet> ActorFor(const Commission& clip) const {
    const Json& acting = clip.acting;
    const auto cut = [&] {
      return std::make_shared<MadePuppet>(CutActor(clip.pictures[0], acting));
    };
    if (acting["source"] == "") return cut();
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<MadePuppet>& actor = actors_[FormatJson(
        {acting["source"], acting["view"], acting["leftward"]})];
    if (!actor) actor = cut();
    return actor;
  }

  mutable std::mutex mutex_;
  mutable std::map<std::string, std::shared_ptr<MadePuppet>> actors_;
};

}  // namespace

std::unique_ptr<Provider> PuppetProvider() {
  return std::make_unique<PuppetActor>();
}

Json ActingFor(const PuppetDirections& directions) {
  const auto& [shot, source, mirrored, faults] = directions;
  const Path cut_file = IsCutFile(source) ? source : CutFileBeside(source);
  const bool is_cut = !source.empty() && std::filesystem::exists(cut_file);
  return {{"state", shot.state},
          {"move", shot.move},
          {"repeats", shot.play == PlayMode::kLoop && shot.move != "attack"},
          {"view", shot.direction.view_name()},
          {"leftward", shot.direction.leftward},
          {"mirrored", mirrored},
          {"source", source.string()},
          {"cut", is_cut ? Json(HashOfFile(cut_file)) : Json()},
          {"faults", faults}};
}

void RequireActable(const ShotPlan& shot, const std::string& motion) {
  const char* beyond = nullptr;
  if (!motion.empty()) beyond = "follow the words of --motion";
  if (shot.last_frame == LastFrame::kGiven) beyond = "end on --end-frame";
  if (shot.play == PlayMode::kLifetime) beyond = "act an effect";
  if (beyond == nullptr) return;
  throw Error(fmt::format("the puppet provider cannot {} ({}); {}", beyond,
                          shot.state, kOtherProviders));
}

}  // namespace gambol
