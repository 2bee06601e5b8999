#pragma once

#include <string_view>

#include "job/clip/film_loop.h"

namespace gambol {

constexpr std::string_view kFilmReportKind = "video-loop-report";

// The report as it stands before any work, with the status `failed`.
[[nodiscard]] Json StartFilmReport(const Path& source, const Path& out_dir,
                                   const FilmOptions& options);

}  // namespace gambol
