#include "core/workroom.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <random>
#include <string>

#include "core/cannot_write.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kStart = ".gambol-";
constexpr std::string_view kEnding = ".work";

// Locks do not reach other machines that share a folder, so each clears away
// only the rooms that bear its own mark.
std::string MachineMark() {
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  return fmt::format("{:04x}-",
                     std::hash<std::string_view>()(host.data()) & 0xFFFF);
}

std::string UnusedName() {
  std::random_device random;
  return fmt::format("{}{:08x}{:08x}", MachineMark(), random(), random());
}

// An open descriptor that holds the lock, or -1 with errno set. ENOENT means
// that the room's last holder has removed it.
int Lock(const Path& room, int manner) {
  const int descriptor =
      open(room.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (descriptor < 0) return -1;
  int status = 0;
  while ((status = flock(descriptor, manner)) != 0 && errno == EINTR) continue;
  // Where a file system has no locks, work goes on and nothing is cleared away.
  const bool held = status == 0 || (manner & LOCK_NB) == 0;
  struct stat locked{};
  struct stat named{};
  if (held && fstat(descriptor, &locked) == 0 &&
      stat(room.c_str(), &named) == 0 && locked.st_ino == named.st_ino) {
    return descriptor;
  }
  close(descriptor);
  errno = ENOENT;
  return -1;
}

void Vacate(const Path& room, int descriptor) {
  std::error_code ignored;
  fs::remove_all(room, ignored);
  close(descriptor);
}

void ClearAbandoned(const Path& folder) {
  const std::string start = std::string(kStart) + MachineMark();
  std::error_code unreadable;
  for (const Path& path : fs::directory_iterator(folder, unreadable)) {
    if (!path.filename().native().starts_with(start) || !IsWorkroom(path)) {
      continue;
    }
    const int descriptor = Lock(path, LOCK_EX | LOCK_NB);
    if (descriptor >= 0) Vacate(path, descriptor);
  }
}

}  // namespace

Workroom::Workroom(const Path& folder) : Workroom(folder, UnusedName()) {}

Workroom::Workroom(const Path& folder, std::string_view name)
    : path_(
          fs::absolute(folder / fmt::format("{}{}{}", kStart, name, kEnding))) {
  const Path place = path_.parent_path();
  ClearAbandoned(place);  // First, as it may be what fills the disk.
  while (descriptor_ < 0) {
    std::error_code failure;
    fs::create_directories(place, failure);
    if (failure) RefuseToWriteIn(place, failure.message());
    if (mkdir(path_.c_str(), ACCESSPERMS) != 0 && errno != EEXIST) {
      RefuseToWriteIn(place, std::generic_category().message(errno));
    }
    descriptor_ = Lock(path_, LOCK_EX);
    if (descriptor_ < 0 && errno != ENOENT) {
      RefuseToWriteIn(place, std::generic_category().message(errno));
    }
  }
}

Workroom::~Workroom() { Vacate(path_, descriptor_); }

bool IsWorkroom(const Path& path) {
  const std::string name = path.filename();
  return name.starts_with(kStart) && name.ends_with(kEnding);
}

void RefuseToWriteIn(const Path& folder, std::string_view cause) {
  Path shown;
  for (const Path& step : fs::current_path() / folder) {
    if (IsWorkroom(step)) break;
    shown /= step;
  }
  throw CannotWrite(fmt::format(
      "cannot write in {}: {}; check its permissions and free space",
      shown.string(), cause));
}

}  // namespace gambol
