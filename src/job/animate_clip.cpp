#include "job/animate_clip.h"

#include "core/error.h"
#include "job/clip_choices.h"
#include "job/own_report.h"
#include "report/index_page.h"

namespace gambol {
namespace {

constexpr int kBlackLevel = 24;      // Of any channel, codec noise included.
constexpr double kBlackShare = 0.5;  // Of the frame; more than bars would fill.

bool OpensOnBlack(const Path& input) {
  const Picture frame = Clip(input).At(0).Pixels();
  Mask black;
  cv::inRange(frame, cv::Scalar(0, 0, 0, 255),
              cv::Scalar(kBlackLevel, kBlackLevel, kBlackLevel, 255), black);
  return cv::countNonZero(black) > kBlackShare * frame.size().area();
}

Json CutInto(StagedFolder& folder, const Path& input,
             AnimateClipOptions options, Json& report,
             const Progress& progress) {
  AlphaMode& alpha_mode = options.keying.key.alpha_mode;
  const bool effect = options.film.cycle == Cycle::kLifetime ||
                      TraitsOf(options.film.state).suits == Cycle::kLifetime;
  if (effect && options.detect_light && OpensOnBlack(input)) {
    alpha_mode = AlphaMode::kBrightness;
  }
  options.film.additive = alpha_mode == AlphaMode::kBrightness;
  const KeyedClip clip(input, options.keying, progress);
  WrittenLoop written =
      WriteFilmLoop(clip, options.film, folder.path(), report, progress);
  WriteFile(folder.path() / "frames.report.json", FormatJson(clip.Report()));
  folder.Commit();
  written.report["moves"] = Json::array({written.sidecar});
  return written.report;
}

}  // namespace

Json AnimateClip(const Path& input, const Path& out_dir,
                 const AnimateClipOptions& asked, const Progress& progress) {
  AnimateClipOptions options = asked;
  options.film = WithChoices(asked.film, ChoicesFor(input), asked.anchor_given);
  options.film.moves_folder = out_dir;
  const std::string& state = options.film.state;
  RequirePlainName(state, "--state");
  if (!std::filesystem::exists(input)) RequireFile(input);
  const Path refused = out_dir / (state + ".refused.report.json");
  RefuseToReplaceInput(input, out_dir / state);
  RequireRoomForReport(refused, kFilmReportKind);
  CheckIndexPage(out_dir);

  StagedFolder folder(out_dir / state);
  Json report = StartFilmReport(input, out_dir, options.film);
  try {
    report = CutInto(folder, input, options, report, progress);
  } catch (const Error& error) {
    report["error"] = error.what();
    ReplaceFile(refused, FormatJson(report));
    throw;
  }
  std::filesystem::remove(refused);
  report["page"] = WriteIndexPage(out_dir).string();
  return report;
}

}  // namespace gambol
