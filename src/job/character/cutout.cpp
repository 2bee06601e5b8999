#include "job/character/cutout.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/handover.h"
#include "image/box.h"
#include "image/over.h"
#include "job/character/isolate_figure.h"
#include "media/png.h"
#include "media/read_picture.h"

namespace gambol {
namespace {

std::string CheckSheet(const Picture& figure) {
  const std::array panels = {
      Over(figure, {255, 255, 255}), Over(figure, {0, 0, 0}),
      Over(figure, {255, 0, 255}), Over(figure, {0, 255, 255})};
  return EncodePngStrip(panels);
}

}  // namespace

Json WriteCutout(const CutoutJob& job) {
  const Path out = job.out.empty()
                       ? job.picture.parent_path() /
                             (job.picture.stem().string() + "_cutout.png")
                       : job.out;
  const Path check = Path(out).replace_extension(".check.png");
  RefuseToReplaceInput(job.picture, out);
  if (job.check_sheet) RefuseToReplaceInput(job.picture, check);

  const Picture figure = IsolateFigure(ReadStill(job.picture), job.options);
  const std::string png = EncodePng(figure);
  // People touch a cutout up, so one that they have not named is not replaced.
  if (job.out.empty() && std::filesystem::exists(out) &&
      (std::filesystem::file_size(out) != png.size() ||
       ReadFile(out, png.size()) != png)) {
    throw Error(fmt::format(
        "{} is there already; name it with --out to replace it", out.string()));
  }
  Handover handover(out.parent_path());
  handover.AddFile(out, png);
  const cv::Rect box = PaintedBounds(figure);
  Json report = {{"kind", "cutout-report"}, {"picture", job.picture.string()},
                 {"out", out.string()},     {"width", figure.cols},
                 {"height", figure.rows},   {"box", SidesOf(box)}};
  if (job.check_sheet) {
    handover.AddFile(check, CheckSheet(figure));
    report["check"] = check.string();
  }
  handover.Finish();
  return report;
}

}  // namespace gambol
