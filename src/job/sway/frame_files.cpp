#include "job/sway/frame_files.h"

#include <fmt/format.h>

#include <opencv2/imgproc.hpp>
#include <set>

#include "core/error.h"
#include "core/file_list.h"
#include "core/limits.h"
#include "core/parallel.h"
#include "core/staged_folder.h"
#include "cut/pixel_art.h"
#include "media/frame_source.h"
#include "media/png.h"
#include "media/read_picture.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr double kMaxHeldPixels = 250e6;  // A gigabyte before, and one after.
// In its own pixels. Taller art with hard edges is better blended.
constexpr int kTallestPixelArt = 128;

PixelGrid GridOf(const Picture& frame) {
  const cv::Rect body = PaintedBounds(frame);
  const std::optional<Picture> art =
      body.empty() ? std::nullopt : AsPixelArt(frame(body));
  if (!art) return {};
  Picture enlarged;
  cv::resize(*art, enlarged, body.size(), 0, 0, cv::INTER_NEAREST_EXACT);
  const bool on_grid = body.height % art->rows == 0 &&
                       cv::norm(enlarged, frame(body), cv::NORM_INF,
                                Silhouette(frame(body))) == 0;
  const int block = on_grid ? body.height / art->rows : 1;
  return {body.height <= kTallestPixelArt * block ? block : 0, body.tl()};
}

Mask MaskIn(const Picture& picture) {
  Mask opaque = Silhouette(picture);
  if (cv::countNonZero(~opaque) > 0) return opaque;
  cv::Mat1b grey;
  cv::cvtColor(picture, grey, cv::COLOR_RGBA2GRAY);
  return grey >= kSolidAlpha;
}

}  // namespace

NamedFrames ReadFrames(const Path& folder) {
  if (!fs::is_directory(folder)) {
    throw Error(
        fmt::format("{} is not a folder; name the one that holds the frames",
                    folder.string()));
  }
  const std::vector<Path> files = PicturesIn(folder);
  const int count = static_cast<int>(files.size());
  NamedFrames read{.frames = {ReadPicture(files[0])}};
  const cv::Size size = read.frames[0].size();
  RequireRoomInMemory(count, size);
  for (const Path& file : files) {
    read.names.push_back(file.stem().string() + ".png");
  }
  if (std::set(read.names.begin(), read.names.end()).size() < files.size()) {
    throw Error(fmt::format("{} holds a frame in two formats; keep one of each",
                            folder.string()));
  }
  read.frames.resize(count);
  ParallelFor(count - 1, [&](int before) {
    const Picture& frame = read.frames[before + 1] =
        ReadPicture(files[before + 1]);
    if (frame.size() == size) return;
    throw Error(
        fmt::format("{} is {}x{} and the first is {}x{}; make them one size",
                    files[before + 1].string(), frame.cols, frame.rows,
                    size.width, size.height));
  });
  return read;
}

void RequireRoomInMemory(int frames, cv::Size size) {
  if (frames <= kMaxClipFrames &&
      1.0 * frames * size.area() <= kMaxHeldPixels) {
    return;
  }
  throw Error(fmt::format(
      "{} frames of {}x{} are over the limit of {} frames or {} megapixels; "
      "use fewer or smaller ones",
      frames, size.width, size.height, kMaxClipFrames, kMaxHeldPixels / 1e6));
}

SwayScene SceneOf(std::vector<Picture> frames, const Path& reference) {
  SwayScene scene{.frames = std::move(frames)};
  scene.reference =
      reference.empty() ? scene.frames[0] : ReadPicture(reference);
  if (scene.reference.size() != scene.frames[0].size()) {
    throw Error(fmt::format(
        "{} is not the size of the frames; name a frame of the loop",
        reference.string()));
  }
  if (cv::countNonZero(~Silhouette(scene.reference)) == 0) {
    throw Error(
        "the frames have no transparency, so the figure cannot be told; lift "
        "it first with gambol cutout or video-frames");
  }
  scene.grid = GridOf(scene.reference);
  return scene;
}

std::vector<Mask> ReadMasks(const Path& path) {
  if (path.empty()) return {};
  if (!fs::is_directory(path)) return {MaskIn(ReadPicture(path))};
  std::vector<Mask> masks;
  for (const Picture& picture : ReadFrames(path).frames) {
    masks.push_back(MaskIn(picture));
  }
  return masks;
}

void CheckFramesOut(const Path& out, const std::vector<Path>& inputs,
                    std::string_view record_name) {
  for (const Path& input : inputs) RefuseToReplaceInput(input, out);
  const Path within = fs::weakly_canonical(fs::absolute(out))
                          .lexically_relative(fs::canonical(inputs.front()));
  if (*within.begin() != "..") {
    throw Error(fmt::format("{} is inside {}; write somewhere else",
                            out.string(), inputs.front().string()));
  }
  if (fs::exists(out) && !fs::is_empty(out) &&
      !OwnFilesIn(out).contains(record_name)) {
    throw Error(fmt::format("{} holds other work; name a new or empty folder",
                            out.string()));
  }
}

void WriteFrames(const Path& out, const NamedFrames& frames,
                 std::string_view record_name, const Json& record) {
  StagedFolder folder(out);
  ParallelFor(static_cast<int>(frames.names.size()), [&](int i) {
    WriteFile(folder.path() / frames.names[i], EncodePng(frames.frames[i]));
  });
  WriteFile(folder.path() / record_name, FormatJson(record));
  folder.Commit();
}

}  // namespace gambol
