#include <fmt/format.h>

#include <algorithm>

#include "core/ending.h"
#include "core/error.h"
#include "core/parallel.h"
#include "image/alpha.h"
#include "media/frame_source.h"
#include "media/layered/layer_tree.h"
#include "media/libav.h"
#include "media/picture_header.h"

namespace gambol {
namespace {

void RequireOneSize(const std::vector<Path>& files,
                    const std::vector<cv::Size2l>& sizes) {
  // The odd one out is named, even if it comes first.
  const auto usual = std::ranges::max_element(sizes, {}, [&](cv::Size2l size) {
    return std::ranges::count(sizes, size);
  });
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (sizes[i] == *usual) continue;
    throw Error(fmt::format(
        "{} is {}x{} px, but {} is {}x{}; save every part at the size of the "
        "whole canvas, untrimmed",
        files[i].string(), sizes[i].width, sizes[i].height,
        files[usual - sizes.begin()].filename().string(), usual->width,
        usual->height));
  }
}

ArtLayer ReadPart(const Path& file) {
  const Picture picture = DecodeStill(file, RequirePictureSize).Pixels();
  if (IsOpaque(picture)) {
    throw Error(fmt::format(
        "{} has no transparency; save it with alpha, or move it out if it is "
        "no part",
        file.string()));
  }
  return TrimmedTo({{file.stem().string()}, picture}, {{}, picture.size()});
}

}  // namespace

LayerTree ReadPartsFolder(const Path& folder) {
  std::vector<Path> files = PicturesIn(folder);
  std::erase_if(files,
                [](const Path& file) { return EndingOf(file) != ".png"; });
  if (files.empty()) {
    throw Error(fmt::format(
        "{} holds no PNG files; put one there for each part", folder.string()));
  }
  RequireLayerCount(files.size(), 0, folder);
  LayerBudget budget(folder);
  std::vector<cv::Size2l> sizes;
  for (const Path& file : files) {
    sizes.push_back(StatedSize(file));
    if (sizes.back().empty()) RefuseDamaged(file);
    budget.Spend(sizes.back());
  }
  RequireOneSize(files, sizes);

  LayerTree tree{.size = sizes.front(),
                 .nodes = std::vector<LayerNode>(files.size())};
  ParallelFor(static_cast<int>(files.size()),
              [&](int i) { tree.nodes[i].layer = ReadPart(files[i]); });
  return tree;
}

}  // namespace gambol
