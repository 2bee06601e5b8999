#include "media/layered/layer_tree.h"

#include <fmt/format.h>

#include "core/error.h"
#include "media/libav.h"

namespace gambol {

void LayerBudget::Spend(cv::Size2l size) {
  RequirePictureSize(size, file_);
  pixels_ += size.area();
  if (pixels_ > kMaxPicturePixels) {
    throw Error(fmt::format(
        "the layers of {} come to over the limit of {} megapixels; merge or "
        "crop some, or scale it down",
        file_.string(), kMaxPicturePixels / 1'000'000));
  }
}

void RequireLayerCount(std::size_t layers, std::size_t depth,
                       const Path& file) {
  if (layers > kMaxLayers || depth > kMaxGroupDepth) {
    throw Error(
        fmt::format("{} has over {} layers, or groups over {} deep; merge some",
                    file.string(), kMaxLayers, kMaxGroupDepth));
  }
}

}  // namespace gambol
