#pragma once

// Every function of libav's that gambol calls, loaded when it is first needed.

#include "core/lazy_function.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/base64.h>
#include <libavutil/csp.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
}

namespace gambol {

constexpr const char* kLibavutil =
    "libavutil.so." AV_STRINGIFY(LIBAVUTIL_VERSION_MAJOR);
GAMBOL_LAZY(kLibavutil, av_base64_decode);
GAMBOL_LAZY(kLibavutil, av_base64_encode);
GAMBOL_LAZY(kLibavutil, av_csp_luma_coeffs_from_avcsp);
GAMBOL_LAZY(kLibavutil, av_d2q);
GAMBOL_LAZY(kLibavutil, av_dict_free);
GAMBOL_LAZY(kLibavutil, av_dict_get);
GAMBOL_LAZY(kLibavutil, av_dict_set_int);
GAMBOL_LAZY(kLibavutil, av_frame_alloc);
GAMBOL_LAZY(kLibavutil, av_frame_free);
GAMBOL_LAZY(kLibavutil, av_frame_get_buffer);
GAMBOL_LAZY(kLibavutil, av_frame_get_side_data);
GAMBOL_LAZY(kLibavutil, av_get_pix_fmt_name);
GAMBOL_LAZY(kLibavutil, av_log2);
GAMBOL_LAZY(kLibavutil, av_log_set_level);
GAMBOL_LAZY(kLibavutil, av_opt_set);
GAMBOL_LAZY(kLibavutil, av_pix_fmt_desc_get);
GAMBOL_LAZY(kLibavutil, av_read_image_line);
GAMBOL_LAZY(kLibavutil, av_set_options_string);
GAMBOL_LAZY(kLibavutil, av_strerror);

constexpr const char* kLibavcodec =
    "libavcodec.so." AV_STRINGIFY(LIBAVCODEC_VERSION_MAJOR);
GAMBOL_LAZY(kLibavcodec, av_new_packet);
GAMBOL_LAZY(kLibavcodec, av_packet_alloc);
GAMBOL_LAZY(kLibavcodec, av_packet_free);
GAMBOL_LAZY(kLibavcodec, av_packet_rescale_ts);
GAMBOL_LAZY(kLibavcodec, av_packet_unref);
GAMBOL_LAZY(kLibavcodec, avcodec_alloc_context3);
GAMBOL_LAZY(kLibavcodec, avcodec_default_get_buffer2);
GAMBOL_LAZY(kLibavcodec, avcodec_find_decoder);
GAMBOL_LAZY(kLibavcodec, avcodec_find_decoder_by_name);
GAMBOL_LAZY(kLibavcodec, avcodec_find_encoder_by_name);
GAMBOL_LAZY(kLibavcodec, avcodec_free_context);
GAMBOL_LAZY(kLibavcodec, avcodec_get_name);
GAMBOL_LAZY(kLibavcodec, avcodec_open2);
GAMBOL_LAZY(kLibavcodec, avcodec_parameters_from_context);
GAMBOL_LAZY(kLibavcodec, avcodec_parameters_to_context);
GAMBOL_LAZY(kLibavcodec, avcodec_receive_frame);
GAMBOL_LAZY(kLibavcodec, avcodec_receive_packet);
GAMBOL_LAZY(kLibavcodec, avcodec_send_frame);
GAMBOL_LAZY(kLibavcodec, avcodec_send_packet);

constexpr const char* kLibavformat =
    "libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR);
GAMBOL_LAZY(kLibavformat, av_find_input_format);
GAMBOL_LAZY(kLibavformat, av_interleaved_write_frame);
GAMBOL_LAZY(kLibavformat, av_probe_input_buffer2);
GAMBOL_LAZY(kLibavformat, av_read_frame);
GAMBOL_LAZY(kLibavformat, av_stream_get_side_data);
GAMBOL_LAZY(kLibavformat, av_write_trailer);
GAMBOL_LAZY(kLibavformat, avformat_alloc_context);
GAMBOL_LAZY(kLibavformat, avformat_alloc_output_context2);
GAMBOL_LAZY(kLibavformat, avformat_close_input);
GAMBOL_LAZY(kLibavformat, avformat_find_stream_info);
GAMBOL_LAZY(kLibavformat, avformat_free_context);
GAMBOL_LAZY(kLibavformat, avformat_index_get_entries_count);
GAMBOL_LAZY(kLibavformat, avformat_new_stream);
GAMBOL_LAZY(kLibavformat, avformat_open_input);
GAMBOL_LAZY(kLibavformat, avformat_write_header);
GAMBOL_LAZY(kLibavformat, avio_close);
GAMBOL_LAZY(kLibavformat, avio_open);
GAMBOL_LAZY(kLibavformat, avio_size);

constexpr const char* kLibswscale =
    "libswscale.so." AV_STRINGIFY(LIBSWSCALE_VERSION_MAJOR);
GAMBOL_LAZY(kLibswscale, sws_freeContext);
GAMBOL_LAZY(kLibswscale, sws_getCoefficients);
GAMBOL_LAZY(kLibswscale, sws_getContext);
GAMBOL_LAZY(kLibswscale, sws_scale);
GAMBOL_LAZY(kLibswscale, sws_setColorspaceDetails);

}  // namespace gambol
