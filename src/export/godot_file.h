#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/json.h"
#include "export/delivery.h"
#include "sprite/combat.h"

namespace gambol {

// A scene or resource in the text format of Godot 3 or 4.
class GodotFile {
 public:
  using Properties = std::vector<std::pair<std::string, std::string>>;

  explicit GodotFile(int version) : version_(version) {}

  // Whichever of two spellings this version takes.
  [[nodiscard]] std::string Either(const char* in_3, const char* in_4) const {
    return version_ == 3 ? in_3 : in_4;
  }

  // Both return the text that refers to the resource. `file` lies beside this
  // one, so that the folder can be anywhere in a project.
  [[nodiscard]] std::string External(std::string_view type,
                                     std::string_view file);
  [[nodiscard]] std::string Internal(std::string_view type,
                                     const Properties& properties);

  // `path` is from the root; the first node added is the root, whatever its
  // path. `type` may be an external scene.
  void AddNode(const std::string& path, const std::string& type,
               const Properties& properties = {});

  // The property that get_meta("gambol") reads.
  [[nodiscard]] Properties::value_type Metadata(const Json& data) const;

  // Hurtbox/Shape, if there is a collider, and a disabled Hitbox/Shape, under
  // `parent`, which is empty or ends in a slash.
  void AddCombatAreas(const std::string& parent, const Combat& combat);

  void WriteScene(const Delivery& out, std::string_view ending) const;
  void WriteResource(const Delivery& out, std::string_view type,
                     const Properties& properties) const;

 private:
  [[nodiscard]] std::string NextId();
  [[nodiscard]] std::string Preamble(const Delivery& out,
                                     std::string_view ending,
                                     std::string_view kind) const;

  int version_;
  int resource_count_ = 0;
  std::string externals_;
  std::string internals_;
  std::string nodes_;
};

[[nodiscard]] std::string GodotNumber(double number);

// Such as "Vector2(1, 2.5)".
[[nodiscard]] std::string GodotValue(std::string_view type,
                                     const std::vector<double>& numbers);

}  // namespace gambol
