#include "studio/desk.h"

#include <algorithm>

#include "core/durable.h"
#include "core/hash.h"
#include "core/json_node.h"
#include "core/own_files.h"
#include "export/export.h"
#include "job/character/character.h"
#include "media/read_picture.h"
#include "report/index_page.h"
#include "sprite/stored_loop.h"
#include "studio/clip_document.h"
#include "studio/picture_document.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

// They were made from earlier choices, and would be exported with the new.
void RemoveOtherMoves(const Path& out, const Json& moves) {
  for (const Path& sidecar : FindSidecars(out)) {
    const Path folder = sidecar.parent_path();
    const auto is_its = [&](const Json& move) {
      return move["state"] == folder.filename().string();
    };
    if (folder != out && std::none_of(moves.begin(), moves.end(), is_its)) {
      RemoveOwnFiles(folder);
    }
  }
}

}  // namespace

Json Desk::Open(const std::string& name) {
  document_.reset();
  Json opened = {{"name", name},
                 {"file", Find(name).choices_file().filename()},
                 {"stamp", Stamp(name)}};
  opened.update(document_->Describe());
  return opened;
}

Document& Desk::Find(const std::string& name) {
  if (document_ && name == name_) return *document_;
  const Path path = folder_.FileCalled(name);
  RequireFile(path);
  if (!IsCutFile(path) && IsClip(path)) {
    document_ = std::make_unique<ClipDocument>(folder_, path);
  } else {
    document_ = std::make_unique<PictureDocument>(folder_, path);
  }
  name_ = name;
  return *document_;
}

std::string Desk::Stamp(const std::string& name) {
  const Path file = Find(name).choices_file();
  folder_.RequireInside(file);
  return fs::exists(file) && !fs::is_empty(file) ? HashOfFile(file) : "";
}

std::optional<std::string> Desk::Save(const std::string& name,
                                      const Json& choices,
                                      const std::string& stamp) {
  if (Stamp(name) != stamp) return std::nullopt;
  const std::string text = FormatJson(document_->ToSave(choices));
  // Shortening takes long enough for someone else to have saved meanwhile.
  if (Stamp(name) != stamp) return std::nullopt;
  ReplaceFileDurably(document_->choices_file(), text);
  return HashOf(text);
}

Json Desk::Deliver(const std::string& name, const std::string& wishes) {
  const JsonNode wished = JsonNode::Parse(wishes, "the export");
  Document& document = Find(name);

  const Path character = document.choices_file().stem().stem();
  const Path out = folder_.path() / "exported" / character;
  ExportOptions options{.name = character};
  for (const JsonNode& target :
       wished.Require("targets").Items(0, ExportTargets().size(), "targets")) {
    options.targets.push_back(target.Text());
  }
  if (!options.targets.empty()) CheckExportOptions(options);
  folder_.RequireInside(out);
  const Json made = document.Animate(
      out, wished.Require("moves").Choice<MoveSet>(kMoveSetNames));

  RemoveOtherMoves(out, made["moves"]);
  WriteIndexPage(out, character);

  Json delivery = {{"folder", out},
                   {"files", Json::array({"index.html"})},
                   {"warnings", made["warnings"]}};
  if (options.targets.empty()) return delivery;
  const Json exported = Export(out, out / "export", options);
  for (const Json& file : exported["files"]) {
    delivery["files"].push_back("export/" + file.get<std::string>());
  }
  for (const Json& warning : exported["warnings"]) {
    delivery["warnings"].push_back(warning);
  }
  return delivery;
}

}  // namespace gambol
