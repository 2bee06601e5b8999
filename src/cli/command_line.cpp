#include "cli/command_line.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <type_traits>

#include "cli/commands.h"
#include "cli/flags/common_flags.h"
#include "cli/manual.h"
#include "cli/progress_bar.h"
#include "cli/stray_words.h"
#include "core/error.h"
#include "core/parallel.h"
#include "core/version.h"

namespace gambol {
namespace {

constexpr int kRefused = 1;
constexpr int kWrongCommandLine = 2;

std::string ListExamples(const std::vector<std::string>& examples) {
  return fmt::format("Examples:\n  {}", fmt::join(examples, "\n  "));
}

// CLI::Range lets "nan" through, and prints its bounds with six decimals.
auto Within(double low, double high) {
  return [=](const std::string& text) -> std::string {
    double value = 0;
    const bool inside =
        CLI::detail::lexical_cast(text, value) && value >= low && value <= high;
    return inside ? ""
                  : fmt::format("{} is not a number from {} to {}", text, low,
                                high);
  };
}

template <class Value>
CLI::Option* Bind(CLI::App& app, const Flag& flag, Value* value) {
  return app.add_option(flag.name, *value);
}

CLI::Option* Bind(CLI::App& app, const Flag& flag, bool* value) {
  return app.add_flag(flag.name, *value);
}

CLI::Option* Bind(CLI::App& app, const Flag& flag, const Chooser& chooser) {
  return app.add_option_function(flag.name, chooser.choose);
}

// By way of text, since CLI11 would take a path for a list of its parts.
CLI::Option* Bind(CLI::App& app, const Flag& flag, Path* value) {
  const auto set = [value](const std::string& text) { *value = text; };
  return app.add_option_function<std::string>(flag.name, set);
}

template <class Item>
CLI::Option* Bind(CLI::App& app, const Flag& flag, std::vector<Item>* list) {
  using Words = std::vector<std::string>;
  const auto set = [list](const Words& words) {
    list->assign(words.begin(), words.end());
  };
  return app.add_option_function<Words>(flag.name, set)
      ->delimiter(flag.choices.empty() ? '\0' : ',')
      ->allow_extra_args(!flag.name.starts_with('-'));
}

void AddFlag(CLI::App& app, const Flag& flag) {
  CLI::Option* option = std::visit(
      [&](const auto& value) { return Bind(app, flag, value); }, flag.value);
  option->required(flag.required)->description(HelpFor(flag));
  // A space, since the parser takes empty text for a request for its own.
  option->option_text(ValueNameOf(flag) + " ");
  if (!flag.heading.empty()) option->group(flag.heading);
  if (flag.given != nullptr) {
    option->each([given = flag.given](const auto&) { *given = true; });
  }
  if (!flag.choices.empty()) {
    option->transform(CLI::IsMember(flag.choices, CLI::ignore_case));
  }
  if (flag.range) option->check(Within(flag.range->first, flag.range->second));
}

void AddCommand(CLI::App& app, const Command& command, CommonFlags& common) {
  CLI::App& sub = *app.add_subcommand(command.name, command.purpose);
  sub.footer(ListExamples(command.examples));
  for (const Flag& flag : command.flags) AddFlag(sub, flag);
  for (const Flag& flag : common.Flags()) AddFlag(sub, flag);
}

int Run(const Command& command, const CommonFlags& common) {
  Outcome outcome;
  WithThreads(common.threads, [&] {
    ProgressBar bar;
    outcome = command.run(
        [&](std::string_view doing, double done) { bar.Show(doing, done); });
  });
  PrintRemarks(outcome);
  if (common.json || outcome.summary.empty()) {
    fmt::print("{}", FormatJson(outcome.report));
  } else {
    fmt::print("{}\n", outcome.summary);
  }
  return outcome.failures.empty() ? 0 : kRefused;
}

int RefuseUsage(std::string_view why, std::string_view command) {
  fmt::print(stderr, "gambol: {}\nRun gambol {}{}--help for more.\n", why,
             command, command.empty() ? "" : " ");
  return kWrongCommandLine;
}

int RunOrRefuse(const Command& command, const CommonFlags& common) {
  try {
    return Run(command, common);
  } catch (const UsageError& error) {
    return RefuseUsage(error.what(), command.name);
  } catch (const Error& error) {
    fmt::print(stderr, "gambol: {}\n", error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    fmt::print(stderr,
               "gambol: cannot use {}: {}; check the path, its "
               "permissions and the free space\n",
               error.path1().string(), error.code().message());
  } catch (const std::bad_alloc&) {
    fmt::print(
        stderr,
        "gambol: out of memory; use a smaller input or fewer --threads\n");
  } catch (const std::exception& error) {
    fmt::print(stderr,
               "gambol: internal fault: {}; please report it with the input\n",
               error.what());
  }
  return kRefused;
}

// In reverse, as the parser takes them. "help WORD" stands for "WORD --help".
std::vector<std::string> WordsToParse(int argc, const char* const* argv) {
  std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  std::ranges::reverse(words);
  return words;
}

// `command` is null if none was recognised.
int RefuseParse(const CLI::App& app, const CLI::ParseError& error,
                const Command* command, std::span<const Command> commands) {
  const std::vector<std::string> stray = app.remaining(/*recurse=*/true);
  if (command == nullptr) {
    return RefuseUsage(stray.empty()
                           ? error.what()
                           : ExplainUnknownCommand(stray.front(), commands),
                       "");
  }
  return RefuseUsage(
      stray.empty() ? error.what() : ExplainStrayWord(stray.front(), *command),
      command->name);
}

}  // namespace

void PrintRemarks(const Outcome& outcome) {
  for (const std::string& warning : outcome.warnings) {
    fmt::print(stderr, "gambol: warning: {}\n", warning);
  }
  for (const std::string& failure : outcome.failures) {
    fmt::print(stderr, "gambol: {}\n", failure);
  }
}

int RunCommandLine(int argc, const char* const* argv) {
  CLI::App app(fmt::format("gambol {}.", kProgramPurpose), "gambol");
  app.set_version_flag("--version", NameAndVersion());
  app.require_subcommand(0, 1);

  CommonFlags common;
  const std::vector<Command> commands = AllCommands();
  for (const Command& command : commands) AddCommand(app, command, common);
  app.footer(ListExamples({"gambol animate hero.png --out-dir hero",
                           "gambol export hero --to godot",
                           "gambol init && gambol build"}) +
             "\n\nRun gambol COMMAND --help for its flags and examples.");

  const auto chosen = [&]() -> const Command* {
    const auto found = std::ranges::find_if(commands, [&](const Command& each) {
      return app.got_subcommand(each.name);
    });
    return found == commands.end() ? nullptr : &*found;
  };
  try {
    app.parse(WordsToParse(argc, argv));
  } catch (const CLI::Success& shown) {
    return app.exit(shown);
  } catch (const CLI::ParseError& error) {
    return RefuseParse(app, error, chosen(), commands);
  }
  if (const Command* command = chosen()) return RunOrRefuse(*command, common);
  fmt::print(stderr, "{}", app.help());
  return kWrongCommandLine;
}

}  // namespace gambol
