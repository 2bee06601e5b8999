#include "job/character/puppet_files.h"

#include <fmt/format.h>

#include <set>

#include "core/error.h"
#include "media/png.h"
#include "puppet/puppet_file.h"

namespace gambol {
namespace {

std::string PuppetName(const std::string& name) { return name + ".puppet"; }
std::string TextureName(const std::string& name) {
  return name + ".puppet.png";
}

}  // namespace

void CheckPuppetFiles(const Path& folder, const std::string& name,
                      const Path& input) {
  std::error_code missing;
  if (std::filesystem::equivalent(input, folder, missing)) {
    throw Error(
        fmt::format("a puppet written in {} would be taken for one of its "
                    "parts; choose another folder",
                    folder.string()));
  }
  const Path puppet = folder / PuppetName(name);
  const Path texture = folder / TextureName(name);
  const bool ours = std::filesystem::exists(puppet) &&
                    IsPuppetFile(ReadFile(puppet, kMaxPuppetBytes));
  for (const Path& path : {puppet, texture}) {
    RefuseToReplaceInput(input, path);
    if (!ours && std::filesystem::exists(path)) {
      throw Error(
          fmt::format("{} is in the way, and is no puppet of gambol's; move it "
                      "or choose another folder",
                      path.string()));
    }
  }
}

std::string OtherPuppetIn(const Path& folder, const std::string& name) {
  if (std::filesystem::exists(folder / PuppetName(name))) return "";
  std::set<std::string> others;
  std::error_code no_folder;
  for (const Path& file :
       std::filesystem::directory_iterator(folder, no_folder)) {
    if (file.extension() == ".puppet") others.insert(file.stem().string());
  }
  return others.empty() ? "" : *others.begin();
}

Path AddPuppetFiles(Handover& handover, const std::string& name,
                    const CutPuppet& cut) {
  const Path& folder = handover.folder();
  handover.AddFile(folder / PuppetName(name),
                   EncodePuppetFile({TextureName(name), cut.puppet}));
  handover.AddFile(folder / TextureName(name), EncodePng(cut.texture));
  return folder / PuppetName(name);
}

}  // namespace gambol
