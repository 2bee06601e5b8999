#include "export/export.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>

#include "core/error.h"
#include "core/shared_folder.h"
#include "core/staged_folder.h"
#include "export/demo.h"
#include "export/godot_sprite.h"
#include "export/move_data.h"
#include "export/rig_views.h"
#include "export/rigs.h"
#include "export/unity.h"
#include "export/web_atlases.h"
#include "export/whole_cells.h"

namespace gambol {
namespace {

// A character, and what several targets share of it, made once.
class ExportSource {
 public:
  explicit ExportSource(SpriteSet set) : set_(std::move(set)) {}

  [[nodiscard]] const SpriteSet& set() const { return set_; }

  // Also writes its pages.
  const Atlas& AtlasFor(const Delivery& out, int side = kUsualPageSide) {
    Atlas& atlas = atlases_[side];
    if (atlas.empty()) atlas = BuildAtlas(set_, side);
    for (std::size_t page = 0; page < atlas.size(); ++page) {
      out.Write("png", atlas[page].png, page);
    }
    return atlas;
  }

  // One, or one for each picture of a direction set.
  const std::vector<RigView>& rigs() {
    if (!rigs_.empty()) return rigs_;
    rigs_ = ViewsToRig(set_);
    for (RigView& rig : rigs_) {
      rig.armature = BuildArmature(rig.set);
      set_.warnings.insert(set_.warnings.end(), rig.armature.warnings.begin(),
                           rig.armature.warnings.end());
    }
    return rigs_;
  }

 private:
  SpriteSet set_;
  std::map<int, Atlas> atlases_;
  std::vector<RigView> rigs_;
};

template <auto Write, int Side = kUsualPageSide>
void AsAtlas(ExportSource& source, const Delivery& out) {
  Write(source.set(), source.AtlasFor(out, Side), out);
}

template <int Version>
void AsGodotSprite(ExportSource& source, const Delivery& out) {
  WriteGodotSprite(source.set(), source.AtlasFor(out), Version, out);
}

template <auto Write>
void AsWholeCells(ExportSource& source, const Delivery& out) {
  Write(source.set(), out);
}

template <ClipFormat Format>
void AsClips(ExportSource& source, const Delivery& out) {
  WriteClips(source.set(), Format, out);
}

template <auto Write>
void AsRig(ExportSource& source, const Delivery& out) {
  for (const RigView& rig : source.rigs()) {
    Write(rig.set, rig.armature, out.For(rig.view));
  }
}

struct Target {
  std::string_view name;
  void (*write)(ExportSource&, const Delivery&);
  void (*write_demo)(const DemoCast&, const Delivery&) = nullptr;
  bool is_rig = false;
};

constexpr auto kTargets = std::to_array<Target>({
    {"phaser", AsAtlas<WritePhaser>, WriteWebDemo},
    {"pixi", AsAtlas<WritePixi>, WriteWebDemo},
    {"godot", AsGodotSprite<4>, WriteGodotDemo},
    {"godot3", AsGodotSprite<3>, WriteGodotDemo},
    {"unity", AsAtlas<WriteUnity>},
    // This format cannot link pages, so it has as few as it can.
    {"aseprite", AsAtlas<WriteAseprite, kMaxPageSide>},
    {"grid", AsWholeCells<WriteGrid>},
    {"apng", AsWholeCells<WriteApngs>},
    {"mp4", AsClips<ClipFormat::kMp4>},
    {"webm", AsClips<ClipFormat::kWebm>},
    {"gltf", AsRig<WriteGltf>, nullptr, true},
    {"godot-rig", AsRig<WriteGodotRig>, nullptr, true},
    {"spine", AsRig<WriteSpine>, nullptr, true},
});

// In the table's order, each once.
std::vector<Target> Chosen(const ExportOptions& options) {
  std::vector<Target> chosen;
  for (const Target& target : kTargets) {
    if (std::ranges::count(options.targets, target.name) > 0) {
      chosen.push_back(target);
    }
  }
  return chosen;
}

Path RequireNoFile(const Path& folder) {
  if (std::filesystem::is_regular_file(folder)) {
    throw Error(fmt::format("{} is a file; move it or choose another folder",
                            folder.string()));
  }
  return folder;
}

// Files on their way into a folder, in place of the same targets' older ones.
class StagedExport {
 public:
  // Staged within the folder, whose parent may not be ours to write in.
  explicit StagedExport(const Path& out_dir)
      : staged_(RequireNoFile(out_dir) / ".export"),
        out_dir_(staged_.target().parent_path()) {}

  Delivery Write(ExportSource& source, const Target& target) {
    const std::string stem =
        fmt::format("{}.{}", source.set().name, target.name);
    stems_.push_back(stem + ".");
    Delivery out(staged_.path(), out_dir_, stem);
    target.write(source, out);
    Json moves = DescribeMoves(source.set());
    if (target.is_rig) NameRigsIn(moves, source.set(), source.rigs());
    out.Write("moves.json", FormatJson(moves));
    return out;
  }

  // Returns the names of the files.
  std::set<Path> Deliver() {
    std::set<Path> files = FilesIn(staged_.path());
    ReplaceOwnFiles(out_dir_, staged_.path(), [&](const Path& file) {
      // A demo outlives an export without one, since its files still serve it.
      return std::ranges::any_of(stems_, [&](const std::string& stem) {
        return file.string().starts_with(stem) && !IsDemoFile(file, stem);
      });
    });
    return files;
  }

 private:
  static bool IsDemoFile(const Path& file, const std::string& stem) {
    return file.string().starts_with(stem + "demo.");
  }

  StagedFolder staged_;
  Path out_dir_;
  std::vector<std::string> stems_;
};

std::optional<ExportSource> ReadEnemy(const ExportOptions& options,
                                      const std::string& hero) {
  if (options.enemy.empty()) return std::nullopt;
  ExportSource enemy(ReadSpriteSet(options.enemy, "", options.scale));
  if (enemy.set().name == hero) {
    throw Error(fmt::format(
        "the enemy is also called {}; give the hero another --name", hero));
  }
  return enemy;
}

}  // namespace

std::vector<std::string> ExportTargets() {
  std::vector<std::string> names;
  names.reserve(kTargets.size());
  for (const Target& target : kTargets) names.emplace_back(target.name);
  return names;
}

void CheckExportOptions(const ExportOptions& options) {
  for (const std::string& name : options.targets) {
    if (std::ranges::count(kTargets, name, &Target::name) == 0) {
      throw Error(
          fmt::format("there is no target called \"{}\"; choose from {}", name,
                      fmt::join(ExportTargets(), ", ")));
    }
  }
  if (options.demo &&
      std::ranges::none_of(Chosen(options), [](const Target& target) {
        return target.write_demo != nullptr;
      })) {
    throw Error(
        "none of these targets has a demo; export to phaser, pixi, godot or "
        "godot3, or leave out --demo");
  }
  if (!options.demo && !options.enemy.empty()) {
    throw Error("an enemy is only for a demo; add --demo");
  }
}

Json Export(const Path& folder, const Path& out_dir,
            const ExportOptions& options, const Progress& progress) {
  CheckExportOptions(options);
  ExportSource hero(ReadSpriteSet(folder, options.name, options.scale));
  const SpriteSet& set = hero.set();
  std::optional<ExportSource> enemy = ReadEnemy(options, set.name);

  StagedExport staged(out_dir);
  const std::vector<Target> targets = Chosen(options);
  for (int done = 0; const Target& target : targets) {
    progress(target.name, done++ / static_cast<double>(targets.size()));
    const Delivery out = staged.Write(hero, target);
    if (!options.demo || target.write_demo == nullptr) continue;
    if (enemy) staged.Write(*enemy, target);
    target.write_demo({.target = std::string(target.name),
                       .hero = set.name,
                       .enemy = enemy ? enemy->set().name : set.name},
                      out);
  }
  Json report = {{"kind", "export"},
                 {"name", set.name},
                 {"out_dir", out_dir.string()},
                 {"targets", options.targets},
                 {"cell", {set.cell.width, set.cell.height}},
                 {"pivot", {set.pivot.x, set.pivot.y}},
                 {"warnings", set.warnings}};
  for (const SpriteMove& move : set.moves) report["moves"].push_back(move.name);
  for (const Path& file : staged.Deliver()) {
    report["files"].push_back(file.string());
  }
  return report;
}

}  // namespace gambol
