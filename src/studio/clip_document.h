#pragma once

#include <string>

#include "film/keyed_clip.h"
#include "job/clip/clip_choices.h"
#include "motion/footage.h"
#include "studio/document.h"
#include "studio/opened_folder.h"
#include "studio/remembered.h"

namespace gambol {

// A clip and the NAME.clip.json beside it.
class ClipDocument : public Document {
 public:
  // The folder must outlive this.
  ClipDocument(const OpenedFolder& folder, const Path& clip);

  [[nodiscard]] Path choices_file() const override {
    return ClipFileBeside(path_);
  }
  [[nodiscard]] Json Describe() override;
  [[nodiscard]] Json ToSave(const Json& choices) override;
  Json Animate(const Path& out_dir, MoveSet moves) override;

  // Keyed, and cropped to where the figure ever goes.
  [[nodiscard]] std::string FramePng(int index) const;

  // The period plot, and the cuts that gambol would try for the chosen state.
  [[nodiscard]] Json Search(const Json& choices);

  // How well `frames` loop, and the command that the choices amount to.
  [[nodiscard]] Json Judge(const Json& choices, cv::Range frames);

  // A Parcel of PNGs: `frames` as FramePng() gives them, with the chosen sway.
  [[nodiscard]] std::string PackSwayed(const Json& choices, cv::Range frames);

 private:
  void RequireInClip(cv::Range frames) const;
  [[nodiscard]] ClipChoices Read(const Json& choices) const;
  // The thumbnails, without a walking figure's drift.
  const std::vector<Premultiplied>& Compared(const FilmOptions& film);

  const OpenedFolder& folder_;
  Path path_;
  KeyedClip clip_;
  Footage footage_;
  cv::Rect reach_;
  Remembered<std::vector<Premultiplied>> compared_;
  Remembered<std::vector<Picture>> cells_;
};

}  // namespace gambol
