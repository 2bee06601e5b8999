#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gambol {

// A value in a JSON or TOML file that a person wrote. It knows its key and
// line, and every getter throws an Error that names them if the value will not
// do.
class JsonNode {
 public:
  // `file` is the name for messages. Comments and a byte order mark are
  // allowed; a repeated key is not.
  [[nodiscard]] static JsonNode Parse(const std::string& text,
                                      const std::string& file);

  // The same for TOML, whose tables are objects here.
  [[nodiscard]] static JsonNode ParseToml(const std::string& text,
                                          const std::string& file);

  [[nodiscard]] bool IsText() const { return type_ == Type::kText; }
  [[nodiscard]] bool IsList() const { return type_ == Type::kList; }
  [[nodiscard]] bool IsObject() const { return type_ == Type::kObject; }

  [[nodiscard]] bool IsNull() const { return type_ == Type::kNull; }

  [[nodiscard]] bool Boolean() const;
  [[nodiscard]] double Number(double least, double most) const;
  [[nodiscard]] int Integer(int least, int most) const;
  [[nodiscard]] const std::string& Text() const;

  // The index of the name that it spells, in any letter case.
  template <class Enum = std::size_t>
  [[nodiscard]] Enum Choice(std::span<const std::string_view> names) const {
    return static_cast<Enum>(IndexAmong(names));
  }

  // A list's items. `what` is their plural, such as "joints".
  [[nodiscard]] std::span<const JsonNode> Items(std::size_t least,
                                                std::size_t most,
                                                std::string_view what) const;

  // An object's members, in the file's order.
  [[nodiscard]] std::span<const JsonNode> Members() const;
  [[nodiscard]] const JsonNode* Find(std::string_view key) const;  // Or null.
  [[nodiscard]] const JsonNode& Require(std::string_view key) const;
  // Refuses any other key, and suggests the nearest of these.
  void AllowOnly(std::span<const std::string_view> keys) const;

  // This object with those of `base`'s members that it does not name. A null
  // member is dropped.
  [[nodiscard]] JsonNode Over(const JsonNode& base) const;

  // Equal values give equal text, however they were laid out or commented.
  [[nodiscard]] std::string Dump() const;

  [[nodiscard]] const std::string& key() const { return key_; }

  // Throws "FILE line 7: parts[2].kind " followed by `complaint`, which gives
  // the cause and the remedy.
  [[noreturn]] void Refuse(std::string_view complaint) const;

 private:
  class Builder;
  class TomlBuilder;
  enum class Type : std::uint8_t {
    kNull,
    kBoolean,
    kNumber,
    kText,
    kList,
    kObject
  };

  // A new item of a list, or member of an object.
  JsonNode& AddChild(std::string_view key);
  void RequireType(Type type) const;
  [[nodiscard]] std::size_t IndexAmong(
      std::span<const std::string_view> names) const;

  Type type_ = Type::kNull;
  bool toml_ = false;
  int line_ = 1;
  double number_ = 0;
  std::string text_;
  std::string key_;
  std::string path_;
  std::shared_ptr<const std::string> file_;
  std::vector<JsonNode> children_;
};

}  // namespace gambol
