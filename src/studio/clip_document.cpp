#include "studio/clip_document.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/error.h"
#include "core/parallel.h"
#include "film/loop/cut_plan.h"
#include "image/box.h"
#include "job/animate/animate_clip.h"
#include "job/sway/sway_on_cells.h"
#include "media/png.h"
#include "motion/period.h"
#include "motion/seam.h"
#include "motion/steady.h"
#include "motion/sway.h"
#include "studio/clip_command.h"
#include "studio/parcel.h"

namespace gambol {
namespace {

constexpr int kClipPreviewSide =
    720;  // Pixels; the page keeps hundreds of these.
constexpr std::size_t kMostCandidates = 6;

FilmOptions OptionsFor(const ClipChoices& choices) {
  FilmOptions film = WithChoices({}, choices);
  film.cut.traits = TraitsOf(film.state);
  return film;
}

// The step from the last frame to the first, over the mean of the others.
double SeamOf(std::span<const Premultiplied> frames, cv::Range cut) {
  const std::span loop = frames.subspan(cut.start, cut.size());
  return Distance(loop.back(), loop.front()) /
         std::max(MeanStep(Steps(loop)), kUnseenDistance / 100);
}

// Those of the first method that finds any. Throws the last one's Error.
std::vector<Cut> FindCuts(const Footage& footage, const FilmOptions& film) {
  std::string refusal;
  for (const CutMethod& method : PlanCuts(film.cycle, footage, film.cut)) {
    try {
      Json report;
      return method.find(footage, film.cut, report);
    } catch (const Error& error) {
      refusal = error.what();
    }
  }
  throw Error(refusal);
}

}  // namespace

ClipDocument::ClipDocument(const OpenedFolder& folder, const Path& clip)
    : folder_(folder),
      path_(clip),
      clip_(clip),
      footage_(clip_.thumbnails(), clip_.fps()) {
  folder.RequireInside(ClipFileBeside(clip));
  for (int index = 0; index < clip_.frames(); ++index) {
    reach_ |= clip_.Reach(index);
  }
  reach_ = Inflated(reach_, kCellMargin);
}

ClipChoices ClipDocument::Read(const Json& choices) const {
  return ReadClipChoices(
      JsonNode::Parse(FormatJson(choices), choices_file().filename()));
}

const std::vector<Premultiplied>& ClipDocument::Compared(
    const FilmOptions& film) {
  if (!film.cut.traits.is_gait()) return footage_.frames;
  return compared_.For(
      {}, [&] { return Steadied(footage_, {0, footage_.count()}); });
}

Json ClipDocument::Describe() {
  std::ignore = ChoicesFor(path_);
  return {{"kind", "clip"},
          {"size", {clip_.size().width, clip_.size().height}},
          {"bounds", BoxJson(reach_)},
          {"choices", SavedChoices(choices_file())},
          {"frames", clip_.frames()},
          {"fps", clip_.fps()},
          {"steps", Steps(footage_.frames)}};
}

Json ClipDocument::ToSave(const Json& choices) {
  std::ignore = Read(choices);
  Json file = {{"version", kClipFileVersion}};
  file.update(choices);
  return file;
}

Json ClipDocument::Animate(const Path& out_dir, MoveSet /*moves*/) {
  folder_.RequireInside(choices_file());
  return AnimateClip(path_, out_dir);
}

std::string ClipDocument::FramePng(int index) const {
  if (index >= clip_.frames()) {
    throw Error("the clip has no such frame; reload the page");
  }
  return EncodePng(Preview(Crop(clip_.At(index), reach_), kClipPreviewSide));
}

Json ClipDocument::Search(const Json& choices) {
  const FilmOptions film = OptionsFor({.state = Read(choices).state});
  const std::vector<Premultiplied>& frames = Compared(film);
  const int longest =
      std::min(footage_.FramesIn(kLongestLoop), footage_.count() - 1);
  const Profile profile(DistanceTable(frames, longest + 1),
                        {0, footage_.count()}, longest);
  Json search = {{"profile", profile.by_lag()},
                 {"candidates", Json::array()},
                 {"refusal", ""}};
  try {
    for (const Cut& cut : FindCuts(footage_, film)) {
      if (search["candidates"].size() == kMostCandidates) break;
      search["candidates"].push_back({{"start", cut.frames.start},
                                      {"length", cut.frames.size()},
                                      {"loops", cut.loops()},
                                      {"seam", SeamOf(frames, cut.frames)}});
    }
  } catch (const Error& error) {
    search["refusal"] = error.what();
  }
  return search;
}

void ClipDocument::RequireInClip(cv::Range frames) const {
  if (frames.size() < 2 || frames.end > footage_.count()) {
    throw Error(
        fmt::format("the cut does not fit the clip's {} frames; move its ends",
                    footage_.count()));
  }
}

Json ClipDocument::Judge(const Json& choices, cv::Range frames) {
  RequireInClip(frames);
  const FilmOptions film = OptionsFor(Read(choices));
  const double seam = SeamOf(Compared(film), frames);
  Json verdict = {{"seam", seam},
                  {"passes", seam <= film.cut.seam_max},
                  {"refusal", ""},
                  {"command", ClipCommand(path_.filename(), film)}};
  try {
    if (film.cycle) std::ignore = FindCuts(footage_, film);
  } catch (const Error& error) {
    verdict["refusal"] = error.what();
  }
  return verdict;
}

std::string ClipDocument::PackSwayed(const Json& choices, cv::Range frames) {
  RequireInClip(frames);
  const std::optional<SwaySettings> sway = Read(choices).sway;
  if (!sway) return {};
  const std::vector<Picture>& cells =
      cells_.For({frames.start, frames.end}, [&] {
        const std::vector<int> samples = SampleEvenly(
            frames.size(), std::min(frames.size(), kMaxCells), /*loop=*/true);
        std::vector<Picture> keyed(samples.size());
        ParallelFor(static_cast<int>(samples.size()), [&](int i) {
          keyed[i] = Preview(Crop(clip_.At(frames.start + samples[i]), reach_),
                             kClipPreviewSide);
        });
        return keyed;
      });
  const Swayed swayed = Sway(
      {.frames = cells,
       .reference = cells[0],
       .seconds = frames.size() / clip_.fps()},
      SwayOnCells(*sway, reach_.tl(), 1.0 * cells[0].rows / reach_.height));
  Parcel parcel;
  for (const Picture& cell : swayed.frames) parcel.Add<char>(EncodePng(cell));
  return std::move(parcel.bytes);
}

}  // namespace gambol
