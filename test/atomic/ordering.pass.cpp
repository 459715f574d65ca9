// Message passing. A release that changes nothing still writes, so a later acquire sees what came before it.

#include "atomics.h"

#include <thread>

constexpr unsigned rounds = 256;

template <class View>
struct channel
{
  using T = typename View::type;

  typename View::cell* flags; // all start at 4
  int* messages;
  cuda::atomic<int>* sent; // relaxed, so it orders nothing

  TEST_FUNC void send(unsigned round) const
  {
    messages[round]  = 1 + static_cast<int>(round);
    auto&& flag      = View::at(flags, rounds, round);
    const auto order = round % 2 == 0 ? cuda::memory_order_release : cuda::memory_order_seq_cst;
    switch (round / 2 % 5)
    {
      case 0:
        flag.fetch_max(test::nearest<T>(0), order);
        break;
      case 1:
        flag.store_min(test::nearest<T>(8), order);
        break;
      case 2:
        flag.fetch_fmaximum(test::nearest<T>(1), order);
        break;
      case 3:
        flag.store_add(test::nearest<T>(0), order);
        break;
      default:
        flag.fetch_min(test::nearest<T>(NAN), order);
    }
    sent[round].store(1, cuda::memory_order_relaxed);
  }

  TEST_FUNC void receive(unsigned round) const
  {
    while (sent[round].load(cuda::memory_order_relaxed) == 0)
    {
      NV_IF_TARGET(NV_IS_HOST, (std::this_thread::yield();))
    }
    auto&& flag = View::at(flags, rounds, round);
    const T old = round % 3 == 0 ? flag.exchange(test::nearest<T>(8), cuda::memory_order_acquire)
                                 : flag.fetch_max(test::nearest<T>(round % 3 == 1 ? 8 : 2), cuda::memory_order_acquire);
    CHECK_AT(round, test::value(old) == 4);
    CHECK_AT(round, messages[round] == 1 + static_cast<int>(round));
  }

  // The receiver of one round caches the next rounds' messages before they are written.
  TEST_FUNC void operator()(bool sends) const
  {
    for (unsigned round = 0; round < rounds; ++round)
    {
      sends ? send(round) : receive(round);
    }
  }
};

#if TEST_HAS_CUDA
template <class Channel>
__global__ void two_blocks(Channel ends)
{
  ends(blockIdx.x == 0);
}
#endif

template <class View, class Run>
void check(Run run)
{
  const test::buffer<typename View::cell> flags(rounds);
  const test::buffer<int> messages(rounds);
  const test::buffer<cuda::atomic<int>> sent(rounds);
  for (unsigned round = 0; round < rounds; ++round)
  {
    test::write_cell(flags[round], test::nearest<typename View::type>(4));
  }
  run(channel<View>{flags.data(), messages.data(), sent.data()});
}

int main()
{
  using test::as_atomic, test::as_ref, test::as_span;
  test::types<as_atomic<__half>,
              as_ref<__half>,
              as_span<__nv_bfloat16>,
              as_ref<__nv_fp8_e4m3>,
              as_ref<float>,
              as_span<double>>::each([](auto view) {
    using View = typename decltype(view)::type;
    check<View>([](auto ends) {
      std::thread receiver(ends, false);
      ends(true);
      receiver.join();
    });
#if TEST_HAS_CUDA
    if (test::has_device())
    {
      check<View>([](auto ends) {
        two_blocks<<<2, 1>>>(ends);
        test::finish_kernel();
      });
    }
#endif
  });
}
