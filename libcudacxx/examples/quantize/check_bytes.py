"""Checks that xfp gives the bytes of torchao on a model's matrices, and those of gfloat under the floor rule.

The peers run on the CPU, and xfp on the host and on the GPU if there is one. Needs nvcc, PyTorch, torchao, gfloat,
safetensors, huggingface_hub and tqdm.
"""

from collections.abc import Iterator

import gfloat.formats
import torch
from blocks import FORMATS, Format, Quantized, quantize
from model import load_matrices, parse_arguments
from peers import MX_ELEMENTS, torchao_quantize, torchao_rules
from torchao.prototype.mx_formats.utils import to_blocked
from tqdm import tqdm

DEVICES = ("cpu", "cuda") if torch.cuda.is_available() else ("cpu",)
GFLOAT_BLOCKS = 4  # of each matrix, evenly spread: gfloat encodes one value at a time, in Python


def codes(packed: torch.Tensor, bits: int) -> torch.Tensor:
    """One element a byte. Three bytes hold four of fp6, and one holds two of fp4."""
    group = 3 if bits == 6 else 1
    packed = packed.cpu()
    words = sum(packed[:, i::group].int() << 8 * i for i in range(group))
    lanes = [(words >> shift & (1 << bits) - 1).to(torch.uint8) for shift in range(0, 8 * group, bits)]
    return torch.stack(lanes, dim=-1).flatten(1)


def differing(ours: torch.Tensor, theirs: torch.Tensor) -> int:
    left, right = (tensor.cpu().contiguous().flatten().view(torch.uint8) for tensor in (ours, theirs))
    return int(torch.count_nonzero(left != right))


def against_torchao(matrix: torch.Tensor, format: Format, rule: str) -> Iterator[int]:
    # torchao takes only whole blocks. xfp gets the matrix as it is, and acts as if zeros followed.
    rows, columns = matrix.shape
    padded = torch.nn.functional.pad(matrix, (0, -columns % format.length, 0, -rows % format.tile_rows))
    scales, elements = torchao_quantize(padded, format, rule)
    for device in DEVICES:
        ours = quantize(matrix.to(device), format.name, rule)
        our_elements = codes(ours.elements, 6) if format.bits == 6 else ours.elements
        yield differing(ours.scales, scales)
        yield differing(our_elements, elements[:rows, : our_elements.shape[1]])
        if format.scale_type == torch.uint8 and rule == torchao_rules(format)[0]:
            yield differing(quantize(matrix.to(device), format.name, rule, "product").scales, to_blocked(scales))


def against_gfloat(matrix: torch.Tensor, ours: Quantized) -> Iterator[int]:
    info = getattr(gfloat.formats, "format_info_" + ours.format.name.replace("mxfp4", "mxfp4_e2m1"))
    rows, blocks = matrix.shape[0], matrix.shape[1] // 32
    for i in range(GFLOAT_BLOCKS if blocks else 0):
        row, block = i * rows // GFLOAT_BLOCKS, i * blocks // GFLOAT_BLOCKS
        span = slice(32 * block, 32 * block + 32)
        values = matrix[row, span].double().numpy()
        scale = gfloat.compute_scale_amax(info.etype.emax, values)
        theirs = torch.tensor(list(gfloat.encode_block(info, scale, values / scale)), dtype=torch.uint8)
        yield differing(ours.scales[row, block], theirs[0])
        yield differing(codes(ours.elements[row : row + 1], ours.format.bits)[0, span], theirs[1:])


def main() -> int:
    arguments = parse_arguments(__doc__)
    matrices = load_matrices(arguments).values()
    print(f"{len(matrices)} matrices, {sum(map(torch.numel, matrices))} values; xfp on {' and '.join(DEVICES)}")
    total = 0
    for format in (FORMATS[name] for name in arguments.formats):
        cases = [("torchao", rule) for rule in torchao_rules(format)]
        for peer, rule in cases + ([("gfloat", "floor")] if format.name in MX_ELEMENTS else []):
            wrong = 0
            for matrix in tqdm(matrices, f"{format.name} {rule}", leave=False, disable=None):
                if peer == "torchao":
                    wrong += sum(against_torchao(matrix, format, rule))
                else:
                    wrong += sum(against_gfloat(matrix, quantize(matrix.to(DEVICES[-1]), format.name, rule)))
            print(f"{format.name:17} {rule:9} {wrong} bytes differ from {peer}'s", flush=True)
            total += wrong
    return 1 if total else 0


if __name__ == "__main__":
    raise SystemExit(main())
