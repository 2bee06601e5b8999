#pragma once

#include <fmt/format.h>

#include <map>
#include <string>

#include "support/read_back.h"
#include "support/scratch.h"

namespace gambol {

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

// Runs the built program in `folder`. `arguments` are as typed in a shell,
// and so are the `variables` to set. A developer's own keys are withheld, and
// without a key the program connects to nothing.
inline Finished RunGambol(const Path& folder, const std::string& arguments,
                          const std::string& variables = "") {
  const Scratch logs;
  const std::string status = OutputOf(
      fmt::format("cd '{}' && env -u XAI_API_KEY -u FAL_KEY -u OPENAI_API_KEY "
                  "{} '{}' {} >'{}' 2>'{}'; echo $?",
                  folder.string(), variables, GAMBOL_PROGRAM, arguments,
                  (logs / "out").string(), (logs / "err").string()));
  const auto text = [&](const char* name) {
    return std::filesystem::is_empty(logs / name) ? "" : Contents(logs / name);
  };
  return {std::stoi(status), text("out"), text("err")};
}

// A hash of every file under a folder, by its path from there.
inline std::map<std::string, std::size_t> Snapshot(const Path& folder) {
  std::map<std::string, std::size_t> files;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(folder)) {
    const bool has_bytes = entry.is_regular_file() && entry.file_size() > 0;
    files[entry.path().lexically_relative(folder)] =
        has_bytes ? std::hash<std::string>()(Contents(entry)) : 0;
  }
  return files;
}

}  // namespace gambol
