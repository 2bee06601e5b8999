#include <fmt/format.h>

#include "cli/manual.h"

namespace gambol {
namespace {

std::string Escaped(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

// One word, in all three shells.
std::string Quoted(std::string_view text) {
  return '"' + Escaped(text, "\\\"$") + '"';
}

std::string Words(const std::vector<std::string>& words) {
  return fmt::format("{}", fmt::join(words, " "));
}

// Where it offers no words, bash offers files.
std::string ForBash(const std::vector<Command>& commands) {
  std::vector<std::string> names;
  std::string cases;
  for (const Command& command : commands) {
    names.push_back(command.name);
    std::vector<std::string> flags = {"--help"};
    std::string positional;
    for (const Flag& flag : command.flags) {
      if (SpellingsOf(flag).empty()) positional += Words(flag.choices);
      for (const std::string& name : SpellingsOf(flag)) {
        flags.push_back(name);
        if (flag.choices.empty()) continue;
        cases += fmt::format("    {}:{}:*) words={} ;;\n", command.name, name,
                             Quoted(Words(flag.choices)));
      }
    }
    cases += fmt::format("    {}:*:-*) words={} ;;\n", command.name,
                         Quoted(Words(flags)));
    if (positional.empty()) continue;
    cases += fmt::format("    {}:*) words={} ;;\n", command.name,
                         Quoted(positional));
  }
  return fmt::format(R"(_gambol() {{
  local words=
  case ${{COMP_WORDS[1]}}:$3:$2 in
{}  esac
  if ((COMP_CWORD == 1)); then words="{} --help --version"; fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _gambol gambol
)",
                     cases, Words(names));
}

std::string ZshArguments(const Flag& flag) {
  std::string offer = TakesPath(flag) ? "_files" : " ";
  if (!flag.choices.empty()) offer = "(" + Words(flag.choices) + ")";
  if (SpellingsOf(flag).empty()) {
    return " \\\n      " + Quoted(":" + flag.name + ":" + offer);
  }
  const bool repeats =
      PointsTo<std::vector<std::string>, std::vector<Path>>(flag);
  std::string text;
  for (const std::string& name : SpellingsOf(flag)) {
    text += " \\\n      " +
            Quoted(fmt::format("{}{}[{}]{}", repeats ? "*" : "", name,
                               Escaped(flag.help, "[]:\\"),
                               IsSwitch(flag) ? "" : ":value:" + offer));
  }
  return text;
}

std::string ForZsh(const std::vector<Command>& commands) {
  std::string list;
  std::string cases;
  for (const Command& command : commands) {
    list += "\n    " + Quoted(command.name + ":" + command.purpose);
    cases += fmt::format("  {})\n    _arguments", command.name);
    for (const Flag& flag : command.flags) cases += ZshArguments(flag);
    cases += "\n    ;;\n";
  }
  return fmt::format(R"(#compdef gambol
if ((CURRENT == 2)); then
  local -a choices=({})
  _describe command choices
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     list, cases);
}

std::string FishLines(const Command& command, const Flag& flag) {
  const std::string start = fmt::format(
      "complete -c gambol -n '__fish_seen_subcommand_from {}'", command.name);
  std::string offer = TakesPath(flag) ? " -r" : " -x";
  if (!flag.choices.empty()) offer += " -a " + Quoted(Words(flag.choices));
  if (SpellingsOf(flag).empty() && !flag.choices.empty()) {
    return start + offer + "\n";
  }
  std::string lines;
  for (const std::string& name : SpellingsOf(flag)) {
    lines += fmt::format("{} -l {}{} -d {}\n", start, name.substr(2),
                         IsSwitch(flag) ? "" : offer, Quoted(flag.help));
  }
  return lines;
}

std::string ForFish(const std::vector<Command>& commands) {
  std::string script;
  for (const Command& command : commands) {
    script += fmt::format(
        "complete -c gambol -n __fish_use_subcommand -f -a {} -d {}\n",
        command.name, Quoted(command.purpose));
    for (const Flag& flag : command.flags) script += FishLines(command, flag);
  }
  return script;
}

}  // namespace

std::string CompletionScript(std::string_view shell,
                             std::vector<Command> commands,
                             std::span<const Flag> common) {
  for (Command& command : commands) {
    command.flags.insert(command.flags.end(), common.begin(), common.end());
  }
  if (shell == "bash") return ForBash(commands);
  return shell == "zsh" ? ForZsh(commands) : ForFish(commands);
}

}  // namespace gambol
