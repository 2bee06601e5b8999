#include "core/json_node.h"

#include <fmt/format.h>

#include <cmath>
#include <set>
#include <sstream>
#include <utility>

#include "core/error.h"
#include "core/json.h"
#include "core/limits.h"
#include "core/spelling.h"

namespace gambol {
namespace {

// Hundreds of times what a cut file needs, and still little memory.
constexpr int kMaxValues = 100'000;
// Bytes. More of a user's word than this is not repeated in a message.
constexpr std::size_t kMaxQuoted = 40;

constexpr std::array<std::string_view, 6> kTypeNames{
    "null",           "true or false", "a number",
    "text in quotes", "a list in [ ]", "an object in { }"};

// The word, made short and safe to print on a terminal.
std::string Printable(std::string_view word) {
  const std::string quoted =
      Json(word.substr(0, kMaxQuoted))
          .dump(-1, ' ', false, Json::error_handler_t::ignore);
  return quoted.substr(1, quoted.size() - 2) +
         (word.size() > kMaxQuoted ? "..." : "");
}

std::string Suggestion(std::string_view word,
                       std::span<const std::string_view> names) {
  const auto edits = [&](std::string_view name) {
    return EditsBetween(word, name);
  };
  const std::string_view nearest = std::ranges::min(names, {}, edits);
  // Two edits turn one short word into almost any other.
  const int most = std::min<int>(kMostSlips, std::ssize(nearest) / 2);
  return edits(nearest) <= most
             ? fmt::format("did you mean \"{}\"?", nearest)
             : fmt::format("use one of {}", fmt::join(names, ", "));
}

}  // namespace

// Receives the parser's events, and reads their lines off its input stream.
class JsonNode::Builder : public Json::json_sax_t {
 public:
  Builder(const std::string& text, const std::string& file)
      : text_(text),
        stream_(text),
        file_(std::make_shared<std::string>(file)) {}

  JsonNode Build() {
    Json::sax_parse(stream_, this, Json::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
    return std::move(root_);
  }

  bool null() override { return Add(Type::kNull); }
  bool boolean(bool value) override { return Add(Type::kBoolean, value); }
  bool number_integer(std::int64_t value) override {
    return Add(Type::kNumber, value);
  }
  bool number_unsigned(std::uint64_t value) override {
    return Add(Type::kNumber, value);
  }
  bool number_float(double value, const std::string& /*text*/) override {
    return Add(Type::kNumber, value);
  }
  bool string(std::string& value) override {
    return Add(Type::kText, 0, value);
  }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override {
    return Add(Type::kObject);
  }
  bool start_array(std::size_t /*size*/) override { return Add(Type::kList); }
  bool key(std::string& value) override {
    key_ = value;
    return true;
  }
  bool end_array() override {
    open_.pop_back();
    return true;
  }
  bool end_object() override {
    std::set<std::string_view> keys;
    for (const JsonNode& member : open_.back()->children_) {
      if (!keys.insert(member.key_).second) {
        member.Refuse("is given twice; keep one");
      }
    }
    return end_array();
  }
  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const Json::exception& /*error*/) override {
    const std::string after =
        key_.empty() ? ""
                     : fmt::format(", after the key \"{}\"", Printable(key_));
    Line();
    // What has been read of the line, from as far back as a message can show.
    std::string_view last = text_.substr(0, counted_ + 1);
    last.remove_prefix(text_.substr(0, counted_).rfind('\n') + 1);
    last.remove_prefix(std::min(last.find_first_not_of(" \t"), last.size()));
    last.remove_prefix(last.size() - std::min(last.size(), kMaxQuoted));
    Fail(stream_.rdbuf()->in_avail() <= 0 && !open_.empty() &&
                 !token.ends_with('}')
             ? fmt::format(
                   "the JSON ends too soon{}; close every quote and bracket",
                   after)
             : fmt::format("this is not JSON at \"{}\"{}; check the commas, "
                           "quotes and brackets, and save it as UTF-8",
                           Printable(last), after));
  }

 private:
  // The parser has read one character past a number, so the last is not
  // counted.
  int Line() {
    const std::ptrdiff_t read =
        stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    for (; counted_ + 1 < read; ++counted_) {
      line_ += text_[counted_] == '\n' ? 1 : 0;
    }
    return line_;
  }

  [[noreturn]] void Fail(std::string_view complaint) {
    throw Error(fmt::format("{} line {}: {}", *file_, Line(), complaint));
  }

  bool Add(Type type, double number = 0, std::string text = {}) {
    if (++values_ > kMaxValues) {
      Fail(fmt::format("there are more than {} values; use a shorter file",
                       kMaxValues));
    }
    JsonNode& node = open_.empty() ? root_ : open_.back()->AddChild(key_);
    node.type_ = type;
    node.line_ = Line();
    node.number_ = number;
    node.text_ = std::move(text);
    node.file_ = file_;
    if (type >= Type::kList) open_.push_back(&node);
    if (open_.size() > kMaxJsonDepth) {
      Fail(fmt::format("brackets are nested more than {} deep; use fewer",
                       kMaxJsonDepth));
    }
    return true;
  }

  std::string_view text_;
  std::istringstream stream_;
  std::shared_ptr<const std::string> file_;
  JsonNode root_;
  std::vector<JsonNode*> open_;
  std::string key_;
  std::ptrdiff_t counted_ = 0;
  int line_ = 1;
  int values_ = 0;
};

JsonNode JsonNode::Parse(const std::string& text, const std::string& file) {
  return Builder(text, file).Build();
}

JsonNode& JsonNode::AddChild(std::string_view key) {
  JsonNode& child = children_.emplace_back();
  if (type_ == Type::kList) {
    child.path_ = fmt::format("{}[{}]", path_, children_.size() - 1);
  } else {
    child.key_ = key;
    child.path_ = path_ + (path_.empty() ? "" : ".") + Printable(key);
  }
  return child;
}

std::string JsonNode::Dump() const {
  std::string text =
      fmt::format("{} {} {:?}(", static_cast<int>(type_), number_, text_);
  for (const JsonNode& child : children_) {
    text += fmt::format("{:?} {}", child.key_, child.Dump());
  }
  return text + ")";
}

void JsonNode::Refuse(std::string_view complaint) const {
  throw Error(fmt::format("{} line {}: {} {}", *file_, line_,
                          path_.empty() ? "the file" : path_, complaint));
}

void JsonNode::RequireType(Type type) const {
  if (type_ == type) return;
  const auto name = [&](Type named) {
    return toml_ && named == Type::kObject
               ? "a table"
               : kTypeNames[static_cast<std::size_t>(named)];
  };
  Refuse(fmt::format("is {}; make it {}", name(type_), name(type)));
}

bool JsonNode::Boolean() const {
  RequireType(Type::kBoolean);
  return number_ != 0;
}

double JsonNode::Number(double least, double most) const {
  RequireType(Type::kNumber);
  if (std::isnan(number_) || number_ < least || number_ > most) {
    Refuse(fmt::format("is {:g}; give a number from {:g} to {:g}", number_,
                       least, most));
  }
  return number_;
}

int JsonNode::Integer(int least, int most) const {
  const auto whole = static_cast<int>(Number(least, most));
  if (whole != number_) {
    Refuse(fmt::format("is {:g}; give a whole number", number_));
  }
  return whole;
}

const std::string& JsonNode::Text() const {
  RequireType(Type::kText);
  return text_;
}

std::size_t JsonNode::IndexAmong(
    std::span<const std::string_view> names) const {
  const auto found = std::ranges::find_if(names, [&](std::string_view name) {
    return EditsBetween(Text(), name) == 0;
  });
  if (found == names.end()) {
    Refuse(fmt::format("cannot be \"{}\"; {}", Printable(text_),
                       Suggestion(text_, names)));
  }
  return found - names.begin();
}

std::span<const JsonNode> JsonNode::Items(std::size_t least, std::size_t most,
                                          std::string_view what) const {
  RequireType(Type::kList);
  if (children_.size() < least || children_.size() > most) {
    Refuse(fmt::format("lists {}; give {}{} {}", children_.size(),
                       least == most ? "" : fmt::format("{} to ", least), most,
                       what));
  }
  return children_;
}

std::span<const JsonNode> JsonNode::Members() const {
  RequireType(Type::kObject);
  return children_;
}

const JsonNode* JsonNode::Find(std::string_view key) const {
  const std::span members = Members();
  const auto found = std::ranges::find(members, key, &JsonNode::key_);
  return found == members.end() ? nullptr : &*found;
}

const JsonNode& JsonNode::Require(std::string_view key) const {
  const JsonNode* member = Find(key);
  if (member == nullptr) Refuse(fmt::format("has no \"{}\"; add it", key));
  return *member;
}

JsonNode JsonNode::Over(const JsonNode& base) const {
  JsonNode merged = *this;
  for (const JsonNode& member : base.Members()) {
    if (Find(member.key_) == nullptr) merged.children_.push_back(member);
  }
  std::erase_if(merged.children_,
                [](const JsonNode& member) { return member.IsNull(); });
  return merged;
}

void JsonNode::AllowOnly(std::span<const std::string_view> keys) const {
  for (const JsonNode& member : Members()) {
    if (std::ranges::find(keys, member.key_) == keys.end()) {
      member.Refuse(
          fmt::format("is not a known key; {}", Suggestion(member.key_, keys)));
    }
  }
}

}  // namespace gambol
