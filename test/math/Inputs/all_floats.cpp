// Runs the functions on packs of float over every float, or every STRIDE-th pack of them: all_floats [STRIDE]
//
// It prints a hash of each function's results on the host. With a GPU it also takes that hash there, and measures each
// result's error against the GPU's double functions. It fails if the hashes differ or an error passes its bound.

#include "../support/float_functions.h"

#include <algorithm>
#include <atomic>
#include <optional>
#include <thread>
#include <vector>

using word = unsigned long long;

constexpr int lanes = 4;
using pack          = cuda::fp_pack<float, lanes>;

// Lanes of different kinds meet, since they lie a quarter of all floats and some binades apart.
TEST_FUNC pack arguments(word index)
{
  return pack(
    [=](int k) { return test::from_bits<float>(k * (1ULL << 30) + (index + k * 0x0b000000ULL) % (1 << 30)); });
}

// These add up in any order. A change to any one result changes the sum, since the weights are odd.
TEST_FUNC word hash(word index, const pack& results)
{
  word sum = 0;
  for (int k = 0; k < lanes; ++k)
  {
    sum += test::bits(results[k]) * (test::random(index) * (2 * k + 1) | 1);
  }
  return sum;
}

template <class Function>
word hash_on_host(word stride)
{
  constexpr word batch = 1 << 14;
  const word count     = (1 << 30) / stride;
  std::atomic<word> next{0};
  std::atomic<word> total{0};
  const auto work = [&] {
    word sum = 0;
    for (word first = 0; (first = next.fetch_add(batch)) < count;)
    {
      for (word i = first; i < std::min(first + batch, count); ++i)
      {
        sum += hash(i * stride, Function{}(arguments(i * stride)));
      }
    }
    total += sum;
  };
#if defined(TEST_GPU_MODEL)
  work();
#else
  std::vector<std::thread> threads(std::max(1U, std::thread::hardware_concurrency()));
  std::generate(threads.begin(), threads.end(), [&] { return std::thread(work); });
  std::for_each(threads.begin(), threads.end(), [](std::thread& thread) { thread.join(); });
#endif
  return total;
}

#if TEST_HAS_CUDA
struct findings
{
  word hash;
  word worst; // the bits of the error as a float, rounded up, above those of its input
};

template <class Function>
__global__ void sweep(word stride, findings* found)
{
  findings mine{};
  for (word i = blockIdx.x * blockDim.x + threadIdx.x; i < (1 << 30) / stride; i += gridDim.x * blockDim.x)
  {
    const pack x       = arguments(i * stride);
    const pack results = Function{}(x);
    mine.hash += hash(i * stride, results);
    for (int k = 0; k < lanes; ++k)
    {
      const double error = test::of_float::ulps(results[k], Function::in_double(cuda::fp_cast<double>(x[k])));
      mine.worst         = max(mine.worst, test::bits(__double2float_ru(error)) << 32 | test::bits(x[k]));
    }
  }
  atomicAdd(&found->hash, mine.hash);
  atomicMax(&found->worst, mine.worst);
}
#endif

// The hash of the GPU's results, if there is a GPU.
template <class Function>
std::optional<word> check_device([[maybe_unused]] word stride, [[maybe_unused]] bool& passed)
{
#if TEST_HAS_CUDA
  if (test::has_device())
  {
    const test::buffer<findings> found(1);
    sweep<Function><<<2048, 256>>>(stride, found.data());
    test::finish_kernel();
    const auto error = test::from_bits<float>(found[0].worst >> 32);
    const auto input = test::from_bits<float>(found[0].worst);
    const bool near  = error <= Function::ulps;
    std::printf(
      "%-9s GPU  %016llx  %.3f ulps at %a%s\n", Function::name, found[0].hash, error, input, near ? "" : ": too many");
    passed &= near;
    return found[0].hash;
  }
#endif
  return std::nullopt;
}

template <class Function>
void check_host(word stride, std::optional<word> on_device, bool& passed)
{
  std::fflush(stdout);
  const word on_host = hash_on_host<Function>(stride);
  const bool same    = on_device.value_or(on_host) == on_host;
  std::printf("%-9s host %016llx%s\n", Function::name, on_host, same ? "" : ": not the GPU's");
  passed &= same;
}

int main(int argc, char** argv)
{
  const word stride = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 1;
  CHECK(stride >= 1);
  bool passed = true;
#define CHECK_DEVICE(home, f, ...) const auto f##_hash = check_device<test::of_float::f>(stride, passed);
#define CHECK_HOST(home, f, ...)   check_host<test::of_float::f>(stride, f##_hash, passed);
  FLOAT_FUNCTIONS(CHECK_DEVICE)
  FLOAT_FUNCTIONS(CHECK_HOST)
  return passed ? 0 : 1;
}
