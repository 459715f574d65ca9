"""xfp's kernels as PyTorch operators, with deterministic gradients, autocast and torch.compile."""

import torch

if torch.__version__ < "2.10":
    raise ImportError(f"xfp_ops.torch needs PyTorch 2.10 or newer, not {torch.__version__}")

__all__: list[str] = []
