#include "job/character/measure_materials.h"

#include <fmt/format.h>

#include <filesystem>

#include "core/durable.h"
#include "core/error.h"
#include "core/parallel.h"
#include "cut/materials/material_map.h"
#include "job/character/character.h"
#include "rig/finish_json.h"

namespace gambol {

Json MeasureMaterials(const PaletteJob& job) {
  if (!job.out.empty() && !job.force && std::filesystem::exists(job.out)) {
    throw Error(
        fmt::format("{} exists and may hold your names; choose another --out, "
                    "or replace it with --force",
                    job.out.string()));
  }
  std::vector<EvenPaint> figures(job.pictures.size());
  ParallelFor(static_cast<int>(figures.size()), [&](int index) {
    if (!job.out.empty()) RefuseToReplaceInput(job.pictures[index], job.out);
    figures[index] = WithoutGrain(FigureIn(job.pictures[index]));
  });
  const std::vector<Material> palette = MeasurePalette(figures);
  std::vector<double> areas(palette.size());
  double total = 0;
  for (const EvenPaint& figure : figures) {
    const MaterialMap map = ReadMaterialMap(figure, palette);
    ParallelFor(static_cast<int>(palette.size()), [&](int label) {
      areas[label] += cv::countNonZero(map.labels == label);
    });
    total += cv::countNonZero(map.labels != kNoMaterial);
  }
  Json report = {{"kind", "palette-report"}};
  for (std::size_t i = 0; i < palette.size(); ++i) {
    report["materials"].push_back({{"name", palette[i].name},
                                   {"colour", HexOf(palette[i].colour)},
                                   {"share", Rounded(areas[i] / total, 4)}});
  }
  if (!job.out.empty()) {
    ReplaceFileDurably(job.out, FormatJson(PaletteFileJson(palette)));
    report["out"] = job.out.string();
  }
  return report;
}

}  // namespace gambol
