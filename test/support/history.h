// Contends for a few atomic cells, and checks that the returned values form one serial history.

#ifndef XFP_TEST_HISTORY_H
#define XFP_TEST_HISTORY_H

#include "atomics.h"

#include <map>
#include <set>
#include <thread>
#include <typeinfo>
#include <vector>

namespace test
{
constexpr unsigned contended_cells = 5;
constexpr int index_patterns       = 4;

// What each of `count` numbered updates does.
template <class T>
struct contest
{
  op which; // op::exchange stands for a mix of all operations
  int pattern;
  unsigned count;

  TEST_FUNC unsigned cell(unsigned update) const
  {
    const unsigned long long choices[index_patterns] = {2, update / 11, update, random(update)};
    return choices[pattern] % contended_cells;
  }

  TEST_FUNC op operation(unsigned update) const
  {
    return which == op::exchange ? static_cast<op>(random(update / 7) % op_count) : which;
  }

  // Extremes keep moving, so that many updates change the value. Nothing is a subnormal float.
  TEST_FUNC T operand(unsigned update) const
  {
    const auto noise = random(update + count);
    if (which == op::add || which == op::exchange)
    {
      return nearest<T>(static_cast<double>(noise % 2001) / 256 - 1000.0 / 256);
    }
    const bool propagates = which == op::fminimum || which == op::fmaximum;
    if (propagates ? update == count / 4 * 3 : noise % 50 == 0)
    {
      return nearest<T>(NAN);
    }
    const double rising = 400.0 * update / count - 200 + static_cast<double>(noise % 64) / 4;
    return nearest<T>(which == op::max || which == op::fmaximum ? rising : -rising);
  }

  // Mostly relaxed, with other orders in between, also within one warp.
  TEST_FUNC cuda::memory_order ordering(unsigned update) const
  {
    return order(update / 64 % 4 == 0 ? random(update) : 0);
  }

  // A NaN, where the operation can get past one.
  T initial() const
  {
    return nearest<T>(which == op::min || which == op::max ? NAN
                      : which == op::fmaximum              ? -300
                      : which == op::fminimum              ? 300
                                                           : 0);
  }
};

// Each update is an edge from the value that it returned to the value that it must have left. One serial order exists
// exactly if the edges form one trail from the initial to the final value: they balance, and they are connected.
template <class View, class T>
void check_history(contest<T> plan, unsigned cell, const T* olds, T final_value)
{
  const auto node = [](T x) { return is_nan(x) ? ~0ULL : bits(x); };
  std::map<unsigned long long, int> surplus{{node(plan.initial()), 1}};
  std::map<unsigned long long, std::set<unsigned long long>> unvisited;
  --surplus[node(final_value)];
  for (unsigned update = 0; update < plan.count; ++update)
  {
    if (plan.cell(update) == cell)
    {
      const auto from = node(olds[update]);
      const auto to   = node(expected(plan.operation(update), olds[update], plan.operand(update)));
      --surplus[from];
      ++surplus[to];
      unvisited[from].insert(to);
    }
  }
  bool balanced = true;
  for (const auto& [pattern, difference] : surplus)
  {
    if (difference != 0)
    {
      std::printf("%s: operation %d, pattern %d, %u updates, cell %u: 0x%llx has a surplus of %d\n",
                  typeid(View).name(),
                  static_cast<int>(plan.which),
                  plan.pattern,
                  plan.count,
                  cell,
                  pattern,
                  difference);
      balanced = false;
    }
  }
  CHECK(balanced);
  for (std::vector<unsigned long long> frontier{node(plan.initial())}; !frontier.empty();)
  {
    const auto edges = unvisited.extract(frontier.back());
    frontier.pop_back();
    if (edges)
    {
      frontier.insert(frontier.end(), edges.mapped().begin(), edges.mapped().end());
    }
  }
  CHECK(unvisited.empty());
}

template <class View>
[[gnu::noinline]] TEST_FUNC void
play(contest<typename View::type> plan, unsigned update, typename View::cell* cells, typename View::type* olds)
{
  auto&& atomic = View::at(cells, contended_cells, plan.cell(update));
  olds[update]  = fetch(atomic, plan.operation(update), plan.operand(update), plan.ordering(update));
}

// Calls run(plan, cells, olds) for each operation and pattern, and checks what it did.
template <class View, class Run>
void check_contests(unsigned count, Run run)
{
  using T = typename View::type;
  const buffer<typename View::cell> cells(contended_cells + 3);
  const buffer<T> olds(count);
  for (const op which : {op::add, op::min, op::max, op::fminimum, op::fmaximum, op::exchange})
  {
    for (int pattern = 0; pattern < index_patterns; ++pattern)
    {
      const contest<T> plan{which, pattern, count};
      for (unsigned cell = 0; cell < contended_cells; ++cell)
      {
        write_cell(cells[cell], plan.initial());
      }
      run(plan, cells.data(), olds.data());
      for (unsigned cell = 0; cell < contended_cells; ++cell)
      {
        check_history<View>(plan, cell, olds.data(), from_bits<T>(cell_bits(cells[cell])));
      }
    }
  }
}

template <class View>
void check_contests_on_host()
{
  check_contests<View>(4000, [](auto plan, auto* cells, auto* olds) {
    constexpr unsigned threads = 4;
    std::vector<std::thread> pool;
    pool.reserve(threads);
    for (unsigned thread = 0; thread < threads; ++thread)
    {
      pool.emplace_back([=] {
        for (unsigned update = thread; update < plan.count; update += threads)
        {
          play<View>(plan, update, cells, olds);
        }
      });
    }
    for (std::thread& thread : pool)
    {
      thread.join();
    }
  });
}
} // namespace test

#endif // XFP_TEST_HISTORY_H
