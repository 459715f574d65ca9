"""Configures the lit suite. docs/testing.md lists the parameters and the kinds of test."""

import sys
from pathlib import Path

TEST_ROOT = Path(__file__).resolve().parent
sys.path.insert(0, str(TEST_ROOT / "support"))

import xfp_lit  # noqa: E402

xfp_lit.configure(config, lit_config, TEST_ROOT)  # noqa: F821 (lit provides both names)
