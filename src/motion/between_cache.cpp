#include "motion/between_cache.h"

#include <fmt/format.h>

#include <map>

#include "core/hash.h"
#include "core/read_json.h"
#include "core/version.h"
#include "image/pixel_hash.h"
#include "media/png.h"
#include "media/read_picture.h"

namespace gambol {
namespace {

class Keys {
 public:
  explicit Keys(const std::function<Picture(int)>& frame) : frame_(frame) {}

  std::string Of(const Moment& moment, double judge_scale) {
    std::string text = fmt::format("{} {}", NameAndVersion(), judge_scale);
    for (const std::optional<Drawing>& drawing :
         {moment.before, {moment.from}, {moment.to}, moment.after}) {
      text += drawing ? fmt::format(" {} {:.4f}", Hash(drawing->frame),
                                    drawing->time - moment.time)
                      : " none";
    }
    return HashOf(text);
  }

 private:
  const std::string& Hash(int index) {
    std::string& hash = hashes_[index];
    if (hash.empty()) hash = HashOfPixels(frame_(index));
    return hash;
  }

  const std::function<Picture(int)>& frame_;
  std::map<int, std::string> hashes_;
};

}  // namespace

std::vector<Between> CachedBetweens(const std::function<Picture(int)>& frame,
                                    std::span<const Moment> moments,
                                    double judge_scale, const Path& folder) {
  Keys keys(frame);
  std::vector<Between> betweens(moments.size());
  std::vector<Moment> missing;
  std::vector<std::pair<std::size_t, std::string>> places;
  for (std::size_t i = 0; i < moments.size(); ++i) {
    const std::string stem = folder / keys.Of(moments[i], judge_scale);
    if (std::filesystem::exists(stem + ".json") &&
        std::filesystem::exists(stem + ".png")) {
      const Json record = ReadJsonObject(stem + ".json");
      const Picture paint = ReadPicture(stem + ".png");
      betweens[i] = {
          paint,
          {{record.value("x", 0), record.value("y", 0)}, paint.size()},
          record.value("fault", "")};
    } else {
      missing.push_back(moments[i]);
      places.emplace_back(i, stem);
    }
  }
  const std::vector<Between> made = MakeBetweens(frame, missing, judge_scale);
  for (std::size_t i = 0; i < made.size(); ++i) {
    const auto& [index, stem] = places[i];
    const auto& [paint, box, fault] = betweens[index] = made[i];
    ReplaceFile(stem + ".png", EncodePng(paint));
    ReplaceFile(stem + ".json",
                FormatJson({{"x", box.x}, {"y", box.y}, {"fault", fault}}));
  }
  return betweens;
}

}  // namespace gambol
