// PyTorch's copy of DLPack, under the name by which CCCL includes it.

#include <ATen/dlpack.h>
