// The kernels of examples/fused over the time of their traffic, beside inexact ones by hand. pytorch.py adds a column.
//
// At an H200's bandwidth there is time for about 32 instructions for each value of a row, and for 4 for each fp4
// weight. By ncu, the softmax takes 33, of which exp has 14 and the sum 5, and the product with NVFP4 about 7.

#include "../../examples/fused/blocks.cuh"
#include "../../examples/fused/rows.cuh"
#include "by_hand.cuh"
#include "table.h"
#include "traffic.cuh"

using fused::bf16;
using fused::threads_for;

constexpr int values = 1 << 27;

// The least time of launch(n) for each n, which comes as a type. Both sides of a comparison are tuned like this.
template <int... N, class Time>
double least_of(Time time)
{
  return std::min({time(std::integral_constant<int, N>{})...});
}

enum class row_kernel
{
  rms_norm,
  layer_norm,
  softmax,
};

class operands
{
public:
  tensor x, y, output, gains, scales;
  fused::norm_weights<bf16> weights{gains, y, 1e-5F};

  // time(launch) calls launch(stream). The first result is xfp's, and the second that by hand.
  template <class Time>
  std::pair<double, double> time_rows(row_kernel kernel, int rows, int width, Time time) const
  {
    const auto tuned = [&](auto launch) {
      return least_of<1, 2, 3, 4, 6, 8>([&](auto packs) {
        const int threads = threads_for(width, packs);
        return threads > fused::most_threads(packs)
                 ? INFINITY
                 : time([&](cudaStream_t stream) { launch(packs, threads, stream); });
      });
    };
    const auto ours = [&](auto packs, int threads, cudaStream_t stream) {
      if (kernel == row_kernel::softmax)
      {
        fused::softmax<packs, bf16><<<rows, threads, 0, stream>>>(x, output, width);
        return;
      }
      const auto norm = kernel == row_kernel::rms_norm ? fused::rms_norm<packs, bf16> : fused::layer_norm<packs, bf16>;
      norm<<<rows, threads, 0, stream>>>(x, output, width, weights);
    };
    const auto theirs = [&](auto packs, int threads, cudaStream_t stream) {
      if (kernel == row_kernel::softmax)
      {
        by_hand::softmax<packs><<<rows, threads, 0, stream>>>(x, output, width);
        return;
      }
      const auto norm = kernel == row_kernel::rms_norm ? by_hand::norm<packs, false> : by_hand::norm<packs, true>;
      norm<<<rows, threads, 0, stream>>>(x, output, width, gains, y);
    };
    return {tuned(ours), tuned(theirs)};
  }

  std::pair<double, double> time_rows(row_kernel kernel, int width) const
  {
    return time_rows(kernel, values / width, width, [](auto launch) { return microseconds([&] { launch(nullptr); }); });
  }
};

// One launch is too short to time, so a graph holds a hundred, each of which waits for the one before.
template <class Launch>
double microseconds_in_graph(Launch launch)
{
  cudaGraph_t graph     = nullptr;
  cudaGraphExec_t ready = nullptr;
  bench::check(cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal));
  for (int i = 0; i < 100; ++i)
  {
    launch(cudaStreamPerThread);
  }
  bench::check(cudaStreamEndCapture(cudaStreamPerThread, &graph));
  bench::check(cudaGraphInstantiate(&ready, graph));
  const double time = microseconds([&] { bench::check(cudaGraphLaunch(ready, nullptr)); });
  bench::check(cudaGraphExecDestroy(ready));
  bench::check(cudaGraphDestroy(graph));
  return time / 100;
}

// Bytes are counted for each of the 2^27 values. The tensors are static, since freeing them slows the next timings.
void time_kernels(const operands& o)
{
  bench::table table("fused kernels", {"Kernel", "Traffic", "xfp", "By hand, inexact"});
  const auto add = [&](const char* name, double read, double written, std::pair<double, double> times) {
    const double traffic = traffic_microseconds(read * values, written * values);
    table.add(
      {name, bench::microseconds(traffic), bench::ratio(times.first / traffic), bench::ratio(times.second / traffic)});
  };
#define TIME(...) microseconds([&] { __VA_ARGS__; })

  add("RMSNorm", 2, 2, o.time_rows(row_kernel::rms_norm, 4096));
  add("LayerNorm", 2, 2, o.time_rows(row_kernel::layer_norm, 4096));
  add("Softmax", 2, 2, o.time_rows(row_kernel::softmax, 4096));
  add("Softmax of 128,256",
      2,
      2,
      {TIME(fused::any_softmax<bf16><<<values / 128256, 1024>>>(o.x, o.output, 128256)),
       TIME(by_hand::long_softmax<<<values / 128256, 1024>>>(o.x, o.output, 128256))});

  static const tensor residual;
  add("Residual add, RMSNorm, fp8",
      4,
      3,
      {least_of<2, 4>([&](auto n) {
         return TIME(fused::add_rms_norm<n, bf16>
                     <<<values / 4096, 512 / n>>>(o.x, residual, o.output, o.scales, 4096, o.weights));
       }),
       least_of<2, 4>([&](auto n) {
         return TIME(by_hand::add_rms_norm<n>
                     <<<values / 4096, 512 / n>>>(o.x, residual, o.output, o.scales, 4096, o.gains));
       })});
  add("GELU",
      2,
      2,
      {least_of<8, 16>([&](auto n) { return TIME(fused::gelu<n><<<values / n / 256, 256>>>(o.x, o.output, values)); }),
       TIME(by_hand::gelu<<<values / 2048, 256>>>(o.x, o.output))});

  const fused::quantized<cuda::fp8_e4m3_128> fp8{o.output, o.scales};
  const fused::quantized<cuda::nvfp4> fp4{o.output, o.scales};
  add("SiLU times gate, fp8",
      4,
      33.0 / 32,
      {TIME(fused::silu_times<16><<<values / 2048, 128>>>(o.x, o.y, fp8, values)),
       TIME(by_hand::silu_to_fp8<<<values / 2048, 256>>>(o.x, o.y, o.output, o.scales))});
  add("SiLU times gate, NVFP4",
      4,
      9.0 / 16,
      {TIME(fused::silu_times<16><<<values / 2048, 128>>>(o.x, o.y, fp4, values, 0.03F)),
       TIME(by_hand::silu_to_nvfp4<<<values / 2048, 256>>>(o.x, o.y, o.output, o.scales, 0.03F))});

  // The matrix has four times as many values, so that it too is far larger than the cache.
  constexpr int rows = values / 4096 * 4;
  static const tensor matrix(0, 0xff), powers(120, 7), e4m3s(0x30, 0x1f);
  const fused::quantized<cuda::mxfp4> mx{matrix, powers};
  const fused::quantized<cuda::nvfp4> nv{matrix, e4m3s};
  add("MXFP4 times a vector",
      17.0 / 8,
      0,
      {least_of<2, 4>([&](auto n) {
         return TIME(fused::matrix_times_vector<n, 8 / n><<<rows / n, 16 * n>>>(mx, o.x, o.output, 4096));
       }),
       least_of<1, 2, 4>([&](auto n) {
         return TIME(by_hand::matrix_times_vector<n, true>
                     <<<rows / n / 4, 128>>>(matrix, powers, o.x, o.output, 4096, 1));
       })});
  add("NVFP4 times a vector",
      18.0 / 8,
      0,
      {least_of<2, 4>([&](auto n) {
         return TIME(fused::matrix_times_vector<n, 16 / n><<<rows / n, 16 * n>>>(nv, o.x, o.output, 4096, 0.5F));
       }),
       least_of<1, 2, 4>([&](auto n) {
         return TIME(by_hand::matrix_times_vector<n, false>
                     <<<rows / n / 4, 128>>>(matrix, e4m3s, o.x, o.output, 4096, 0.5F));
       })});

  static const tensor means(0, 0xbf), roots(0x40, 0x1f), mean_scales(0x3c, 0), root_scales(0x3c, 0);
  const fused::adamw_state state{residual, {means, mean_scales}, {roots, root_scales}};
  add("AdamW",
      6.0625,
      4.0625,
      {least_of<8, 16>([&](auto n) {
         return TIME(fused::adamw<n>
                     <<<values / n / 128, 128>>>(o.x, state, {0.9F, 0.95F, 1e-3F, 1e-8F, 0.9999F, 7}, values));
       }),
       TIME(by_hand::adamw<<<values / 2048, 256>>>(o.x, residual, means, mean_scales, roots, root_scales, 1e-3F, 7))});
  table.print();
}

void time_widths(const operands& o)
{
  constexpr row_kernel kernels[] = {row_kernel::rms_norm, row_kernel::layer_norm, row_kernel::softmax};
  const double traffic           = traffic_microseconds(2.0 * values, 2.0 * values);
  const auto over_traffic        = [&](double time) { return bench::ratio(time / traffic); };

  bench::table table("fused widths", {"Width", "RMSNorm", "LayerNorm", "Softmax"});
  for (const int width : {768, 1024, 1536, 2560, 5120, 8192, 12288, 16384})
  {
    bench::table::cells row{std::to_string(width)};
    for (const row_kernel kernel : kernels)
    {
      const auto [ours, theirs] = o.time_rows(kernel, width);
      row.push_back(over_traffic(ours) + " (" + over_traffic(theirs) + ")");
    }
    table.add(row);
  }
  constexpr int odd = 4097;
  table.add({std::to_string(odd),
             over_traffic(TIME(fused::any_rms_norm<bf16><<<values / odd, 128>>>(o.x, o.output, odd, o.weights))),
             over_traffic(TIME(fused::any_layer_norm<bf16><<<values / odd, 128>>>(o.x, o.output, odd, o.weights))),
             over_traffic(TIME(fused::any_softmax<bf16><<<values / odd, 128>>>(o.x, o.output, odd)))});

  bench::table::cells row{"One row of 4096, in microseconds"};
  for (const row_kernel kernel : kernels)
  {
    const auto [ours, theirs] = o.time_rows(kernel, 1, 4096, [](auto launch) { return microseconds_in_graph(launch); });
    row.push_back(bench::ratio(ours) + " (" + bench::ratio(theirs) + ")");
  }
  table.add(row);
  table.print();
}

int main()
{
  const operands o;
  time_kernels(o);
  time_widths(o);
}
