// JsonNode::ParseToml, apart so that only this file compiles toml++.

#include <fmt/format.h>

#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 64
#include <toml++/toml.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/json_node.h"
#include "core/limits.h"

namespace gambol {
namespace {

static_assert(TOML_MAX_NESTED_VALUES == kMaxJsonDepth);

// toml++ limits brackets but not the dots of a key, and recurses on both.
constexpr int kMaxDotsInLine = 512;
// Each of these marks may begin a value, which costs hundreds of bytes. A cast
// of ten thousand has a fifth as many.
constexpr std::string_view kValueMarks = "=,[.";
constexpr int kMaxValueMarks = 250'000;

void RequireFewValues(std::string_view text, const std::string& file) {
  int marks = 0;
  for (const char mark : kValueMarks) marks += std::ranges::count(text, mark);
  if (marks > kMaxValueMarks) {
    throw Error(fmt::format(
        "{} has more than about {} keys and values; split it into several",
        file, kMaxValueMarks));
  }
}

void RequireShallowKeys(std::string_view text, const std::string& file) {
  int line = 1;
  int dots = 0;
  for (const char letter : text) {
    if (letter == '\n') {
      ++line;
      dots = 0;
    } else if (letter == '.' && ++dots > kMaxDotsInLine) {
      throw Error(
          fmt::format("{} line {}: there are more than {} dots; break the line",
                      file, line, kMaxDotsInLine));
    }
  }
}

}  // namespace

class JsonNode::TomlBuilder {
 public:
  explicit TomlBuilder(const std::string& file)
      : file_(std::make_shared<std::string>(file)) {}

  void Fill(JsonNode& node, const toml::node& value, int depth) const {
    node.toml_ = true;
    node.file_ = file_;
    node.line_ = static_cast<int>(value.source().begin.line);
    if (depth > kMaxJsonDepth) {
      node.Refuse(fmt::format("is nested more than {} deep; use fewer levels",
                              kMaxJsonDepth));
    }
    if (const toml::table* table = value.as_table()) {
      node.type_ = Type::kObject;
      for (const auto& [key, member] : InFileOrder(*table)) {
        Fill(node.AddChild(key), *member, depth + 1);
      }
    } else if (const toml::array* items = value.as_array()) {
      node.type_ = Type::kList;
      for (const toml::node& item : *items) {
        Fill(node.AddChild({}), item, depth + 1);
      }
    } else if (value.is_boolean()) {
      node.type_ = Type::kBoolean;
      node.number_ = value.as_boolean()->get() ? 1 : 0;
    } else if (value.is_number()) {
      node.type_ = Type::kNumber;
      node.number_ = value.is_integer()
                         ? static_cast<double>(value.as_integer()->get())
                         : value.as_floating_point()->get();
    } else if (value.is_string()) {
      node.type_ = Type::kText;
      node.text_ = value.as_string()->get();
    } else {
      node.Refuse("is a date or time; put it in quotes");
    }
  }

 private:
  using Member = std::pair<std::string_view, const toml::node*>;

  static std::vector<Member> InFileOrder(const toml::table& table) {
    std::vector<Member> members;
    for (const auto& [key, member] : table) {
      members.emplace_back(key.str(), &member);
    }
    std::ranges::sort(members, [](const Member& a, const Member& b) {
      return a.second->source().begin < b.second->source().begin;
    });
    return members;
  }

  std::shared_ptr<const std::string> file_;
};

JsonNode JsonNode::ParseToml(const std::string& text, const std::string& file) {
  RequireShallowKeys(text, file);
  RequireFewValues(text, file);
  JsonNode root;
  try {
    TomlBuilder(file).Fill(root, toml::parse(text), 0);
  } catch (const toml::parse_error& error) {
    throw Error(fmt::format(
        "{} line {}: this is not TOML ({}); check the quotes and brackets, "
        "write paths with /, and save it as UTF-8",
        file, error.source().begin.line, error.description()));
  }
  return root;
}

}  // namespace gambol
