// Checks that work on the host and on the device, and ways to run one body on both.

#ifndef XFP_TEST_H
#define XFP_TEST_H

#include <cuda/xfp>

#include <cstdio>
#include <cstdlib>
#include <cstring>

#if defined(__CUDACC__)
#  include <cuda_runtime.h>
#  define TEST_FUNC     __host__ __device__
#  define TEST_HAS_CUDA 1
#else
#  define TEST_FUNC
#  define TEST_HAS_CUDA 0
#endif

// Unlike assert, neither depends on NDEBUG. CHECK_AT also prints a number, usually the input's bits.
#define CHECK(...)           ((__VA_ARGS__) ? void() : test::fail(__FILE__, __LINE__, #__VA_ARGS__, 0))
#define CHECK_AT(where, ...) ((__VA_ARGS__) ? void() : test::fail(__FILE__, __LINE__, #__VA_ARGS__, where))
#define CHECK_CUDA(call)     test::check_cuda(call, __FILE__, __LINE__)

namespace test
{
[[gnu::noinline]] TEST_FUNC inline void
fail(const char* file, int line, const char* condition, unsigned long long where)
{
  printf("%s:%d: failed at 0x%llx: %s\n", file, line, where, condition);
  NV_IF_ELSE_TARGET(NV_IS_HOST, (std::exit(1);), (__trap();))
}

#if defined(TEST_GPU_MODEL)
inline constexpr bool is_on_model = true;
#else
inline constexpr bool is_on_model = false;
#endif

// Whether there is a GPU to run on. If a CUDA build finds none, it says so, and the suite's summary repeats it.
inline bool has_device()
{
#if TEST_HAS_CUDA
  static const bool found = [] {
    int count         = 0;
    const bool usable = cudaGetDeviceCount(&count) == cudaSuccess && count > 0;
    if (!usable)
    {
      std::puts("No GPU: the device half did not run.");
    }
    return usable;
  }();
  return found;
#else
  return false;
#endif
}

#if TEST_HAS_CUDA
inline void check_cuda(cudaError_t status, const char* file, int line)
{
  if (status != cudaSuccess)
  {
    fail(file, line, cudaGetErrorString(status), status);
  }
}

inline void finish_kernel()
{
  CHECK_CUDA(cudaGetLastError());
  CHECK_CUDA(cudaDeviceSynchronize());
}

template <class Body>
__global__ void index_kernel(unsigned long long count, Body body)
{
  const unsigned long long stride = 1ULL * gridDim.x * blockDim.x;
  for (unsigned long long i = 1ULL * blockIdx.x * blockDim.x + threadIdx.x; i < count; i += stride)
  {
    body(i);
  }
}
#endif

// Calls body(i) for every i below count on the GPU, in parallel, if there is one. The host model is slower, and takes a
// sample of a long range.
template <class Body>
void for_each_on_device([[maybe_unused]] unsigned long long count, [[maybe_unused]] Body body)
{
#if TEST_HAS_CUDA
  if (has_device())
  {
    const auto blocks = static_cast<unsigned>(count < 8192 * 128 ? (count + 127) / 128 : 8192);
    index_kernel<<<blocks, 128>>>(count, body);
    finish_kernel();
  }
#elif defined(TEST_GPU_MODEL)
  for (unsigned long long i = 0; i < count; i += count / (1 << 16) | 1)
  {
    body(i);
  }
#endif
}

// The same on the host first.
template <class Body>
void for_each(unsigned long long count, Body body)
{
  for (unsigned long long i = 0; i < count && !is_on_model; ++i)
  {
    body(i);
  }
  for_each_on_device(count, body);
}

template <class Body>
struct ignore_index
{
  Body body;

  TEST_FUNC void operator()(unsigned long long) const
  {
    body();
  }
};

// Calls body() once on the host and once in a device thread.
template <class Body>
void run(Body body)
{
  for_each(1, ignore_index<Body>{body});
}

// Zeroed memory that the host and, if there is one, the GPU can both use.
template <class T>
class buffer
{
public:
  explicit buffer(std::size_t size)
      : size_(size)
  {
    void* memory = nullptr;
#if TEST_HAS_CUDA
    if (has_device())
    {
      CHECK_CUDA(cudaMallocManaged(&memory, size * sizeof(T)));
    }
#endif
    data_ =
      static_cast<T*>(std::memset(memory != nullptr ? memory : std::malloc(size * sizeof(T)), 0, size * sizeof(T)));
  }

  buffer(const buffer&)            = delete;
  buffer& operator=(const buffer&) = delete;

  ~buffer()
  {
#if TEST_HAS_CUDA
    if (has_device())
    {
      CHECK_CUDA(cudaFree(data_));
      return;
    }
#endif
    std::free(data_);
  }

  T* data() const
  {
    return data_;
  }

  std::size_t size() const
  {
    return size_;
  }

  T& operator[](std::size_t i) const
  {
    return data_[i];
  }

private:
  T* data_;
  std::size_t size_;
};

// The index-th number of a fixed pseudo-random sequence (SplitMix64's output function).
TEST_FUNC constexpr unsigned long long random(unsigned long long index)
{
  unsigned long long z = (index + 1) * 0x9e3779b97f4a7c15ULL;
  z                    = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9ULL;
  z                    = (z ^ (z >> 27)) * 0x94d049bb133111ebULL;
  return z ^ (z >> 31);
}

// Hides a value from the optimizer, so that the run-time path is the one under test.
template <class T>
TEST_FUNC T opaque(T value)
{
  T* volatile address = &value;
  return *address;
}
} // namespace test

#endif // XFP_TEST_H
