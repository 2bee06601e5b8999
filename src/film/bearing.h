#pragma once

#include <array>
#include <cstdint>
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

// How a figure stands to the camera.
struct Bearing {
  FilmView view = FilmView::kSide;
  bool leftward = false;  // Means nothing from the front or back.

  [[nodiscard]] bool end_on() const {
    return view == FilmView::kFront || view == FilmView::kBack;
  }
  [[nodiscard]] bool diagonal() const {
    return !end_on() && view != FilmView::kSide;
  }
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
};

}  // namespace gambol
