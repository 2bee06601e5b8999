#include "paint/burrs.h"

#include <gtest/gtest.h>

namespace gambol {
namespace {

const cv::Vec4b kInk{10, 10, 20, 255};

Picture Block() {
  Picture picture = Picture::zeros(20, 20);
  picture(cv::Rect(5, 5, 10, 10)) = kInk;
  picture(cv::Rect(6, 6, 8, 8)) = cv::Vec4b(200, 90, 40, 255);
  return picture;
}

TEST(Burrs, RemovesAWhiskerAndClosesACrack) {
  Picture frame = Block();
  frame(cv::Rect(15, 9, 2, 1)) = kInk;
  frame(14, 10) = cv::Vec4b();
  Burrs(kInk, Block()).Remove(frame);
  EXPECT_EQ(cv::norm(frame, Block()), 0);
}

TEST(Burrs, KeepsAWhiskerThatTheArtistDrewWhenItIsTurned) {
  Picture drawn = Block();
  drawn(cv::Rect(15, 9, 2, 1)) = kInk;
  Picture turned;
  cv::rotate(drawn, turned, cv::ROTATE_90_CLOCKWISE);
  Picture frame = turned.clone();
  Burrs(kInk, drawn).Remove(frame);
  EXPECT_EQ(cv::norm(frame, turned), 0);
}

}  // namespace
}  // namespace gambol
