// Three PyTorch operators that scatter the rows of a matrix: out[index[row]] takes in source[row]. scatter.py builds
// them.
// NO-TIDY: PyTorch's headers take a minute to check

#include <cuda/atomic>
#include <cuda/fp_adopt/torch>
#include <cuda/fp_algorithm>
#include <cuda/fp_pack>

#include <ATen/Dispatch.h>
#include <ATen/MemoryOverlap.h>
#include <ATen/core/Tensor.h>
#include <ATen/core/grad_mode.h>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/library.h>

#define DISPATCH(tensor, ...)                                                                              \
  AT_DISPATCH_SWITCH(tensor.scalar_type(),                                                                 \
                     __func__,                                                                             \
                     AT_DISPATCH_CASE(at::kHalf, __VA_ARGS__) AT_DISPATCH_CASE(at::kBFloat16, __VA_ARGS__) \
                       AT_DISPATCH_CASE(at::kFloat8_e4m3fn, __VA_ARGS__)                                   \
                         AT_DISPATCH_CASE(at::kFloat8_e5m2, __VA_ARGS__) AT_DISPATCH_CASE(at::kFloat, __VA_ARGS__))

namespace
{
constexpr int block_size = 256;
constexpr auto relaxed   = cuda::memory_order_relaxed;

template <class T>
using span = cuda::atomic_span<T, cuda::thread_scope_device>;

// The lanes of a pack of 16 bytes.
template <class T>
constexpr int lanes = 16 / sizeof(T);

struct add
{
  template <class Span, class Pack>
  __device__ void operator()(Span out, int64_t i, Pack values) const
  {
    out.store_add(i, values, relaxed);
  }
};

// PyTorch's amax propagates NaN. store_fmaximum alone does that, but it is a compare-and-swap loop. fetch_max is one
// instruction, and the rare thread that sees it drop a NaN puts the NaN back.
struct amax
{
  template <class Span, class Pack>
  __device__ void operator()(Span out, int64_t i, Pack values) const
  {
    const Pack maxima = cuda::std::fmaximum(out.fetch_max(i, values, relaxed), values);
    if (cuda::std::isnan(cuda::reduce_max(maxima)))
    {
      out.store_fmaximum(i, maxima, relaxed);
    }
  }
};

struct shape
{
  int64_t rows;
  int64_t out_rows;
  int64_t columns;
  int64_t threads_per_row;
};

template <class Update, class Span, class T>
__global__ void scatter_kernel(Span out, const int64_t* index, const T* source, shape size)
{
  const int64_t thread = int64_t{blockIdx.x} * block_size + threadIdx.x;
  const int64_t row    = thread / size.threads_per_row;
  const int64_t column = thread % size.threads_per_row * lanes<T>;
  if (row >= size.rows)
  {
    return;
  }
  CUDA_KERNEL_ASSERT(index[row] >= 0 && index[row] < size.out_rows);

  const T* const from = source + row * size.columns + column;
  const int64_t to    = index[row] * size.columns + column;
  const int64_t left  = size.columns - column;
  if (left >= lanes<T>)
  {
    Update{}(out, to, cuda::fp_pack<T, lanes<T>>::load(from, left));
    return;
  }
  for (int k = 0; k < left; ++k)
  {
    Update{}(out, to + k, cuda::fp_pack<T, 1>(from[k]));
  }
}

template <class Update, class T>
void scatter(span<T> out, int64_t out_rows, const at::Tensor& index, const at::Tensor& source)
{
  const shape size{source.size(0), out_rows, source.size(1), (source.size(1) + lanes<T> - 1) / lanes<T>};
  if (const int64_t threads = size.rows * size.threads_per_row; threads > 0)
  {
    scatter_kernel<Update>
      <<<(threads + block_size - 1) / block_size, block_size, 0, c10::cuda::getCurrentCUDAStream()>>>(
        out, index.contiguous().const_data_ptr<int64_t>(), source.contiguous().const_data_ptr<T>(), size);
    C10_CUDA_KERNEL_LAUNCH_CHECK();
  }
}

// Checks the arguments, and tells autograd that `out` changes.
void begin_update(const at::Tensor& out, const at::Tensor& index, const at::Tensor& source)
{
  TORCH_CHECK(out.dim() == 2 && out.is_contiguous(), "out must be a contiguous matrix");
  TORCH_CHECK(source.dim() == 2 && source.size(1) == out.size(1), "source must be a matrix as wide as out");
  TORCH_CHECK(source.dtype() == out.dtype(), "source must have the dtype of out");
  TORCH_CHECK(index.dim() == 1 && index.size(0) == source.size(0) && index.dtype() == at::kLong,
              "index must have one int64 for each row of source");
  TORCH_CHECK(index.device() == out.device() && source.device() == out.device(), "all tensors must be on one GPU");
  TORCH_CHECK(!at::GradMode::is_enabled() || !(out.requires_grad() || source.requires_grad()),
              "these operators have no gradient: detach the tensors, or use torch.no_grad()");
  at::assert_no_overlap(out, source);
  out.unsafeGetTensorImpl()->bump_version();
}

template <class Update>
void scatter_in_place(at::Tensor& out, const at::Tensor& index, const at::Tensor& source)
{
  begin_update(out, index, source);
  const c10::cuda::CUDAGuard guard(out.device());
  DISPATCH(out, [&] {
    scatter<Update, scalar_t>(
      span<scalar_t>{out.mutable_data_ptr<scalar_t>(), out.numel()}, out.size(0), index, source);
  });
}

void deterministic_index_add(at::Tensor& out, const at::Tensor& index, const at::Tensor& source)
{
  begin_update(out, index, source);
  const c10::cuda::CUDAGuard guard(out.device());
  const at::Tensor rows    = source.contiguous();
  const at::Tensor targets = index.contiguous();
  at::Tensor scratch;
  const auto allocate = [&](size_t bytes) {
    scratch = out.new_empty({static_cast<int64_t>(bytes)}, at::kByte);
    return scratch.mutable_data_ptr();
  };
  DISPATCH(out, [&] {
    cuda::scatter_reduce(c10::cuda::getCurrentCUDAStream().stream(),
                         cuda::std::mdspan(rows.const_data_ptr<scalar_t>(), rows.size(0), rows.size(1)),
                         cuda::std::mdspan(targets.const_data_ptr<int64_t>(), targets.size(0)),
                         cuda::std::mdspan(out.mutable_data_ptr<scalar_t>(), out.size(0), out.size(1)),
                         cuda::fp_op::sum,
                         cuda::fp_option::scratch(allocate));
  });
}
} // namespace

TORCH_LIBRARY(xfp_scatter, library)
{
  library.def("index_add_(Tensor(a!) out, Tensor index, Tensor source) -> ()");
  library.def("deterministic_index_add_(Tensor(a!) out, Tensor index, Tensor source) -> ()");
  library.def("index_amax_(Tensor(a!) out, Tensor index, Tensor source) -> ()");
}

TORCH_LIBRARY_IMPL(xfp_scatter, CUDA, library)
{
  library.impl("index_add_", scatter_in_place<add>);
  library.impl("deterministic_index_add_", deterministic_index_add);
  library.impl("index_amax_", scatter_in_place<amax>);
}
