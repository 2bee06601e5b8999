#include "film/keyed_clip.h"

#include <atomic>

#include "core/parallel.h"
#include "film/frames_report.h"
#include "film/key_choice.h"
#include "image/box.h"
#include "image/orientation.h"

namespace gambol {
namespace {

cv::Size Fitted(cv::Size size, int side) {
  const double scale =
      std::min(1.0, 1.0 * side / std::max(size.width, size.height));
  return ScaledSize(size, scale);
}

}  // namespace

KeyedClip::KeyedClip(const Path& path, const KeyedClipOptions& options,
                     const Progress& progress)
    : clip_(path), options_(options), shots_(frames()), thumbnails_(frames()) {
  options_.key = ChooseKeying(options.spill_reference, clip_, options.key);
  const cv::Size small = Fitted(size(), options.thumbnail_side);
  std::vector<Keyability> keyability(frames());
  std::atomic<std::size_t> bytes = 0;
  clip_.ForEach([&](int index, const Frame& frame) {
    progress("reading the clip", 1.0 * index / frames());
    auto& [survey, boxed] = shots_[index];
    survey = SurveyFrame(frame, options.key);
    keyability[index] = KeyabilityOf(survey);
    thumbnails_[index] = Thumbnail(survey, small);
    survey.sketch.release();
    const Frame figure = frame.Within(survey.box);
    const std::size_t wanted = bytes += figure.bytes();
    if (wanted <= options.memory_budget) boxed = figure.Clone();
  });
  RequireKeyable(keyability, options.key.key);
}

Picture KeyedClip::At(int index) const {
  const auto& [survey, kept] = shots_.at(index);
  const Frame boxed = kept.size() == survey.box.size()
                          ? kept
                          : clip_.At(index).Within(survey.box);
  const Keyed keyed = KeyFigure(boxed, survey, options_.key);
  const FrameRecord record = RecordOf(boxed, keyed, survey);
  {
    const std::scoped_lock lock(mutex_);
    records_[index] = record;
  }
  Picture frame = InFrame(keyed.figure, survey);
  return mirrored_ ? Flipped(frame) : frame;
}

cv::Rect KeyedClip::Reach(int index) const {
  cv::Rect box = shots_.at(index).survey.box;
  if (mirrored_) box.x = size().width - box.br().x;
  return box;
}

void KeyedClip::Mirror() {
  mirrored_ = !mirrored_;
  for (Premultiplied& thumbnail : thumbnails_) {
    thumbnail.pixels = Flipped(thumbnail.pixels);
  }
}

void KeyedClip::CheckEdges(int first, int count) const {
  if (options_.edge_policy == EdgePolicy::kOff) return;
  std::vector<int> near_edge;
  for (int index = 0; index < std::min(frames(), first + count); ++index) {
    if (shots_[index].survey.route == Route::kOwnAlpha &&
        !options_.judges_own_alpha) {
      continue;
    }
    // The first frame tells which sides cut the drawing itself.
    if ((index == 0 || index >= first) && MayTouchEdge(shots_[index].survey)) {
      near_edge.push_back(index);
    }
  }
  FrameRecords judged;
  ParallelFor(std::ssize(near_edge), [&](int i) {
    const int index = near_edge[i];
    std::unique_lock lock(mutex_);
    if (!records_.contains(index)) {
      lock.unlock();
      std::ignore = At(index);
      lock.lock();
    }
    judged[index] = records_[index];
  });
  if (first > 0 && judged.contains(0)) {
    for (SideContact& side : judged[0].contact) side = {.cut = side.cut};
  }
  RequireClearEdges(judged, options_.edge_policy);
}

Json KeyedClip::Report() const {
  const std::scoped_lock lock(mutex_);
  return FramesReport(clip_.info(), records_, options_.key,
                      options_.edge_policy);
}

}  // namespace gambol
