#pragma once

#include <array>
#include <cstdint>
#include <opencv2/core/types.hpp>
#include <string>
#include <string_view>

#include "core/names.h"

namespace gambol {

enum class FilmView : std::uint8_t {
  kSide,
  kFront,
  kBack,
  kFrontDiagonal,
  kBackDiagonal,
};
constexpr std::array kFilmViewNames = {"side", "front", "back",
                                       "front_diagonal", "back_diagonal"};

// One of the eight ways that a character may face on screen.
struct Direction {
  FilmView view = FilmView::kSide;
  bool leftward = false;  // Means nothing from the front or back.

  [[nodiscard]] bool end_on() const {
    return view == FilmView::kFront || view == FilmView::kBack;
  }
  [[nodiscard]] bool diagonal() const {
    return !end_on() && view != FilmView::kSide;
  }
  [[nodiscard]] bool from_behind() const {
    return view == FilmView::kBack || view == FilmView::kBackDiagonal;
  }
  [[nodiscard]] Direction mirrored() const { return {view, !leftward}; }

  [[nodiscard]] std::string view_name() const {
    return NameOf(view, kFilmViewNames);
  }
  [[nodiscard]] std::string facing() const {
    return leftward ? "left" : "right";
  }
  // "front", or "side@left".
  [[nodiscard]] std::string name() const {
    return end_on() ? view_name() : view_name() + "@" + facing();
  }
  // "sw"; south is towards the viewer.
  [[nodiscard]] std::string code() const;

  [[nodiscard]] cv::Point way() const;  // y points down.
  [[nodiscard]] cv::Point2d heading() const {
    return cv::Point2d(way()) / cv::norm(way());
  }
  [[nodiscard]] int row() const;  // In kCompass.

  bool operator==(const Direction& other) const { return way() == other.way(); }
};

// Clockwise from the viewer, as a character turns.
constexpr std::array<Direction, 8> kCompass = {{
    {FilmView::kFront},
    {FilmView::kFrontDiagonal, true},
    {FilmView::kSide, true},
    {FilmView::kBackDiagonal, true},
    {FilmView::kBack},
    {FilmView::kBackDiagonal},
    {FilmView::kSide},
    {FilmView::kFrontDiagonal},
}};

// From a name or a code, in any letter case. A turned view with no side faces
// right. Throws Error for anything else.
[[nodiscard]] Direction ReadDirection(std::string_view text);

}  // namespace gambol
