// Rows on the GPU. The threads of a group share a segment, and each has 32 of its values.

#ifndef XFP_OPS_ROWS_GPU_ROWS_H
#define XFP_OPS_ROWS_GPU_ROWS_H

#include "values.h"

namespace xfp_ops::rows
{
inline constexpr int values_of_thread = 32;

// Rows take too many registers for other threads to keep memory busy. So each thread starts to bring a later one's
// values into the cache. On Hopper, half or twice the distance does as well, and six times is worse than none.
template <class T>
__device__ __forceinline__ void prefetch_ahead(const T* values, size_t first, size_t count)
{
  constexpr size_t distance = (2 << 20) / sizeof(T);
  constexpr size_t at_once  = 64 / sizeof(T);
  for (size_t i = 0; i < values_of_thread; i += at_once)
  {
    if (const size_t ahead = first + distance + i; ahead < count)
    {
      asm volatile("prefetch.global.L2 [%0];" ::"l"(__cvta_generic_to_global(values + ahead)));
    }
  }
}

// Values in registers.
template <class Pack>
struct held
{
  cuda::std::array<Pack, values_of_thread / Pack::size()> packs;

  template <class Segment>
  XFP_OPS_INLINE auto operator()(const Segment&) const
  {
    return [packs = packs](int k) { return packs[k]; };
  }
};

// Side threads access memory side by side, and together have adjacent values. If all rows are aligned, an access is a
// pack. Otherwise it is a lane, and a pack's lanes are Side columns apart.
template <class Group, int Lanes, int Side, bool IsAligned>
struct gpu_segment
{
  static constexpr int lanes = Lanes;
  static constexpr int packs = values_of_thread / Lanes;

  using floats = fp_pack<float, Lanes>;

  const Group& group;
  unsigned rank;
  size_t start;
  int length;

  // This thread's first column in the segment.
  XFP_OPS_INLINE unsigned column() const
  {
    return rank / Side * Side * values_of_thread + rank % Side * (IsAligned ? Lanes : 1);
  }

  XFP_OPS_INLINE static constexpr int offset(int k, int lane = 0)
  {
    return (k * Lanes + lane) * Side;
  }

  XFP_OPS_INLINE bool has(int k, int lane = 0) const
  {
    return offset(k, IsAligned ? 0 : lane) < length - static_cast<int>(column());
  }

  template <class T>
  XFP_OPS_INLINE fp_pack<T, Lanes> load(int k, const T* row, float padding) const
  {
    using pack           = fp_pack<T, Lanes>;
    const T* const first = row + start + column();
    if constexpr (IsAligned)
    {
      return has(k) ? pack::load(first + offset(k)) : pack(padding);
    }
    else
    {
      return pack([&](int lane) { return has(k, lane) ? first[offset(k, lane)] : fp_cast<T>(padding); });
    }
  }

  template <class T>
  XFP_OPS_INLINE auto hold(const T* row, float padding) const
  {
    held<fp_pack<T, Lanes>> values;
    XFP_OPS_UNROLL()
    for (int k = 0; k < packs; ++k)
    {
      values.packs[k] = load(k, row, padding);
    }
    return values;
  }

  template <class T>
  XFP_OPS_INLINE auto read(const T* row, float padding) const
  {
    return hold(row, padding)(*this);
  }

  // With zeros beyond the row's end.
  template <class Values>
  XFP_OPS_INLINE held<floats> terms(const Values& values) const
  {
    const auto pack_at = values(*this);
    held<floats> result;
    XFP_OPS_UNROLL()
    for (int k = 0; k < packs; ++k)
    {
      result.packs[k] = floats(0.F);
      if (has(k))
      {
        const floats pack = fp_cast<float>(pack_at(k));
        result.packs[k]   = floats([&](int lane) { return IsAligned || has(k, lane) ? pack[lane] : 0.F; });
      }
    }
    return result;
  }

  template <class Values>
  XFP_OPS_INLINE held<floats> other_terms(const Values& values) const
  {
    return terms(values);
  }

  XFP_OPS_INLINE float sum(const held<floats>& x) const
  {
    return cuda::reduce_add(group, x.packs);
  }

  template <class Values>
  XFP_OPS_INLINE moments_of<float> moments(const Values& values, bool wants_sum) const
  {
    return moments(terms(values), wants_sum);
  }

  XFP_OPS_INLINE moments_of<float> moments(const held<floats>& kept, bool wants_sum) const
  {
    const float sum = wants_sum ? cuda::reduce_add(group, folded(kept, add_value{})) : 0;
    return {sum, cuda::reduce_add(group, folded(kept, add_square{}))};
  }

  template <class Add>
  XFP_OPS_INLINE static auto folded(const held<floats>& x, Add add)
  {
    // Among this thread's values, in the order of their columns, those of a fold are this far apart.
    constexpr int apart = fold_distance / Side;
    static_assert(!IsAligned || apart % Lanes == 0, "a fold's values must be in one thread");
    return fp_pack<float, values_of_thread / folds>([&](int i) {
      fp_pack<float, 1> partial(-0.F);
      XFP_OPS_UNROLL()
      for (int step = 0; step < folds; ++step)
      {
        const int j = (i / apart * folds + step) * apart + i % apart;
        partial     = add(partial, fp_pack<float, 1>(x.packs[j / Lanes][j % Lanes]));
      }
      return partial[0];
    });
  }

  XFP_OPS_INLINE float dot(const held<floats>& x, const held<floats>& y) const
  {
    return cuda::dot(group, x.packs, y.packs);
  }

  template <class T, class Values>
  XFP_OPS_INLINE void write(T* row, const Values& values) const
  {
    const auto pack_at = values(*this);
    XFP_OPS_UNROLL()
    for (int k = 0; k < packs && has(k); ++k)
    {
      const auto pack = fp_cast<T>(pack_at(k));
      T* const first  = row + start + column();
      if constexpr (IsAligned)
      {
        pack.store(first + offset(k));
      }
      else
      {
        XFP_OPS_UNROLL()
        for (int lane = 0; lane < Lanes; ++lane)
        {
          if (has(k, lane))
          {
            first[offset(k, lane)] = pack[lane];
          }
        }
      }
    }
  }

  XFP_OPS_INLINE bool is_leader() const
  {
    return rank == 0;
  }
};

// A row of one segment, which is read once.
template <class Segment>
struct held_row : Segment
{
  template <class T>
  XFP_OPS_INLINE auto read(const T* source, float padding = 0) const
  {
    return this->hold(source, padding);
  }

  template <class Values>
  XFP_OPS_INLINE auto keep(const Values& values) const
  {
    return this->terms(values);
  }

  template <class Pack>
  XFP_OPS_INLINE float max(const held<Pack>& x) const
  {
    return fp_cast<float>(cuda::reduce_max(this->group, x.packs));
  }

  template <class Pack>
  XFP_OPS_INLINE float absmax(const held<Pack>& x) const
  {
    return fp_cast<float>(cuda::reduce_absmax(this->group, x.packs));
  }
};

// The layout of a streamed_row.
template <class Segment>
struct gpu_segments
{
  Segment first;
  size_t width;

  template <class Visit>
  XFP_OPS_INLINE void for_each_segment(Visit visit) const
  {
    XFP_OPS_UNROLL(1)
    for (Segment segment = first; segment.start < width; segment.start += first.length)
    {
      segment.length = at_most(first.length, width - segment.start);
      visit(segment);
    }
  }

  template <class Values>
  XFP_OPS_INLINE float largest(const Values& values) const
  {
    decltype(values(first)(0)) best(-INFINITY);
    for_each_segment([&](const Segment& segment) {
      const auto pack_at = values(segment);
      XFP_OPS_UNROLL()
      for (int k = 0; k < Segment::packs; ++k)
      {
        best = fmaximum(best, pack_at(k));
      }
    });
    return fp_cast<float>(cuda::reduce_max(first.group, best));
  }

  XFP_OPS_INLINE bool is_leader() const
  {
    return first.is_leader();
  }
};
} // namespace xfp_ops::rows

#endif // XFP_OPS_ROWS_GPU_ROWS_H
