"""Where xfp's own files are: in the package, or in the checkout after `pip install --editable`."""

import importlib.util
import re
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
if (_PACKAGE / "include").is_dir():
    INCLUDE, CMAKE_PREFIX = _PACKAGE / "include" / "xfp", _PACKAGE
else:
    INCLUDE, CMAKE_PREFIX = _PACKAGE.parents[1] / "include", _PACKAGE.parents[2] / "cmake"

# Compilers ignore an include directory that does not exist, and would use stock libcu++.
_CONFIG = INCLUDE / "cuda/__xfp/base/config.h"
if not _CONFIG.is_file():
    raise ImportError(f"{_PACKAGE} lacks xfp's headers. Install xfp again.")

__version__ = ".".join(re.findall(r"#define XFP_VERSION_[A-Z]+ (\d+)", _CONFIG.read_text("utf-8")))

# scikit-build-core's entry point must name a package, whose folder it takes as a CMake prefix.
_origin = str(CMAKE_PREFIX / "__init__.py")
cmake_package = importlib.util.module_from_spec(
    ModuleSpec("cmake_package", SourceFileLoader("cmake_package", _origin), origin=_origin, is_package=True)
)
