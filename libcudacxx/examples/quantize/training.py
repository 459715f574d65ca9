"""Quantizes the gradients of one training step, and AdamW's moments after it, with default arguments.

Prints each format's error and the share of values that became zero, and fails if one of those had room. Runs on the GPU
if there is one. Needs xfp-ops, PyTorch, transformers and tqdm.
"""

import math
import re
from dataclasses import dataclass

import torch
from formats import FORMATS, Format
from model import backward_pass, parse_arguments
from tqdm import tqdm
from xfp_ops import Quantized, dequantize, quantize


def one_step(name: str, only: str) -> dict[str, list[torch.Tensor]]:
    model = backward_pass(name)
    weights = [each for key, each in model.named_parameters() if each.dim() == 2 and re.search(only, key)]
    optimizer = torch.optim.AdamW(weights)
    optimizer.step()
    return {
        "Gradients": [each.grad for each in weights],
        "First moment": [optimizer.state[each]["exp_avg"] for each in weights],
        "Second moment": [optimizer.state[each]["exp_avg_sq"] for each in weights],
    }


def room(matrix: torch.Tensor, result: Quantized) -> torch.Tensor:
    """For each value, the magnitude above which it must not become zero. It does not look at the stored scales."""
    format = FORMATS[result.format]
    shape = (format.tile_rows, format.length)
    largest = torch.nn.functional.max_pool2d(matrix.abs()[None], shape, ceil_mode=True)[0].double()
    if result.tensor_scale is not None:  # the nearest e4m3, or the next multiple of 2^-9
        scale = largest / format.largest * 17 / 16 + float(result.tensor_scale) / 512
    elif format.name.startswith("mx"):  # a power of two
        scale = (2 * largest / format.largest).clamp(min=2.0**-127)
    else:
        scale = largest / format.largest + 2.0**-149
    limit = (scale * format.least * 0.500001).float()
    return limit.repeat_interleave(shape[0], 0).repeat_interleave(shape[1], 1)[: matrix.shape[0], : matrix.shape[1]]


@dataclass
class Totals:
    signal: float = 0
    noise: float = 0
    nonzero: int = 0
    zeroed: int = 0
    zeroed_with_room: int = 0

    def add(self, matrix: torch.Tensor, format: Format) -> None:
        result = quantize(matrix, format.name)
        restored = dequantize(result)
        lost = matrix.abs().mul_(restored == 0)
        self.nonzero += int(torch.count_nonzero(matrix))
        self.zeroed += int(torch.count_nonzero(lost))
        self.zeroed_with_room += int(torch.count_nonzero(lost > room(matrix, result)))
        self.signal += float(torch.linalg.vector_norm(matrix, dtype=torch.float64)) ** 2
        self.noise += float(torch.linalg.vector_norm(restored.sub_(matrix), dtype=torch.float64)) ** 2

    def __str__(self) -> str:
        return f"{10 * math.log10(self.signal / self.noise):.2f} dB, {self.zeroed / self.nonzero:.2%}"


def main() -> int:
    arguments = parse_arguments(__doc__)
    tensors = one_step(arguments.model, arguments.only)
    print(f"| Format | {' | '.join(tensors)} |\n|---|{'--:|' * len(tensors)}")
    faults = 0
    for name in arguments.formats:
        row = [Totals() for _ in tensors]
        for totals, matrices in zip(row, tensors.values(), strict=True):
            for matrix in tqdm(matrices, name, leave=False, disable=None):
                totals.add(matrix, FORMATS[name])
        print(f"| `{name}` | {' | '.join(map(str, row))} |", flush=True)
        faults += sum(totals.zeroed_with_room for totals in row)
    print(f"\n{faults} values became zero although their block had room for them.")
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
