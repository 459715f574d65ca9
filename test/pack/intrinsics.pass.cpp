// Shuffles move whole packs, sums and blocks, and a cache hint changes no result, in any memory.
// FLAGS: %{pytorch}
// MODELS: 90

#include <cuda/exact_sum>
#include <cuda/fp_block>

#include "portable.h"

using cuda::fp_pack;
namespace hint = cuda::fp_cache;

template <class T>
TEST_FUNC T noise(unsigned seed)
{
  T x;
  for (unsigned i = 0; i < sizeof(T); ++i)
  {
    reinterpret_cast<unsigned char*>(&x)[i] = static_cast<unsigned char>(test::random(seed * sizeof(T) + i));
  }
  return x;
}

template <class T>
TEST_FUNC bool same_bytes(const T& x, const T& y)
{
  bool same = true;
  for (unsigned i = 0; i < sizeof(T); ++i)
  {
    same &= reinterpret_cast<const unsigned char*>(&x)[i] == reinterpret_cast<const unsigned char*>(&y)[i];
  }
  return same;
}

template <class Element, int N, class Scale>
TEST_FUNC bool same_bytes(const cuda::fp_block<Element, N, Scale>& x, const cuda::fp_block<Element, N, Scale>& y)
{
  return same_bytes(x.elements, y.elements) && same_bytes(x.scale, y.scale);
}

// The cells are used once each. The first is only read.
template <class Pack>
TEST_FUNC void check_hints(Pack* cells)
{
  const auto wanted = noise<Pack>(7);
  CHECK(same_bytes(Pack::load(cells, hint::read_only), wanted));
  wanted.store(cells + 1, hint::streaming);
  wanted.store(cells + 2, Pack::size(), hint::l2_only);
  CHECK(same_bytes(cells[1], wanted) && same_bytes(cells[2], wanted) && same_bytes(cells[3], Pack{}));
  cells[3] = noise<Pack>(8);
  CHECK(same_bytes(Pack::load(cells + 3, hint::streaming), noise<Pack>(8)));
  CHECK(same_bytes(Pack::load(cells + 1, Pack::size(), hint::l2_only), wanted));
  CHECK(same_bytes(Pack::load(cells + 1, 0, 2, hint::streaming), Pack(2)));
}

template <class Pack>
struct hints_change_nothing
{
  Pack* global;

  TEST_FUNC void operator()() const
  {
    global[1] = global[2] = global[3] = Pack{};
    check_hints(global);

    Pack local[4]{noise<Pack>(7)};
    check_hints(test::opaque(+local));
#if defined(__CUDA_ARCH__)
    __shared__ Pack shared[4];
    shared[0] = noise<Pack>(7);
    shared[1] = shared[2] = shared[3] = Pack{};
    check_hints(shared);
    CHECK(same_bytes(__ldg(global), noise<Pack>(7)));
#endif
  }
};

#if TEST_HAS_CUDA || defined(TEST_GPU_MODEL)
template <class T>
__global__ void shuffles()
{
  const unsigned rank = threadIdx.x;
  const T mine        = noise<T>(rank);
  CHECK(same_bytes(__shfl_sync(~0U, mine, 5), noise<T>(5)));
  CHECK(same_bytes(__shfl_sync(~0U, mine, 5, 8), noise<T>(rank / 8 * 8 + 5)));
  CHECK(same_bytes(__shfl_xor_sync(~0U, mine, 3), noise<T>(rank ^ 3)));
  CHECK(same_bytes(__shfl_up_sync(~0U, mine, 2, 16), noise<T>(rank % 16 < 2 ? rank : rank - 2)));
  CHECK(same_bytes(__shfl_down_sync(~0U, mine, 1, 4), noise<T>(rank % 4 == 3 ? rank : rank + 1)));
  if (rank % 2 == 1)
  {
    CHECK(same_bytes(__shfl_xor_sync(0xaaaaaaaa, mine, 2), noise<T>(rank ^ 2)));
  }
}
#endif

template <class T>
void check_shuffles()
{
#if defined(TEST_GPU_MODEL)
  gpu_model::launch(1, 32, shuffles<T>);
#elif TEST_HAS_CUDA
  if (test::has_device())
  {
    shuffles<T><<<1, 32>>>();
    test::finish_kernel();
  }
#endif
}

template <class T, int N>
void check_pack()
{
  const test::buffer<fp_pack<T, N>> cells(4);
  cells[0] = noise<fp_pack<T, N>>(7);
  test::run(hints_change_nothing<fp_pack<T, N>>{cells.data()});
  check_shuffles<fp_pack<T, N>>();
}

int main()
{
  check_pack<cuda::float8_e4m3, 1>();
  check_pack<cuda::bfloat16, 1>();
  check_pack<__half, 2>();
  check_pack<cuda::float16, 4>();
  check_pack<float, 8>();
  check_shuffles<cuda::exact_sum<__half>>();
  check_shuffles<cuda::exact_sum<float>>();
  check_shuffles<cuda::fp_block<cuda::float8_e4m3, 16, float>>();
#if _XFP_HAS_MICROSCALING_TYPES()
  check_pack<__nv_fp6_e2m3, 4>();
  check_pack<__nv_fp6_e3m2, 8>();
  check_shuffles<cuda::mxfp4>();
#endif
}
