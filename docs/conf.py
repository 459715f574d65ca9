"""Configures Sphinx, which ci/manual runs."""

import re
from pathlib import Path

CONFIG = Path(__file__).resolve().parents[1] / "libcudacxx/include/cuda/__xfp/base/config.h"

project = "xfp"
release = ".".join(re.findall(r"define XFP_VERSION_[A-Z]+ +(\d+)", CONFIG.read_text()))
extensions = ["myst_parser"]
myst_heading_anchors = 4
nitpicky = True
html_theme = "furo"
html_show_copyright = False
html_static_path = ["static"]
html_css_files = ["wide.css"]
