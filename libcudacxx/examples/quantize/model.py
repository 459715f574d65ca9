"""The matrices of a public model, for the scripts beside this file."""

import argparse
import re
from pathlib import Path

import torch
from blocks import FORMATS
from safetensors.torch import load_file


def parse_arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument(
        "--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a name on huggingface.co, or a safetensors file"
    )
    parser.add_argument("--only", default=".", metavar="REGEX", help="take the matrices whose names match")
    parser.add_argument(
        "--formats", nargs="+", default=list(FORMATS), choices=list(FORMATS), metavar="FORMAT", help=" "
    )
    return parser.parse_args()


def load_matrices(arguments: argparse.Namespace, device: str = "cpu") -> dict[str, torch.Tensor]:
    path = arguments.model
    if not Path(path).is_file():
        from huggingface_hub import hf_hub_download

        path = hf_hub_download(arguments.model, "model.safetensors")
    matrices = {
        name: tensor.to(device, torch.bfloat16)
        for name, tensor in load_file(path).items()
        if tensor.dim() == 2 and re.search(arguments.only, name)
    }
    if not matrices:
        raise SystemExit(f"{arguments.model} has no matrix whose name matches {arguments.only}")
    return matrices
