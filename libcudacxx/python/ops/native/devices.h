// Runs an operator where its tensors are: on the CPU's cores, or on the caller's current stream.

#ifndef XFP_OPS_DEVICES_H
#define XFP_OPS_DEVICES_H

#include <cuda/stream_ref>

#include <tvm/ffi/extra/c_env_api.h>
#include <tvm/ffi/extra/cuda/device_guard.h>

#include <algorithm>
#include <atomic>
#include <cfenv>
#include <functional>
#include <future>
#include <vector>

#include "arrays.h"

namespace xfp_ops
{
struct on_gpu
{
  cuda::stream_ref stream;
};

struct on_cpu
{
  int threads;

  // Calls task(i) for each i below count. A pool's threads would be lost in a fork, as a data loader makes one.
  void operator()(std::size_t count, const std::function<void(std::size_t)>& task) const
  {
    std::atomic<std::size_t> next = 0;
    const auto work               = [&] {
      for (std::size_t i = next++; i < count; i = next++)
      {
        task(i);
      }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(threads, count))
    {
      others.push_back(std::async(std::launch::async, work));
    }
    work();
    for (auto& other : others)
    {
      other.get();
    }
  }

  // Calls task(begin, end) on ranges of items that are each worth starting a thread.
  template <class Task>
  void for_ranges(std::size_t items, std::size_t values_in_item, Task task) const
  {
    const std::size_t step = (1 << 16) / std::max<std::size_t>(values_in_item, 1) + 1;
    (*this)((items + step - 1) / step, [&](std::size_t i) { task(i * step, std::min(items, (i + 1) * step)); });
  }
};

// Some libraries make the CPU flush subnormals. New threads inherit this setting too.
class default_float_environment
{
public:
  default_float_environment()
  {
    std::fegetenv(&callers_);
    std::fesetenv(FE_DFL_ENV);
  }

  default_float_environment(const default_float_environment&)            = delete;
  default_float_environment& operator=(const default_float_environment&) = delete;

  ~default_float_environment()
  {
    std::fesetenv(&callers_);
  }

private:
  std::fenv_t callers_{};
};

inline std::string name_of(DLDevice device)
{
  return device.device_type == kDLCPU ? "the CPU" : "GPU " + std::to_string(device.device_id);
}

inline void require_same_device(DLDevice one, DLDevice other)
{
  if (one.device_type != other.device_type || one.device_id != other.device_id)
  {
    refuse("ValueError",
           "all arrays must be on one device, but some are on ",
           name_of(one),
           " and some on ",
           name_of(other));
  }
}

// Calls run(on_cpu) or run(on_gpu). All the tensors that are given must be on one device.
template <class Run>
void run_where(int threads, std::initializer_list<Optional<TensorView>> tensors, Run run)
try
{
  const DLDevice device = tensors.begin()->value().device();
  for (const auto& tensor : tensors)
  {
    require_same_device(device, tensor ? tensor.value().device() : device);
  }
  if (device.device_type == kDLCPU)
  {
    const default_float_environment environment;
    run(on_cpu{threads});
  }
  else if (device.device_type == kDLCUDA || device.device_type == kDLCUDAManaged)
  {
    const tvm::ffi::CUDADeviceGuard current(device.device_id);
    run(on_gpu{static_cast<cudaStream_t>(TVMFFIEnvGetStream(kDLCUDA, device.device_id))});
  }
  else
  {
    refuse("ValueError", "the arrays must be on the CPU or on an NVIDIA GPU");
  }
}
catch (const tvm::ffi::Error&)
{
  throw;
}
catch (const std::invalid_argument& error)
{
  refuse("ValueError", error.what());
}
catch (const std::out_of_range& error)
{
  refuse("IndexError", error.what());
}
catch (const std::bad_alloc& error)
{
  refuse("MemoryError", error.what());
}
catch (const std::exception& error)
{
  refuse("RuntimeError", error.what());
}
} // namespace xfp_ops

#endif // XFP_OPS_DEVICES_H
