#include "job/directions/set_sheet.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/shared_folder.h"
#include "core/workroom.h"
#include "image/alpha.h"
#include "image/box.h"
#include "job/directions/loop_set.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "media/sha256.h"
#include "motion/statistics.h"
#include "sprite/crisp_paint.h"
#include "sprite/loop_files.h"

namespace gambol {
namespace {

constexpr int kSheetVersion = 1;

// The still at the rows' size, standing on the pivot of a cell like theirs,
// which is made larger only if the still would not fit.
Json WriteCentre(const Path& input, const SetSheet& sheet, const Path& file) {
  const Picture still = ReadPicture(input);
  const cv::Rect bounds = PaintedBounds(still);
  if (bounds.empty() || IsOpaque(still, /*least_alpha=*/1)) {
    throw Error(fmt::format(
        "{} is no figure on transparency; lift it with gambol cutout first",
        input.string()));
  }
  std::vector<double> heights;
  for (const Json& row : sheet.record["rows"]) heights.push_back(row["body_h"]);
  if (std::ranges::min(heights) < 1) {
    throw Error(
        "a loop has no body_h to scale the centre picture to; cut it again");
  }
  const double scale = Median(heights) / bounds.height;
  const cv::Size size(std::max(1, cvRound(bounds.width * scale)),
                      cvRound(Median(heights)));
  const Picture figure =
      ScaledCell(still(bounds), size, IsPixelArt(still(bounds)));
  const cv::Rect box({sheet.anchor.x - size.width / 2,
                      sheet.record["baseline_y"].get<int>() + 1 - size.height},
                     size);
  const cv::Rect cell = box | cv::Rect({0, 0}, sheet.cell);
  WriteFile(file, EncodePng(Crop(figure, cell - box.tl())));
  const cv::Rect placed = box - cell.tl();
  return {{"png", file.filename().string()}, {"input", input.string()},
          {"sha256", Sha256OfFile(input)},   {"standing_h", bounds.height},
          {"body_h", size.height},           {"scale", Rounded(scale, 6)},
          {"box", SidesOf(placed)}};
}

}  // namespace

Json WriteSheetFiles(const SetSheet& sheet, const std::string& name,
                     const Path& staged) {
  Json record = {{"kind", "video-set-sheet"},
                 {"schema", kSheetVersion},
                 {"sheet", name + ".sheet.png"}};
  record.update(sheet.record);
  WriteFile(staged / (name + ".sheet.png"), EncodePng(sheet.picture));
  WriteFile(staged / (name + ".sheet.json"), FormatJson(record));
  return record;
}

Json WriteSetSheet(const SetSheetOptions& options) {
  RequirePlainName(options.name, "--name");
  if (options.views.empty()) {
    throw Error("a sheet needs the loops' views; give a --view for each");
  }
  std::vector<SetMember> members =
      ReadLoopSet(options.loop_dirs, options.views);
  const std::string centre = options.name + ".center.png";
  if (!options.center.empty()) {
    RequireFile(options.center);
    for (const std::string& output : {centre, options.name + ".sheet.png"}) {
      RefuseToReplaceInput(options.center, options.out_dir / output);
    }
  }
  std::ranges::sort(members, {}, [](const SetMember& member) {
    return member.direction->row();
  });
  std::vector<SheetRow> rows;
  rows.reserve(members.size());
  for (const SetMember& member : members) {
    rows.push_back({*member.direction, AsCells(member.loop)});
  }
  SetSheet sheet = LaySheet(rows);

  std::vector<std::string> lengths;
  for (std::size_t i = 0; i < members.size(); ++i) {
    Json& row = sheet.record["rows"][i];
    row.update(
        {{"name", members[i].loop.name},
         {"input", members[i].given.string()},
         {"strip_sha256", Sha256OfFile(members[i].loop.File(kStripEnding))}});
    lengths.push_back(
        fmt::format("{} {} of {} ms", row["code"].get<std::string>(),
                    row["frames"].get<int>(), row["delay_ms"].get<double>()));
  }
  sheet.record["warnings"] = Json::array();
  if (!sheet.record["same_length"]) {
    sheet.record["warnings"].push_back(
        fmt::format("the rows differ in length ({}); gambol video-cycle-align "
                    "gives them one",
                    fmt::join(lengths, ", ")));
  }
  const Workroom staged(options.out_dir);
  if (!options.center.empty()) {
    sheet.record["center"] =
        WriteCentre(options.center, sheet, staged.path() / centre);
  }
  Json record = WriteSheetFiles(sheet, options.name, staged.path());
  ReplaceOwnFiles(options.out_dir, staged.path(),
                  [&](const Path& file) { return file == centre; });
  return record;
}

}  // namespace gambol
