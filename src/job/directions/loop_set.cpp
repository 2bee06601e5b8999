#include "job/directions/loop_set.h"

#include <fmt/format.h>

#include "core/error.h"
#include "film/states.h"
#include "sprite/loop_files.h"
#include "sprite/sidecar.h"

namespace gambol {
namespace {

void RequireApart(const SetMember& earlier, const SetMember& later) {
  if (std::filesystem::equivalent(earlier.loop.folder / ".",
                                  later.loop.folder / ".")) {
    throw Error(fmt::format("{} is listed twice; give each loop once",
                            later.given.string()));
  }
  if (later.direction && later.direction == earlier.direction) {
    throw Error(
        fmt::format("the view {} is given twice; give each loop its own --view",
                    later.direction->name()));
  }
  const std::string& first = earlier.loop.cycle.state;
  const std::string& second = later.loop.cycle.state;
  if (MoveNamedBy(first) != MoveNamedBy(second)) {
    throw Error(fmt::format(
        "{} holds the state {}, but {} holds {}; give the directions of one "
        "move",
        earlier.given.string(), first, later.given.string(), second));
  }
}

}  // namespace

std::vector<SetMember> ReadLoopSet(const std::vector<Path>& loop_dirs,
                                   const std::vector<std::string>& views) {
  if (loop_dirs.empty()) {
    throw Error("no loop was given; name each with --loop-dir");
  }
  if (!views.empty() && views.size() != loop_dirs.size()) {
    throw Error(
        fmt::format("there are {} loops but {} views; give one --view for each "
                    "--loop-dir, in the same order",
                    loop_dirs.size(), views.size()));
  }
  std::vector<SetMember> members;
  for (std::size_t i = 0; i < loop_dirs.size(); ++i) {
    SetMember member{loop_dirs[i], ReadLoop(loop_dirs[i])};
    if (member.loop.folder.empty()) member.loop.folder = ".";
    RequireFile(member.loop.File(kStripEnding));
    if (!views.empty()) member.direction = ReadDirection(views[i]);
    for (const SetMember& earlier : members) RequireApart(earlier, member);
    members.push_back(std::move(member));
  }
  return members;
}

}  // namespace gambol
