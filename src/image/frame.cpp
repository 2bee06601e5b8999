#include "image/frame.h"

#include <opencv2/imgproc.hpp>

namespace gambol {

Frame::Frame(Picture picture, bool coarse_chroma)
    : picture_(std::move(picture)), coarse_chroma_(coarse_chroma) {}

Frame::Frame(Planes planes, const YccMatrix& matrix,
             std::shared_ptr<void> owner)
    : planes_(std::move(planes)),
      matrix_(matrix),
      owner_(std::move(owner)),
      coarse_chroma_(true) {}

cv::Size Frame::size() const {
  return picture() ? picture_.size() : planes_[0].size();
}

std::size_t Frame::bytes() const {
  return picture_.total() * 4 + planes_[0].total() * 3 / 2;
}

const Picture* Frame::picture() const {
  return picture_.empty() ? nullptr : &picture_;
}

Frame Frame::Within(cv::Rect box) const {
  if (picture()) return Frame(picture_(box), coarse_chroma_);
  const cv::Rect half(box.tl() / 2, box.size() / 2);
  return {
      {planes_[0](box), planes_[1](half), planes_[2](half)}, matrix_, owner_};
}

Frame Frame::Stretched(cv::Size size) const {
  if (picture()) return Frame(Resize(picture_, size), coarse_chroma_);
  const cv::Size half = (size + cv::Size(1, 1)) / 2;
  Planes planes;
  for (int c = 0; c < 3; ++c) {
    cv::resize(planes_[c], planes[c], c == 0 ? half * 2 : half);
  }
  return {planes, matrix_, nullptr};
}

Frame Frame::Clone() const {
  if (picture()) return Frame(picture_.clone(), coarse_chroma_);
  return {{planes_[0].clone(), planes_[1].clone(), planes_[2].clone()},
          matrix_,
          nullptr};
}

Picture Frame::Pixels() const {
  return picture() ? picture_ : matrix_.ToPicture(Ycc());
}

Planes Frame::Ycc(int halvings) const {
  if (picture()) return matrix_.ToPlanes(Halved(picture_, halvings));
  Planes planes = {Halved(planes_[0], halvings)};
  for (const int c : {1, 2}) {
    if (halvings > 0) {
      planes[c] = Halved(planes_[c], halvings - 1);
    } else {
      cv::resize(planes_[c], planes[c], size());
    }
  }
  return planes;
}

cv::Mat Halved(const cv::Mat& pixels, int times) {
  if (times == 0) return pixels;
  // OpenCV has a vector path for exactly a half, and none for a quarter.
  const cv::Size half = pixels.size() / 2;
  cv::Mat halved;
  cv::resize(pixels(cv::Rect({}, half * 2)), halved, half, 0, 0,
             cv::INTER_AREA);
  return Halved(halved, times - 1);
}

int HalvingsToFit(cv::Size size, int side) {
  int halvings = 0;
  for (; std::max(size.width, size.height) > side &&
         std::min(size.width, size.height) > 1;
       size = size / 2) {
    ++halvings;
  }
  return halvings;
}

}  // namespace gambol
