#include "sprite/loop_folder.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/parallel.h"
#include "image/premultiply.h"
#include "media/png.h"
#include "media/sha256.h"
#include "media/webp.h"
#include "sprite/loop_files.h"
#include "sprite/sidecar.h"
#include "sprite/timing.h"

namespace gambol {
namespace {

// Cells keep their own times, but for those too brief for a GIF to show.
Flipbook TimedCells(const Animation& animation, const Cells& cells) {
  constexpr double kBriefest = 1 / kMaxGifFps - 1e-6;
  const std::vector<double> times = FrameTimes(animation);
  Flipbook flipbook{
      .frames = {cells.pictures[0]}, .seconds = times.back(), .starts = {0}};
  for (std::size_t cell = 1; cell < cells.frames.size(); ++cell) {
    const double start = times[cells.frames[cell]];
    if (start - flipbook.starts.back() >= kBriefest &&
        flipbook.seconds - start >= kBriefest) {
      flipbook.frames.push_back(cells.pictures[cell]);
      flipbook.starts.push_back(start);
    }
  }
  return flipbook;
}

Flipbook EvenCells(const Animation& animation, const Cells& cells,
                   const LoopOptions& options) {
  Flipbook flipbook{.seconds = SecondsOf(animation)};
  const int total = static_cast<int>(cells.pictures.size());
  const int wanted = options.preview_frames.value_or(
      cvRound(flipbook.seconds * options.preview_fps));
  const int most = cvFloor(flipbook.seconds * kMaxGifFps + 1e-6);
  const int count = std::min(std::max(std::min(wanted, most), 2), total);
  for (const int cell : SampleEvenly(total, count, animation.loop)) {
    flipbook.frames.push_back(cells.pictures[cell]);
  }
  return flipbook;
}

Flipbook ChoosePreviewFrames(const Animation& animation, const Cells& cells,
                             const LoopOptions& options) {
  Flipbook flipbook = animation.durations.empty()
                          ? EvenCells(animation, cells, options)
                          : TimedCells(animation, cells);
  const int count = static_cast<int>(flipbook.frames.size());
  flipbook.bounds.resize(count);
  ParallelFor(count, [&](int i) {
    const cv::Rect painted = PaintedBounds(flipbook.frames[i], 1);
    flipbook.bounds[i] = painted.empty() ? cv::Rect(0, 0, 1, 1) : painted;
  });
  return flipbook;
}

// A GIF has no soft alpha, so an effect is shown as it would add to black.
Flipbook OnBlack(Flipbook flipbook) {
  for (Picture& frame : flipbook.frames) {
    frame = Premultiply(frame).pixels;
    frame |= cv::Scalar(0, 0, 0, 255);
  }
  std::ranges::fill(flipbook.bounds,
                    cv::Rect({0, 0}, flipbook.frames.front().size()));
  return flipbook;
}

Json WriteChecked(const Path& path, const std::string& bytes,
                  const Flipbook& flipbook,
                  FlipbookFacts (*inspect)(std::string_view)) {
  WriteFile(path, bytes);
  const FlipbookFacts meant{.size = flipbook.frames.front().size(),
                            .frames = static_cast<int>(flipbook.frames.size()),
                            .repeats = true};
  if (inspect(ReadFile(path, UINTMAX_MAX)) != meant) {
    throw Error(fmt::format(
        "{} does not read back as it was written; check the disk and try again",
        path.filename().string()));
  }
  return {{"file", path.filename().string()},
          {"frames", meant.frames},
          {"bytes", bytes.size()}};
}

Json WriteStrip(const Path& path, const Cells& cells) {
  const std::string png = EncodePngStrip(cells.pictures);
  WriteFile(path, png);
  return {{"file", path.filename().string()},
          {"frames", cells.pictures.size()},
          {"bytes", png.size()}};
}

}  // namespace

WrittenLoop WriteBesideCycle(const Animation& animation, const Cells& cells,
                             const Path& folder, const LoopOptions& options) {
  const std::string name =
      options.name.empty() ? animation.state : options.name;
  RequirePlainName(name, "the name");
  const auto file = [&](std::string_view ending) {
    return folder / (name + std::string(ending));
  };
  const cv::Size size = cells.pictures.front().size();
  if (std::max(size.width, size.height) > kMaxWebpSide) {
    throw Error(fmt::format(
        "a cell would be {}x{} px, over the limit of {} a side; lower "
        "--body-height",
        size.width, size.height, kMaxWebpSide));
  }
  const Flipbook previews = ChoosePreviewFrames(animation, cells, options);

  // Side by side, so that threads have work while a palette is being chosen.
  Json strip;
  Json gif;
  Json webp;
  const std::array<std::function<void()>, 3> writers = {
      [&] {
        gif = WriteChecked(
            file(".gif"),
            EncodeGif(animation.additive ? OnBlack(previews) : previews),
            previews, InspectGif);
      },
      [&] { strip = WriteStrip(file(kStripEnding), cells); },
      [&] {
        webp = WriteChecked(file(".webp"), EncodeWebp(previews), previews,
                            InspectWebp);
      }};
  ParallelFor(writers.size(), [&](int i) { writers[i](); });

  WrittenLoop written{
      .sidecar = DescribeStrip(animation, cells, options.fit),
      .report = {
          {"kind", "loop"}, {"status", "passed"}, {"state", animation.state}}};
  written.sidecar.update(options.sidecar);
  if (written.sidecar.contains("cell_record")) {
    written.sidecar["cell_record"]["strip_sha256"] =
        Sha256OfFile(file(kStripEnding));
  }
  written.report.update(options.report);
  written.report.update({{"cycle_seconds", written.sidecar["cycle_seconds"]},
                         {"delay_ms", written.sidecar["delay_ms"]},
                         {"n_out", previews.frames.size()},
                         {"strip", strip},
                         {"gif", gif},
                         {"webp", webp}});
  WriteFile(file(kSidecarEnding), FormatJson(written.sidecar));
  WriteFile(file(kReportEnding), FormatJson(written.report));
  return written;
}

}  // namespace gambol
