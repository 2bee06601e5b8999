#include "job/clip/source_manifest.h"

#include <vector>

#include "core/file_list.h"
#include "core/parallel.h"
#include "media/sha256.h"
#include "report/own_report.h"

namespace gambol {
namespace {

constexpr std::string_view kKind = "video-source-manifest";

}  // namespace

void CheckSourceManifest(const Path& path) {
  RequireRoomForReport(path, kKind);
}

void WriteSourceManifest(const Path& clip, const Json& report,
                         const Path& path) {
  const Path keyed = report["keyed_dir"].get<std::string>();
  const std::set<Path> own = OwnFilesIn(keyed);
  const std::vector<Path> files(own.begin(), own.end());
  std::vector<Json> frames(files.size());
  ParallelFor(static_cast<int>(files.size()), [&](int i) {
    frames[i] = {{"file", files[i].string()},
                 {"sha256", Sha256OfFile(keyed / files[i])}};
  });
  const bool is_folder = std::filesystem::is_directory(clip);
  CheckSourceManifest(path);  // The report may have taken its place.
  ReplaceFile(path, FormatJson({{"kind", kKind},
                                {"clip", clip.string()},
                                {"clip_sha256",
                                 is_folder ? Json() : Json(Sha256OfFile(clip))},
                                {"fps", report["fps"]},
                                {"keyed_dir", keyed.string()},
                                {"frames", frames}}));
}

}  // namespace gambol
