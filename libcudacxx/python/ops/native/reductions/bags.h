// The offsets of an embedding bag as those of segments, in one launch. PyTorch's own operators would take four.

#ifndef XFP_OPS_REDUCTIONS_BAGS_H
#define XFP_OPS_REDUCTIONS_BAGS_H

#include "../devices.h"

namespace xfp_ops
{
template <class Offset>
__host__ __device__ std::int64_t bound_at(std::size_t i, strided<const Offset, 1> offsets, std::int64_t terms)
{
  return i < offsets.size() ? offsets(i) : terms;
}

template <class Offset>
__global__ void write_bounds(strided<const Offset, 1> offsets, std::int64_t terms, strided<std::int64_t, 1> bounds)
{
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i == 0 && !offsets.empty() && offsets(0) != 0)
  {
    __assert_fail("the first offset must be 0", __FILE__, __LINE__, __func__);
  }
  if (i < bounds.size())
  {
    bounds(i) = bound_at(i, offsets, terms);
  }
}

// Where `into` is longer than the offsets, it ends with the number of terms.
inline void bag_bounds(int threads, TensorView starts, std::int64_t terms, TensorView into)
{
  run_where(threads, {starts, into}, [&](auto where) {
    visit_type<std::int32_t, std::int64_t>("offsets", starts, [&]<class Offset>(Offset) {
      const auto offsets = view_of<const Offset, 1>("offsets", starts);
      const auto bounds  = view_of<std::int64_t, 1>("the bounds", into);
      if constexpr (std::is_same_v<decltype(where), on_gpu>)
      {
        write_bounds<<<bounds.size() / 256 + 1, 256, 0, where.stream.get()>>>(offsets, terms, bounds);
        TVM_FFI_CHECK_CUDA_ERROR(cudaGetLastError());
      }
      else
      {
        if (!offsets.empty() && offsets(0) != 0)
        {
          refuse("ValueError", "the first offset must be 0, not ", offsets(0));
        }
        for (std::size_t i = 0; i < bounds.size(); ++i)
        {
          bounds(i) = bound_at(i, offsets, terms);
        }
      }
    });
  });
}
} // namespace xfp_ops

#endif // XFP_OPS_REDUCTIONS_BAGS_H
