#pragma once

#include <cstdint>
#include <functional>

#include "core/files.h"
#include "provider/provider.h"

namespace gambol {

// Gets one clip or picture into a file, paying for it at most once.
//
// Beside NAME.mp4 lie NAME.report.json, which says what it was made from, and
// NAME.request.json, from just before a request is sent until its result is on
// disk. Whatever is paid for, and its request, is flushed to the disk.
class Purchase {
 public:
  enum class Step : std::uint8_t { kReuse, kResume, kSend };

  // Reads what earlier runs left, and changes nothing. Without `force`, throws
  // Error if going on could pay twice, or would replace something paid for.
  Purchase(const Provider& provider, Commission commission, Path out,
           bool force);

  [[nodiscard]] Step step() const { return step_; }

  // What is ordered, and under "action" what Complete() would do.
  [[nodiscard]] Json Describe() const;

  // Throws Error if a request for it may have been charged, and cannot be
  // collected.
  void RequireNoDoubt() const;

  // Returns the report, whose "attempt" counts the results that this one order
  // has had. A file that it replaces, unless that was free, moves to
  // previous/. `before_paying` is called if a paid request is to be sent.
  Json Complete(const std::function<void()>& before_paying = [] {}) const;

  // Replaces a completed result by `bytes`, which must lose nothing of it, and
  // returns the `report` that now vouches for those.
  Json Amend(Json report, const std::string& bytes) const;

 private:
  [[nodiscard]] Step ChooseStep(bool force) const;
  [[nodiscard]] Json Send(const std::function<void()>& before_paying) const;
  [[nodiscard]] std::string Checked(const std::string& bytes) const;
  [[nodiscard]] int AttemptOf(const std::string& bytes) const;
  [[nodiscard]] bool IsWorthKeeping(const std::string& new_bytes) const;
  void Put(const std::string& bytes, Json& report, bool keep_previous) const;

  const Provider& provider_;
  Commission commission_;
  Path out_;
  Path report_file_;
  Path request_file_;
  Json order_;    // All that the result depends on.
  Json report_;   // Of the file at out_; null if it has none.
  Json request_;  // Null if none is outstanding.
  bool was_there_;
  Step step_;
};

}  // namespace gambol
