#include "job/character/artwork.h"

#include <fmt/format.h>

#include <functional>

#include "cut/layers/layer_names.h"
#include "cut/layers/layer_overlays.h"
#include "cut/layers/layer_rig.h"
#include "image/alpha.h"
#include "media/layered_picture.h"
#include "media/read_picture.h"

namespace gambol {
namespace {

// Layers are compared in pairs. No figure needs this many as parts.
constexpr std::size_t kMostLayers = 256;

}  // namespace

Artwork::Artwork(const Path& path) {
  const bool is_folder = std::filesystem::is_directory(path);
  if (!is_folder && !IsLayeredFile(path)) {
    still_ = ReadStill(path);
    return;
  }
  LayeredPicture art = ReadLayered(path);
  const cv::Rect canvas({}, art.merged.size());
  if (is_folder) {
    PutBackToFront(art.layers);
    art.merged = Flattened(art.layers, canvas);
  }
  still_ = Frame(art.merged);
  warnings_ = art.warnings;
  if (art.layers.size() < 2) return;
  if (art.layers.size() > kMostLayers) {
    warnings_.push_back(fmt::format(
        "it has over {} layers, so it is cut as a flat picture; merge the "
        "layers of each part",
        kMostLayers));
  } else if (IsOpaque(art.merged)) {
    warnings_.push_back(fmt::format(
        "layer {:?} fills the picture, so it is cut as a flat one; hide that "
        "layer if it is only a backdrop",
        art.layers.front().names.front()));
  } else {
    layers_ = WithOverlaysMerged(art.layers);
    if (layers_.size() < 2) layers_.clear();
  }
}

Reading Artwork::Read(const Picture& figure) const {
  return WithLayers(FindBody(figure, {}), figure);
}

Reading Artwork::Read(const Picture& figure, const CutFile& cut) const {
  return WithLayers(
      cut.Complete(figure, std::bind_front(&Artwork::FindBody, this)), figure);
}

Reading Artwork::FindBody(const Picture& figure, const RigHints& hints) const {
  const Reading found = FindRig(figure, hints);
  return layers_.empty() ? found : FitToLayers(found, figure, layers_);
}

Reading Artwork::WithLayers(Reading reading, const Picture& figure) const {
  if (!layers_.empty()) {
    reading.rig.layers = AssignLayers(reading.rig, figure, layers_);
  }
  reading.doubts.insert(reading.doubts.end(), warnings_.begin(),
                        warnings_.end());
  return reading;
}

}  // namespace gambol
