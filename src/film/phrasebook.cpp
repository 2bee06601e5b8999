#include "film/phrasebook.h"

#include <vector>

#include "core/embedded.h"
#include "core/json_node.h"
#include "core/user_files.h"

namespace gambol {

EmbeddedFiles PhraseFiles();

constexpr std::string_view kMovePrefix = "move.";

Phrasebook::Phrasebook(const Path& overrides) {
  const JsonNode ours =
      JsonNode::Parse(std::string(PhraseFiles().at("phrases.json")), "phrases");
  std::vector<std::string_view> keys;
  for (const JsonNode& phrase : ours.Members()) {
    sentences_[phrase.key()] = phrase.Text();
    keys.push_back(phrase.key());
  }
  if (overrides.empty()) return;
  const JsonNode theirs = ReadJsonFile(overrides);
  for (const JsonNode& phrase : theirs.Members()) {
    sentences_[phrase.key()] = phrase.Text();
    if (phrase.key().starts_with(kMovePrefix)) keys.push_back(phrase.key());
  }
  theirs.AllowOnly(keys);
}

std::string Phrasebook::Say(
    const std::string& key,
    const std::map<std::string, std::string>& words) const {
  // One pass, so that braces in a user's words stay as they are.
  const std::string& sentence = sentences_.at(key);
  std::string said;
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    const std::size_t end =
        sentence[at] == '{' ? sentence.find('}', at) : std::string::npos;
    const auto word = end == std::string::npos
                          ? words.end()
                          : words.find(sentence.substr(at + 1, end - at - 1));
    if (word == words.end()) {
      said += sentence[at];
    } else {
      said += word->second;
      at = end;
    }
  }
  return said;
}

std::string Phrasebook::MoveIn(const std::string& prompt) const {
  for (const auto& [key, sentence] : sentences_) {
    if (key.starts_with(kMovePrefix) &&
        prompt.find(sentence) != std::string::npos) {
      const std::string name = key.substr(kMovePrefix.size());
      return name.substr(0, name.find('.'));
    }
  }
  return "";
}

}  // namespace gambol
