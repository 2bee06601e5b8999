#pragma once

#include <string>

#include "core/files.h"
#include "core/json.h"
#include "image/picture.h"
#include "puppet/repertoire.h"

namespace gambol {

// An opened picture or clip. It holds only what is slow to work out: the page
// holds the choices being edited, and sends them with each request.
class Document {
 public:
  Document() = default;
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  virtual ~Document() = default;

  // Where the choices are saved, whether or not it exists yet.
  [[nodiscard]] virtual Path choices_file() const = 0;

  // What the page starts from: `kind`, `size`, `bounds`, the saved `choices`,
  // and more.
  [[nodiscard]] virtual Json Describe() = 0;

  // The file to write. Throws Error if gambol would not read it back.
  [[nodiscard]] virtual Json ToSave(const Json& choices) = 0;

  // Runs `animate` on what is saved, and returns its report.
  virtual Json Animate(const Path& out_dir, MoveSet moves) = 0;
};

// An object as a person may write it, with comments and a byte order mark.
// Throws Error, naming `file` and the line, if it is not one.
[[nodiscard]] Json ParseChoices(const std::string& text, const Path& file);

// Those in `file`, or none if it does not exist.
[[nodiscard]] Json SavedChoices(const Path& file);

[[nodiscard]] Json BoxJson(cv::Rect2d box);

// Reduced to no more than `side` either way.
[[nodiscard]] Picture Preview(const Picture& picture, int side);

}  // namespace gambol
