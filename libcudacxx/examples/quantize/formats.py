"""The formats that the scripts beside this file compare."""

from dataclasses import dataclass

from xfp_ops import FormatName, Rule


@dataclass(frozen=True)
class Format:
    name: FormatName
    least: float  # of the elements above zero
    largest: float
    other_rules: tuple[Rule, ...]
    length: int = 32
    tile_rows: int = 1


FORMATS: dict[str, Format] = {
    format.name: format
    for format in (
        Format("fp8_e4m3_128", 2**-9, 448, ("deepseek", "rceil"), 128),
        Format("fp8_e4m3_128x128", 2**-9, 448, ("deepseek", "rceil"), 128, tile_rows=128),
        Format("mxfp8_e4m3", 2**-9, 448, ("floor", "rceil")),
        Format("mxfp8_e5m2", 2**-16, 57344, ("floor", "rceil")),
        Format("mxfp6_e2m3", 2**-3, 7.5, ("floor",)),
        Format("mxfp6_e3m2", 2**-4, 28, ("floor",)),
        Format("nvfp4", 0.5, 6, ("torchao", "transformer_engine", "least_error"), 16),
        Format("mxfp4", 0.5, 6, ("floor", "rceil", "least_error")),
    )
}
