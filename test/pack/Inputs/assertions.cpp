// For assertions.test. The argument names the fault to commit.

#include <cuda/fp_pack>

#include <string>

int main(int argc, char** argv)
{
  const std::string fault = argc > 1 ? argv[1] : "";
  alignas(16) float memory[8]{};
  auto pack = cuda::fp_pack<float, 4>::load(memory + (fault == "load" ? 1 : 0));
  pack.set(fault == "set" ? -1 : 0, pack[fault == "index" ? 4 : 3]);
  pack.store(memory + (fault == "store" ? 2 : 4));
  pack.store(memory + 1, 4);
}
