#include "job/world/record_world.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <ranges>

#include "core/ending.h"
#include "core/error.h"
#include "core/json.h"
#include "core/names.h"
#include "core/workroom.h"
#include "media/png.h"
#include "media/write_clip.h"
#include "paint/world_painter.h"
#include "world/plain.h"

namespace gambol {
namespace {

int Followed(const WorldPlan& plan, const std::string& name) {
  if (name.empty()) return kNobody;
  const auto found = std::ranges::find_if(plan.cast, [&](const Role& role) {
    return cv::toLowerCase(role.name) == cv::toLowerCase(name);
  });
  if (found == plan.cast.end()) {
    throw Error(fmt::format(
        "nobody on the plain is called \"{}\"; choose from {}", name,
        fmt::join(plan.cast | std::views::transform(&Role::name), ", ")));
  }
  return static_cast<int>(found - plan.cast.begin());
}

// Eases from each place to the next. `share` is of the whole shot.
float Along(const std::vector<float>& route, double share) {
  const double legs = share * static_cast<double>(route.size() - 1);
  const auto leg = static_cast<std::size_t>(legs);
  return std::lerp(
      route[leg], route[std::min(leg + 1, route.size() - 1)],
      SmoothStep(0, 1, static_cast<float>(legs - std::floor(legs))));
}

// Runs the plain in order for threads that ask for its frames out of order.
class Projector {
 public:
  Projector(const WorldPlan& plan, const WorldShot& shot)
      : shot_(shot), plain_(plan) {
    const cv::Size2f screen = shot.size * WorldPainter::kOversampling;
    plain_.camera().Resize({screen.width, screen.height});
    plain_.Follow(Followed(plan, shot.follow));
    for (int second = 0; second < shot.start; ++second) {
      Advance(std::min(shot.start - second, 1.0));
    }
    Advance(0);
    if (const int who = Followed(plan, shot.follow); who != kNobody) {
      plain_.camera().CutTo(plain_.society().creatures()[who].x);
    }
  }

  DrawList Frame(int index) {
    const std::scoped_lock lock(mutex_);
    while (drawn_ <= index) {
      waiting_[drawn_++] = plain_.Draw();
      Advance(1 / shot_.fps);
    }
    return std::move(waiting_.extract(index).mapped());
  }

 private:
  void Advance(double seconds) {
    if (!shot_.route.empty()) {
      const double share = std::min(drawn_ / shot_.fps / shot_.seconds, 1.0);
      plain_.camera().CutTo(Along(shot_.route, share));
    }
    plain_.Advance(seconds);
  }

  WorldShot shot_;
  Plain plain_;
  std::mutex mutex_;
  int drawn_ = 0;
  std::map<int, DrawList> waiting_;
};

Json LineOf(const WorldPlan& plan, const Happening& happening) {
  const auto [tick, deed, who, whom, detail, x] = happening;
  Json line{{"seconds", Rounded(static_cast<double>(tick) / kTicksASecond, 2)},
            {"event", NameOf(deed, kDeedNames)}};
  if (who != kNobody) line["who"] = plan.cast[who].name;
  if (whom != kNobody) {
    line[deed == Deed::kAnswers ? "voice" : "whom"] = plan.cast[whom].name;
  }
  if (deed <= Deed::kAnswers) line["kind"] = kSpeechNames[detail];
  if (deed == Deed::kPoses) line["pose"] = kAttitudeNames[detail];
  if (deed >= Deed::kUnlocks && deed <= Deed::kShuts) line["landmark"] = detail;
  if (deed == Deed::kCrosses) line["into"] = plan.countries[detail].name;
  line["x"] = std::lround(x);
  return line;
}

}  // namespace

void RecordWorld(const MadeWorld& world, const WorldShot& shot,
                 const Path& path, const Progress& progress) {
  Projector projector(world.plan, shot);
  const WorldPainter painter(world.textures);
  const std::string ending = EndingOf(path);
  if (ending == ".png") {
    ReplaceFile(path, EncodePng(painter.Paint(projector.Frame(0), shot.size)));
    return;
  }
  const int frames = std::max(cvRound(shot.seconds * shot.fps), 1);
  const auto frame = [&](int index) {
    progress("Filming", static_cast<double>(index) / frames);
    return painter.Paint(projector.Frame(index), shot.size);
  };
  const Workroom beside(path.parent_path());
  WriteClip(beside.path() / "clip",
            {.size = shot.size,
             .frame_count = frames,
             .frame = frame,
             .fps = shot.fps},
            ending == ".webm" ? ClipFormat::kWebm : ClipFormat::kMp4);
  std::filesystem::rename(beside.path() / "clip", path);
}

std::string WorldLog(const WorldPlan& plan, double seconds) {
  const Land land(plan.countries);
  Society society(plan, land);
  std::string log;
  while (society.ticks() < std::llround(seconds * kTicksASecond)) {
    society.Tick(kNowhere);
    for (const Happening& happening : society.happenings()) {
      log += CompactJson(LineOf(plan, happening));
      log += '\n';
    }
  }
  return log;
}

}  // namespace gambol
