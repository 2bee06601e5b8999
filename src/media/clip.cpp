#include "media/clip.h"

#include <fmt/format.h>

#include <mutex>

#include "core/error.h"
#include "core/limits.h"
#include "core/parallel.h"
#include "media/frame_source.h"
#include "media/libav.h"
#include "media/sources/frame_rate.h"

namespace gambol {
namespace {

std::unique_ptr<FrameSource> Open(const Path& path) {
  if (std::filesystem::is_directory(path)) return OpenFolder(path);
  return IsWebp(path) ? OpenWebp(path) : OpenVideo(path);
}

}  // namespace

void RequireClipLength(std::size_t frames, const Path& path) {
  if (frames > kMaxClipFrames) {
    throw Error(fmt::format(
        "{} runs to {} frames or more, over the limit of {}; trim it to the "
        "move you want",
        path.string(), frames, kMaxClipFrames));
  }
}

Clip::Clip(const Path& path)
    : path_(path), source_(Open(path)), info_(source_->info) {
  const std::vector<double>& times = source_->times;
  if (times.size() < 2 || times.back() <= times.front()) RefuseDamaged(path);
  info_.fps = EvenRate(times);
  RequireClipLength(std::lround((times.back() - times.front()) * info_.fps),
                    path);
  stored_index_ = FramesAtRate(times, info_.fps);
  info_.frames = static_cast<int>(stored_index_.size());
  info_.stored_frames = static_cast<int>(times.size()) - 1;
  info_.size = source_->At(0).size();
}

Clip::~Clip() = default;

Frame Clip::At(int index) const {
  Frame frame = source_->At(stored_index_.at(index));
  if (frame.size() != info_.size) {
    throw Error(fmt::format(
        "frame {} of {} is {} x {} px but the first is {} x {}; make them all "
        "one size, or if each is a character, use gambol init and gambol build",
        index + 1, path_.string(), frame.size().width, frame.size().height,
        info_.size.width, info_.size.height));
  }
  return frame;
}

void Clip::ForEach(const std::function<void(int, const Frame&)>& task) const {
  std::mutex turn;
  int next = 0;
  ParallelFor(info_.frames, [&](int /*any*/) {
    std::unique_lock lock(turn);
    const int index = next++;
    if (!source_->sequential) lock.unlock();
    const Frame frame = At(index);
    lock = {};
    task(index, frame);
  });
}

}  // namespace gambol
