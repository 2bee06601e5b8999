#include "world/draw_list.h"

namespace gambol {

Corner* DrawList::Add(std::size_t count, std::span<const std::uint32_t> among) {
  const std::uint32_t first = corners.size();
  corners.resize(first + count);
  indices.resize(indices.size() + among.size());
  std::uint32_t* index = indices.data() + indices.size() - among.size();
  for (const std::uint32_t own : among) *index++ = first + own;
  return corners.data() + first;
}

void DrawList::Close(Batch batch) {
  if (!batches.empty()) {
    batch.first_index = batches.back().first_index + batches.back().index_count;
  }
  batch.index_count = indices.size() - batch.first_index;
  if (batch.index_count > 0) batches.push_back(batch);
}

}  // namespace gambol
