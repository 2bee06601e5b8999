#include "motion/root_motion.h"

#include <fmt/format.h>

#include "core/parallel.h"
#include "motion/statistics.h"
#include "sprite/timing.h"

namespace gambol {
namespace {

constexpr double kOnFloor =
    0.015;  // Of the greatest height; a sole's unevenness.

std::vector<cv::Range> RunsOf(const std::vector<bool>& marks) {
  std::vector<cv::Range> runs;
  for (int i = 0; i < std::ssize(marks); ++i) {
    if (!marks[i]) continue;
    if (i == 0 || !marks[i - 1]) runs.emplace_back(i, i);
    ++runs.back().end;
  }
  return runs;
}

Json DescribeAir(cv::Range air, std::span<const Body> bodies,
                 std::span<const double> times, std::optional<double> meters) {
  const bool takes_off = air.start > 0;
  const bool lands = air.end < std::ssize(bodies);
  const auto flying = bodies.subspan(air.start, air.size());
  const int apex = air.start + static_cast<int>(std::ranges::min_element(
                                                    flying, {}, &Body::y) -
                                                flying.begin());
  const double rise = bodies[std::max(air.start - 1, 0)].y - bodies[apex].y;
  Json record = {
      {"first", air.start},
      {"last", air.end - 1},
      {"takeoff", takes_off ? Json(air.start - 1) : Json()},
      {"landing", lands ? Json(air.end) : Json()},
      {"seconds", takes_off && lands
                      ? Json(Rounded(times[air.end] - times[air.start - 1], 4))
                      : Json()},
      {"apex_px", Rounded(rise, 2)},
      {"apex_cell", apex}};
  if (meters) record["apex_m"] = Rounded(rise * *meters, 4);
  return record;
}

}  // namespace

std::vector<cv::Range> FindAirs(std::span<const Support> contacts, int count) {
  std::vector<bool> flies(count, true);
  for (const Support& contact : contacts) {
    std::fill_n(flies.begin() + contact.frames.start, contact.frames.size(),
                false);
  }
  return RunsOf(flies);
}

std::vector<Support> FindContacts(std::span<const Body> bodies, double ground,
                                  std::span<const Support> named) {
  const double slack = kOnFloor * Quantile(Track(bodies, &Body::height), 1);
  std::vector<bool> stands(bodies.size());
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    stands[i] = bodies[i].bottom >= ground - std::max(slack, 0.5);
  }
  std::vector<Support> contacts;
  for (const cv::Range& run : RunsOf(stands)) {
    contacts.push_back({"ground", run});
  }
  for (const Support& contact : named) {
    if (!contact.frames.empty()) contacts.push_back(contact);
  }
  return contacts;
}

Json DescribeRootMotion(const Animation& animation, const Cells& cells,
                        const Grounding& grounding) {
  const int count = static_cast<int>(cells.pictures.size());
  std::vector<Body> bodies(count);
  // Only alpha is read, which is the same premultiplied or not.
  ParallelFor(count,
              [&](int i) { bodies[i] = MeasureBody({cells.pictures[i]}); });
  const double ground = grounding.ground
                            ? (*grounding.ground - cells.source.y) * cells.scale
                            : Quantile(Track(bodies, &Body::bottom), 1);
  const auto cell_from = [&](int frame) {
    return static_cast<int>(std::ranges::lower_bound(cells.frames, frame) -
                            cells.frames.begin());
  };
  std::vector<Support> named = grounding.contacts;
  for (auto& [by, frames] : named) {
    frames = {cell_from(frames.start), cell_from(frames.end)};
  }
  const std::vector<Support> contacts = FindContacts(bodies, ground, named);
  std::optional<double> meters = grounding.meters_per_px;
  if (meters) *meters /= cells.scale;

  Json record = {{"root", Json::array()},
                 {"ground_y", Rounded(ground, 2)},
                 {"contacts", Json::array()},
                 {"air", Json::array()}};
  if (meters) record["meters_per_px"] = *meters;
  const std::vector<double> frame_times = FrameTimes(animation);
  std::vector<double> times(count);
  for (int i = 0; i < count; ++i) {
    const Body& body = bodies[i];
    times[i] = frame_times[cells.frames[i]];
    record["root"].push_back({Rounded(body.x, 2), Rounded(body.y, 2)});
    if (!meters) continue;
    record["root_m"].push_back({Rounded((body.x - bodies[0].x) * *meters, 4),
                                Rounded((bodies[0].y - body.y) * *meters, 4)});
  }
  for (const auto& [by, frames] : contacts) {
    record["contacts"].push_back(
        {{"by", by}, {"first", frames.start}, {"last", frames.end - 1}});
  }
  for (const cv::Range& air : FindAirs(contacts, count)) {
    record["air"].push_back(DescribeAir(air, bodies, times, meters));
  }
  return record;
}

std::vector<std::string> SummariseAirs(const Json& root_motion) {
  std::vector<std::string> lines;
  for (const Json& air : root_motion["air"]) {
    if (air["seconds"].is_null()) continue;
    lines.push_back(fmt::format(
        "air {:.2f} s, apex {}", air["seconds"].get<double>(),
        air.contains("apex_m")
            ? fmt::format("{:.2f} m", air["apex_m"].get<double>())
            : fmt::format("{:.0f} px", air["apex_px"].get<double>())));
  }
  return lines;
}

}  // namespace gambol
