#include "film/plate_eraser.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/text_file.h"
#include "matte/prop_plate.h"

namespace gambol {

PlateEraser::PlateEraser(const Path& canvas_report)
    : canvas_report_(canvas_report) {
  try {
    const auto report = nlohmann::json::parse(ReadText(canvas_report));
    const auto [width, height] =
        report.at("canvas").get<std::array<double, 2>>();
    canvas_ = {width, height};
    if (!report.contains("prop_plate") || report["prop_plate"].is_null()) {
      throw Error(fmt::format(
          "{} holds no plate; the canvas was made without --prop-plate",
          canvas_report.string()));
    }
    const auto [left, top, right, bottom] =
        report["prop_plate"].at("box").get<std::array<double, 4>>();
    box_ = cv::Rect2d(left, top, right - left, bottom - top) &
           cv::Rect2d({}, canvas_);
  } catch (const nlohmann::json::exception&) {
    box_ = {};
  }
  if (box_.empty()) {
    throw Error(fmt::format(
        "{} is not a canvas report; it needs \"canvas\": [width, height] and "
        "\"prop_plate\": {{\"box\": [left, top, right, bottom]}}",
        canvas_report.string()));
  }
}

cv::Rect PlateEraser::BoxAt(cv::Size frame) const {
  const double x = frame.width / canvas_.width;
  const double y = frame.height / canvas_.height;
  return {cv::Point(cvFloor(box_.x * x), cvFloor(box_.y * y)),
          cv::Point(cvCeil(box_.br().x * x), cvCeil(box_.br().y * y))};
}

void PlateEraser::Erase(Picture& figure, const Survey& survey) {
  figure = figure.clone();  // A frame with its own alpha shares its pixels.
  const int erased = ErasePropPlate(
      figure, BoxAt(survey.size) - survey.box.tl(), survey.backdrop.rgb);
  frames_changed_ += erased > 0;
  erased_ += erased;
}

Json PlateEraser::Report(const ClipInfo& clip) const {
  const cv::Rect box = BoxAt(clip.size);
  return {{"canvas_report", canvas_report_.string()},
          {"erase_box",
           {box.x - kPlateRim, box.y - kPlateRim, box.br().x + kPlateRim,
            box.br().y + kPlateRim}},
          {"rim", kPlateRim},
          {"frames", clip.frames},
          {"frames_changed", frames_changed_.load()},
          {"erased_px", erased_.load()}};
}

}  // namespace gambol
