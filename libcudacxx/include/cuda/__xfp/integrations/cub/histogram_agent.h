// CUB's histograms count in private counters, and map those to bins at the end. They pass a counter's index through the
// type of the samples: the index of a bin is converted to it, and a sample of one byte is converted to an index. So
// half loses the odd bins above 2048, and an fp8 sample is truncated, or writes out of bounds if it is negative.
//
// The hooks rename CUB's agent to this one, in which an index stays an int, and a byte is indexed by its bits.

#ifndef _XFP_INTEGRATIONS_CUB_HISTOGRAM_AGENT_H
#define _XFP_INTEGRATIONS_CUB_HISTOGRAM_AGENT_H

#include <cub/agent/agent_histogram.cuh>

#include <cuda/__xfp/format/bits.h>

CUB_NAMESPACE_BEGIN
namespace detail::histogram
{
struct __xfp_index_by_bits
{
  template <CacheLoadModifier, class _Sample>
  _XFP_DEVICE_API void BinSelect(_Sample __sample, int& __counter, bool __is_valid) const
  {
    if (__is_valid)
    {
      __counter = ::cuda::__xfp::__to_bits(__sample);
    }
  }
};

template <class _Agent, class _Sample, int _Channels>
struct __xfp_small_sample_agent : _Agent
{
  using _Agent::_Agent;

  _XFP_DEVICE_API void StoreOutput()
  {
    __syncthreads();
    for (int __channel = 0; __channel < _Channels; ++__channel)
    {
      const auto* __counts =
        this->prefer_smem ? this->temp_storage.histograms[__channel] : this->d_privatized_histograms[__channel];
      for (int __i = threadIdx.x; __i < this->num_privatized_bins[__channel]; __i += blockDim.x)
      {
        const int __bin = __counts[__i] > 0 ? __bin_of(__channel, __i) : -1;
        if (__bin >= 0)
        {
          atomicAdd(&this->d_output_histograms[__channel][__bin], __counts[__i]);
        }
      }
    }
  }

private:
  [[nodiscard]] _XFP_DEVICE_API int __bin_of([[maybe_unused]] int __channel, int __counter)
  {
    if constexpr (sizeof(_Sample) == 1)
    {
      int __bin = -1;
      this->output_decode_op[__channel].template BinSelect<LOAD_DEFAULT>(
        ::cuda::__xfp::__from_bits<_Sample>(__counter), __bin, true);
      return __bin;
    }
    else
    {
      return __counter;
    }
  }
};

// Takes the arguments of CUB's agent, whose last is the mapping from samples to counters, and replaces that.
template <class _Agent, class _Sample, int _Channels>
struct __xfp_byte_sample_agent : __xfp_small_sample_agent<_Agent, _Sample, _Channels>
{
  __xfp_index_by_bits __by_bits[_Channels];

  template <class _Storage, class _Iterator, class _Sizes, class _Counters, class _ToBin>
  _XFP_DEVICE_API __xfp_byte_sample_agent(_Storage& __storage,
                                          _Iterator __samples,
                                          _Sizes __bins,
                                          _Sizes __counters,
                                          _Counters __totals,
                                          _Counters __counts,
                                          _ToBin __to_bin,
                                          const void*)
      : __xfp_small_sample_agent<_Agent, _Sample, _Channels>(
          __storage, __samples, __bins, __counters, __totals, __counts, __to_bin, __by_bits)
  {}
};

template <class _Policy,
          int _SharedBins,
          int _AllChannels,
          int _Channels,
          class _Iterator,
          class _Counter,
          class _ToCounter,
          class _ToBin,
          class _Offset>
struct __xfp_choose_agent
{
  template <class _Mapping>
  using __agent_t =
    AgentHistogram<_Policy, _SharedBins, _AllChannels, _Channels, _Iterator, _Counter, _Mapping, _ToBin, _Offset>;

  using __sample_t = typename __agent_t<_ToCounter>::SampleT;

  using type = ::cuda::std::conditional_t<
    !::cuda::__xfp::__is_extended_v<__sample_t>,
    __agent_t<_ToCounter>,
    ::cuda::std::conditional_t<sizeof(__sample_t) == 1,
                               __xfp_byte_sample_agent<__agent_t<__xfp_index_by_bits>, __sample_t, _Channels>,
                               __xfp_small_sample_agent<__agent_t<_ToCounter>, __sample_t, _Channels>>>;
};

template <class _Policy, int _SharedBins, int _AllChannels, int _Channels, class... _Types>
using __xfp_agent = typename __xfp_choose_agent<_Policy, _SharedBins, _AllChannels, _Channels, _Types...>::type;
} // namespace detail::histogram
CUB_NAMESPACE_END

#endif // _XFP_INTEGRATIONS_CUB_HISTOGRAM_AGENT_H
