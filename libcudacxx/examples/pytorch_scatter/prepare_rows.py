"""Saves the token ids of some texts, and the rows of GPT-2's embedding table that they use, for real_rows.py.

Needs PyTorch, huggingface_hub, safetensors and tokenizers 1.0, but no GPU. Downloads openai-community/gpt2 (550 MB).
"""

import argparse
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer

MODEL = "openai-community/gpt2"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("texts", type=argparse.FileType(encoding="utf-8"), nargs="+")
    options = parser.parse_args()

    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
    ids = torch.tensor(tokenizer.encode("".join(text.read() for text in options.texts)).ids)
    if len(ids) == 0:
        parser.error("the texts are empty")
    with safe_open(hf_hub_download(MODEL, "model.safetensors"), "pt") as weights:
        table = weights.get_tensor("wte.weight")
    torch.save({"ids": ids, "rows": table[ids.unique()].half(), "vocabulary": len(table)}, options.output)
    print(f"{len(ids)} tokens, {len(ids.unique())} different")


if __name__ == "__main__":
    main()
