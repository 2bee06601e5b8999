#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <webp/demux.h>

#include <cstdio>
#include <vector>

#include "image/picture.h"
#include "support/scratch.h"

// Our files as other people's decoders see them.

namespace gambol {

inline std::string OutputOf(const std::string& command) {
  std::string output;
  FILE* pipe = popen(command.c_str(), "r");
  std::array<char, 1 << 16> block;
  while (const std::size_t count = fread(block.data(), 1, block.size(), pipe)) {
    output.append(block.data(), count);
  }
  EXPECT_EQ(pclose(pipe), 0) << command;
  return output;
}

inline std::vector<Picture> ReadWithFfmpeg(const Path& path, cv::Size size) {
  std::string raw = OutputOf(fmt::format(
      "ffmpeg -v error -xerror -err_detect crccheck+explode -i '{}' "
      "-fps_mode passthrough -f rawvideo -pix_fmt rgba -",
      path.string()));
  std::vector<Picture> frames;
  const std::size_t bytes = size.area() * sizeof(cv::Vec4b);
  for (std::size_t at = 0; at + bytes <= raw.size(); at += bytes) {
    frames.push_back(cv::Mat(size, CV_8UC4, &raw[at]).clone());
  }
  return frames;
}

struct PlayedWebp {
  std::vector<Picture> frames;
  int milliseconds = 0;
};

inline PlayedWebp PlayWithLibwebp(const std::string& bytes) {
  const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()),
                      bytes.size()};
  WebPAnimDecoder* decoder = WebPAnimDecoderNew(&data, nullptr);
  PlayedWebp played;
  WebPAnimInfo info;
  if (!WebPAnimDecoderGetInfo(decoder, &info)) return played;
  for (std::uint8_t* pixels = nullptr;
       WebPAnimDecoderGetNext(decoder, &pixels, &played.milliseconds);) {
    played.frames.push_back(
        cv::Mat(info.canvas_height, info.canvas_width, CV_8UC4, pixels)
            .clone());
  }
  WebPAnimDecoderDelete(decoder);
  return played;
}

// The greatest difference in any channel; 256 if the sizes differ.
inline double WorstDifference(const cv::Mat& a, const cv::Mat& b) {
  return a.size() == b.size() ? cv::norm(a, b, cv::NORM_INF) : 256;
}

}  // namespace gambol
