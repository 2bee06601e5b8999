#include "job/video_loop.h"

#include "core/error.h"
#include "core/shared_folder.h"
#include "film/plain_cuts.h"
#include "job/own_report.h"
#include "report/index_page.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

// Puts the last result that passed in the staged folder's previous/.
void CarryOver(const Path& out_dir, const Path& staged) {
  const std::set<Path> files = OwnFilesIn(out_dir);
  const bool passed = std::ranges::any_of(
      files, [](const Path& file) { return *file.begin() == "cycle"; });
  for (const Path& file : files) {
    if (passed == (*file.begin() == "previous")) continue;
    const Path copy = passed ? staged / "previous" / file : staged / file;
    fs::create_directories(copy.parent_path());
    fs::copy_file(out_dir / file, copy);
  }
}

void HandOverRefusal(const VideoLoopOptions& options, const Path& staged,
                     const Json& report) {
  const StagedFolder refusal(options.out_dir / "refusal");
  if (fs::exists(staged / "cycle")) {
    fs::rename(staged / "cycle", refusal.path() / "cycle.refused");
  }
  CarryOver(options.out_dir, refusal.path());
  WriteFile(refusal.path() / (options.film.name + std::string(kReportEnding)),
            FormatJson(report));
  ReplaceOwnFiles(options.out_dir, refusal.path());
}

void CheckPlaces(const VideoLoopOptions& options) {
  RequirePlainName(options.film.name, "--name");
  if (!fs::exists(options.frames_dir)) RequireFile(options.frames_dir);
  for (const char* own : {"cycle", "cycle.refused", "previous"}) {
    RefuseToReplaceInput(options.frames_dir, options.out_dir / own);
  }
  RequireRoomForReport(options.report, kFilmReportKind);
  CheckIndexPage(options.out_dir);
  if (options.film.cut.start)
    RequireNamedFrames(options.film.cut,
                       Clip(options.frames_dir).info().frames);
}

}  // namespace

Json VideoLoop(const VideoLoopOptions& options, const Progress& progress) {
  CheckPlaces(options);
  FilmOptions film = options.film;
  film.additive = film.cycle == Cycle::kLifetime;
  film.drop_specks = true;
  // The frames have been through the edge gate, which a last pose tightens.
  const bool settles = film.cycle == Cycle::kOnce && !film.cut.start;
  const KeyedClipOptions keying{.edge_policy = settles ? EdgePolicy::kBorder
                                                       : EdgePolicy::kOff};

  const StagedFolder staged(options.out_dir / "loop");
  Json report = StartFilmReport(options.frames_dir, options.out_dir, film);
  report["frames_dir"] = report["source"];
  const auto copy_report = [&] {
    if (!options.report.empty())
      ReplaceFile(options.report, FormatJson(report));
  };
  try {
    const KeyedClip clip(options.frames_dir, keying, progress);
    report = WriteFilmLoop(clip, film, staged.path(), report, progress).report;
  } catch (const Error& error) {
    report["error"] = error.what();
    HandOverRefusal(options, staged.path(), report);
    copy_report();
    throw;
  }
  WriteIndexPage(staged.path(), film.name);
  ReplaceOwnFiles(options.out_dir, staged.path());
  copy_report();
  return report;
}

}  // namespace gambol
