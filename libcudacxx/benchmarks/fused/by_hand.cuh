// The example's kernels as one tunes them by hand: intrinsics, float sums and the hardware's estimates. Their bits
// depend on the launch. They take only aligned rows of bf16, and whole warps.

#ifndef XFP_BENCH_FUSED_BY_HAND_CUH
#define XFP_BENCH_FUSED_BY_HAND_CUH

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

namespace by_hand
{
struct floats
{
  float lane[8];

  template <class Function>
  __device__ static floats from(Function function)
  {
    floats result;
#pragma unroll
    for (int i = 0; i < 8; ++i)
    {
      result.lane[i] = function(i);
    }
    return result;
  }

  __device__ float operator[](int i) const
  {
    return lane[i];
  }
};

template <class To, class From>
__device__ To as(From from)
{
  To to;
  memcpy(static_cast<void*>(&to), static_cast<const void*>(&from), sizeof(to));
  return to;
}

__device__ inline floats widen(uint4 bits)
{
  const unsigned words[] = {bits.x, bits.y, bits.z, bits.w};
  return floats::from(
    [&](int i) { return __uint_as_float(i % 2 == 0 ? words[i / 2] << 16 : words[i / 2] & ~0xffffU); });
}

__device__ inline floats widen(uint2 bits)
{
  const auto low  = static_cast<float4>(as<__nv_fp8x4_e4m3>(bits.x)),
             high = static_cast<float4>(as<__nv_fp8x4_e4m3>(bits.y));
  return {{low.x, low.y, low.z, low.w, high.x, high.y, high.z, high.w}};
}

__device__ inline uint4 to_bf16(floats x)
{
  const auto pair = [&](int i) { return as<unsigned>(__floats2bfloat162_rn(x[i], x[i + 1])); };
  return {pair(0), pair(2), pair(4), pair(6)};
}

__device__ inline uint2 to_fp8(floats x, float factor)
{
  const auto quad = [&](int i) {
    return __nv_fp8x4_e4m3(float4{x[i] * factor, x[i + 1] * factor, x[i + 2] * factor, x[i + 3] * factor}).__x;
  };
  return {quad(0), quad(4)};
}

template <bool IsMax>
__device__ float combine(float x, float y)
{
  return IsMax ? fmaxf(x, y) : x + y;
}

template <bool IsMax>
__device__ float fold(float result, floats x)
{
#pragma unroll
  for (const float lane : x.lane)
  {
    result = combine<IsMax>(result, lane);
  }
  return result;
}

template <bool IsMax, int Threads = 32>
__device__ float across_warp(float x)
{
#pragma unroll
  for (int distance = 1; distance < Threads; distance *= 2)
  {
    x = combine<IsMax>(x, __shfl_xor_sync(~0U, x, distance));
  }
  return x;
}

// Each call of a kernel has its own number, and so its own shared memory.
template <int Call, bool IsMax>
__device__ float across_block(float x)
{
  __shared__ float of_warp[32];
  x = across_warp<IsMax>(x);
  if (blockDim.x == 32)
  {
    return x;
  }
  of_warp[threadIdx.x / 32] = x;
  __syncthreads();
  return across_warp<IsMax>(threadIdx.x % 32 < blockDim.x / 32 ? of_warp[threadIdx.x % 32] : IsMax ? -INFINITY : 0);
}

__device__ inline float largest(floats x, float so_far = 1e-30F)
{
  return fold<true>(so_far, floats::from([&](int i) { return fabsf(x[i]); }));
}

// Calls body(k, index in the row, index in the matrix) for each of this thread's vectors.
template <int Vectors, class Body>
__device__ void for_own(int width, Body body)
{
#pragma unroll
  for (int k = 0; k < Vectors; ++k)
  {
    if (const int i = k * blockDim.x + threadIdx.x; i < width / 8)
    {
      body(k, i, std::size_t{blockIdx.x} * (width / 8) + i);
    }
  }
}

template <int Vectors, bool Centers>
__global__ void __launch_bounds__(1024)
  norm(const uint4* input, uint4* output, int width, const uint4* gains, const uint4* biases)
{
  uint4 x[Vectors]{};
  for_own<Vectors>(width, [&](int k, int, std::size_t at) { x[k] = input[at]; });
  float mean = 0, squares = 0;
  if (Centers)
  {
    for_own<Vectors>(width, [&](int k, int, std::size_t) { mean = fold<false>(mean, widen(x[k])); });
    mean = __fdividef(across_block<0, false>(mean), width);
  }
  for_own<Vectors>(width, [&](int k, int, std::size_t) {
    for (const float lane : widen(x[k]).lane)
    {
      squares = fmaf(lane - mean, lane - mean, squares);
    }
  });
  const float factor = rsqrtf(__fdividef(across_block<1, false>(squares), width) + 1e-5F);
  for_own<Vectors>(width, [&](int k, int column, std::size_t at) {
    const floats v = widen(x[k]), gain = widen(gains[column]), bias = Centers ? widen(biases[column]) : floats{};
    output[at] = to_bf16(floats::from([&](int i) { return (v[i] - mean) * factor * gain[i] + bias[i]; }));
  });
}

template <int Vectors>
__global__ void __launch_bounds__(1024) softmax(const uint4* input, uint4* output, int width)
{
  uint4 x[Vectors]{};
  floats powers[Vectors];
  float peak = -INFINITY, sum = 0;
  for_own<Vectors>(width, [&](int k, int, std::size_t at) { x[k] = input[at]; });
  for_own<Vectors>(width, [&](int k, int, std::size_t) { peak = fold<true>(peak, widen(x[k])); });
  peak = across_block<0, true>(peak);
  for_own<Vectors>(width, [&](int k, int, std::size_t) {
    powers[k] = floats::from([&](int i) { return __expf(widen(x[k])[i] - peak); });
    sum       = fold<false>(sum, powers[k]);
  });
  const float factor = __fdividef(1, across_block<1, false>(sum));
  for_own<Vectors>(width, [&](int k, int, std::size_t at) {
    output[at] = to_bf16(floats::from([&](int i) { return powers[k][i] * factor; }));
  });
}

// Each thread rescales its sum as its peak rises, so the row is read only twice.
static __global__ void __launch_bounds__(1024) long_softmax(const uint4* input, uint4* output, int width)
{
  const std::size_t first = std::size_t{blockIdx.x} * (width / 8);
  float own_peak = -1e38F, sum = 0;
#pragma unroll 4
  for (int at = threadIdx.x; at < width / 8; at += blockDim.x)
  {
    const floats x   = widen(input[first + at]);
    const float next = fold<true>(own_peak, x);
    sum      = fold<false>(sum * __expf(own_peak - next), floats::from([&](int i) { return __expf(x[i] - next); }));
    own_peak = next;
  }
  const float peak   = across_block<0, true>(own_peak);
  const float factor = __fdividef(1, across_block<1, false>(sum * __expf(own_peak - peak)));
#pragma unroll 4
  for (int at = threadIdx.x; at < width / 8; at += blockDim.x)
  {
    const floats x     = widen(input[first + at]);
    output[first + at] = to_bf16(floats::from([&](int i) { return __expf(x[i] - peak) * factor; }));
  }
}

template <int Vectors>
__global__ void __launch_bounds__(1024)
  add_rms_norm(const uint4* input, uint4* residual, uint2* output, float* scales, int width, const uint4* gains)
{
  floats x[Vectors];
  float squares = 0, top = 1e-30F;
  for_own<Vectors>(width, [&](int k, int, std::size_t at) {
    const floats a = widen(input[at]), b = widen(residual[at]);
    x[k] = floats::from([&](int i) { return a[i] + b[i]; });
  });
  for_own<Vectors>(width, [&](int k, int column, std::size_t at) {
    residual[at]      = to_bf16(x[k]);
    squares           = fold<false>(squares, floats::from([&](int i) { return x[k][i] * x[k][i]; }));
    const floats gain = widen(gains[column]);
    x[k]              = floats::from([&](int i) { return x[k][i] * gain[i]; });
    top               = largest(x[k], top);
  });
  top                = across_block<0, true>(top);
  scales[blockIdx.x] = top * rsqrtf(__fdividef(across_block<1, false>(squares), width) + 1e-5F) * (1.F / 448);
  for_own<Vectors>(width, [&](int k, int, std::size_t at) { output[at] = to_fp8(x[k], __fdividef(448, top)); });
}

__device__ inline std::size_t own_index()
{
  return std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

__device__ inline float sigmoid(float x)
{
  return __fdividef(1, 1 + __expf(-x));
}

// By the formula with tanh.
static __global__ void gelu(const uint4* input, uint4* output)
{
  const floats x = widen(input[own_index()]);
  output[own_index()] =
    to_bf16(floats::from([&](int i) { return x[i] * sigmoid(x[i] * fmaf(x[i] * x[i], 0.0713548F, 1.5957691F)); }));
}

__device__ inline floats silu_times(uint4 gate, uint4 up)
{
  const floats x = widen(gate), y = widen(up);
  return floats::from([&](int i) { return x[i] * sigmoid(x[i]) * y[i]; });
}

// Sixteen threads share a scale.
__device__ inline void store_fp8_block(floats x, uint2* elements, float* scales)
{
  const float top          = across_warp<true, 16>(largest(x));
  elements[own_index()]    = to_fp8(x, __fdividef(448, top));
  scales[own_index() / 16] = top * (1.F / 448);
}

static __global__ void silu_to_fp8(const uint4* gate, const uint4* up, uint2* elements, float* scales)
{
  store_fp8_block(silu_times(gate[own_index()], up[own_index()]), elements, scales);
}

// Scaled by 2^-126, a float has e2m1's three bits of magnitude from bit 22 up. Ties round away.
static __global__ void
silu_to_nvfp4(const uint4* gate, const uint4* up, unsigned* elements, __nv_fp8_e4m3* scales, float t)
{
  const floats y = silu_times(gate[own_index()], up[own_index()]);
  const __nv_fp8_e4m3 scale(__fdividef(across_warp<true, 2>(largest(y)), 6 * t));
  const float factor = __fdividef(1, static_cast<float>(scale) * t);
  unsigned word      = 0;
#pragma unroll
  for (int i = 0; i < 8; ++i)
  {
    const unsigned size = (__float_as_uint(fminf(fabsf(y[i] * factor), 6) * 0x1p-126F) + (1 << 21)) >> 22;
    word |= (size | (__float_as_uint(y[i]) >> 28 & 8)) << 4 * i;
  }
  elements[own_index()]   = word;
  scales[own_index() / 2] = scale;
}

// Eight weights times eight values, in pairs of bf16. A weight's bits, moved into a bf16, are its value times 2^-126.
__device__ inline __nv_bfloat162 add_products(__nv_bfloat162 sum, unsigned weights, const unsigned (&x)[4])
{
#pragma unroll
  for (int i = 0; i < 4; ++i)
  {
    const unsigned pair = weights << (12 - 4 * i);
    const auto tiny     = as<__nv_bfloat162>((pair & 0x80008000) | (pair >> 6 & 0x01c001c0));
    const auto weight   = __hmul2(tiny, as<__nv_bfloat162>(0x7e807e80U));
#if __CUDA_ARCH__ >= 800
    sum = __hfma2(weight, as<__nv_bfloat162>(x[i]), sum);
#else
    sum += weight * as<__nv_bfloat162>(x[i]);
#endif
  }
  return sum;
}

// A warp takes Rows rows, and a thread 32 weights of each at a time.
template <int Rows, bool IsMx>
__global__ void matrix_times_vector(
  const uint4* matrix, const unsigned char* scales, const uint4* vector, __nv_bfloat16* output, int width, float t)
{
  const std::size_t top = own_index() / 32 * Rows;
  float sums[Rows]{};
#pragma unroll 2
  for (int column = threadIdx.x % 32; column < width / 32; column += 32)
  {
    unsigned x[4][4]; // values i and i + 4 of each eight
#pragma unroll
    for (int j = 0; j < 4; ++j)
    {
      const uint4 v = vector[4 * column + j];
      x[j][0] = __byte_perm(v.x, v.z, 0x5410), x[j][1] = __byte_perm(v.x, v.z, 0x7632);
      x[j][2] = __byte_perm(v.y, v.w, 0x5410), x[j][3] = __byte_perm(v.y, v.w, 0x7632);
    }
#pragma unroll
    for (int row = 0; row < Rows; ++row)
    {
      const std::size_t at = (top + row) * (width / 32) + column;
      const uint4 w        = matrix[at];
      const float2 low     = __bfloat1622float2(add_products(add_products({}, w.x, x[0]), w.y, x[1]));
      const float2 high    = __bfloat1622float2(add_products(add_products({}, w.z, x[2]), w.w, x[3]));
      const float2 scale   = IsMx ? float2{__uint_as_float(scales[at] << 23), __uint_as_float(scales[at] << 23)}
                                  : static_cast<float2>(reinterpret_cast<const __nv_fp8x2_e4m3*>(scales)[at]);
      sums[row] += (low.x + low.y) * scale.x + (high.x + high.y) * scale.y;
    }
  }
#pragma unroll
  for (int row = 0; row < Rows; ++row)
  {
    output[top + row] = __float2bfloat16(across_warp<false>(sums[row]) * t);
  }
}

// Its random bits come from a multiplicative hash.
static __global__ void adamw(const uint4* gradients,
                             uint4* weights,
                             uint2* means,
                             float* mean_scales,
                             uint2* roots,
                             float* root_scales,
                             float rate,
                             unsigned seed)
{
  const std::size_t at = own_index();
  const floats g = widen(gradients[at]), w = widen(weights[at]), m = widen(means[at]), r = widen(roots[at]);
  const float mean_scale = mean_scales[at / 16] * 0.9F, root_scale = root_scales[at / 16];
  const auto mean = floats::from([&](int i) { return m[i] * mean_scale + g[i] * 0.1F; });
  const auto square =
    floats::from([&](int i) { return r[i] * r[i] * (root_scale * root_scale * 0.95F) + g[i] * g[i] * 0.05F; });
  const auto root = floats::from([&](int i) { return square[i] * rsqrtf(square[i] + 1e-30F); });
  weights[at]     = to_bf16(floats::from([&](int i) {
    const unsigned noise = ((static_cast<unsigned>(at) * 8 + i) ^ seed) * 0x9e3779b9U >> 16;
    return __uint_as_float((__float_as_uint(w[i] * 0.9999F - rate * __fdividef(mean[i], root[i] + 1e-8F)) + noise)
                           & ~0xffffU);
  }));
  store_fp8_block(mean, means, mean_scales);
  store_fp8_block(root, roots, root_scales);
}
} // namespace by_hand

#endif // XFP_BENCH_FUSED_BY_HAND_CUH
