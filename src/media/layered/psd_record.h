#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "media/layered/layer_tree.h"
#include "media/layered/psd_channel.h"

namespace gambol {

// What a PSD says of one layer, or of one end of a group.
struct PsdRecord {
  static constexpr int kAlphaChannel = -1;
  static constexpr int kMaskChannel = -2;

  LayerNode node;  // With no pixels yet.
  cv::Rect box;
  bool visible = true;
  bool heads_group = false;  // The group's members are the records below it,
  bool ends_group = false;   // down to one of these.
  std::map<int, ByteReader> channels;
};

// The tagged blocks that end a record or the layer section, by key.
[[nodiscard]] std::map<std::string_view, ByteReader> ReadPsdBlocks(
    ByteReader data, const PsdFormat& format);

// `data` starts after the count of layers. They come back to front.
[[nodiscard]] std::vector<PsdRecord> ReadPsdRecords(ByteReader data, int count,
                                                    const PsdFormat& format);

}  // namespace gambol
