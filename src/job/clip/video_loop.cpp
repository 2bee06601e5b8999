#include "job/clip/video_loop.h"

#include <fmt/format.h>

#include "core/cannot_write.h"
#include "core/error.h"
#include "core/paths.h"
#include "core/shared_folder.h"
#include "core/workroom.h"
#include "film/loop/plain_cuts.h"
#include "job/clip/film_report.h"
#include "job/clip/video_frames.h"
#include "report/index_page.h"
#include "report/own_report.h"
#include "sprite/loop_files.h"
#include "sprite/sidecar.h"
#include "sprite/stored_loop.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr auto kLoopFileEndings = std::to_array<std::string_view>(
    {kStripEnding, kSidecarEnding, ".gif", ".webp", kReportEnding});

constexpr std::string_view kRefusedCycle = "cycle.refused";

// Whether a file is part of the result called `name`. Results with other names
// may share the folder, whose cycle/ and page are those of the newest.
bool IsPartOf(const std::string& name, const Path& file) {
  const std::string first = file.begin()->string();
  const auto names_it = [&](std::string_view ending) {
    return first == name + std::string(ending);
  };
  return first == "cycle" || first == kCutFolder || first == kUnswayedStrip ||
         first == kSwayedFolder || first == "index.html" ||
         std::ranges::any_of(kLoopFileEndings, names_it);
}

// Whether a new result makes this file outdated.
bool IsReplacedBy(const std::string& name, const Path& file) {
  return *file.begin() == kRefusedCycle ||
         IsPartOf(name, *file.begin() == kPreviousFolder
                            ? file.lexically_relative(kPreviousFolder)
                            : file);
}

void HandOverRefusal(const VideoLoopOptions& options, const Path& staged,
                     const Json& report) {
  const std::string& name = options.film.name;
  const Workroom refusal(options.out_dir);
  if (fs::exists(staged / "cycle")) {
    fs::rename(staged / "cycle", refusal.path() / kRefusedCycle);
  }
  const std::set<Path> files = OwnFilesIn(options.out_dir);
  const bool had_passed = files.contains(name + std::string(kSidecarEnding));
  for (const Path& file : files) {
    if (!had_passed || !IsPartOf(name, file)) continue;
    const Path copy = refusal.path() / kPreviousFolder / file;
    fs::create_directories(copy.parent_path());
    fs::copy_file(options.out_dir / file, copy);
  }
  WriteFile(refusal.path() / (name + std::string(kReportEnding)),
            FormatJson(report));
  ReplaceOwnFiles(options.out_dir, refusal.path(), [&](const Path& file) {
    return had_passed ? IsReplacedBy(name, file)
                      : *file.begin() == kRefusedCycle;
  });
}

void CheckReportPlace(const VideoLoopOptions& options) {
  if (options.report.empty()) return;
  RequireRoomForReport(options.report, kFilmReportKind);
  const Path file =
      fs::relative(fs::absolute(options.report), fs::absolute(options.out_dir));
  const std::string& name = options.film.name;
  if (!file.empty() && IsReplacedBy(name, file) &&
      file != name + std::string(kReportEnding)) {
    throw Error(fmt::format(
        "{} is one of the loop's own files; give --report another name",
        options.report.string()));
  }
}

void CheckPlaces(const VideoLoopOptions& options) {
  RequirePlainName(options.film.name, "--name");
  RequireExisting(options.frames_dir);
  if (fs::exists(options.out_dir) &&
      fs::equivalent(options.frames_dir, options.out_dir)) {
    throw Error(fmt::format(
        "the loop's pictures would be mixed with the frames in {}; choose "
        "another --out-dir",
        options.out_dir.string()));
  }
  for (const std::string_view own :
       {{"cycle"}, kCutFolder, kRefusedCycle, kPreviousFolder}) {
    RefuseToReplaceInput(options.frames_dir, options.out_dir / own);
  }
  CheckReportPlace(options);
  CheckIndexPage(options.out_dir);
  if (options.film.cut.start) {
    RequireNamedFrames(options.film.cut,
                       Clip(options.frames_dir).info().frames);
  }
}

}  // namespace

Json VideoLoop(const VideoLoopOptions& options, const Progress& progress) {
  CheckPlaces(options);
  FilmOptions film = options.film;
  film.additive = film.cycle == Cycle::kLifetime;
  film.drop_specks = true;
  if (!film.fps) film.fps = RateOfKeyed(options.frames_dir);
  // The frames have been through the edge gate, which a last pose tightens.
  const bool settles = film.cycle == Cycle::kOnce && !film.cut.start;
  const KeyedClipOptions keying{
      .edge_policy = settles ? EdgePolicy::kBorder : EdgePolicy::kOff,
      .judges_own_alpha = true};

  const Workroom staged(options.out_dir);
  Json report = StartFilmReport(options.frames_dir, options.out_dir, film);
  report["frames_dir"] = report["source"];
  const auto copy_report = [&] {
    if (!options.report.empty()) {
      ReplaceFile(options.report, FormatJson(report));
    }
  };
  try {
    const KeyedClip clip(options.frames_dir, keying, progress);
    report = WriteFilmLoop(clip, film, staged.path(), report, progress).report;
  } catch (const CannotWrite&) {
    throw;
  } catch (const Error& error) {
    report["error"] = error.what();
    HandOverRefusal(options, staged.path(), report);
    copy_report();
    throw;
  }
  WriteIndexPage(staged.path(), film.name);
  ReplaceOwnFiles(options.out_dir, staged.path(),
                  std::bind_front(IsReplacedBy, film.name));
  copy_report();
  return report;
}

}  // namespace gambol
