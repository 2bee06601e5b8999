#include "job/filming/video_canvas.h"

#include "core/error.h"
#include "core/handover.h"
#include "media/png.h"
#include "report/own_report.h"

namespace gambol {
namespace {

constexpr std::string_view kReportKind = "video-canvas-report";

Path EndFrameBeside(Path canvas) {
  return canvas.replace_extension(".end.png");
}

}  // namespace

FramedStill FrameStill(const BaseStill& still,
                       const VideoCanvasOptions& options) {
  const bool effect = options.canvas.effect;
  if (effect && !options.end_frame.empty()) {
    throw Error("an effect ends on black; drop --end-frame");
  }
  FramedStill framed{MakeCanvas(still, options.canvas)};
  if (options.canvas.prop_plate && options.report.empty()) {
    throw Error(
        "the plate is erased by its box in the report; pass --report with "
        "--prop-plate");
  }
  if (effect) {
    framed.end = Picture(framed.canvas.picture.size(), {0, 0, 0, 255});
  } else if (!options.end_frame.empty()) {
    framed.end =
        MakeEndFrame(options.end_frame, still.pixels.size(), framed.canvas);
  }
  for (const Path& input : {options.still, options.end_frame}) {
    RefuseToReplaceInput(input, options.out);
    if (!framed.end.empty()) {
      RefuseToReplaceInput(input, EndFrameBeside(options.out));
    }
  }
  if (options.report == options.out) {
    throw Error("--report and --out are one file; name another report");
  }
  if (!options.report.empty()) {
    RequireRoomForReport(options.report, kReportKind);
  }
  return framed;
}

Json WriteCanvas(const FramedStill& framed, const VideoCanvasOptions& options) {
  Json report = {{"kind", kReportKind},
                 {"still", options.still.string()},
                 {"out", options.out.string()}};
  report.update(framed.canvas.report);
  Handover handover(options.out.parent_path());
  handover.AddFile(options.out, EncodePng(framed.canvas.picture));
  if (!framed.end.empty()) {
    const Path end = EndFrameBeside(options.out);
    handover.AddFile(end, EncodePng(framed.end));
    report["end_frame"] = end.string();
  }
  if (!options.report.empty()) {
    handover.AddFile(options.report, FormatJson(report));
  }
  handover.Finish();
  return report;
}

}  // namespace gambol
