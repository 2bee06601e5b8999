// Follows the OpenRaster specification, 0.0.6: a zip of PNGs and stack.xml.

#include <libxml/parser.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <mutex>

#include "core/parallel.h"
#include "media/layered/layer_tree.h"
#include "media/libav_frame.h"
#include "media/picture_header.h"

namespace gambol {
namespace {

class Archive {
 public:
  explicit Archive(const Path& path)
      : path_(path), zip_(unzOpen64(path.c_str()), unzClose) {
    if (!zip_) RefuseDamaged(path);
  }

  bool Has(const std::string& name) {
    return unzLocateFile(zip_.get(), name.c_str(), 1) == UNZ_OK;
  }

  // Refuses a member that is missing, fails its checksum or is over `limit`.
  std::string Read(const std::string& name, std::uintmax_t limit) {
    unz_file_info64 info;
    if (!Has(name) ||
        unzGetCurrentFileInfo64(zip_.get(), &info, nullptr, 0, nullptr, 0,
                                nullptr, 0) != UNZ_OK ||
        info.uncompressed_size > limit ||
        unzOpenCurrentFile(zip_.get()) != UNZ_OK) {
      RefuseDamaged(path_);
    }
    std::string bytes(info.uncompressed_size, '\0');
    const int read = unzReadCurrentFile(zip_.get(), bytes.data(), bytes.size());
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK ||
        read != std::ssize(bytes)) {
      RefuseDamaged(path_);
    }
    return bytes;
  }

 private:
  Path path_;
  std::unique_ptr<void, decltype(&unzClose)> zip_;
};

cv::Size2l SizeOfPng(const std::string& png, const Path& path) {
  const PictureHeader header = ReadPictureHeader(png);
  if (header.truncated || header.size.empty()) RefuseDamaged(path);
  RequirePictureSize(header.size, path);
  return header.size;
}

Picture DecodePng(const std::string& png, const Path& path) {
  const Libav<AVCodecContext> codec(
      avcodec_alloc_context3(avcodec_find_decoder(AV_CODEC_ID_PNG)));
  codec->err_recognition = AV_EF_EXPLODE;
  codec->log_level_offset = AV_LOG_TRACE;  // Says nothing.
  codec->max_pixels = kMaxPicturePixels;
  const Libav<AVPacket> packet(av_packet_alloc());
  if (av_new_packet(packet.get(), static_cast<int>(png.size())) < 0) {
    RefuseDamaged(path);
  }
  std::ranges::copy(png, packet->data);
  const std::shared_ptr<AVFrame> frame(av_frame_alloc(), LibavDeleter());
  if (avcodec_open2(codec.get(), nullptr, nullptr) < 0 ||
      avcodec_send_packet(codec.get(), packet.get()) < 0 ||
      avcodec_receive_frame(codec.get(), frame.get()) < 0) {
    RefuseDamaged(path);
  }
  return ToFrame(frame, 1).Pixels();
}

std::string_view TagOf(const xmlNode* element) {
  return reinterpret_cast<const char*>(element->name);
}

std::string AttributeOf(const xmlNode* element, const char* name) {
  const std::unique_ptr<xmlChar, xmlFreeFunc> value(
      xmlGetProp(element, reinterpret_cast<const xmlChar*>(name)), xmlFree);
  return value ? reinterpret_cast<const char*>(value.get()) : "";
}

class StackReader {
 public:
  explicit StackReader(const Path& path)
      : path_(path), archive_(path), budget_(path) {}

  LayerTree Read() {
    const std::string text = archive_.Read("stack.xml", kMaxJsonBytes);
    // Entities serve no painting program, and could be made to fill memory.
    if (text.find("<!ENTITY") != std::string::npos) RefuseDamaged(path_);
    static std::once_flag started;
    std::call_once(started, xmlInitParser);
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
        xmlReadMemory(
            text.data(), static_cast<int>(text.size()), nullptr, nullptr,
            XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING),
        xmlFreeDoc);
    if (!document) RefuseDamaged(path_);
    xmlNode* image = xmlDocGetRootElement(document.get());
    xmlNode* stack = xmlFirstElementChild(image);
    LayerTree tree{.size = {cvRound(Number(image, "w", 0)),
                            cvRound(Number(image, "h", 0))}};
    if (stack == nullptr || tree.size.empty()) RefuseDamaged(path_);
    RequirePictureSize(tree.size, path_);
    ReadStack(stack, 0, tree.nodes);
    ParallelFor(static_cast<int>(pngs_.size()), [&](int i) {
      pngs_[i].first->picture = DecodePng(pngs_[i].second, path_);
    });
    return tree;
  }

 private:
  double Number(const xmlNode* element, const char* name, double usual) const {
    constexpr double kFarthest = 1 << 24;
    const std::string text = AttributeOf(element, name);
    const char* end = text.data() + text.size();
    double value = usual;
    if (std::from_chars(text.data(), end, value).ptr != end ||
        !(std::abs(value) < kFarthest)) {
      RefuseDamaged(path_);
    }
    return value;
  }

  void ReadPixels(const xmlNode* element, ArtLayer& layer) {
    layer.origin = {cvRound(Number(element, "x", 0)),
                    cvRound(Number(element, "y", 0))};
    std::string png = archive_.Read(AttributeOf(element, "src"), bytes_left_);
    bytes_left_ -= png.size();
    budget_.Spend(SizeOfPng(png, path_));
    pngs_.emplace_back(&layer, std::move(png));
  }

  void ReadStack(xmlNode* stack, int depth, std::vector<LayerNode>& nodes) {
    layers_ += xmlChildElementCount(stack);
    RequireLayerCount(layers_, depth, path_);
    nodes.reserve(xmlChildElementCount(stack));  // pngs_ points into it.
    for (xmlNode* element = xmlLastElementChild(stack); element != nullptr;
         element = xmlPreviousElementSibling(element)) {
      if (AttributeOf(element, "visibility") == "hidden") continue;
      LayerNode& node = nodes.emplace_back();
      node.layer.names = {AttributeOf(element, "name")};
      node.opacity = std::clamp(Number(element, "opacity", 1), 0.0, 1.0);
      const std::string blend = AttributeOf(element, "composite-op");
      if ((!blend.empty() && blend != "svg:src-over") ||
          AttributeOf(element, "alpha-preserve") == "true") {
        node.lost = "a blend mode";
      } else if (TagOf(element) == "stack") {
        ReadStack(element, depth + 1, node.children);
      } else if (TagOf(element) == "layer") {
        ReadPixels(element, node.layer);
      } else {
        node.lost = "a filter";
      }
      node.only_tints = !node.lost.empty();
    }
  }

  Path path_;
  Archive archive_;
  LayerBudget budget_;
  std::size_t layers_ = 0;
  std::uintmax_t bytes_left_ = kMaxPictureBytes;
  std::vector<std::pair<ArtLayer*, std::string>> pngs_;
};

Picture ReadMerged(const Path& path) {
  Archive archive(path);
  if (!archive.Has("mergedimage.png")) return {};
  const std::string png = archive.Read("mergedimage.png", kMaxPictureBytes);
  SizeOfPng(png, path);
  return DecodePng(png, path);
}

}  // namespace

LayerTree ReadOpenRaster(const Path& path) {
  LayerTree tree = StackReader(path).Read();
  tree.merged = [path] { return ReadMerged(path); };
  return tree;
}

}  // namespace gambol
