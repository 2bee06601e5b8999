#include "job/clip/video_frames.h"

#include <fmt/format.h>

#include <mutex>
#include <optional>

#include "core/cannot_write.h"
#include "core/error.h"
#include "core/handover.h"
#include "core/own_files.h"
#include "core/paths.h"
#include "core/read_json.h"
#include "core/staged_folder.h"
#include "film/frames_report.h"
#include "film/key_choice.h"
#include "film/plate_eraser.h"
#include "job/clip/film_loop.h"
#include "media/png.h"
#include "report/own_report.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kReportKind = "video-frames-report";
constexpr std::string_view kReportName = "frames.report.json";

class FramesRun {
 public:
  // Checks the arguments, and touches nothing.
  explicit FramesRun(const VideoFramesOptions& options)
      : options_(options),
        keyed_(options.out_dir / "keyed"),
        refused_(options.out_dir / "keyed.refused"),
        raw_(options.out_dir / "raw"),
        report_({{"kind", kReportKind},
                 {"status", "refused"},
                 {"error", nullptr},
                 {"clip", options.clip.string()},
                 {"out_dir", options.out_dir.string()},
                 {"raw_dir", nullptr},
                 {"keyed_dir", nullptr},
                 {"refused_dir", nullptr}}) {
    if (options_.report.empty()) {
      options_.report = options.out_dir / kReportName;
    }
    const Path& reference = options.keying.spill_reference;
    RequireExisting(options.clip);
    for (const Path& input : {options.clip, reference, options.prop_plate}) {
      for (const Path& output : {keyed_, refused_, options_.report,
                                 options.out_dir / "previous/keyed"}) {
        RefuseToReplaceInput(input, output);
      }
      if (options.keep_raw) RefuseToReplaceInput(input, raw_);
    }
    RequireRoomForReport(options_.report, kReportKind);
    if (!options.prop_plate.empty()) plate_.emplace(options.prop_plate);
    if (!reference.empty()) RequireFile(reference);
  }

  Json Run(const Progress& progress) {
    try {
      KeyClip(Clip(options_.clip), progress);
    } catch (const CannotWrite&) {
      throw;
    } catch (const Error& error) {
      report_["error"] = error.what();
      ReplaceFile(options_.report, FormatJson(report_));
      throw;
    }
    return report_;
  }

 private:
  void KeyClip(const Clip& clip, const Progress& progress) {
    const KeyOptions key = ChooseKeying(options_.keying.spill_reference, clip,
                                        options_.keying.key);
    const EdgePolicy edge_policy = options_.keying.edge_policy;
    StagedFolder keyed(keyed_);
    std::optional<StagedFolder> raw;
    if (options_.keep_raw) raw.emplace(raw_);

    std::vector<Keyability> keyability(clip.info().frames);
    FrameRecords records;
    std::mutex mutex;
    clip.ForEach([&](int index, const Frame& frame) {
      progress("keying frames", 1.0 * index / clip.info().frames);
      const std::string name = fmt::format("frame-{:04}.png", index + 1);
      if (raw) WriteFile(raw->path() / name, EncodePng(frame.Pixels()));
      const Survey survey = SurveyFrame(frame, key);
      keyability[index] = KeyabilityOf(survey);
      const Frame boxed = frame.Within(survey.box);
      Keyed figure = KeyFigure(boxed, survey, key);
      if (plate_) plate_->Erase(figure.figure, survey);
      const FrameRecord record = RecordOf(boxed, figure, survey);
      WriteFile(keyed.path() / name, EncodePng(InFrame(figure.figure, survey)));
      const std::scoped_lock lock(mutex);
      records[index] = record;
    });
    report_.update(FramesReport(clip.info(), records, key, edge_policy));
    if (plate_) report_["prop_plate"] = plate_->Report(clip.info());
    if (raw) report_["raw_dir"] = raw_.string();

    try {
      RequireKeyable(keyability, key.key);
      RequireClearEdges(records, edge_policy);
    } catch (const Error&) {
      if (raw) raw->Commit();
      SetAside(keyed);
      throw;
    }
    Deliver(keyed, raw);
  }

  void Deliver(const StagedFolder& keyed,
               const std::optional<StagedFolder>& raw) {
    Json passed = report_;
    passed.update({{"status", "passed"}, {"keyed_dir", keyed_.string()}});
    Handover handover(options_.out_dir);
    handover.AddFolder(keyed);
    if (raw) handover.AddFolder(*raw);
    handover.RemoveOwn(refused_);
    handover.AddFile(options_.report, FormatJson(passed));
    handover.Finish();
    report_ = passed;
  }

  void SetAside(const StagedFolder& frames) {
    StagedFolder refused(refused_);
    fs::rename(frames.path(), refused.path());
    refused.Commit();
    MoveToPrevious(keyed_);
    report_["refused_dir"] = refused_.string();
  }

  VideoFramesOptions options_;
  Path keyed_;
  Path refused_;
  Path raw_;
  Json report_;
  std::optional<PlateEraser> plate_;
};

}  // namespace

Json VideoFrames(const VideoFramesOptions& options, const Progress& progress) {
  return FramesRun(options).Run(progress);
}

std::optional<double> RateOfKeyed(const Path& folder) {
  const Path keyed = fs::weakly_canonical(folder);
  const Path report = keyed.parent_path() / kReportName;
  if (keyed.filename() != "keyed" || !fs::exists(report)) return std::nullopt;
  const Json fps = ReadJsonObject(report).value("fps", Json());
  if (!fps.is_number() || fps < 1 || fps > kMaxFilmFps) return std::nullopt;
  return fps.get<double>();
}

}  // namespace gambol
