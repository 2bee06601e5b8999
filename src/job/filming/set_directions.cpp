#include "job/filming/set_directions.h"

#include <algorithm>

#include "core/hash.h"
#include "core/read_json.h"
#include "job/directions/set_sheet.h"
#include "sprite/sidecar.h"

namespace gambol {
namespace {

Path SidecarOf(const FilmItem* item) {
  return item->loop_folder / (item->name + std::string(kSidecarEnding));
}

Json Align(const std::vector<const FilmItem*>& items, AlignOptions align,
           const Json& earlier) {
  std::erase_if(align.feet, [&](const std::string& foot) {
    return std::ranges::none_of(items, [&](const FilmItem* item) {
      return foot.starts_with(item->name + "=");
    });
  });
  const Json made_from = {align.views, align.feet, align.between};
  const bool aligned = std::ranges::all_of(items, [](const FilmItem* item) {
    return ReadJsonObject(SidecarOf(item)).contains("cycle_align");
  });
  // A loop that was left out may have been filmed again, so it is tried again.
  if (aligned && earlier.value("aligned_from", Json()) == made_from) {
    return earlier;
  }
  const Json report = AlignCycles(align);
  Json record = {{"aligned_from", made_from},
                 {"report", align.report.string()}};
  for (const char* key :
       {"applied", "length", "lengths", "left_out", "warnings"}) {
    record[key] = report.value(key, Json());
  }
  return record;
}

}  // namespace

Json JoinDirections(const std::vector<const FilmItem*>& items,
                    const std::optional<AlignOptions>& align, const Path& root,
                    const Json& earlier) {
  const ShotPlan& shot = items.front()->shot;
  SetSheetOptions sheet{.out_dir = root / "sheets", .name = shot.state};
  for (const FilmItem* item : items) {
    sheet.loop_dirs.push_back(item->loop_folder);
    sheet.views.push_back(item->shot.direction.name());
  }
  Json record = {{"applied", false}};
  try {
    if (align && shot.is_gait()) {
      AlignOptions options = *align;
      options.loop_dirs = sheet.loop_dirs;
      options.views = sheet.views;
      options.leave_out_split_count = true;
      options.report = root / (shot.state + ".cycle-align.json");
      record = Align(items, options, earlier);
    }
    std::string sidecars;
    for (const FilmItem* item : items) sidecars += HashOfFile(SidecarOf(item));
    const Path picture = sheet.out_dir / (shot.state + ".sheet.png");
    if (earlier.value("sheet_from", Json()) != HashOf(sidecars) ||
        !std::filesystem::exists(picture)) {
      WriteSetSheet(sheet);
    }
    record["sheet"] = picture.string();
    record["sheet_from"] = HashOf(sidecars);
    record.erase("error");
  } catch (const Error& error) {
    record["error"] = error.what();
  }
  return record;
}

}  // namespace gambol
