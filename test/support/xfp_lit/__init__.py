"""The lit configuration of xfp's tests."""

import os
import sys
from pathlib import Path

import lit.LitConfig
import lit.TestingConfig

from .formats import SUFFIXES, XfpFormat
from .toolchain import Toolchain


def configure(config: lit.TestingConfig.TestingConfig, lit_config: lit.LitConfig.LitConfig, test_root: Path) -> None:
    params = lit_config.params
    toolchain = Toolchain.from_params(params, test_root.parent)
    export = Path(params["export"]).resolve() if "export" in params else None

    config.name = "xfp"
    config.suffixes = list(SUFFIXES)
    config.excludes = ["support", "Inputs"]
    config.test_source_root = str(test_root)
    config.test_exec_root = str(Path(params.get("build", test_root.parent / "build" / "test")).resolve())
    config.test_format = XfpFormat(toolchain, quick="quick" in params, export=export)
    config.environment = dict(os.environ)
    config.available_features = toolchain.features()
    config.substitutions = [("%{python}", sys.executable), *toolchain.substitutions()]
    lit_config.note(toolchain.describe())
