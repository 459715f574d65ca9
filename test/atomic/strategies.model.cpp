// The GPU's strategies, run on the host model. Every architecture has the features of one of these three.
// MODELS: 60 70 90
// FLAGS: -O0

#include "history.h"
#include "trials.h"

using gpu_model::convergence, gpu_model::space;

constexpr bool has_clusters = gpu_model::architecture >= 90;

// One thread alone gets the right value and the right old value, and leaves the neighbors as they were.
template <class View>
void check_trials(space where)
{
  constexpr auto count = test::trial<typename View::type>::count;
  test::row<typename View::cell> row{};
  gpu_model::place(where, &row, sizeof(row));
  for (unsigned long long sample = 0; sample < 3000; ++sample)
  {
    test::check_trial<View>(row.cells(), test::random(sample + static_cast<int>(where) * count) % count);
  }
}

// No access may pass the last cell, except to fill a word where the GPU has no narrower instruction.
template <class Cell>
void place_contended_cells(space where, const Cell* cells)
{
  constexpr std::size_t unit = gpu_model::architecture >= 70 && sizeof(Cell) == 2 ? 2 : 4;
  gpu_model::place(where, cells, (test::contended_cells * sizeof(Cell) + unit - 1) / unit * unit);
}

// The old values of contending threads form one serial history. In every other launch the warps split up at random, and
// every third thread exits at once.
template <class View>
void check_histories(space where)
{
  constexpr unsigned count = 80;
  static unsigned launches = 0;
  test::check_contests<View>(count, [&](auto plan, auto* cells, auto* olds) {
    place_contended_cells(where, cells);
    const bool ragged = test::random(launches++) % 2 == 0;
    gpu_model::launch(
      ragged ? count / 2 * 3 : count, ragged ? convergence::random : convergence::full, [&](unsigned thread) {
        if (!ragged || thread % 3 != 2)
        {
          test::play<View>(plan, ragged ? thread - thread / 3 : thread, cells, olds);
        }
      });
  });
}

// The store_* forms return nothing, so this checks the final values. The sums are of small integers, and so are exact
// in any grouping. A thread must also see its own minimum or maximum as soon as the call returns.
template <class View>
void check_stores(space where, test::op which, int pattern, convergence how)
{
  using T                  = typename View::type;
  constexpr unsigned count = 70;
  const test::contest<T> plan{which, pattern, count};
  const bool is_sum  = which == test::op::add || which == test::op::sub;
  const auto operand = [&](unsigned update) {
    const auto noise = static_cast<double>(test::random(update) % 200);
    return test::nearest<T>(!is_sum ? noise - 100 : update % 9 == 0 ? 1 : 0);
  };

  const test::buffer<typename View::cell> cells(test::contended_cells + 3);
  place_contended_cells(where, cells.data());
  gpu_model::launch(count, how, [&](unsigned update) {
    auto&& atomic = View::at(cells.data(), test::contended_cells, plan.cell(update));
    test::store(atomic, which, operand(update), test::order(update / 32 == 1 ? test::random(update) % 3 : 0));
    const T now = atomic.load(cuda::memory_order_relaxed);
    CHECK_AT(update, is_sum || test::same(test::expected(which, now, operand(update)), now));
  });

  T wanted[test::contended_cells] = {};
  for (unsigned update = 0; update < count; ++update)
  {
    wanted[plan.cell(update)] = test::expected(which, wanted[plan.cell(update)], operand(update));
  }
  for (unsigned cell = 0; cell < test::contended_cells; ++cell)
  {
    CHECK_AT(cell, test::cell_bits(cells[cell]) == test::bits(wanted[cell]));
  }
}

template <class View>
void check()
{
  for (const space where : {space::global, space::shared, has_clusters ? space::remote : space::local})
  {
    check_trials<View>(where);
  }
  for (const space where : {space::global, has_clusters ? space::cluster : space::shared})
  {
    check_histories<View>(where);
    for (const test::op which : {test::op::add, test::op::sub, test::op::min, test::op::fmaximum})
    {
      for (int pattern = 0; pattern < test::index_patterns; ++pattern)
      {
        check_stores<View>(where,
                           which,
                           pattern,
                           (pattern + static_cast<int>(which)) % 2 == 0 ? convergence::full : convergence::random);
      }
    }
  }
}

// Threads whose addresses differ, or share only a hash, must not be taken for peers. Here the cells outnumber the
// hashes, and contention is light enough for the 16-bit addition.
template <class View>
void check_scattered(convergence how)
{
  using T                  = typename View::type;
  constexpr unsigned count = 512;
  const auto cell_of       = [](unsigned thread) { return test::random(thread) % (thread < count / 2 ? 40 : count); };
  const test::buffer<typename View::cell> cells(count);
  gpu_model::place(space::global, cells.data(), count * sizeof(cells[0]));
  gpu_model::launch(count, how, [&](unsigned thread) {
    auto&& atomic = View::at(cells.data(), count, cell_of(thread));
    if (thread / 32 % 2 == 0)
    {
      atomic.store_add(test::nearest<T>(1), cuda::memory_order_relaxed);
    }
    else
    {
      const T old = atomic.fetch_add(test::nearest<T>(1), cuda::memory_order_relaxed);
      CHECK_AT(thread, test::value(old) < test::value(atomic.load()));
    }
  });
  std::vector<double> wanted(count);
  for (unsigned thread = 0; thread < count; ++thread)
  {
    ++wanted[cell_of(thread)];
  }
  for (unsigned cell = 0; cell < count; ++cell)
  {
    CHECK_AT(cell, test::cell_bits(cells[cell]) == test::bits(test::nearest<T>(wanted[cell])));
  }
}

// Around the least operand that the GPU's own addition of floats may take: beside subnormals, and where it cancels.
void check_flush_limit()
{
  float cell = 0;
  gpu_model::place(space::global, &cell, sizeof(cell));
  for (unsigned power = 1U << 23; power < 32U << 23; power += 1U << 23)
  {
    for (const unsigned stored :
         {0x007fffffU, 0x807fffffU, 0x80400001U, (power - 1) | 1U << 31, (power + 1) | 1U << 31})
    {
      const auto operand = test::from_bits<float>(power);
      cell               = test::from_bits<float>(stored);
      const float wanted = test::expected(test::op::add, cell, operand);
      cuda::atomic_ref<float>(cell).fetch_add(operand);
      CHECK_AT(power, test::bits(cell) == test::bits(wanted));
    }
  }
}

int main()
{
  using test::as_atomic, test::as_ref, test::as_span;
  test::types<as_atomic<__half>, as_ref<__half>, as_span<__nv_bfloat16>, as_span<__nv_fp8_e4m3>, as_ref<float>>::each(
    [](auto view) {
      check_scattered<typename decltype(view)::type>(convergence::full);
      check_scattered<typename decltype(view)::type>(convergence::random);
    });
  check_flush_limit();
  test::types<test::as_atomic<__half>,
              test::as_ref<__half>,
              test::as_span<__half>,
              test::as_ref<__nv_bfloat16>,
              test::as_span<__nv_bfloat16>,
              test::as_atomic<__nv_fp8_e5m2>,
              test::as_span<__nv_fp8_e4m3>,
              test::as_ref<float>,
              test::as_atomic<double>>::each([](auto view) { check<typename decltype(view)::type>(); });
}
