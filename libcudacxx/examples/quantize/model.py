"""A public model's matrices and gradients, for the scripts beside this file."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path

import torch
from formats import FORMATS

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TEXT = """A block of narrow numbers shares one scale. The scale follows from the largest of them, so that a tensor whose
values differ by many orders of magnitude still fits in a few bits for each. Weights are easy, since they lie close
together. Gradients are not: most are tiny, a few are large, and their squares span twice as many orders again."""


def parse_arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--model", default=MODEL, help="a name on huggingface.co, or a safetensors file")
    parser.add_argument("--only", default=".", metavar="REGEX", help="take the matrices whose names match")
    parser.add_argument(
        "--formats", nargs="+", default=list(FORMATS), choices=list(FORMATS), metavar="FORMAT", help=" "
    )
    return parser.parse_args()


def load_matrices(arguments: argparse.Namespace, device: str = "cpu") -> dict[str, torch.Tensor]:
    from safetensors.torch import load_file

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


def backward_pass(name: str, prepare: Callable[[torch.nn.Module], None] = lambda _: None) -> torch.nn.Module:
    """The model in float, with the gradients of its loss on TEXT."""
    from transformers import AutoModelForCausalLM, AutoTokenizer

    device = "cuda" if torch.cuda.is_available() else "cpu"
    model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32).to(device)
    prepare(model)
    tokens = AutoTokenizer.from_pretrained(name)(TEXT, return_tensors="pt").input_ids.to(device)
    model(tokens, labels=tokens).loss.backward()
    return model
