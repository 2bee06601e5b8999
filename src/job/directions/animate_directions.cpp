#include "job/directions/animate_directions.h"

#include <fmt/format.h>

#include <set>

#include "core/error.h"
#include "core/parallel.h"
#include "core/paths.h"
#include "core/staged_folder.h"
#include "job/animate/write_move.h"
#include "job/character/puppet_files.h"
#include "job/directions/set_sheet.h"
#include "job/sway/soft_motion.h"
#include "motion/direction_plan.h"
#include "motion/retime.h"
#include "report/index_page.h"
#include "sprite/mirror.h"
#include "sprite/overrides.h"
#include "sprite/sidecar.h"

namespace gambol {
namespace fs = std::filesystem;
namespace {

constexpr double kPreparationShare = 0.2;  // Of the whole job.

std::string MoveName(const std::string& state, const DirectionSource& source) {
  return fmt::format("{}-{}", state, source.direction.code());
}

// The frame on which what becomes the right foot lands.
int FirstFrame(const DirectionSource& source, const Animation& move) {
  const auto landing = std::ranges::find(
      move.events, source.mirrored ? "left" : "right", &Event::limb);
  return move.loop && landing != move.events.end() ? landing->frame : 0;
}

Animation Turned(const DirectionSource& source, const Animation& move) {
  const Animation facing = source.mirrored ? Mirrored(move) : move;
  const int first = FirstFrame(source, move);
  return first == 0 ? facing : StartedAt(facing, first);
}

// The sidecar's keys that differ between directions that show the same frames.
Json DescribeDirection(const DirectionSource& source, const Direction& view,
                       std::optional<double> speed) {
  Json keys = {{"direction", source.direction.code()},
               {"base", view.name()},
               {"mirrored", source.mirrored},
               {"borrowed", source.borrowed}};
  if (!speed) return keys;
  const cv::Point2d heading = source.direction.heading();
  keys.update(
      {{"ground_speed", Rounded(*speed, 3)},
       {"heading", {Rounded(heading.x, 4), Rounded(heading.y, 4)}},
       {"velocity",
        {Rounded(heading.x * *speed, 3), Rounded(heading.y * *speed, 3)}}});
  return keys;
}

// That of the profile, where feet show it best. A climb keeps its own way up.
std::optional<double> SharedSpeed(const std::vector<Animation>& moves,
                                  int lead) {
  if (moves[lead].ground_speed && moves[lead].heading.x == 0) {
    return std::nullopt;
  }
  const auto any = std::ranges::find_if(moves, [](const Animation& move) {
    return move.ground_speed.has_value();
  });
  if (moves[lead].ground_speed || any == moves.end()) {
    return moves[lead].ground_speed;
  }
  return any->ground_speed;
}

LoopOptions PreviewsFor(const DirectionsOptions& options) {
  if (std::ranges::none_of(options.bases, &Base::is_clip)) return {};
  return {.preview_fps = options.clip.film.preview_fps,
          .preview_frames = options.clip.film.preview_frames};
}

class DirectionsRun {
 public:
  DirectionsRun(const DirectionsOptions& options, const Path& out_dir,
                const Progress& progress)
      : out_dir_(out_dir),
        overrides_(options.picture.overrides),
        previews_(PreviewsFor(options)),
        scratch_(out_dir),
        sheets_(out_dir / "sheets"),
        views_(options.bases, options.picture, options.clip, scratch_.path(),
               progress),
        plan_(PlanDirections(views_.directions(), options.directions,
                             options.may_mirror)) {
    report_.update(views_.report());
    std::vector<std::string> borrowed;
    for (const DirectionSource& source : plan_) {
      report_["directions"].push_back(
          DescribeDirection(source, views_.directions()[source.view], {}));
      if (source.borrowed) borrowed.push_back(source.direction.code());
    }
    report_["borrowed"] = borrowed;
    for (const std::string& state : views_.states()) {
      for (const DirectionSource& source : plan_) {
        const Path folder = out_dir / MoveName(state, source);
        for (const Base& base : options.bases) {
          RefuseToReplaceInput(base.input, folder);
        }
        folders_.emplace_back(folder);
      }
    }
    for (const int view : PosedViews()) {
      for (const Base& base : options.bases) {
        CheckPuppetFiles(out_dir, views_.PuppetName(view), base.input);
      }
    }
  }

  Json Run(const Progress& progress) {
    const int states = static_cast<int>(views_.states().size());
    for (int state = 0; state < states; ++state) {
      progress(views_.states()[state],
               std::lerp(kPreparationShare, 1.0, 1.0 * state / states));
      WriteState(state);
    }
    Handover handover(out_dir_);
    for (const StagedFolder& folder : folders_) handover.AddFolder(folder);
    handover.AddFiles(sheets_.target(), sheets_.path(), [&](const Path& file) {
      return std::ranges::count(views_.states(), file.stem().stem().string()) >
             0;
    });
    report_["puppets"] = Json::array();
    for (const int view : PosedViews()) {
      report_["puppets"].push_back(AddPuppetFiles(handover,
                                                  views_.PuppetName(view),
                                                  *views_.puppet(view))
                                       .string());
    }
    report_["page"] = AddIndexPage(handover).string();
    handover.Finish();
    return report_;
  }

 private:
  [[nodiscard]] std::set<int> PosedViews() const {
    std::set<int> posed;
    for (const DirectionSource& source : plan_) {
      if (views_.puppet(source.view) != nullptr) posed.insert(source.view);
    }
    return posed;
  }

  // A frame that is repainted in a view's own direction shows in those that
  // mirror or borrow it too, unless they have their own.
  std::vector<SheetRow> Repainted(const std::string& state,
                                  std::vector<Animation> moves,
                                  std::vector<TouchUps>& touch_ups) const {
    std::vector<SheetRow> rows(plan_.size());
    for (const bool own : {true, false}) {
      for (std::size_t row = 0; row < plan_.size(); ++row) {
        const DirectionSource& source = plan_[row];
        if (own == (source.mirrored || source.borrowed)) continue;
        rows[row] = {source.direction, Turned(source, moves[source.view])};
        touch_ups[row] = ApplyOverrides(rows[row].cells, out_dir_, overrides_,
                                        MoveName(state, source));
        if (own) moves[source.view] = rows[row].cells;
      }
    }
    return rows;
  }

  // For each direction, the first that has the same frames, so that they are
  // encoded once.
  [[nodiscard]] std::vector<int> Twins(
      const std::vector<TouchUps>& touch_ups) const {
    const auto look = [&](int row) {
      return std::tuple(plan_[row].view, plan_[row].mirrored,
                        touch_ups[row].record.empty() ? -1 : row);
    };
    std::vector<int> twins(plan_.size());
    for (int row = 0; row < std::ssize(twins); ++row) {
      while (look(twins[row]) != look(row)) ++twins[row];
    }
    return twins;
  }

  void WriteState(int state) {
    const ViewedMove viewed = views_.Move(state);
    const std::vector<Animation>& moves = viewed.cells;
    const std::optional<double> speed = SharedSpeed(moves, views_.lead());
    const std::string& name = views_.states()[state];
    const int count = static_cast<int>(plan_.size());
    const auto folder = [&](int row) {
      return folders_[state * count + row].path();
    };
    const auto keys = [&](int row) {
      const int view = plan_[row].view;
      Json all =
          DescribeDirection(plan_[row], views_.directions()[view], speed);
      all.update(viewed.keys[view]);
      if (views_.puppet(view) != nullptr) {
        all["puppet"] = views_.PuppetName(view) + ".puppet";
        all["take"]["first"] = FirstFrame(plan_[row], moves[view]);
      }
      return all;
    };
    std::vector<TouchUps> touch_ups(count);
    const std::vector<SheetRow> rows = Repainted(name, moves, touch_ups);
    const std::vector<int> twins = Twins(touch_ups);
    std::vector<Json> sidecars(count);
    ParallelFor(count + 1, [&](int task) {
      const int row = task - 1;
      if (row < 0) {
        WriteSheet(name, rows);
      } else if (twins[row] == row) {
        LoopOptions options = previews_;
        options.sidecar = keys(row);
        touch_ups[row].AddTo(options.report);
        sidecars[row] =
            WriteMove(rows[row].cells, folder(row), options).sidecar;
      }
    });
    for (int row = 0; row < count; ++row) {
      if (twins[row] != row) {
        fs::copy(folder(twins[row]), folder(row), fs::copy_options::recursive);
        sidecars[row] = sidecars[twins[row]];
        sidecars[row].update(keys(row));
        WriteFile(folder(row) / (name + std::string(kSidecarEnding)),
                  FormatJson(sidecars[row]));
      }
      report_["moves"].push_back(sidecars[row]);
      touch_ups[row].WarnIn(report_);
      Json& warnings = report_["warnings"];
      for (const std::string& warning : SwayWarningsIn(sidecars[row])) {
        if (std::ranges::count(warnings, Json(warning)) == 0) {
          warnings.push_back(warning);
        }
      }
    }
  }

  void WriteSheet(const std::string& name, const std::vector<SheetRow>& rows) {
    std::optional<SetSheet> sheet;
    try {
      sheet = LaySheet(rows);
    } catch (const Error& error) {
      report_["warnings"].push_back(
          fmt::format("{} has no sheet: {}", name, error.what()));
      return;
    }
    WriteSheetFiles(*sheet, name, sheets_.path());
    report_["sheets"].push_back(
        (out_dir_ / "sheets" / (name + ".sheet.png")).string());
  }

  Path out_dir_;
  Path overrides_;
  LoopOptions previews_;
  Workroom scratch_;
  StagedFolder sheets_;
  BaseViews views_;
  std::vector<DirectionSource> plan_;
  std::deque<StagedFolder> folders_;  // By move, then by direction.
  Json report_ = {{"kind", "directions"}};
};

}  // namespace

Json AnimateDirections(const DirectionsOptions& options, const Path& out_dir,
                       const Progress& progress) {
  CheckIndexPage(out_dir);
  std::vector<Direction> named;
  for (const Base& base : options.bases) {
    RequireExisting(base.input);
    named.push_back(base.direction);
  }
  // Which way a profile faces is not known yet, but a missing view is.
  [[maybe_unused]] const auto possible =
      PlanDirections(named, options.directions, true);
  return DirectionsRun(options, out_dir, progress).Run(progress);
}

}  // namespace gambol
