// coding_cost READ... -- WRITTEN...
// Prints the processor seconds that gambol's codecs take to decode the pictures
// and clips at READ and to encode those at WRITTEN. Each is a file or a folder.
// Then it prints the seconds taken to load libav, if there are clips.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <span>
#include <string_view>
#include <vector>

#include "core/files.h"
#include "core/parallel.h"
#include "media/clip.h"
#include "media/gif.h"
#include "media/libav_functions.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "media/webp.h"
#include "media/write_clip.h"

namespace gambol {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBatchPictures = 16;  // Held at once.
constexpr int kSampleFrames = 48;           // Of a clip, which may be long.

double SecondsFor(const std::function<void()>& job) {
  const std::clock_t start = std::clock();
  job();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

std::vector<Path> FilesAt(const Path& path) {
  if (!fs::is_directory(path)) return {path};
  return {fs::recursive_directory_iterator(path), {}};
}

std::vector<Path> Pngs(std::vector<Path> files) {
  std::erase_if(files,
                [](const Path& file) { return file.extension() != ".png"; });
  return files;
}

bool HoldsClip(const Path& path) {
  return std::ranges::any_of(FilesAt(path), [](const Path& file) {
    return file.extension() == ".mp4";
  });
}

double DecodingSeconds(const Path& path) {
  if (path.extension() == ".mp4") {
    return SecondsFor([&] { Clip(path).ForEach([](int, const Frame&) {}); });
  }
  std::vector<Path> files = Pngs(FilesAt(path));
  // A loop's strip only repeats its frames.
  std::erase_if(files, [](const Path& file) {
    return file.stem().extension() == ".strip";
  });
  return SecondsFor([&] {
    ParallelFor(static_cast<int>(files.size()),
                [&](int i) { (void)ReadStill(files[i]); });
  });
}

double PngSeconds(std::span<const Path> files) {
  double seconds = 0;
  while (!files.empty()) {
    std::vector<Picture> batch(std::min(files.size(), kBatchPictures));
    const int count = static_cast<int>(batch.size());
    ParallelFor(count, [&](int i) { batch[i] = ReadPicture(files[i]); });
    seconds += SecondsFor(
        [&] { ParallelFor(count, [&](int i) { (void)EncodePng(batch[i]); }); });
    files = files.subspan(count);
  }
  return seconds;
}

// The GIF and the WebP of a loop folder show the same frames.
double PreviewSeconds(const Path& webp) {
  const Clip clip(webp);
  Flipbook flipbook{.seconds = clip.info().frames / clip.info().fps};
  for (int i = 0; i < clip.info().frames; ++i) {
    flipbook.frames.push_back(clip.At(i).Pixels().clone());
    flipbook.bounds.push_back(PaintedBounds(flipbook.frames.back(), 1));
  }
  return SecondsFor([&] {
    (void)EncodeGif(flipbook);
    (void)EncodeWebp(flipbook);
  });
}

double Mp4Seconds(const Path& mp4) {
  const Clip clip(mp4);
  const int count = std::min(clip.info().frames, kSampleFrames);
  std::vector<Picture> frames(count);
  for (int i = 0; i < count; ++i) frames[i] = clip.At(i).Pixels();
  const Reel reel{.size = clip.info().size,
                  .frame_count = count,
                  .frame = [&](int index) { return frames[index]; }};
  const Path copy = TemporarySibling(mp4);
  const double seconds =
      SecondsFor([&] { WriteClip(copy, reel, ClipFormat::kMp4); });
  fs::remove(copy);
  return seconds * clip.info().frames / count;
}

double EncodingSeconds(const Path& path) {
  const std::vector<Path> files = FilesAt(path);
  double seconds = PngSeconds(Pngs(files));
  for (const Path& file : files) {
    if (file.extension() == ".webp") seconds += PreviewSeconds(file);
    if (file.extension() == ".mp4") seconds += Mp4Seconds(file);
  }
  return seconds;
}

}  // namespace
}  // namespace gambol

int main(int argc, char** argv) {
  const std::span words(argv + 1, argc - 1);
  const double loading =
      std::ranges::any_of(words, gambol::HoldsClip)
          ? gambol::SecondsFor([] { (void)gambol::avio_size(nullptr); })
          : 0;
  double seconds = 0;
  auto* measure = gambol::DecodingSeconds;
  for (const std::string_view word : words) {
    if (word == "--") {
      measure = gambol::EncodingSeconds;
    } else {
      seconds += measure(word);
    }
  }
  fmt::print("{} {}\n", seconds, loading);
}
