#pragma once

#include <string>

#include "job/character/artwork.h"
#include "job/character/make_puppet.h"
#include "rig/cut_file.h"
#include "studio/document.h"
#include "studio/opened_folder.h"
#include "studio/remembered.h"

namespace gambol {

// A picture and its cut file. The page's `cut` is a cut file, except that it
// may keep `feet` and `head` beside `parts`, for Save to work from.
class PictureDocument : public Document {
 public:
  // `input` is the picture or the cut file. The folder must outlive this.
  PictureDocument(const OpenedFolder& folder, const Path& input);

  [[nodiscard]] Path choices_file() const override { return cut_file_; }
  [[nodiscard]] Json Describe() override;
  [[nodiscard]] Json ToSave(const Json& choices) override;
  Json Animate(const Path& out_dir, MoveSet moves) override;

  [[nodiscard]] std::string PicturePng() const;
  [[nodiscard]] std::string FigurePng(const Json& cut);

  // The puppet as puppet_parcel.h packs it. A `quick` one is cut small.
  [[nodiscard]] std::string Pack(const Json& cut, bool quick,
                                 const std::string& state);

 private:
  // Throws Error if it names a file outside the folder.
  [[nodiscard]] CutFile Open(Json cut) const;
  const Picture& FigureOf(const Json& cut);
  [[nodiscard]] Reading Read(const Json& cut);
  // The size of the picture that the file's points were measured on.
  [[nodiscard]] cv::Size SizeOf(const Json& cut) const;
  // As a whole cut file, in the same measure as `cut`.
  [[nodiscard]] Json Written(const Rig& rig, const Json& cut) const;

  const OpenedFolder& folder_;
  Path cut_file_;
  Path picture_;
  Artwork artwork_;
  Frame still_;
  Picture lifted_;
  Remembered<Picture> figure_;
  Remembered<Reading> reading_;
  Remembered<MadePuppet> made_;
};

}  // namespace gambol
