// A seed is always an array, so that one kernel serves a constant and a seed that changes under a CUDA graph.

#ifndef XFP_OPS_BLOCKS_SEED_H
#define XFP_OPS_BLOCKS_SEED_H

#include "../arrays.h"

namespace xfp_ops
{
inline const std::uint64_t* address_of_seed(TensorView seed)
{
  const void* address = nullptr;
  visit_type<std::int64_t, std::uint64_t>(
    "the seed", seed, [&]<class T>(T) { address = data_of<T>("the seed", seed); });
  return static_cast<const std::uint64_t*>(address);
}
} // namespace xfp_ops

#endif // XFP_OPS_BLOCKS_SEED_H
