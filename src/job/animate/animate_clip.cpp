#include "job/animate/animate_clip.h"

#include "core/cannot_write.h"
#include "core/error.h"
#include "core/file_list.h"
#include "core/paths.h"
#include "core/staged_folder.h"
#include "job/clip/clip_choices.h"
#include "job/clip/film_report.h"
#include "job/clip/video_frames.h"
#include "job/sway/soft_motion.h"
#include "job/sway/sway_on_cells.h"
#include "report/index_page.h"
#include "report/own_report.h"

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

// Lays the sway that was placed on the clip on the loop in a staged `folder`.
void AddSavedSway(const SwaySettings& sway, const Path& folder,
                  WrittenLoop& written) {
  const Json& crop = written.sidecar["source_rect"];
  const Json& padding = written.report["motion_anchor"]["padding_ltrb"];
  const cv::Point2d corner(crop[0].get<double>() - padding[0].get<double>(),
                           crop[1].get<double>() - padding[1].get<double>());
  ListOwnFiles(folder);  // Only listed files are replaced.
  written.sidecar = AddSoftMotion(
      folder, {.sway = SwayOnCells(sway, corner, written.sidecar["scale"])});
}

Json CutInto(const StagedFolder& folder, const Path& input,
             AnimateClipOptions options, Json& report,
             const Progress& progress) {
  AlphaMode& alpha_mode = options.keying.key.alpha_mode;
  const bool effect = options.film.cycle == Cycle::kLifetime ||
                      TraitsOf(options.film.state).suits == Cycle::kLifetime;
  if (effect && options.detect_light && OpensOnBlack(input)) {
    alpha_mode = AlphaMode::kBrightness;
  }
  options.film.additive = alpha_mode == AlphaMode::kBrightness;
  KeyedClip clip(input, options.keying, progress);
  std::optional<SwaySettings> sway = ChoicesFor(input).sway;
  const Json started = report;
  WrittenLoop written =
      WriteFilmLoop(clip, options.film, folder.path(), report, progress);
  // Only the finished cut tells which way the feet go.
  const bool facing_known =
      !options.film.facing.empty() || written.sidecar["view"] == "side";
  if (facing_known && !options.turn_to.empty() &&
      written.sidecar["facing"] != options.turn_to) {
    clip.Mirror();
    if (sway) {
      for (SwayRegion& region : sway->regions) {
        region.centre.x = clip.size().width - region.centre.x;
      }
    }
    options.film.facing = options.turn_to;
    report = started;
    report["mirrored"] = true;
    written =
        WriteFilmLoop(clip, options.film, folder.path(), report, progress);
  }
  const Json keying = clip.Report();
  WriteFile(folder.path() / "frames.report.json", FormatJson(keying));
  // Here, frames with no key to take out are as usual an input as any.
  if (keying["decontam"]["applied_frames"] > 0) {
    for (const Json& warning : keying["warnings"]) {
      written.report["warnings"].push_back(warning);
    }
  }
  if (sway) AddSavedSway(*sway, folder.path(), written);
  for (const std::string& warning : SwayWarningsIn(written.sidecar)) {
    written.report["warnings"].push_back(warning);
  }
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
  RequireExisting(input);
  if (!options.film.fps) options.film.fps = RateOfKeyed(input);
  const Path refused = out_dir / (state + ".refused.report.json");
  RefuseToReplaceInput(input, out_dir / state);
  RequireRoomForReport(refused, kFilmReportKind);
  CheckIndexPage(out_dir);

  const StagedFolder folder(out_dir / state);
  Json report = StartFilmReport(input, out_dir, options.film);
  try {
    report = CutInto(folder, input, options, report, progress);
  } catch (const CannotWrite&) {
    throw;
  } catch (const Error& error) {
    report["error"] = error.what();
    ReplaceFile(refused, FormatJson(report));
    throw;
  }
  Handover handover(out_dir);
  handover.AddFolder(folder);
  handover.Remove(refused);
  report["page"] = AddIndexPage(handover).string();
  handover.Finish();
  return report;
}

}  // namespace gambol
