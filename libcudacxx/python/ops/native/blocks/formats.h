// The block formats, under the names that Python gives them.

#ifndef XFP_OPS_BLOCKS_FORMATS_H
#define XFP_OPS_BLOCKS_FORMATS_H

#include <cuda/fp_block>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace xfp_ops
{
using nvfp4_16x16     = cuda::fp_tile<cuda::nvfp4, 16>;
using fp8_e5m2_tensor = cuda::fp_tensor<__nv_fp8_e5m2>;

struct format
{
  static constexpr std::size_t all = 0;

  std::string_view name;
  std::size_t bits; // of an element
  std::size_t rows; // that share a scale
  std::size_t columns;
};

template <class Block>
constexpr format format_of()
{
  using std::is_same_v;
  return is_same_v<Block, cuda::mxfp8_e4m3>         ? format{"mxfp8_e4m3", 8, 1, 32}
         : is_same_v<Block, cuda::mxfp8_e5m2>       ? format{"mxfp8_e5m2", 8, 1, 32}
         : is_same_v<Block, cuda::mxfp6_e2m3>       ? format{"mxfp6_e2m3", 6, 1, 32}
         : is_same_v<Block, cuda::mxfp6_e3m2>       ? format{"mxfp6_e3m2", 6, 1, 32}
         : is_same_v<Block, cuda::mxfp4>            ? format{"mxfp4", 4, 1, 32}
         : is_same_v<Block, cuda::nvfp4>            ? format{"nvfp4", 4, 1, 16}
         : is_same_v<Block, nvfp4_16x16>            ? format{"nvfp4_16x16", 4, 16, 16}
         : is_same_v<Block, cuda::fp8_e4m3_128>     ? format{"fp8_e4m3_128", 8, 1, 128}
         : is_same_v<Block, cuda::fp8_e4m3_128x128> ? format{"fp8_e4m3_128x128", 8, 128, 128}
         : is_same_v<Block, cuda::fp8_e4m3_row>     ? format{"fp8_e4m3_row", 8, 1, format::all}
         : is_same_v<Block, cuda::fp8_e4m3_tensor>  ? format{"fp8_e4m3_tensor", 8, format::all, format::all}
         : is_same_v<Block, fp8_e5m2_tensor>        ? format{"fp8_e5m2_tensor", 8, format::all, format::all}
                                                    : format{};
}

template <class Block>
inline constexpr bool is_two_level = std::is_same_v<typename Block::scale_type, __nv_fp8_e4m3>;

template <class Block>
inline constexpr bool has_one_scale = format_of<Block>().rows == format::all;

} // namespace xfp_ops

#endif // XFP_OPS_BLOCKS_FORMATS_H
