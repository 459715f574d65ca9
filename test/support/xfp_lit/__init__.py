"""The lit configuration of xfp's tests."""

import os
from pathlib import Path

import lit.LitConfig
import lit.TestingConfig

from .formats import SUFFIXES, XfpFormat
from .toolchain import Toolchain


def configure(config: lit.TestingConfig.TestingConfig, lit_config: lit.LitConfig.LitConfig, test_root: Path) -> None:
    params = lit_config.params
    toolchain = Toolchain.from_params(params, test_root.parent)
    build = Path(params.get("build", test_root.parent / "build" / "test")).resolve()
    build.mkdir(parents=True, exist_ok=True)
    if "forwarders" in params:
        toolchain = toolchain.with_forwarders(build / "forwarders")
    variables = toolchain.variables()
    export = Path(params["export"]).resolve() if "export" in params else None

    config.name = "xfp"
    config.suffixes = list(SUFFIXES)
    config.excludes = ["support", "Inputs"]
    config.test_source_root = str(test_root)
    config.test_exec_root = str(build)
    config.test_format = XfpFormat(toolchain, quick="quick" in params, brief="brief" in params, export=export)
    config.environment = dict(os.environ) | {f"TEST_{name.upper()}": value for name, value in variables.items()}
    config.available_features = toolchain.features()
    config.substitutions = [(f"%{{{name}}}", value) for name, value in variables.items()]
    lit_config.note(toolchain.describe())
