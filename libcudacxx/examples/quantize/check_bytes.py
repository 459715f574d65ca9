"""Checks that xfp gives the bytes of torchao on a model's matrices, and those of gfloat under the floor rule.

The peers run on the CPU, and xfp on the host and on the GPU if there is one. Needs xfp-ops, PyTorch, torchao, gfloat,
safetensors, huggingface_hub and tqdm.
"""

from collections.abc import Iterator

import gfloat.formats
import torch
from formats import FORMATS, Format
from model import load_matrices, parse_arguments
from peers import MX_ELEMENTS, torchao_quantize, torchao_rules
from torchao.prototype.mx_formats.utils import to_blocked
from tqdm import tqdm
from xfp_ops import Quantized, Rule, quantize

DEVICES = ("cpu", "cuda") if torch.cuda.is_available() else ("cpu",)
GFLOAT_BLOCKS = 4  # of each matrix, evenly spread: gfloat encodes one value at a time, in Python


def codes(packed: torch.Tensor, format: str) -> torch.Tensor:
    """One element a byte. Three bytes hold four of fp6, and one holds two of fp4."""
    bits = int(format.removeprefix("mxfp")[0])
    group = 3 if bits == 6 else 1
    packed = packed.view(torch.uint8).cpu()
    words = sum(packed[:, i::group].int() << 8 * i for i in range(group))
    lanes = [(words >> shift & (1 << bits) - 1).to(torch.uint8) for shift in range(0, 8 * group, bits)]
    return torch.stack(lanes, dim=-1).flatten(1)


def differing(ours: torch.Tensor, theirs: torch.Tensor) -> int:
    left, right = (tensor.cpu().contiguous().flatten().view(torch.uint8) for tensor in (ours, theirs))
    return int(torch.count_nonzero(left != right))


def against_torchao(matrix: torch.Tensor, format: Format, rule: Rule) -> Iterator[int]:
    # torchao takes only whole blocks. xfp gets the matrix as it is, and acts as if zeros followed.
    rows, columns = matrix.shape
    padded = torch.nn.functional.pad(matrix, (0, -columns % format.length, 0, -rows % format.tile_rows))
    scales, elements = torchao_quantize(padded, format, rule)
    for device in DEVICES:
        ours = quantize(matrix.to(device), format.name, rule=rule)
        our_elements = codes(ours.elements, format.name) if "fp6" in format.name else ours.elements.view(torch.uint8)
        yield differing(ours.scales, scales)
        yield differing(our_elements, elements.view(torch.uint8)[:rows, : our_elements.shape[1]])
        if ours.scales.itemsize == 1 and rule == torchao_rules(format)[0]:
            tiled = quantize(matrix.to(device), format.name, rule=rule, layout="scaled_mm").scales
            yield differing(tiled, to_blocked(scales))


def against_gfloat(matrix: torch.Tensor, ours: Quantized) -> Iterator[int]:
    info = getattr(gfloat.formats, "format_info_" + ours.format.replace("mxfp4", "mxfp4_e2m1"))
    rows, blocks = matrix.shape[0], matrix.shape[1] // 32
    for i in range(GFLOAT_BLOCKS if blocks else 0):
        row, block = i * rows // GFLOAT_BLOCKS, i * blocks // GFLOAT_BLOCKS
        span = slice(32 * block, 32 * block + 32)
        values = matrix[row, span].double().numpy()
        scale = gfloat.compute_scale_amax(info.etype.emax, values)
        theirs = torch.tensor(list(gfloat.encode_block(info, scale, values / scale)), dtype=torch.uint8)
        yield differing(ours.scales[row, block], theirs[0])
        yield differing(codes(ours.elements[row : row + 1], ours.format)[0, span], theirs[1:])


def main() -> int:
    arguments = parse_arguments(__doc__)
    matrices = load_matrices(arguments).values()
    print(f"{len(matrices)} matrices, {sum(map(torch.numel, matrices))} values; xfp on {' and '.join(DEVICES)}")
    total = 0
    for format in (FORMATS[name] for name in arguments.formats):
        cases: list[tuple[str, Rule]] = [("torchao", rule) for rule in torchao_rules(format)]
        if format.name in MX_ELEMENTS:
            cases.append(("gfloat", "floor"))
        for peer, rule in cases:
            wrong = 0
            for matrix in tqdm(matrices, f"{format.name} {rule}", leave=False, disable=None):
                if peer == "torchao":
                    wrong += sum(against_torchao(matrix, format, rule))
                else:
                    wrong += sum(against_gfloat(matrix, quantize(matrix.to(DEVICES[-1]), format.name, rule=rule)))
            print(f"{format.name:17} {rule:9} {wrong} bytes differ from {peer}'s", flush=True)
            total += wrong
    return 1 if total else 0


if __name__ == "__main__":
    raise SystemExit(main())
