// Follows Adobe's Photoshop File Formats Specification.

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <ranges>

#include "core/error.h"
#include "core/parallel.h"
#include "media/layered/psd_record.h"
#include "media/libav.h"
#include "media/picture_header.h"

namespace gambol {
namespace {

constexpr int kGreyMode = 1;
constexpr int kPsdHeaderBytes = 26;
constexpr int kRgbMode = 3;
constexpr int kProfileResource = 1039;
constexpr int kVersionResource = 1057;

// The file's sections, not yet decoded.
struct Psd {
  Path path;
  std::string bytes;
  PsdFormat format;
  cv::Size size;
  int channels = 0;
  bool has_merged = true;
  bool merged_has_alpha = false;
  std::string_view merged;
  std::string_view profile;
  std::vector<PsdRecord> records;

  [[nodiscard]] int colours() const { return format.grey ? 1 : 3; }
};

void ReadHeader(ByteReader data, Psd& psd) {
  data.Bytes(4);
  const int version = data.U16();
  data.Bytes(6);
  psd.channels = data.U16();
  psd.size.height = data.I32();
  psd.size.width = data.I32();
  const int depth = data.U16();
  const int mode = data.U16();
  data.Require((version == 1 || version == 2) && !psd.size.empty());
  RequirePictureSize(psd.size, psd.path);
  if ((depth != 8 && depth != 16) || (mode != kRgbMode && mode != kGreyMode)) {
    throw Error(fmt::format(
        "{} is not in RGB or grey at 8 or 16 bits; convert it to RGB and save "
        "it again",
        psd.path.string()));
  }
  psd.format = {version == 2, depth / 8, mode == kGreyMode};
  data.Require(psd.channels >= psd.colours());
}

void ReadResources(ByteReader data, Psd& psd) {
  while (data.rest().starts_with("8BIM")) {
    data.Bytes(4);
    const int id = data.U16();
    data.Bytes(data.U8() | 1);  // A name, padded to an even length in all.
    const std::string_view value = data.Bytes(data.Unsigned(4));
    data.Bytes(std::min(value.size() % 2, data.rest().size()));
    if (id == kProfileResource) psd.profile = value;
    if (id == kVersionResource && value.size() > 4) {
      psd.has_merged = value[4] != 0;
    }
  }
}

void ReadLayerSection(ByteReader data, Psd& psd) {
  if (data.rest().empty()) return;
  ByteReader info = data.Section(data.Unsigned(psd.format.length_bytes()));
  if (info.rest().empty() && !data.rest().empty()) {
    data.Bytes(data.Unsigned(4));  // The global mask.
    const auto blocks = ReadPsdBlocks(data, psd.format);
    if (blocks.contains("Lr16")) info = blocks.at("Lr16");
  }
  if (info.rest().empty()) return;
  const int count = info.I16();
  psd.merged_has_alpha = count < 0 && psd.channels > psd.colours();
  RequireLayerCount(std::abs(count), 0, psd.path);
  psd.records = ReadPsdRecords(info, std::abs(count), psd.format);
}

// From the colour planes and, if there is one more, alpha.
Picture Interleave(std::vector<Mask> planes, bool grey) {
  if (grey) planes.insert(planes.begin(), 2, Mask(planes.front()));
  if (planes.size() == 3) planes.emplace_back(planes.front().size(), 255);
  Picture picture;
  cv::merge(planes, picture);
  return picture;
}

// Photoshop and GIMP store the merged picture as it looks on white. Krita and
// ImageMagick do not, which shows where a faint pixel is too dark for that.
bool IsOnWhite(const Picture& merged) {
  constexpr int kRounding = 2;
  return std::ranges::all_of(merged, [](cv::Vec4b pixel) {
    return pixel[kAlpha] == 0 ||
           std::min({pixel[0], pixel[1], pixel[2]}) + pixel[kAlpha] >=
               255 - kRounding;
  });
}

Picture DecodeMerged(const Psd& psd) {
  Picture merged = Interleave(
      ReadPsdPlanes({psd.merged, std::endian::big, psd.path}, psd.size,
                    psd.format, psd.colours() + (psd.merged_has_alpha ? 1 : 0),
                    psd.channels),
      psd.format.grey);
  if (!IsOnWhite(merged)) return merged;
  for (cv::Vec4b& pixel : merged) {
    const int alpha = pixel[kAlpha];
    for (int channel = 0; alpha < 255 && channel < kAlpha; ++channel) {
      pixel[channel] = cv::saturate_cast<std::uint8_t>(
          255.0 * (pixel[channel] + alpha - 255) / std::max(alpha, 1));
    }
  }
  return merged;
}

void DecodeRecord(const Psd& psd, PsdRecord& record) {
  const auto decode = [&](int channel, cv::Size size) {
    if (!record.channels.contains(channel)) RefuseDamaged(psd.path);
    return ReadPsdPlanes(record.channels.at(channel), size, psd.format)[0];
  };
  LayerNode& node = record.node;
  if (!node.mask_box.empty()) {
    node.mask = decode(PsdRecord::kMaskChannel, node.mask_box.size());
  }
  if (record.box.empty() || record.heads_group || record.ends_group) return;
  std::vector<Mask> planes(psd.colours());
  for (int channel = 0; channel < psd.colours(); ++channel) {
    planes[channel] = decode(channel, record.box.size());
  }
  if (record.channels.contains(PsdRecord::kAlphaChannel)) {
    planes.push_back(decode(PsdRecord::kAlphaChannel, record.box.size()));
  }
  node.layer.picture = Interleave(planes, psd.format.grey);
  node.layer.origin = record.box.tl();
}

// Hides what is in a hidden group, or is clipped to something hidden.
void SpreadHiding(std::vector<PsdRecord>& records, const Path& path) {
  bool base_shows = true;
  for (PsdRecord& record : records) {
    if (!record.node.clipped) base_shows = record.visible || record.ends_group;
    record.visible &= base_shows;
  }
  std::vector<bool> groups = {true};
  for (PsdRecord& record : records | std::views::reverse) {
    record.visible = groups.back() && (record.visible || record.ends_group);
    if (record.heads_group) groups.push_back(record.visible);
    if (record.ends_group) groups.pop_back();
    if (groups.empty()) RefuseDamaged(path);
    RequireLayerCount(0, groups.size() - 1, path);
  }
  if (groups.size() != 1) RefuseDamaged(path);
}

std::vector<LayerNode> Nest(std::vector<PsdRecord>& records) {
  std::vector<std::vector<LayerNode>> open(1);
  for (PsdRecord& record : records) {
    if (record.ends_group) {
      open.emplace_back();
      continue;
    }
    if (record.heads_group) {
      record.node.children = std::move(open.back());
      open.pop_back();
    }
    open.back().push_back(std::move(record.node));
  }
  return std::move(open.front());
}

}  // namespace

LayerTree ReadPsd(const Path& path) {
  const auto psd = std::make_shared<Psd>();
  psd->path = path;
  // By itself, so that an oversized file is refused unread.
  const std::string header = FirstBytes(path, kPsdHeaderBytes);
  ReadHeader({header, std::endian::big, path}, *psd);
  psd->bytes = ReadFile(path, kMaxPictureBytes);
  ByteReader data(psd->bytes, std::endian::big, psd->path);
  data.Bytes(kPsdHeaderBytes);
  data.Bytes(data.Unsigned(4));  // A palette.
  ReadResources(data.Section(data.Unsigned(4)), *psd);
  ReadLayerSection(data.Section(data.Unsigned(psd->format.length_bytes())),
                   *psd);
  psd->merged = data.rest();

  LayerTree tree{
      .size = psd->size,
      .merged =
          [psd] { return psd->has_merged ? DecodeMerged(*psd) : Picture(); },
      .profile = {psd->profile.begin(), psd->profile.end()}};
  std::vector<PsdRecord>& records = psd->records;
  if (records.empty()) {
    tree.nodes = {{.layer = {{"Background"}, DecodeMerged(*psd)}}};
    return tree;
  }
  SpreadHiding(records, path);
  std::erase_if(records, [](const PsdRecord& each) { return !each.visible; });
  LayerBudget budget(path);
  for (const PsdRecord& record : records) {
    budget.Spend(record.box.size());
    budget.Spend(record.node.mask_box.size());
  }
  ParallelFor(static_cast<int>(records.size()),
              [&](int i) { DecodeRecord(*psd, records[i]); });
  tree.nodes = Nest(records);
  return tree;
}

}  // namespace gambol
