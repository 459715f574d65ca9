"""<cuda/fp_block> for PyTorch tensors, on the GPU or the host. It builds blocks.cu with nvcc, once for each format."""

import ctypes
import functools
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import torch

SOURCE = Path(__file__).resolve().with_name("blocks.cu")
INCLUDE = SOURCE.parents[2] / "include"
BUILD = SOURCE.parents[3] / "build" / "quantize"

# cuda::scale_rule, in its order
RULES = ("standard", "floor", "ceil", "even", "rceil", "least_error", "torchao", "deepseek", "transformer_engine")
VALUE_TYPES = {torch.bfloat16: "__nv_bfloat16", torch.float32: "float"}
ScaleOrder = Literal["rows", "product"]  # the second is what the format's matrix product reads


@dataclass(frozen=True)
class Format:
    name: str  # in namespace cuda
    bits: int
    least: float  # of the elements above zero
    largest: float
    length: int = 32
    rules: tuple[str, ...] = RULES[:6]
    scale_type: torch.dtype = torch.uint8
    tile_rows: int = 1


FORMATS = {
    format.name: format
    for format in (
        Format("fp8_e4m3_128", 8, 2**-9, 448, 128, ("standard", "rceil", "deepseek"), torch.float32),
        Format("fp8_e4m3_128x128", 8, 2**-9, 448, 128, ("standard", "rceil", "deepseek"), torch.float32, tile_rows=128),
        Format("mxfp8_e4m3", 8, 2**-9, 448),
        Format("mxfp8_e5m2", 8, 2**-16, 57344),
        Format("mxfp6_e2m3", 6, 2**-3, 7.5),
        Format("mxfp6_e3m2", 6, 2**-4, 28),
        Format("nvfp4", 4, 0.5, 6, 16, ("standard", "least_error", "torchao", "transformer_engine")),
        Format("mxfp4", 4, 0.5, 6),
    )
}


class Tensor(ctypes.Structure):
    """tensor of blocks.cu."""

    _fields_ = (("data", ctypes.c_void_p), ("extents", ctypes.c_int64 * 2), ("strides", ctypes.c_int64 * 2))


class Request(ctypes.Structure):
    """request of blocks.cu."""

    _fields_ = (
        *((name, Tensor) for name in ("values", "elements", "scales")),
        *((name, ctypes.c_void_p) for name in ("tensor_scale", "stream")),
        ("signs", ctypes.c_uint64),
        ("rule", ctypes.c_int),
        *((name, ctypes.c_bool) for name in ("is_rotated", "is_tiled", "is_on_gpu")),
    )


@functools.cache
def library(name: str, dtype: torch.dtype = torch.bfloat16) -> ctypes.CDLL:
    target = "gpu" if torch.cuda.is_available() else "host"
    path = BUILD / f"{name}_{VALUE_TYPES[dtype]}_{target}.so"
    newest = max(file.stat().st_mtime for file in (SOURCE, *INCLUDE.rglob("*")))
    if not path.exists() or path.stat().st_mtime < newest:
        BUILD.mkdir(parents=True, exist_ok=True)
        language = "-arch=native" if target == "gpu" else "-x=c++"
        flags = ["-std=c++17", "-O3", "-shared", "-Xcompiler=-fPIC,-march=native", f"-I{INCLUDE}", f"-DBLOCK={name}"]
        subprocess.run(["nvcc", language, *flags, f"-DVALUE={VALUE_TYPES[dtype]}", SOURCE, "-o", path], check=True)
    loaded = ctypes.CDLL(str(path))
    loaded.quantize.restype = loaded.dequantize.restype = ctypes.c_char_p
    return loaded


def ceil_div(count: int, unit: int) -> int:
    return -(-count // unit)


class Quantized:
    """Room for a matrix of this shape, on its device, in a block format."""

    def __init__(self, like: torch.Tensor, format: Format, order: ScaleOrder = "rows") -> None:
        if like.dtype not in VALUE_TYPES:
            raise ValueError(f"expected bfloat16 or float32, not {like.dtype}")
        self.format, self.shape, self.dtype = format, like.shape, like.dtype
        self.is_tiled = order == "product" and format.scale_type == torch.uint8
        rows, columns = like.shape
        self.elements = like.new_empty((rows, ceil_div(columns * format.bits, 8)), dtype=torch.uint8)
        self.tensor_scale = like.new_ones((), dtype=torch.float32)
        self.scale_shape = height, width = ceil_div(rows, format.tile_rows), ceil_div(columns, format.length)
        if self.is_tiled:
            self.scales = like.new_empty((ceil_div(height, 128) * ceil_div(width, 4), 512), dtype=format.scale_type)
        elif order == "product" and format.tile_rows > 1:
            self.scales = like.new_zeros((height, 4 * ceil_div(width, 4)), dtype=format.scale_type)
        elif order == "product":
            self.scales = like.new_empty((width, height), dtype=format.scale_type).t()
        else:
            self.scales = like.new_empty((height, width), dtype=format.scale_type)

    @property
    def nbytes(self) -> int:
        return int(self.elements.nbytes + self.scales.nbytes)

    def quantize(self, values: torch.Tensor, rule: str | None = None, signs: int | None = None) -> "Quantized":
        rule = rule or self.format.rules[0]
        if signs is not None and (self.format.name, rule) != ("nvfp4", "standard"):
            raise ValueError("blocks.cu builds the rotation only for nvfp4's standard rule")
        if rule not in self.format.rules:
            raise ValueError(f"{self.format.name} has the rules {', '.join(self.format.rules)}, but not {rule}")
        if values.dtype != self.dtype or values.device != self.elements.device:
            raise ValueError(f"expected {self.dtype} on {self.elements.device}, not {values.dtype} on {values.device}")
        self._call("quantize", values, RULES.index(rule), signs)
        return self

    def dequantize(self) -> torch.Tensor:
        values = self.elements.new_empty(self.shape, dtype=torch.float32)
        self._call("dequantize", values)
        return values

    def _call(self, function: str, values: torch.Tensor, rule: int = 0, signs: int | None = None) -> None:
        scale_strides = (self.scale_shape[1], 1) if self.is_tiled else self.scales.stride()
        request = Request(
            Tensor(values.data_ptr(), tuple(values.shape), values.stride()),
            Tensor(self.elements.data_ptr(), tuple(self.elements.shape), self.elements.stride()),
            Tensor(self.scales.data_ptr(), self.scale_shape, scale_strides),
            self.tensor_scale.data_ptr(),
            torch.cuda.current_stream(values.device).cuda_stream if values.is_cuda else None,
            signs or 0,
            rule,
            signs is not None,
            self.is_tiled,
            values.is_cuda,
        )
        with torch.cuda.device_of(values):  # the default stream belongs to whichever device is current
            error = getattr(library(self.format.name, self.dtype), function)(ctypes.byref(request))
        if error:
            raise RuntimeError(error.decode())


def quantize(values: torch.Tensor, name: str, rule: str | None = None, order: ScaleOrder = "rows") -> Quantized:
    return Quantized(values, FORMATS[name], order).quantize(values, rule)


def scaled_product(a: Quantized, b: Quantized) -> torch.Tensor:
    """a times the transpose of b, in float. Both have float scales, in the order "product"."""
    kinds = torch.nn.functional.ScalingType
    a_kind, b_kind = (kinds.BlockWise128x128 if x.format.tile_rows > 1 else kinds.BlockWise1x128 for x in (a, b))
    a_scales, b_scales = (x.scales.t() if x.format.tile_rows > 1 else x.scales for x in (a, b))
    a_elements, b_elements = (x.elements.view(torch.float8_e4m3fn) for x in (a, b))
    return torch.nn.functional.scaled_mm(
        a_elements, b_elements.t(), a_scales, a_kind, b_scales, b_kind, output_dtype=torch.float32
    )
