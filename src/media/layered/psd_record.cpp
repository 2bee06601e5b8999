#include "media/layered/psd_record.h"

#include <algorithm>
#include <array>
#include <string>

#include "media/libav_functions.h"

namespace gambol {
namespace {

using Blocks = std::map<std::string_view, ByteReader>;
using std::string_view_literals::operator""sv;

constexpr int kHiddenFlag = 2;      // Of a layer, and of its mask.
constexpr int kFarthest = 1 << 24;  // Pixels from the canvas; sums stay small.

constexpr auto kLongBlocks = std::to_array<std::string_view>(
    {"LMsk", "Lr16", "Lr32", "Layr", "Mt16", "Mt32", "Mtrn", "Alph", "FMsk",
     "lnk2", "FEid", "FXid", "PxSD"});
constexpr auto kAdjustments = std::to_array<std::string_view>(
    {"levl", "curv", "brit", "blnc", "hue ", "hue2", "selc", "mixr", "grdm",
     "phfl", "expA", "vibA", "thrs", "nvrt", "post", "blwh", "clrL"});
constexpr auto kFills =
    std::to_array<std::string_view>({"SoCo", "GdFl", "PtFl"});

cv::Rect ReadBox(ByteReader& data) {
  std::array<int, 4> sides{};  // Top, left, bottom, right.
  for (int& side : sides) {
    side = data.I32();
    data.Require(side > -kFarthest && side < kFarthest);
  }
  const cv::Rect box(sides[1], sides[0], sides[3] - sides[1],
                     sides[2] - sides[0]);
  return box.empty() ? cv::Rect() : box;
}

std::string ReadUnicodeName(ByteReader data) {
  ByteReader units = data.Section(2 * data.Unsigned(4));
  std::string name;
  while (!units.rest().empty()) {
    std::uint32_t letter = units.U16();
    if (letter >> 10 == 0x36 && !units.rest().empty()) {  // A surrogate pair.
      letter = 0x10000 + ((letter & 0x3FF) << 10) + (units.U16() & 0x3FF);
    }
    std::uint8_t byte = 0;
    if (letter != 0) PUT_UTF8(letter, byte, name += static_cast<char>(byte);)
  }
  return name;
}

void ReadMask(ByteReader data, LayerNode& node) {
  if (data.rest().empty()) return;
  const cv::Rect box = ReadBox(data);
  const int outside = data.U8();
  if ((data.U8() & kHiddenFlag) != 0) return;
  node.mask_box = box;
  node.outside_mask = outside;
}

// Styles that have been switched off stay in the file.
bool HasEffect(const Blocks& blocks) {
  return std::ranges::any_of(std::array{"lfx2", "lmfx"}, [&](const char* key) {
    const auto block = blocks.find(key);
    if (block == blocks.end()) return false;
    const std::string_view style = block->second.rest();
    return style.find("enabbool\1") != std::string_view::npos &&
           style.find("masterFXSwitchbool\0"sv) == std::string_view::npos;
  });
}

void NoteLosses(const Blocks& blocks, std::string_view blend,
                PsdRecord& record) {
  const auto has = [&](std::string_view key) { return blocks.contains(key); };
  LayerNode& node = record.node;
  // ImageMagick 6 writes the first layer's key backwards.
  if (blend != "norm" && blend != "mron" && blend != "pass") {
    node.lost = "a blend mode";
  } else if (std::ranges::any_of(kAdjustments, has)) {
    node.lost = "an adjustment";
  } else if (record.box.empty() && std::ranges::any_of(kFills, has)) {
    node.lost = "a fill";
  }
  node.only_tints = !node.lost.empty();
  if (node.only_tints) return;
  if (HasEffect(blocks)) {
    node.lost = "an effect";
  } else if (has("vmsk") && std::ranges::none_of(kFills, has)) {
    node.lost = "a vector mask";
  }
}

void ReadBlocks(Blocks blocks, std::string_view blend, PsdRecord& record) {
  for (auto& [key, block] : blocks) {
    if (key == "luni") {
      record.node.layer.names = {ReadUnicodeName(block)};
    } else if (key == "iOpa") {
      record.node.opacity *= block.U8() / 255.0;
    } else if (key == "lsct" || key == "lsdk") {
      const int type = block.I32();
      record.heads_group = type == 1 || type == 2;
      record.ends_group = type == 3;
      if (block.rest().size() >= 8) blend = block.rest().substr(4, 4);
    }
  }
  NoteLosses(blocks, blend, record);
}

// From its blend mode on.
void ReadLook(ByteReader& data, const PsdFormat& format, PsdRecord& record) {
  data.Require(data.Bytes(4) == "8BIM");
  const std::string_view blend = data.Bytes(4);
  record.node.opacity = data.U8() / 255.0;
  record.node.clipped = data.U8() != 0;
  record.visible = (data.U8() & kHiddenFlag) == 0;
  data.Bytes(1);
  ByteReader extra = data.Section(data.Unsigned(4));
  ReadMask(extra.Section(extra.Unsigned(4)), record.node);
  extra.Bytes(extra.Unsigned(4));  // Blending ranges.
  const int length = extra.U8();
  record.node.layer.names = {std::string(extra.Bytes(length))};
  extra.Bytes(std::min<std::size_t>(3 - length % 4, extra.rest().size()));
  ReadBlocks(ReadPsdBlocks(extra, format), blend, record);
}

}  // namespace

Blocks ReadPsdBlocks(ByteReader data, const PsdFormat& format) {
  Blocks blocks;
  while (data.rest().starts_with("8BIM") || data.rest().starts_with("8B64")) {
    const std::string_view key = data.Bytes(8).substr(4);
    const bool is_long = std::ranges::count(kLongBlocks, key) > 0;
    blocks.emplace(
        key, data.Section(data.Unsigned(is_long ? format.length_bytes() : 4)));
    // Writers pad to two bytes, to four, or not at all.
    while (data.rest().starts_with('\0')) data.Bytes(1);
  }
  return blocks;
}

std::vector<PsdRecord> ReadPsdRecords(ByteReader data, int count,
                                      const PsdFormat& format) {
  struct Stored {
    PsdRecord* record;
    int channel;
    std::uint64_t length;
  };
  std::vector<PsdRecord> records(count);
  std::vector<Stored> stored;
  for (PsdRecord& record : records) {
    record.box = ReadBox(data);
    for (int left = data.U16(); left > 0; --left) {
      stored.push_back(
          {&record, data.I16(), data.Unsigned(format.length_bytes())});
    }
    ReadLook(data, format, record);
  }
  for (const auto& [record, channel, length] : stored) {
    record->channels.emplace(channel, data.Section(length));
  }
  return records;
}

}  // namespace gambol
