// The tensors of one layer of a language model, and the two comparisons that every result must pass.

#ifndef XFP_EXAMPLE_FUSED_LAYER_H
#define XFP_EXAMPLE_FUSED_LAYER_H

#include <cuda/floating_point>

#include "example.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>

// Zeroed memory that the host and the GPU can both use.
template <class T>
struct tensor
{
  std::size_t size;
  std::shared_ptr<T[]> memory = example::shared_array<T>(size);

  explicit tensor(std::size_t count)
      : size(count)
  {
    std::memset(static_cast<void*>(data()), 0, size * sizeof(T));
  }

  T* data() const
  {
    return memory.get();
  }

  T& operator[](std::size_t i) const
  {
    return data()[i];
  }

  tensor copy() const
  {
    const tensor result(size);
    std::copy_n(data(), size, result.data());
    return result;
  }
};

struct layer
{
  using values = tensor<cuda::bfloat16>;

  const char* folder; // that export_layer.py wrote, or null for random values

  values gains     = read("gains", 256, 1);
  values residual  = read("residual", 256 * 16, 10);
  values attention = read("attention", 256 * 16, 1);
  values gate      = read("gate", 512 * 16, 2);
  values up        = read("up", 512 * 16, 2);
  values down      = read("down", 256 * 512, 0.1F);
  values gradient  = read("gradient", 256 * 512, 1e-4F);
  values logits    = read("logits", 128256, 4);

  int width = static_cast<int>(gains.size);
  int inner = static_cast<int>(down.size / gains.size);

  values read(const std::string& name, std::size_t random_size, float deviation) const
  {
    if (folder == nullptr)
    {
      static std::mt19937 engine(1); // NOLINT(bugprone-random-generator-seed): every run checks the same values
      std::normal_distribution<float> normal(0, deviation);
      const values result(random_size);
      std::generate_n(result.data(), result.size, [&] { return cuda::bfloat16(normal(engine)); });
      return result;
    }
    const auto path = std::filesystem::path(folder) / (name + ".bf16");
    std::ifstream file(path, std::ios::binary);
    example::require(file.good(), "the folder lacks a file of export_layer.py");
    const values result(std::filesystem::file_size(path) / 2);
    file.read(reinterpret_cast<char*>(result.data()), static_cast<std::streamsize>(2 * result.size));
    return result;
  }
};

// Collects a kernel's errors against float64, as fractions of what its roundings allow.
class verdict
{
public:
  explicit verdict(std::string name)
      : name_(std::move(name))
  {}

  void compare(double result, double exact, double allowed)
  {
    const double error = result == exact ? 0 : std::abs(result - exact) / allowed;
    example::require(error <= 1, (name_ + " is too far from float64").c_str());
    worst_ = std::max(worst_, error);
  }

  // The arguments are pairs: what the host computed, and what the last launch did.
  template <class T, class... More>
  void same_bits(const tensor<T>& host, const tensor<T>& device, const More&... more)
  {
    example::wait_for_gpu();
    example::require(std::memcmp(host.data(), device.data(), host.size * sizeof(T)) == 0,
                     (name_ + " has other bits on the GPU").c_str());
    std::memset(static_cast<void*>(device.data()), 0xff, device.size * sizeof(T));
    if constexpr (sizeof...(More) != 0)
    {
      same_bits(more...);
    }
    else
    {
      ++launches_;
    }
  }

  void print() const
  {
    std::printf(
      "%-34s %.3f of the allowed error, the host's bits from %d launches\n", name_.c_str(), worst_, launches_);
  }

private:
  std::string name_;
  double worst_ = 0;
  int launches_ = 0;
};

#endif // XFP_EXAMPLE_FUSED_LAYER_H
