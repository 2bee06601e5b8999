#include "media/layered_picture.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/ending.h"
#include "core/error.h"
#include "image/alpha.h"
#include "media/aseprite.h"
#include "media/colour_profile.h"
#include "media/layered/layer_tree.h"
#include "media/picture_header.h"

namespace gambol {
namespace {

using LayerReader = LayerTree (*)(const Path&);

constexpr int kSameLevels = 3;  // Programs round their sums differently.
// Of the figure's area. If the merged picture's outline is off by more, an
// effect has drawn outside the layers.
constexpr double kMostStrayPaint = 0.005;

LayerReader ReaderFor(const Path& path) {
  const std::string start = FirstBytes(path, 64);
  if (start.starts_with("8BPS")) return ReadPsd;
  if (start.starts_with("PK") &&
      (start.find("image/openraster") != std::string::npos ||
       EndingOf(path) == ".ora")) {
    return ReadOpenRaster;
  }
  return IsAseprite(path) ? ReadAsepriteLayers : nullptr;
}

bool Fades(const LayerNode& node) {
  return node.opacity < 1 || !node.mask.empty() || node.outside_mask < 255;
}

void Fade(const LayerNode& node, ArtLayer& layer) {
  for (int y = 0; y < layer.picture.rows; ++y) {
    for (int x = 0; x < layer.picture.cols; ++x) {
      const cv::Point at = layer.origin + cv::Point(x, y);
      const int kept = node.mask_box.contains(at)
                           ? node.mask(at - node.mask_box.tl())
                           : node.outside_mask;
      std::uint8_t& alpha = layer.picture(y, x)[kAlpha];
      alpha = cvRound(alpha * kept * node.opacity / 255);
    }
  }
}

// Changes the base's colour, and not its shape.
void PaintWithin(const ArtLayer& layer, ArtLayer& base) {
  Mask alpha;
  cv::extractChannel(base.picture, alpha, kAlpha);
  base.picture |= cv::Scalar(0, 0, 0, 255);
  PaintOver(layer, base);
  cv::insertChannel(alpha, base.picture, kAlpha);
}

// Turns a tree into plain layers, and notes what it could not keep.
struct Flattener {
  cv::Rect canvas;
  bool fade_apart = false;  // A group's layers, rather than the group as one.
  bool has_faded_group = false;
  std::vector<std::string> losses;

  std::vector<ArtLayer> LayersOf(std::span<const LayerNode> nodes) {
    std::vector<ArtLayer> layers;
    std::size_t base = 0;  // Where the last unclipped node's layers begin.
    for (const LayerNode& node : nodes) {
      const std::vector<ArtLayer> own = LayersOf(node);
      if (!node.clipped) {
        base = layers.size();
        layers.insert(layers.end(), own.begin(), own.end());
        continue;
      }
      for (ArtLayer& under : std::span(layers).subspan(base)) {
        for (const ArtLayer& layer : own) PaintWithin(layer, under);
      }
    }
    return layers;
  }

  std::vector<ArtLayer> LayersOf(const LayerNode& node) {
    const std::string& name = node.layer.names.front();
    if (!node.lost.empty()) {
      losses.push_back(fmt::format("layer {:?} has {}", name, node.lost));
    }
    if (node.only_tints) return {};
    std::vector<ArtLayer> layers = LayersOf(node.children);
    for (ArtLayer& layer : layers) layer.names.push_back(name);
    has_faded_group |= node.opacity < 1 && layers.size() > 1;
    if (node.opacity < 1 && layers.size() > 1 && !fade_apart) {
      layers = {Merged(layers)};
      layers.front().names = {name};
    }
    layers.push_back(TrimmedTo(node.layer, canvas));
    for (ArtLayer& layer : layers) {
      if (!Fades(node)) continue;
      Fade(node, layer);
      layer = TrimmedTo(layer, canvas);
    }
    std::erase_if(layers,
                  [](const auto& each) { return each.picture.empty(); });
    return layers;
  }
};

bool Fills(const ArtLayer& layer, cv::Rect canvas) {
  return layer.box() == canvas && IsOpaque(layer.picture);
}

// A painted bottom layer may be the figure itself, with touches above it.
bool IsBackdrop(std::span<const ArtLayer> layers) {
  constexpr double kPaperGrain = 4;  // Levels.
  constexpr std::size_t kLeastParts = 3;
  cv::Scalar mean;
  cv::Scalar spread;
  cv::meanStdDev(layers.front().picture, mean, spread);
  const std::string name = cv::toLowerCase(layers.front().names.front());
  const bool named = name.starts_with("back") || name.starts_with("bg");
  return std::max({spread[0], spread[1], spread[2]}) < kPaperGrain ||
         (named && layers.size() > kLeastParts);
}

// Gives the paint that shows its colour in the merged picture. Over a backdrop,
// that is known only where the figure is opaque.
void Recolour(const Picture& merged, const Picture& plain, int least_alpha,
              std::vector<ArtLayer>& layers) {
  Mask same;
  Picture gap;
  cv::absdiff(merged, plain, gap);
  cv::inRange(gap, cv::Scalar(),
              cv::Scalar(kSameLevels, kSameLevels, kSameLevels, 255), same);
  Mask open = ~same & Silhouette(plain, least_alpha);
  for (ArtLayer& layer : layers | std::views::reverse) {
    const Mask solid = Silhouette(layer.picture, 255);
    Mask alpha;
    cv::extractChannel(layer.picture, alpha, kAlpha);
    merged(layer.box()).copyTo(layer.picture, open(layer.box()));
    cv::insertChannel(alpha, layer.picture, kAlpha);
    open(layer.box()).setTo(0, solid);
  }
}

bool HasSameOutline(const Picture& a, const Picture& b) {
  constexpr int kFaint = 32;  // Alpha; a soft shadow counts as paint.
  return cv::countNonZero(Silhouette(a, kFaint) ^ Silhouette(b, kFaint)) <=
         kMostStrayPaint * cv::countNonZero(Silhouette(b, kFaint));
}

// Returns what was done about the losses.
std::string_view MakeGood(const Picture& own, bool over_backdrop,
                          LayeredPicture& art) {
  if (own.size() != art.merged.size()) {
    return "it is left out, as the file holds no merged picture";
  }
  if (!over_backdrop && !HasSameOutline(own, art.merged)) {
    art = {.merged = own};
    return "the file's merged picture is used in place of the layers";
  }
  Recolour(own, art.merged, over_backdrop ? 255 : 1, art.layers);
  art.merged = Flattened(art.layers, {{}, own.size()});
  return "the paint that shows takes its colour from the file's merged picture";
}

// Programs differ over whether a faded group's layers show through each other,
// so the file's merged picture decides.
void FadeAsSaved(const LayerTree& tree, std::vector<ArtLayer>& layers) {
  const Picture saved = tree.merged();
  if (saved.size() != tree.size) return;
  const cv::Rect canvas({}, tree.size);
  const auto error = [&](const std::vector<ArtLayer>& tried) {
    return cv::norm(Flattened(tried, canvas), saved, cv::NORM_L1,
                    Silhouette(saved, 1));
  };
  std::vector<ArtLayer> apart =
      Flattener{.canvas = canvas, .fade_apart = true}.LayersOf(tree.nodes);
  if (error(apart) < error(layers)) layers = std::move(apart);
}

LayeredPicture Assemble(const LayerTree& tree, const Path& path) {
  const cv::Rect canvas({}, tree.size);
  Flattener flattener{canvas};
  LayeredPicture art{.layers = flattener.LayersOf(tree.nodes)};
  if (art.layers.empty()) {
    throw Error(fmt::format("{} has no visible layer with paint; show one",
                            path.string()));
  }
  if (flattener.has_faded_group) FadeAsSaved(tree, art.layers);
  const bool over_backdrop = art.layers.size() > 1 &&
                             Fills(art.layers.front(), canvas) &&
                             IsBackdrop(art.layers);
  if (over_backdrop) art.layers.erase(art.layers.begin());
  art.merged = Flattened(art.layers, canvas);
  if (flattener.losses.empty()) return art;

  const std::string_view done = MakeGood(tree.merged(), over_backdrop, art);
  for (const std::string& loss : flattener.losses) {
    art.warnings.push_back(fmt::format(
        "{} that cannot be kept, so {}; merge it into its part to keep it",
        loss, done));
  }
  return art;
}

}  // namespace

bool IsLayeredFile(const Path& path) { return ReaderFor(path) != nullptr; }

LayeredPicture ReadLayered(const Path& path) {
  const LayerReader read =
      std::filesystem::is_directory(path) ? ReadPartsFolder : ReaderFor(path);
  if (read == nullptr) {
    throw Error(fmt::format(
        "{} has no layers; name a PSD, OpenRaster or Aseprite file, or a "
        "folder of parts",
        path.string()));
  }
  const LayerTree tree = read(path);
  LayeredPicture art = Assemble(tree, path);
  if (tree.profile.empty()) return art;
  art.merged = ToSrgb(art.merged, tree.profile);
  for (ArtLayer& layer : art.layers) {
    layer.picture = ToSrgb(layer.picture, tree.profile);
  }
  return art;
}

}  // namespace gambol
