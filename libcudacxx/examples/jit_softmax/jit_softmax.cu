// Compiles half-precision fetch_max and exp kernels at run time. Every header is inside the program, put there by
// xfp_embed_headers in CMakeLists.txt, and NVRTC is given no include directory.
// NO-TIDY: jit_headers.h exists only in a build tree

#include <cuda_fp16.h>

#include <cmath>
#include <string>
#include <vector>

#include "example.h"
#include "jit_headers.h"
#include <nvrtc.h>

namespace
{
constexpr int size       = 1 << 16;
constexpr int block_size = 256;

void check(nvrtcResult status)
{
  example::require(status == NVRTC_SUCCESS, nvrtcGetErrorString(status));
}

std::string architecture()
{
  if (!example::has_gpu())
  {
    return "sm_90";
  }
  cudaDeviceProp device{};
  example::check(cudaGetDeviceProperties(&device, 0));
  return "sm_" + std::to_string(10 * device.major + device.minor);
}

std::vector<char> compile(const char* source)
{
  nvrtcProgram program = nullptr;
  check(nvrtcCreateProgram(&program, source, "jit.cu", jit_headers::count, jit_headers::contents, jit_headers::names));

  const std::string target    = "-arch=" + architecture();
  const char* const options[] = {"-std=c++17", target.c_str()};
  const nvrtcResult status    = nvrtcCompileProgram(program, 2, options);

  std::size_t length = 0;
  check(nvrtcGetProgramLogSize(program, &length));
  std::vector<char> log(length);
  check(nvrtcGetProgramLog(program, log.data()));
  std::fputs(log.data(), stderr);
  check(status);

  check(nvrtcGetCUBINSize(program, &length));
  std::vector<char> cubin(length);
  check(nvrtcGetCUBIN(program, cubin.data()));
  check(nvrtcDestroyProgram(&program));
  return cubin;
}

template <class... Arguments>
void launch(cudaLibrary_t library, const char* name, Arguments... arguments)
{
  cudaKernel_t kernel = nullptr;
  example::check(cudaLibraryGetKernel(&kernel, library, name));
  void* addresses[] = {&arguments...};
  example::check(cudaLaunchKernel(reinterpret_cast<const void*>(kernel), size / block_size, block_size, addresses));
}
} // namespace

int main()
{
  const std::vector<char> cubin = compile("#include <kernels.cuh>");
  std::printf("NVRTC made %zu bytes for %s from %d embedded headers.\n",
              cubin.size(),
              architecture().c_str(),
              jit_headers::count);
  if (!example::has_gpu())
  {
    std::puts("No GPU: the device half did not run.");
    return 0;
  }

  const auto values  = example::shared_array<__half>(size);
  const auto results = example::shared_array<__half>(size);
  const auto maximum = example::shared_array<__half>(1);

  // All are negative, where comparing bits as integers gives the wrong maximum.
  float largest = -INFINITY;
  for (int i = 0; i < size; ++i)
  {
    values[i] = __float2half(-9.5f + 8 * std::sin(static_cast<float>(i)));
    largest   = std::fmax(largest, __half2float(values[i]));
  }
  maximum[0] = __float2half(-INFINITY);

  cudaLibrary_t library = nullptr;
  example::check(cudaLibraryLoadData(&library, cubin.data(), nullptr, nullptr, 0, nullptr, nullptr, 0));
  launch(library, "find_maximum", values.get(), size, maximum.get());
  launch(library, "exponentiate", values.get(), size, maximum.get(), results.get());
  example::wait_for_gpu();
  example::check(cudaLibraryUnload(library));

  example::require(__half2float(maximum[0]) == largest, "the maximum is wrong");
  for (int i = 0; i < size; ++i)
  {
    const double shifted = __half2float(__float2half(__half2float(values[i]) - largest));
    example::require(__half2float(results[i]) == __half2float(__double2half(std::exp(shifted))), "an exp is wrong");
  }
  std::printf("The maximum is %g, and all %d exponentials are correctly rounded.\n", largest, size);
}
