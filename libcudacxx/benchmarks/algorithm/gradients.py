"""Saves the gradients of a language model's input embeddings on a text, as raw floats, for bench_scatter_reduce.

Needs PyTorch and transformers, but no GPU. Downloads HuggingFaceTB/SmolLM2-135M-Instruct (270 MB).
"""

import argparse
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TOKENS = 512


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("text", type=argparse.FileType(encoding="utf-8"))
    options = parser.parse_args()

    ids = AutoTokenizer.from_pretrained(MODEL)(options.text.read(), return_tensors="pt").input_ids[:, :TOKENS]
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32).requires_grad_(False)
    embedded = model.get_input_embeddings()(ids).requires_grad_()
    model(inputs_embeds=embedded, labels=ids).loss.backward()
    options.output.write_bytes(embedded.grad.numpy().tobytes())


if __name__ == "__main__":
    main()
