// The scales that depend on a whole tensor.

#ifndef XFP_OPS_BLOCKS_TENSOR_SCALE_H
#define XFP_OPS_BLOCKS_TENSOR_SCALE_H

#include <bit>
#include <mutex>

#include "operands.h"

namespace xfp_ops
{
// The greatest result over all parts. No result has a sign, so the bits give the order, with NaN on top.
inline float greatest_of_parts(on_cpu cpu, const matrix& values, const std::function<float(const matrix&)>& of_part)
{
  std::mutex mutex;
  std::uint32_t greatest = 0;
  for_regions(cpu, values, values.rows, 1, true, [&](region at) {
    const auto bits = std::bit_cast<std::uint32_t>(of_part(values.part(at.row, at.rows, at.column, at.columns)));
    const std::scoped_lock lock(mutex);
    greatest = std::max(greatest, bits);
  });
  return std::bit_cast<float>(greatest);
}

// NaN if there is one.
template <class T>
float largest_magnitude(const matrix& values)
{
  using bits      = std::conditional_t<sizeof(T) == 2, std::uint16_t, std::uint32_t>;
  const auto view = values.view<const bits>();
  bits largest    = 0;
  for (std::size_t row = 0; row < values.rows; ++row)
  {
    for (std::size_t column = 0; column < values.columns; ++column)
    {
      largest = std::max<bits>(largest, view(row, column) & std::numeric_limits<bits>::max() >> 1);
    }
  }
  return std::fabs(cuda::fp_cast<float>(cuda::std::bit_cast<T>(largest)));
}

template <class T, class... Signs>
void find_tensor_scale(on_gpu gpu, const matrix& values, float* result, Signs... signs)
{
  cuda::tensor_scale<cuda::nvfp4>(gpu.stream, values.view<const T>(), result, signs...);
}

template <class T, class... Signs>
void find_tensor_scale(on_cpu cpu, const matrix& values, float* result, Signs... signs)
{
  *result = greatest_of_parts(
    cpu, values, [=](const matrix& part) { return cuda::tensor_scale<cuda::nvfp4>(part.view<const T>(), signs...); });
}

inline void tensor_scale(int threads, TensorView values, TensorView result, const Optional<std::int64_t>& signs)
{
  float* const target = data_of<float>("the tensor scale", result);
  visit_type<float, __half, __nv_bfloat16>("the values", values, [&]<class T>(T) {
    run_where(threads, {values, result}, [&](auto where) {
      if (signs)
      {
        find_tensor_scale<T>(where, matrix::of(values), target, cuda::hadamard_signs{std::uint64_t(*signs)});
      }
      else
      {
        find_tensor_scale<T>(where, matrix::of(values), target);
      }
    });
  });
}
} // namespace xfp_ops

#endif // XFP_OPS_BLOCKS_TENSOR_SCALE_H
