#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "image/art_layer.h"

// Layered files built from their formats' specifications, for what no program
// at hand will save.

namespace gambol {

inline std::string Little(std::int64_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> 8 * i);
  return text;
}

inline std::string Big(std::int64_t value, int bytes) {
  const std::string little = Little(value, bytes);
  return {little.rbegin(), little.rend()};
}

inline std::string BytesOf(const cv::Mat& pixels) {
  const cv::Mat whole = pixels.clone();
  return {whole.ptr<char>(), whole.total() * whole.elemSize()};
}

struct AsepriteWriter {
  cv::Size size;
  int depth = 32;
  std::vector<std::string> frames;

  void Frame(int milliseconds) {
    frames.push_back(Little(0xF1FA, 2) + Little(0, 2) +
                     Little(milliseconds, 2) + Little(0, 6));
  }
  void Chunk(int type, const std::string& data) {
    frames.back() += Little(std::ssize(data) + 6, 4) + Little(type, 2) + data;
    ++frames.back()[2];
  }
  void Layer(const std::string& name, bool visible = true, int level = 0,
             bool group = false, int blend = 0, int opacity = 255) {
    Chunk(0x2004, Little(visible, 2) + Little(group, 2) + Little(level, 6) +
                      Little(blend, 2) + Little(opacity, 4) +
                      Little(std::ssize(name), 2) + name);
  }
  void Cel(int layer, cv::Point at, const cv::Mat& pixels) {
    Chunk(0x2005, CelStart(layer, at, 0) + Little(pixels.cols, 2) +
                      Little(pixels.rows, 2) + BytesOf(pixels));
  }
  void LinkedCel(int layer, cv::Point at, int frame) {
    Chunk(0x2005, CelStart(layer, at, 1) + Little(frame, 2));
  }
  void Tag(const std::string& name, int first, int last, int direction = 0) {
    Chunk(0x2018, Little(1, 2) + Little(0, 8) + Little(first, 2) +
                      Little(last, 2) + Little(direction, 1) +
                      std::string(12, '\0') + Little(std::ssize(name), 2) +
                      name);
  }

  [[nodiscard]] std::string Bytes() const {
    std::string rest = Little(0xA5E0, 2) + Little(std::ssize(frames), 2) +
                       Little(size.width, 2) + Little(size.height, 2) +
                       Little(depth, 2) + Little(1, 4);
    rest.resize(124);
    for (const std::string& frame : frames) {
      rest += Little(std::ssize(frame) + 4, 4) + frame;
    }
    return Little(std::ssize(rest) + 4, 4) + rest;
  }

  static std::string CelStart(int layer, cv::Point at, int type) {
    return Little(layer, 2) + Little(at.x, 2) + Little(at.y, 2) +
           Little(255, 1) + Little(type, 2) + Little(0, 7);
  }
};

struct PsdLayer {
  ArtLayer art;
  std::string blend = "norm";
  bool clipped = false;
  Mask mask;           // Over the layer's own box.
  std::string blocks;  // Tagged ones, whole.
};

// Uncompressed. `merged` is opaque or clear.
inline std::string PsdBytes(const std::vector<PsdLayer>& layers,
                            const Picture& merged) {
  const auto sized = [](const std::string& text) {
    return Big(std::ssize(text), 4) + text;
  };
  std::string records;
  std::string pixels;
  for (const auto& [art, blend, clipped, mask, blocks] : layers) {
    const cv::Rect box = art.box();
    const std::string sides =
        Big(box.y, 4) + Big(box.x, 4) + Big(box.br().y, 4) + Big(box.br().x, 4);
    std::vector<cv::Mat> planes;
    cv::split(art.picture, planes);
    if (!mask.empty()) planes.push_back(mask);
    records += sides + Big(std::ssize(planes), 2);
    for (int i = 0; const cv::Mat& plane : planes) {
      records += Big(i < 3 ? i : 2 - i, 2) + Big(box.area() + 2, 4);
      pixels += Big(0, 2) + BytesOf(plane);
      ++i;
    }
    std::string name = Big(std::ssize(art.names[0]), 1) + art.names[0];
    name.resize((name.size() + 3) / 4 * 4);
    records += fmt::format(
        "8BIM{}{}{}{}", blend, Big(255, 1), Little(clipped, 3),
        sized(fmt::format("{}{}{}{}",
                          sized(mask.empty() ? "" : sides + Big(0, 4)),
                          sized(""), name, blocks)));
  }
  Picture on_white = merged.clone();
  on_white.setTo(cv::Scalar(255, 255, 255, 0), ~Silhouette(merged));
  std::vector<cv::Mat> planes;
  cv::split(on_white, planes);
  std::string file =
      "8BPS" + Big(1, 2) + Big(0, 6) + Big(4, 2) + Big(merged.rows, 4) +
      Big(merged.cols, 4) + Big(8, 2) + Big(3, 2) + Big(0, 8) +
      sized(sized(Big(-std::ssize(layers), 2) + records + pixels) + sized("")) +
      Big(0, 2);
  for (const cv::Mat& plane : planes) file += BytesOf(plane);
  return file;
}

}  // namespace gambol
