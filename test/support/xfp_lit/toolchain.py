"""The compilers, base and flags that one run of the suite uses."""

import ctypes
import dataclasses
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

WARNINGS = ["-Wall", "-Wextra", "-Werror"]
LIBRARIES = ("cutlass", "eigen", "fmt", "torch")
PYTORCH_MACROS = ("HALF_OPERATORS", "HALF_CONVERSIONS", "HALF2_OPERATORS", "BFLOAT16_CONVERSIONS")


def split_flags(line: str) -> list[str]:
    return shlex.split(line.replace("%{pytorch}", " ".join(f"-D__CUDA_NO_{name}__" for name in PYTORCH_MACROS)))


def gpu_arch() -> int | None:
    """The compute capability of the first GPU, if there is one."""
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return None
    major, minor = ctypes.c_int(), ctypes.c_int()
    queries = ((major, 75), (minor, 76))  # CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_*
    if driver.cuInit(0) or any(driver.cuDeviceGetAttribute(ctypes.byref(out), key, 0) for out, key in queries):
        return None
    return major.value * 10 + minor.value


def output_of(command: list[str]) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def link_flags(folder: Path) -> list[str]:
    return [f"-L{folder}", "-Xlinker", f"-rpath={folder}"]


@dataclasses.dataclass(frozen=True)
class Toolchain:
    root: Path
    nvcc: Path
    cxx: str
    mode: str  # what compiles the tests: "nvcc", "host" (cxx alone) or "clang-cuda" (cxx as the CUDA compiler)
    named_base: Path | None
    arch: int
    std: int
    flags: list[str]
    legacy_nvcc: Path | None
    filecheck: str | None
    mpfr_prefix: Path | None
    libraries: dict[str, Path]  # the include directories of those LIBRARIES that are at hand
    emulator: list[str]  # runs the programs, if cxx builds them for another platform
    hasty: bool  # whether to spare the work that only pays where there is a GPU
    forwarders: Path | None = None

    @staticmethod
    def from_params(params: Mapping[str, str], root: Path) -> "Toolchain":
        def setting(name: str) -> str | None:
            return params.get(name) or os.environ.get("XFP_" + name.upper())

        def path(name: str) -> Path | None:
            value = setting(name)
            return Path(value).resolve() if value else None

        nvcc = shutil.which(setting("nvcc") or "nvcc")
        if nvcc is None:
            raise SystemExit("No nvcc: run ci/test, which installs one, or pass --param nvcc=PATH.")
        return Toolchain(
            root=root,
            nvcc=Path(nvcc).resolve(),
            cxx=setting("cxx") or "g++",
            mode=setting("mode") or "nvcc",
            named_base=path("base"),
            arch=int(setting("arch") or gpu_arch() or 90),
            std=int(setting("std") or 17),
            flags=split_flags(setting("flags") or "") + (["-DTEST_QUICK"] if "quick" in params else []),
            legacy_nvcc=path("legacy_nvcc"),
            filecheck=setting("filecheck") or shutil.which("FileCheck"),
            mpfr_prefix=path("mpfr_prefix"),
            libraries={name: folder for name in LIBRARIES if (folder := path(name))},
            emulator=shlex.split(setting("emulator") or ""),
            hasty="hasty" in params and gpu_arch() is None,
        )

    @property
    def overlay(self) -> Path:
        return self.root / "libcudacxx" / "include"

    @property
    def cuda_root(self) -> Path:
        return self.nvcc.parent.parent

    @property
    def cuda_target(self) -> Path:
        """The folder that holds the toolkit's include and lib."""
        candidates = [self.cuda_root, *self.cuda_root.glob("targets/*")]
        return next(folder for folder in candidates if (folder / "include" / "cuda_fp16.h").exists())

    @property
    def base(self) -> Path:
        include = self.cuda_target / "include"
        return self.named_base or (include / "cccl" if (include / "cccl").is_dir() else include)

    def for_arch(self, arch: int) -> "Toolchain | None":
        """This toolchain aimed at another GPU, or None if no compiler at hand knows it."""
        if f"compute_{arch}" in output_of([str(self.nvcc), "--list-gpu-arch"]):
            return dataclasses.replace(self, arch=arch)
        if self.legacy_nvcc is None:
            return None
        return dataclasses.replace(self, arch=arch, nvcc=self.legacy_nvcc, cxx="g++", named_base=None, forwarders=None)

    def with_forwarders(self, folder: Path) -> "Toolchain":
        script = self.root / "cmake" / "xfp" / "forwarders.cmake"
        output_of(["cmake", f"-DBASE={self.base}", f"-DOUTPUT={folder}", "-P", str(script)])
        return dataclasses.replace(self, forwarders=folder)

    def common_flags(self) -> list[str]:
        includes = [f"-I{self.overlay}", f"-I{self.root / 'test' / 'support'}"]
        forwarders = ["-DXFP_USE_FORWARDERS", f"-I{self.forwarders}"] if self.forwarders else []
        return [f"-std=c++{self.std}", "-D_XFP_NO_SYSTEM_HEADER", *includes, *forwarders, *self.flags]

    def host_command(self) -> list[str]:
        system = ["-isystem", str(self.base), "-isystem", str(self.cuda_target / "include")]
        return [self.cxx, *self.common_flags(), *system, *WARNINGS, "-pthread"]

    def nvcc_command(self) -> list[str]:
        base = [f"-I{self.named_base}"] if self.named_base else []
        warnings = ["-Werror=all-warnings", "-Wno-deprecated-gpu-targets", "-Xcompiler=" + ",".join(WARNINGS)]
        # nvcc passes the toolkit's headers with -I, and CUDA 12.9's cuda_fp4.h has unused parameters.
        warnings += [f"-Xcompiler=-isystem,{self.cuda_target / 'include'}"]
        target = ["-x", "cu", f"-arch=sm_{self.arch}", f"-ccbin={self.cxx}"]
        return [str(self.nvcc), *target, *self.common_flags(), *base, *warnings]

    def clang_cuda_command(self) -> list[str]:
        # conda-forge keeps include under targets/, but ptxas and fatbinary beside nvcc.
        home = self.cuda_target if (self.cuda_target / "nvvm").exists() else self.cuda_root
        toolkit = [f"--cuda-path={home}", f"-B{self.nvcc.parent}", "-Wno-unknown-cuda-version"]
        target = ["-x", "cuda", f"--cuda-gpu-arch=sm_{self.arch}", f"--cuda-include-ptx=sm_{self.arch}"]
        # The new offload driver needs clang-linker-wrapper, which conda-forge's clangxx lacks.
        return [*self.host_command(), *toolkit, *target, "--no-offload-new-driver", "-Qunused-arguments"]

    def nvrtc_command(self) -> list[str]:
        driver = [sys.executable, str(self.root / "test" / "support" / "nvrtc.py"), str(self.cuda_target)]
        includes = [f"-I{self.base}", f"-I{self.cuda_target / 'include'}"]
        # NVRTC 13.3 gives these two warnings on the toolkit's own headers, with or without xfp.
        quiet = ["--diag-suppress=1046,1444"] if self.toolkit_version() == "13.3" else []
        return [*driver, f"-arch=sm_{self.arch}", *self.common_flags(), *includes, *quiet]

    def command(self) -> list[str]:
        return {"nvcc": self.nvcc_command, "host": self.host_command, "clang-cuda": self.clang_cuda_command}[
            self.mode
        ]()

    def syntax_command(self) -> list[str]:
        return [*self.command(), *(["-ptx", "-o", os.devnull] if self.mode == "nvcc" else ["-fsyntax-only"])]

    def cuda_link_flags(self) -> list[str]:
        if self.emulator:
            return []
        folders = [flag for folder in self.cuda_target.glob("lib*") for flag in link_flags(folder)]
        return [*folders, *(["-lcudart_static", "-ldl", "-lrt"] if self.mode == "clang-cuda" else [])]

    def mpfr_flags(self) -> list[str]:
        prefix = self.mpfr_prefix
        folders = ["-isystem", f"{prefix}/include", *link_flags(prefix / "lib")] if prefix else []
        return [*folders, "-lmpc", "-lmpfr", "-lgmp"]

    def base_version(self) -> tuple[int, int]:
        text = (self.base / "cuda/std/__cccl/version.h").read_text()
        version = int(re.findall(r"define CCCL_VERSION (\d+)", text)[0])
        return version // 1000000, version // 1000 % 1000

    def toolkit_version(self) -> str:
        return str(re.findall(r"release (\d+\.\d+)", output_of([str(self.nvcc), "--version"]))[0])

    def haste(self) -> list[str]:
        """Generating device code is wasted on a program that cannot run it. nvcc 13 can leave it out."""
        can_hurry = self.hasty and self.mode == "nvcc" and self.toolkit_version() >= "13"
        return ["--fdevice-syntax-only"] if can_hurry else []

    def has_mpfr(self) -> bool:
        probe = [self.cxx, "-xc++", "-E", "-include", "mpc.h", os.devnull, *self.mpfr_flags()]
        return subprocess.run(probe, capture_output=True, check=False).returncode == 0

    def features(self) -> set[str]:
        major, minor = self.base_version()
        optional = {
            "cuda": self.mode != "host",
            "gpu": gpu_arch() is not None,
            "mpfr": self.has_mpfr() and not self.emulator,
            "emulator": bool(self.emulator),
            "hasty": self.hasty,
            "cufft": (self.cuda_target / "include" / "cufftXt.h").exists(),
            "fp6": (self.cuda_target / "include" / "cuda_fp6.h").exists(),
            "filecheck": self.filecheck is not None,
            "legacy-nvcc": self.legacy_nvcc is not None,
            "compute-sanitizer": shutil.which("compute-sanitizer") is not None,
            "sanitizers": any(flag.startswith("-fsanitize=") for flag in self.flags),
        }
        family = "clang" if "clang" in output_of([self.cxx, "--version"]) else "gcc"
        versions = {f"c++{self.std}", f"cuda-{self.toolkit_version()}", f"cccl-{major}.{minor}", f"sm_{self.arch}"}
        fixed = {self.mode, family, *versions, *self.libraries}
        return fixed | {name for name, present in optional.items() if present}

    def variables(self) -> dict[str, str]:
        """What a .test file sees as %{name}, and the scripts that it runs as $TEST_NAME."""
        values = {
            "compile": shlex.join(self.command()),
            "compile_host": shlex.join(self.host_command()),
            "syntax": shlex.join(self.syntax_command()),
            "nvrtc": shlex.join(self.nvrtc_command()),
            "link": shlex.join(self.cuda_link_flags()),
            "nvcc": self.nvcc,
            "cxx": self.cxx,
            "arch": self.arch,
            "std": self.std,
            "root": self.root,
            "overlay": self.overlay,
            "base": self.base,
            "cuda": self.cuda_target,
            "filecheck": self.filecheck,
            "flags": shlex.join(self.flags),
            "fma": "" if "aarch64" in self.cxx else "-march=native",  # Arm always has a fused multiply-add
            "haste": shlex.join(self.haste()),
            "mode": self.mode,
            "emulator": shlex.join(self.emulator),
            "python": sys.executable,
            **self.libraries,
        }
        return {name: str(value) for name, value in values.items()}

    def describe(self) -> str:
        base = ".".join(map(str, self.base_version()))
        compiler = f"{self.nvcc} with {self.cxx}" if self.mode == "nvcc" else f"{self.cxx} ({self.mode})"
        gpu = f"an sm_{gpu_arch()} GPU" if gpu_arch() else "no GPU"
        return " ".join([f"{compiler}, CCCL {base}, C++{self.std}, sm_{self.arch}, {gpu}", *self.flags])
