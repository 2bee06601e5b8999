#pragma once

#include <string>
#include <string_view>

#include "core/files.h"

namespace gambol {

// Where one target's files for one character go. They are all called
// NAME.TARGET.*, so that any number of both can share a folder.
class Delivery {
 public:
  Delivery(Path staging, Path out_dir, std::string stem)
      : staging_(std::move(staging)),
        out_dir_(std::move(out_dir)),
        stem_(std::move(stem)) {}

  // "hero.pixi.png" for "png", and "hero.pixi.2.png" on page 1.
  [[nodiscard]] std::string Name(std::string_view ending,
                                 std::size_t page = 0) const;

  // For files called NAME.TARGET.PART.*; the same as this if `part` is empty.
  [[nodiscard]] Delivery For(const std::string& part) const {
    return {staging_, out_dir_, part.empty() ? stem_ : Name(part)};
  }

  [[nodiscard]] Path Staged(std::string_view ending,
                            std::size_t page = 0) const {
    return staging_ / Name(ending, page);
  }

  void Write(std::string_view ending, std::string_view bytes,
             std::size_t page = 0) const {
    WriteFile(Staged(ending, page), bytes);
  }

  // The letters and digits that follow `label` near the top of the file that
  // this one replaces, since a user's scenes refer to it by them. For a new
  // file, `length` hexadecimal digits made from its name and its folder's.
  [[nodiscard]] std::string StableId(const std::string& name,
                                     std::string_view label,
                                     std::size_t length) const;

 private:
  Path staging_;
  Path out_dir_;
  std::string stem_;
};

}  // namespace gambol
