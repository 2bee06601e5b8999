#pragma once

#include <map>
#include <string>

#include "core/files.h"

namespace gambol {

// The sentences that prompts are made of, by key. Ours are in phrases.json.
class Phrasebook {
 public:
  // `overrides`, if given, is a JSON object of sentences that replace ours or,
  // under "move.NAME", add to them. Throws Error for any other key.
  explicit Phrasebook(const Path& overrides = {});

  [[nodiscard]] bool Has(const std::string& key) const {
    return sentences_.contains(key);
  }

  // The sentence, with each {name} in `words` filled in.
  [[nodiscard]] std::string Say(
      const std::string& key,
      const std::map<std::string, std::string>& words = {}) const;

  // The move whose sentence is in `prompt`; empty if there is none.
  [[nodiscard]] std::string MoveIn(const std::string& prompt) const;

 private:
  std::map<std::string, std::string> sentences_;
};

}  // namespace gambol
