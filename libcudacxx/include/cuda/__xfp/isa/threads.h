// The instructions between the threads of a warp or a thread block.
//
// A thread's rank is its place in its warp, and a set of threads is a mask of ranks. Every one of __members must make
// the same call.

#ifndef _XFP_ISA_THREADS_H
#define _XFP_ISA_THREADS_H

#include <cuda/__xfp/isa/ptx.h>

// The model declares every intrinsic, and checks the target when one is called.
#if defined(_XFP_GPU_MODEL)
#  define _XFP_PROVIDES_SM_70 NV_IS_HOST
#else // ^^^ the model ^^^ / vvv a real GPU or none vvv
#  define _XFP_PROVIDES_SM_70 NV_PROVIDES_SM_70
#endif // _XFP_GPU_MODEL

namespace cuda::__xfp::__isa
{
inline constexpr int __warp_size       = 32;
inline constexpr unsigned __whole_warp = ~0U;

#if _XFP_HAS_GPU()
[[nodiscard]] _XFP_INLINE_DEVICE_API int __rank_in_warp() noexcept
{
  int __rank = 0;
  _XFP_PTX_NO_INPUT("mov.u32 %0, %%laneid;", _XFP_B32(__rank));
  return __rank;
}

// The threads that happen to run with this one.
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __active_threads() noexcept
{
  return ::__activemask();
}

// The __word of the thread of rank __source.
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __shuffle(unsigned __members, unsigned __word, int __source) noexcept
{
  return ::__shfl_sync(__members, __word, __source);
}

// The __word of the thread whose rank differs in the bits of __distance.
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned
__shuffle_xor(unsigned __members, unsigned __word, int __distance) noexcept
{
  return ::__shfl_xor_sync(__members, __word, __distance);
}

// The members in which __condition holds.
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __ballot(unsigned __members, bool __condition) noexcept
{
  return ::__ballot_sync(__members, __condition);
}

[[nodiscard]] _XFP_INLINE_DEVICE_API bool __any(unsigned __members, bool __condition) noexcept
{
  return ::__any_sync(__members, __condition) != 0;
}

// *__cell = max(*__cell, __value), atomically across the device. It orders nothing.
template <class _Uint>
_XFP_INLINE_DEVICE_API void __atomic_max(_Uint* __cell, _Uint __value) noexcept
{
  ::atomicMax(__cell, __value);
}

// The sum and the greatest of the whole warp's words. The toolkit declares its functions only for targets that have
// them.
#  if defined(_XFP_GPU_MODEL)
#    define _XFP_REDUX(_Operation, _Word) _Word = ::gpu_model::redux(_Operation, _Word)
#  else // ^^^ the model ^^^ / vvv a real GPU vvv
#    define _XFP_REDUX(_Operation, _Word) \
      asm volatile("redux.sync." _Operation ".u32 %0, %0, 0xffffffff;" : "+r"(_Word))
#  endif // _XFP_GPU_MODEL

[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __add_across_warp(unsigned __word) noexcept
{
  _XFP_REDUX("add", __word);
  return __word;
}

[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __max_across_warp(unsigned __word) noexcept
{
  _XFP_REDUX("max", __word);
  return __word;
}
#  undef _XFP_REDUX

// The members that have this thread's __key. Without the feature, the intrinsic is not declared.
template <class _Key>
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __match_any([[maybe_unused]] unsigned __members,
                                                          [[maybe_unused]] _Key __key) noexcept
{
  NV_IF_ELSE_TARGET(_XFP_PROVIDES_SM_70, (return ::__match_any_sync(__members, __key);), (return 0;))
}

// The lowest and the highest rank in a set, or -1.
[[nodiscard]] _XFP_INLINE_DEVICE_API int __first_rank(unsigned __threads) noexcept
{
  return ::__ffs(static_cast<int>(__threads)) - 1;
}

[[nodiscard]] _XFP_INLINE_DEVICE_API int __last_rank(unsigned __threads) noexcept
{
  return 31 - ::__clz(static_cast<int>(__threads));
}

[[nodiscard]] _XFP_INLINE_DEVICE_API int __count_ranks(unsigned __threads) noexcept
{
  return ::__popc(__threads);
}

[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned long long __grid_threads() noexcept
{
  return 1ULL * gridDim.x * (gridDim.y * gridDim.z) * (blockDim.x * blockDim.y * blockDim.z);
}

// The multiprocessor's cycles, modulo 2^32.
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __clock() noexcept
{
  return static_cast<unsigned>(::clock64());
}

_XFP_INLINE_DEVICE_API void __sleep([[maybe_unused]] unsigned __nanoseconds) noexcept
{
  NV_IF_TARGET(_XFP_PROVIDES_SM_70, (::__nanosleep(__nanoseconds);))
}

// As many bytes as the launch asked for, aligned to 16.
[[nodiscard]] _XFP_INLINE_DEVICE_API char* __dynamic_shared_memory() noexcept
{
#  if defined(_XFP_GPU_MODEL)
  return ::gpu_model::dynamic_shared_memory.data();
#  else // ^^^ the model ^^^ / vvv a real GPU vvv
  extern __shared__ ::uint4 __dynamic_words[]; // NOLINT(bugprone-dynamic-static-initializers): it has no initializer
  return reinterpret_cast<char*>(__dynamic_words);
#  endif // _XFP_GPU_MODEL
}

// Both barriers also order the threads' accesses to memory.
_XFP_INLINE_DEVICE_API void __synchronize_warp(unsigned __members) noexcept
{
  ::__syncwarp(__members);
}

_XFP_INLINE_DEVICE_API void __synchronize_thread_block() noexcept
{
  ::__syncthreads();
}
#endif // _XFP_HAS_GPU()
} // namespace cuda::__xfp::__isa

#endif // _XFP_ISA_THREADS_H
