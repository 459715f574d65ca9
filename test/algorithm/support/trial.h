// One seeded call of a reduction, on the host or on the GPU, and the check of every byte that it may or may not write.

#ifndef XFP_TEST_ALGORITHM_TRIAL_H
#define XFP_TEST_ALGORITHM_TRIAL_H

#include <cuda/fp_algorithm>

#include "oracle.h"

#include <algorithm>
#include <numeric>

#if TEST_HAS_CUDA || defined(TEST_GPU_MODEL)
#  define TEST_HAS_STREAMS 1
#else
#  define TEST_HAS_STREAMS 0
#endif

// Calls visit() for the host, and visit(stream) for the GPU. Under the model, the host's code would not be itself.
template <class Visit>
void on_each_side(Visit visit)
{
#if defined(TEST_GPU_MODEL)
  visit(cuda::stream_ref{cudaStream_t{}});
#else
  visit();
#  if TEST_HAS_CUDA
  if (test::has_device())
  {
    visit(cuda::stream_ref{cudaStream_t{}});
  }
#  endif
#endif
}

inline void finish()
{
#if TEST_HAS_CUDA
  if (test::has_device())
  {
    test::finish_kernel();
  }
#endif
}

template <class T>
auto line(T* data, std::size_t size)
{
  return cuda::std::mdspan<T, cuda::std::dextents<std::size_t, 1>>(data, size);
}

template <class T>
auto line(const test::buffer<T>& all)
{
  return line(all.data(), all.size());
}

template <class T>
auto strided(T* data, std::size_t rows, std::size_t columns, std::size_t row_stride, std::size_t column_stride)
{
  using shape = cuda::std::dextents<std::size_t, 2>;
  return cuda::std::mdspan<T, shape, cuda::std::layout_stride>(
    data, {shape(rows, columns), cuda::std::array<std::size_t, 2>{row_stride, column_stride}});
}

enum class call
{
  scatter,
  planned,
  segmented,
  along, // the lengths are one number, and each column is a result
};

enum class layout
{
  dense,
  misaligned, // one element in, and with a gap after each row
  transposed,
  vast, // dense, but a single row has a stride beyond 32 bits
};

enum class data
{
  moderate,
  any_finite,
  cancelling, // each large term has its negative, so that the least ones decide
  ties, // a few powers of two, far apart
  special, // zeros, subnormals, and now and then an infinity or a NaN
};

struct trial
{
  call kind;
  std::vector<std::size_t> lengths; // of each result row's segment
  std::size_t width;
  layout order;
  data values;
  bool second_op; // mean, or min
  bool overwrites;
  bool gathers;
  unsigned long long seed;
};

template <class T>
T draw(data kind, unsigned long long key)
{
  constexpr test::format f = test::spec<T>::get();
  const auto noise         = test::random(key);
  const auto sign          = noise >> 63 != 0 ? f.sign_bit() : 0;
  const auto unit          = 1ULL << f.mantissa_bits;
  const auto pick          = noise >> 40 & 0xffff;
  switch (kind)
  {
    case data::moderate:
      return test::from_bits<T>(sign | ((f.bias - 3) * unit + noise % (4 * unit)));
    case data::ties:
      return test::from_bits<T>(
        sign | (pick % 3 == 0 ? 1 : (f.bias + (pick % 3 == 1 ? 0 : std::min(f.mantissa_bits + 1, f.bias))) * unit));
    case data::special:
      return test::from_bits<T>(
        sign
        | (pick % 61 == 0 ? std::min(f.max_bits + 1 + noise % 4 / 3, f.magnitude_mask()) : pick % 2 * (noise % unit)));
    default:
      return test::from_bits<T>(sign | (pick % 16 == 0 ? f.max_bits : noise % (f.max_bits + 1)));
  }
}

template <class T>
auto view(T* data, std::size_t rows, std::size_t columns, layout order)
{
  const std::size_t width = std::max<std::size_t>(columns, 1);
  switch (order)
  {
    case layout::misaligned:
      return strided(data + 1, rows, columns, width > 1 ? width + 3 : 1, 1);
    case layout::transposed:
      return strided(data, rows, columns, 1, std::max<std::size_t>(rows, 1));
    default:
      return strided(data, rows, columns, order == layout::vast && rows == 1 ? width << 32 : width, 1);
  }
}

template <class T>
struct matrix
{
  test::buffer<T> memory;
  decltype(strided<T>(nullptr, 0, 0, 0, 0)) span;

  matrix(std::size_t rows, std::size_t columns, layout order)
      : memory(rows * (columns + 3) + 1)
      , span(view(memory.data(), rows, columns, order))
  {}

  T& operator()(std::size_t row, std::size_t column) const
  {
    return span.data_handle()[span.mapping()(row, column)];
  }
};

// The host's tasks may run in any order.
inline void backwards(std::size_t count, const std::function<void(std::size_t)>& task)
{
  while (count > 0)
  {
    task(--count);
  }
}

enum class family
{
  sums,
  extremes,
  extremes_and_rows,
};

// Weight is void for none.
template <family Family, class In, class Out = In, class Weight = void>
class experiment
{
  static constexpr bool is_weighted = !std::is_void_v<Weight>;
  using weight_t                    = std::conditional_t<is_weighted, Weight, float>;

  const trial& t_;
  std::size_t terms_ = std::accumulate(t_.lengths.begin(), t_.lengths.end(), std::size_t{0});
  std::size_t rows_  = t_.lengths.size();
  bool is_scatter_   = t_.kind == call::scatter || t_.kind == call::planned;
  bool takes_old_    = is_scatter_ && !t_.overwrites && !(Family == family::sums && t_.second_op);
  matrix<In> values_{terms_, t_.width, t_.order};
  matrix<Out> old_{rows_, t_.width, t_.order};
  matrix<Out> results_{rows_, t_.width, t_.order};
  matrix<long long> found_{rows_, t_.width, layout::dense};
  test::buffer<weight_t> weights_{terms_ + 1};
  test::buffer<int> indices_{terms_ + 1};
  test::buffer<unsigned> sources_{terms_ + 1};
  test::buffer<long> offsets_{rows_ + 1};
  std::vector<std::size_t> term_at_ = shuffled(is_scatter_, 1);

  std::vector<std::size_t> shuffled(bool really, unsigned long long salt) const
  {
    std::vector<std::size_t> order(terms_);
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t i = 1; really && i < terms_; ++i)
    {
      std::swap(order[i], order[test::random((t_.seed << 32) + 2 * i + salt) % (i + 1)]);
    }
    return order;
  }

  void fill()
  {
    const auto source_of = shuffled(t_.gathers, 0);
    for (std::size_t row = 0, position = 0; row < rows_; offsets_[++row] = static_cast<long>(position))
    {
      for (std::size_t i = 0; i < t_.lengths[row]; ++i, ++position)
      {
        const std::size_t half = (t_.lengths[row] - 1) / 2;
        const bool negates     = t_.values == data::cancelling && i >= half && i < 2 * half;
        const auto key         = (t_.seed << 40) + (position - (negates ? half : 0)) * (t_.width + 1);
        const std::size_t term = term_at_[position];
        indices_[term]         = static_cast<int>(row);
        sources_[term]         = static_cast<unsigned>(source_of[term]);
        weights_[term]         = draw<weight_t>(t_.values, key + t_.width);
        for (std::size_t column = 0; column < t_.width; ++column)
        {
          const bool is_rest = t_.values == data::cancelling && i >= 2 * half;
          const In value     = draw<In>(is_rest ? data::ties : t_.values, key + column);
          values_(sources_[term], column) =
            test::from_bits<In>(test::bits(value) ^ (negates ? test::spec<In>::get().sign_bit() : 0));
        }
      }
    }
    for (std::size_t i = 0; i < old_.memory.size(); ++i)
    {
      old_.memory[i] = draw<Out>(t_.values == data::cancelling ? data::ties : t_.values, ~t_.seed - i);
    }
  }

  // Calls invoke(options...) with those that the trial and the types ask for.
  template <bool OnHost, class Rows, class Invoke>
  void with_options([[maybe_unused]] Rows rows, Invoke invoke) const
  {
    const auto with_tasks = [&](auto... options) {
      if constexpr (OnHost)
      {
        invoke(options..., cuda::fp_option::parallel_for(backwards));
      }
      else
      {
        invoke(options...);
      }
    };
    const auto with_sources = [&](auto... options) {
      t_.gathers ? with_tasks(options..., cuda::fp_option::source_rows(line(sources_.data(), terms_)))
                 : with_tasks(options...);
    };
    const auto with_weights = [&](auto... options) {
      if constexpr (is_weighted)
      {
        with_sources(options..., cuda::fp_option::weights(line(weights_.data(), terms_)));
      }
      else
      {
        with_sources(options...);
      }
    };
    if constexpr (Family == family::sums)
    {
      with_weights(t_.second_op ? cuda::fp_op::mean : cuda::fp_op::sum);
    }
    else if constexpr (Family == family::extremes)
    {
      with_weights(t_.second_op ? cuda::fp_op::min : cuda::fp_op::max);
    }
    else
    {
      with_weights(t_.second_op ? cuda::fp_op::min : cuda::fp_op::max, cuda::fp_option::extreme_rows(rows));
    }
  }

  template <class... Stream>
  void launch(Stream... stream) const
  {
    const auto indices   = line(indices_.data(), terms_);
    const auto overwrite = cuda::fp_option::overwrite(t_.overwrites);
    const auto values    = values_.span;
    const auto results   = results_.span;
    if (t_.kind == call::along)
    {
      with_options<sizeof...(Stream) == 0>(line(found_.memory.data(), t_.width), [&](auto... rest) {
        cuda::reduce_along<0>(stream..., values, line(results.data_handle(), t_.width), rest...);
      });
      return;
    }
    with_options<sizeof...(Stream) == 0>(found_.span, [&](auto... rest) {
      if (t_.kind == call::scatter)
      {
        cuda::scatter_reduce(stream..., values, indices, results, rest..., overwrite);
      }
      else if (t_.kind == call::planned)
      {
        cuda::scatter_reduce(
          stream..., values, cuda::scatter_plan(stream..., indices, rows_), results, rest..., overwrite);
      }
      else
      {
        cuda::segmented_reduce(stream..., values, line(offsets_), results, rest...);
      }
    });
  }

  void check(std::size_t row, std::size_t column) const
  {
    std::vector<double> terms;
    std::vector<long long> rows;
    for (long position = offsets_[row]; position < offsets_[row + 1]; ++position)
    {
      const std::size_t term = term_at_[position];
      rows.push_back(sources_[term]);
      terms.push_back(test::value(values_(sources_[term], column)) * (is_weighted ? test::value(weights_[term]) : 1));
    }
    if (takes_old_)
    {
      rows.push_back(-1);
      terms.push_back(test::value(old_(row, column)));
    }
    const Out result = results_(row, column);
    if constexpr (Family == family::sums)
    {
      CHECK_AT(t_.seed,
               oracle::is_rounded_sum(result, terms, t_.second_op ? std::max<std::size_t>(terms.size(), 1) : 1));
    }
    else
    {
      std::size_t best = 0;
      for (std::size_t i = 1; i < terms.size(); ++i)
      {
        const bool is_earlier = rows[i] >= 0 && rows[i] < rows[best];
        best                  = (is_earlier ? !oracle::beats(terms[best], terms[i], t_.second_op)
                                            : oracle::beats(terms[i], terms[best], t_.second_op))
                                  ? i
                                  : best;
      }
      CHECK_AT(t_.seed, test::bits(result) == test::bits(test::nearest<Out>(terms.empty() ? 0 : terms[best])));
      CHECK_AT(t_.seed, Family == family::extremes || found_(row, column) == (terms.empty() ? -1 : rows[best]));
    }
  }

  explicit experiment(const trial& t)
      : t_(t)
  {}

  void run_and_check()
  {
    fill();
    on_each_side([&](auto... stream) {
      std::copy_n(old_.memory.data(), old_.memory.size(), results_.memory.data());
      std::fill_n(found_.memory.data(), found_.memory.size(), -7);
      launch(stream...);
      finish();
      for (std::size_t row = 0; row < rows_; ++row)
      {
        for (std::size_t column = 0; column < t_.width && (t_.lengths[row] > 0 || !is_scatter_); ++column)
        {
          check(row, column);
          results_(row, column) = old_(row, column);
          found_(row, column)   = -7;
        }
      }
      CHECK_AT(t_.seed, std::memcmp(results_.memory.data(), old_.memory.data(), old_.memory.size() * sizeof(Out)) == 0);
      CHECK_AT(t_.seed, std::all_of(found_.memory.data(), found_.memory.data() + found_.memory.size(), [](long long x) {
                 return x == -7;
               }));
    });
  }

public:
  static void run(const trial& t)
  {
    experiment(t).run_and_check();
  }
};

// A seeded trial of up to about so many elements. Its lengths lie on both sides of those at which the GPU changes its
// way.
inline trial random_trial(unsigned long long seed, std::size_t elements)
{
  unsigned long long draws = seed << 20;
  const auto below         = [&](std::size_t limit) { return test::random(draws++) % limit; };

  constexpr std::size_t widths[]  = {1, 1, 1, 2, 5, 8, 24, 63, 64, 136, 264};
  constexpr std::size_t lengths[] = {0, 0, 1, 2, 3, 4, 5, 7, 9, 17, 64, 65, 200, 256, 257, 600};

  trial t{static_cast<call>(seed % 4),
          {},
          widths[below(std::size(widths))],
          static_cast<layout>(below(4) % 3),
          static_cast<data>(seed / 4 % 5),
          below(2) == 0,
          below(3) == 0,
          below(3) == 0,
          seed};
  const std::size_t terms = elements / std::max<std::size_t>(t.width, 2);
  for (std::size_t used = 0, rows = t.kind == call::along ? 1 : 1 + below(40); t.lengths.size() < rows && used < terms;)
  {
    used += t.lengths.emplace_back(below(rows + 1) == 0 ? below(terms) : lengths[below(std::size(lengths))]);
  }
  return t;
}

template <class Experiment>
void run_random_trials(unsigned long long first_seed, unsigned count, std::size_t elements)
{
  for (unsigned i = 0; i < count; ++i)
  {
    Experiment::run(random_trial(first_seed + i, elements));
  }
}

#endif // XFP_TEST_ALGORITHM_TRIAL_H
