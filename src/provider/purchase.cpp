#include "provider/purchase.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "core/durable.h"
#include "core/file_list.h"
#include "core/hash.h"
#include "core/names.h"
#include "core/renames.h"
#include "core/staged_folder.h"
#include "image/pixel_hash.h"
#include "media/clip.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "provider/service.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kReportKind = "provider-report";
constexpr std::string_view kRequestKind = "provider-request";
constexpr std::array kStepNames = {"reuse", "resume", "send"};
constexpr std::uintmax_t kMaxRecordBytes = 64 << 20;  // It may hold a picture.

// An empty file, which a power cut may leave, is nobody's.
bool HasBytes(const Path& path) {
  RequireRoomForFile(path);
  return fs::exists(path) && !fs::is_empty(path);
}

// Null if there is no such file.
Json ReadRecord(const Path& path, std::string_view kind) {
  if (!fs::exists(path)) return {};
  if (fs::is_empty(path)) return {{"kind", kind}, {"order", Json::object()}};
  Json record = Json::parse(ReadFile(path, kMaxRecordBytes), nullptr,
                            /*allow_exceptions=*/false);
  if (TextAt(record, "/kind") != kind || !record["order"].is_object()) {
    throw Error(fmt::format(
        "{} was not written by this command; move it or write somewhere else",
        path.string()));
  }
  return record;
}

// False if the file is there already, even if another process is racing to it.
bool CreateFileOnce(const Path& path, const std::string& bytes) {
  fs::create_directories(fs::absolute(path).parent_path());
  std::FILE* file = std::fopen(path.c_str(), "wx");
  if (file == nullptr && fs::exists(path)) return false;
  if (file != nullptr) std::fclose(file);
  try {
    ReplaceFileDurably(path, bytes);
  } catch (const Error&) {
    fs::remove(path);  // It would say that something may have been sent.
    throw;
  }
  return true;
}

Json OrderFor(const Provider& provider, const Commission& commission) {
  Json order = {{"provider", provider.name()},
                {"paid", provider.paid()},
                {"model", commission.model},
                {"prompt", commission.prompt}};
  if (commission.is_clip()) {
    order["seconds"] = commission.seconds;
    order["resolution"] = commission.resolution;
    order["image"] = HashOfPixels(commission.pictures.front());
    order["last_frame"] = commission.pinned()
                              ? Json(HashOfPixels(commission.pictures.back()))
                              : Json();
  } else {
    for (const Picture& picture : commission.pictures) {
      order["references"].push_back(HashOfPixels(picture));
    }
  }
  if (!provider.paid()) order["acting"] = commission.acting;
  return Json::parse(FormatJson(order));  // As it will be read back.
}

std::string Differences(const Json& before, const Json& now) {
  std::vector<std::string> keys;
  for (const auto& item : now.items()) {
    if (before.value(item.key(), Json()) != item.value()) {
      keys.push_back(item.key());
    }
  }
  std::ranges::replace(keys, std::string("seconds"), "duration");
  if (keys.empty() || keys.front() == "provider") return "provider";
  return fmt::format("{}", fmt::join(keys, " and "));
}

}  // namespace

Purchase::Purchase(const Provider& provider, Commission commission, Path out,
                   bool force)
    : provider_(provider),
      commission_(provider.Quote(std::move(commission))),
      out_(std::move(out)),
      report_file_(Path(out_).replace_extension(".report.json")),
      request_file_(Path(out_).replace_extension(".request.json")),
      order_(OrderFor(provider, commission_)),
      report_(ReadRecord(report_file_, kReportKind)),
      request_(ReadRecord(request_file_, kRequestKind)),
      was_there_(HasBytes(out_)) {
  if (!was_there_ || TextAt(report_, "/hash") != HashOfFile(out_)) {
    report_ = {};
  }
  step_ = ChooseStep(force);
}

Purchase::Step Purchase::ChooseStep(bool force) const {
  const bool accepted = request_.contains("ticket");
  if (accepted && request_["order"] == order_) return Step::kResume;
  if (force) return Step::kSend;
  if (!report_.is_null() && report_["order"] == order_) return Step::kReuse;
  if (accepted) {
    throw Error(fmt::format(
        "a paid request for {} is waiting, made with another {}; run as before "
        "to collect it, or pass --force to give it up",
        out_.string(), Differences(request_["order"], order_)));
  }
  RequireNoDoubt();
  if (was_there_ && report_.is_null()) {
    throw Error(fmt::format(
        "{} is not a file that gambol made; move it, or pass --force, which "
        "keeps it in previous/",
        out_.string()));
  }
  if (!report_.is_null() && report_["order"].value("paid", Json()) != false) {
    throw Error(fmt::format(
        "{} was bought with another {}; to replace it, move it away or pass "
        "--force, which keeps it in previous/",
        out_.string(), Differences(report_["order"], order_)));
  }
  return Step::kSend;
}

void Purchase::RequireNoDoubt() const {
  if (request_.is_null() || request_.contains("ticket")) return;
  throw Error(fmt::format(
      "an earlier request for {} may have been accepted and charged; check "
      "the account, then delete {} or pass --force to send another",
      out_.string(), request_file_.string()));
}

Json Purchase::Describe() const {
  return {{"out", out_.string()},
          {"action", NameOf(step_, kStepNames)},
          {"order", order_}};
}

Json Purchase::Complete(const std::function<void()>& before_paying) const {
  Json report = {{"kind", kReportKind}};
  if (step_ == Step::kReuse) {
    report = report_;
    report.update(Describe());
    return report;
  }
  report.update(Describe());
  std::string bytes;
  try {
    const Json ticket =
        step_ == Step::kResume ? request_["ticket"] : Send(before_paying);
    report["request_id"] = TextAt(ticket, "/request_id");
    bytes = Checked(provider_.Collect(commission_, ticket));
  } catch (const Declined&) {
    fs::remove(request_file_);
    throw;
  }
  report["attempt"] = AttemptOf(bytes);
  Put(bytes, report, IsWorthKeeping(bytes));
  return report;
}

Json Purchase::Amend(Json report, const std::string& bytes) const {
  Put(bytes, report, /*keep_previous=*/false);
  return report;
}

Json Purchase::Send(const std::function<void()>& before_paying) const {
  if (!provider_.paid()) return provider_.Submit(commission_);
  before_paying();
  Json request = {{"kind", kRequestKind}, {"order", order_}};
  if (!request_.is_null()) fs::remove(request_file_);
  const bool overtaken = !was_there_ && HasBytes(out_);
  if (overtaken || !CreateFileOnce(request_file_, FormatJson(request))) {
    throw Error(fmt::format("another run is making {}; wait for it to finish",
                            out_.string()));
  }
  try {
    request["ticket"] = provider_.Submit(commission_);
  } catch (const Declined&) {
    throw;
  } catch (const Error& error) {
    throw Error(fmt::format(
        "{}; the request may have been accepted and charged, so check the "
        "account, then pass --force to send another",
        error.what()));
  }
  ReplaceFileDurably(request_file_, FormatJson(request));
  return request["ticket"];
}

// A clip as it came, or a picture as a PNG.
std::string Purchase::Checked(const std::string& bytes) const {
  if (!provider_.paid()) return bytes;
  const StagedFolder trial(TemporarySibling(out_));
  const Path file = trial.path() / "result";
  WriteFile(file, bytes);
  const std::string damaged = fmt::format(
      "what {} delivered is damaged or cut short; run again to fetch it anew, "
      "or delete {} to give it up",
      provider_.name(), request_file_.string());
  try {
    if (!commission_.is_clip()) return EncodePng(ReadPicture(file));
    if (Clip(file).info().frames < 2) throw Error(damaged);
  } catch (const Error&) {
    throw Error(damaged);  // The decoder's words would name a temporary file.
  }
  return bytes;
}

int Purchase::AttemptOf(const std::string& bytes) const {
  if (!provider_.paid() || report_.is_null() || report_["order"] != order_) {
    return 1;
  }
  // A run may have been killed with its result in place and its request too.
  const bool recollected =
      step_ == Step::kResume && report_["hash"] == HashOf(bytes);
  return report_.value("attempt", 1) + (recollected ? 0 : 1);
}

// Of the file that is there now.
bool Purchase::IsWorthKeeping(const std::string& new_bytes) const {
  const bool was_free =
      !report_.is_null() && report_["order"].value("paid", Json()) == false;
  return !was_free && HasBytes(out_) && HashOfFile(out_) != HashOf(new_bytes);
}

// The result and its report arrive together. The request, from which both could
// be had again, goes last.
void Purchase::Put(const std::string& bytes, Json& report,
                   bool keep_previous) const {
  report["hash"] = HashOf(bytes);
  const Path folder = fs::absolute(out_).parent_path();
  const Workroom turn(folder, "handover");
  const Workroom room(folder);
  const std::array arrivals = {Rename{room.path() / "report", report_file_},
                               Rename{room.path() / "result", out_}};
  WriteFile(arrivals[0].from, FormatJson(report));
  WriteFile(arrivals[1].from, bytes);
  if (provider_.paid()) {
    for (const Rename& arrival : arrivals) FlushFile(arrival.from);
  }

  Path kept = room.path() / "old result";
  if (keep_previous) {
    kept = folder / "previous" /
           fmt::format("{}-{:.8}{}", out_.stem().string(), HashOfFile(out_),
                       out_.extension().string());
    fs::create_directories(kept.parent_path());
  }
  std::vector<Rename> renames = {{out_, kept},
                                 {report_file_, room.path() / "old report"}};
  std::erase_if(renames,
                [](const Rename& rename) { return !fs::exists(rename.from); });
  renames.insert(renames.end(), arrivals.begin(), arrivals.end());
  if (const std::error_code failure = RenameAllOrNone(renames)) {
    RefuseToWriteIn(folder, failure.message());
  }
  if (provider_.paid() || keep_previous) {
    FlushNames(keep_previous ? kept.parent_path() : folder);
  }
  fs::remove(request_file_);
}

}  // namespace gambol
