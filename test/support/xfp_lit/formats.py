"""How each kind of test is built and judged. The file's suffix is its kind."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import lit.formats
import lit.LitConfig
import lit.Test
from lit.BooleanExpression import BooleanExpression

from .toolchain import Toolchain, split_flags

SUFFIXES = (".cpp", ".cu", ".test")
TIMEOUT_SECONDS = 900
ARCHS = (60, 70, 75, 80, 89, 90, 100)

# test.h prints this line when it finds no GPU.
NO_DEVICE_MARKER = "device half did not run"
HOST_ONLY = lit.Test.ResultCode("HOST-ONLY", "Passed, but the device half was only compiled (no GPU)", False)
EXPORTED = lit.Test.ResultCode("EXPORTED", "Built for export, not run", False)


class Verdict(Exception):
    """Ends a test early."""

    def __init__(self, code: lit.Test.ResultCode, log: str) -> None:
        super().__init__(log)
        self.result = lit.Test.Result(code, log)


def execute(command: list[str], must_fail: bool = False) -> str:
    try:
        done = subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=TIMEOUT_SECONDS, check=False
        )
    except subprocess.TimeoutExpired as timeout:
        raise Verdict(lit.Test.TIMEOUT, shlex.join(command)) from timeout
    if (done.returncode != 0) != must_fail:
        raise Verdict(lit.Test.FAIL, f"$ {shlex.join(command)}\n{done.stdout}exit status {done.returncode}")
    return done.stdout


def processor_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


class Source:
    """A test file and its `// NAME: value` directives."""

    def __init__(self, test: lit.Test.Test, brief: bool) -> None:
        self.brief = brief
        self.path = Path(test.getSourcePath())
        self.text = self.path.read_text()
        for name, value in test.config.substitutions:
            self.text = self.text.replace(name, value)
        self.output = Path(test.getExecPath()).with_suffix("")
        self.flat_name = "-".join(test.path_in_suite).split(".")[0]

    def directive(self, name: str) -> list[str]:
        return re.findall(rf"^(?://|#) {name}: *(.*)$", self.text, re.MULTILINE)

    def words(self, name: str) -> list[str]:
        return split_flags(" ".join(self.directive(name)))

    def requirements(self) -> list[str]:
        return [part.strip() for line in self.directive("REQUIRES") for part in line.split(",")]

    def flags(self, mode: str) -> list[str]:
        return self.words("FLAGS") + self.words({"nvcc": "NVCC-FLAGS"}.get(mode, "CXX-FLAGS"))

    def variants(self) -> list[list[str]]:
        variants = [split_flags(line) for line in self.directive("VARIANT")] or [[]]
        return variants[:1] if self.brief else variants


class XfpFormat(lit.formats.ShTest):  # type: ignore[misc]
    def __init__(self, toolchain: Toolchain, quick: bool, brief: bool, export: Path | None) -> None:
        super().__init__()
        self.toolchain = toolchain
        self.quick = quick
        self.brief = brief
        self.export = export

    def execute(self, test: lit.Test.Test, lit_config: lit.LitConfig.LitConfig) -> lit.Test.Result:
        """Also logs the test's processor time, which says more about its cost than a busy machine's clock does."""
        start = processor_seconds()
        result = self.judge(test, lit_config)
        with (Path(test.suite.exec_root) / "seconds.tsv").open("a") as log:
            print(f"{processor_seconds() - start:.1f}", "/".join(test.path_in_suite), sep="\t", file=log)
        return result

    def judge(self, test: lit.Test.Test, lit_config: lit.LitConfig.LitConfig) -> lit.Test.Result:
        kind = "".join(Path(test.getSourcePath()).suffixes)
        is_program = kind in (".pass.cpp", ".host.cpp")
        source = Source(test, self.brief or (is_program and self.toolchain.hasty))
        if self.quick and not source.directive("QUICK"):
            return lit.Test.Result(lit.Test.EXCLUDED)
        if self.export and kind != ".pass.cpp":
            return lit.Test.Result(lit.Test.EXCLUDED)
        if kind == ".test":
            result = super().execute(test, lit_config)
            if result.code == lit.Test.PASS and NO_DEVICE_MARKER in result.output:
                result.code = HOST_ONLY
            return result

        features = test.config.available_features
        for requirement in source.requirements():
            if not BooleanExpression.evaluate(requirement, features):
                return lit.Test.Result(lit.Test.UNSUPPORTED, f"requires {requirement}")
        source.output.parent.mkdir(parents=True, exist_ok=True)
        handlers = {
            ".pass.cpp": self.build_and_run,
            ".host.cpp": self.build_and_run_on_host,
            ".model.cpp": self.run_on_models,
            ".compile.cpp": self.compile_only,
            ".fail.cpp": self.compile_and_fail,
            ".ptx.cu": self.check_ptx,
        }
        if kind == ".model.cpp" and not source.words("MODELS"):
            return lit.Test.Result(lit.Test.UNRESOLVED, "no `// MODELS: 60 90` line")
        if kind not in handlers:
            return lit.Test.Result(lit.Test.UNRESOLVED, f"{kind} is none of {', '.join(handlers)}")
        try:
            if is_program and not (self.export or self.quick or self.brief):
                self.run_on_models(source)
            return lit.Test.Result(handlers[kind](source))
        except Verdict as verdict:
            return verdict.result

    def libraries(self, source: Source) -> list[str]:
        needs_mpfr = any("mpfr" in requirement for requirement in source.requirements())
        return source.words("LIBS") + (self.toolchain.mpfr_flags() if needs_mpfr else [])

    def build_and_run(self, source: Source) -> lit.Test.ResultCode:
        tools = self.toolchain
        log = ""
        haste = [] if source.directive("NO-HASTE") else tools.haste()
        for number, variant in enumerate(source.variants()):
            program = self.export / f"{source.flat_name}-{number}" if self.export else source.output
            program.parent.mkdir(parents=True, exist_ok=True)
            inputs = [*haste, *source.flags(tools.mode), *variant, str(source.path)]
            execute(
                [
                    *tools.command(),
                    "-O1",
                    *inputs,
                    "-o",
                    str(program),
                    *tools.cuda_link_flags(),
                    *self.libraries(source),
                ]
            )
            if not self.export:
                log += execute([*tools.emulator, str(program)])
        return EXPORTED if self.export else HOST_ONLY if NO_DEVICE_MARKER in log else lit.Test.PASS

    def build_and_run_on_host(self, source: Source) -> lit.Test.ResultCode:
        tools = self.toolchain
        for variant in source.variants():
            inputs = [*source.flags("host"), *variant, str(source.path)]
            execute([*tools.host_command(), "-O2", *inputs, "-o", str(source.output), *self.libraries(source)])
            execute([*tools.emulator, str(source.output)])
        return lit.Test.PASS

    def run_on_models(self, source: Source) -> lit.Test.ResultCode:
        """Runs the first variant with the host model in the place of each GPU that the file's MODELS line names."""
        for arch in source.words("MODELS"):
            model = ["-include", "gpu_model.h", f"-DTEST_GPU_MODEL={arch}"]
            inputs = [*model, *source.flags("host"), *source.variants()[0], str(source.path)]
            execute([*self.toolchain.host_command(), "-O1", *inputs, "-o", str(source.output), *self.libraries(source)])
            execute([str(source.output)])
        return lit.Test.PASS

    def syntax_command(self, source: Source) -> list[str]:
        return [*self.toolchain.syntax_command(), *source.flags(self.toolchain.mode), str(source.path)]

    def compile_only(self, source: Source) -> lit.Test.ResultCode:
        for variant in source.variants():
            execute([*self.syntax_command(source), *variant])
        return lit.Test.PASS

    def compile_and_fail(self, source: Source) -> lit.Test.ResultCode:
        """The file must compile as it is, and fail with the case's message once the case's macro is defined."""
        cases = [line.split(" ", 1) for line in source.directive("CASE")]
        if not cases:
            raise Verdict(lit.Test.UNRESOLVED, "no `// CASE: MACRO expected message` line")
        execute(self.syntax_command(source))
        for macro, message in cases:
            log = execute([*self.syntax_command(source), f"-D{macro}"], must_fail=True)
            errors = [line for line in log.splitlines() if re.search(r"\berror\b", line)]
            if not errors or not re.search(message, errors[0]):
                raise Verdict(lit.Test.FAIL, f"{macro}: the first error does not match `{message}`\n{log}")
        return lit.Test.PASS

    def check_ptx(self, source: Source) -> lit.Test.ResultCode:
        """Runs FileCheck for each of the file's ARCHS, with the prefixes CHECK, SM<n>, FROM<n> and BELOW<n>."""
        filecheck = self.toolchain.filecheck
        if self.toolchain.mode != "nvcc" or filecheck is None:
            raise Verdict(lit.Test.UNSUPPORTED, "requires nvcc and FileCheck")
        skipped = []
        for arch in map(int, source.words("ARCHS") or [str(self.toolchain.arch)]):
            tools = self.toolchain.for_arch(arch)
            if tools is None:
                skipped.append(f"sm_{arch}")
                continue
            ptx = f"{source.output}.sm_{arch}.ptx"
            execute([*tools.nvcc_command(), *source.flags("nvcc"), "-ptx", str(source.path), "-o", ptx])
            ptxas = [str(tools.nvcc.parent / "ptxas"), f"-arch=sm_{arch}", "-warn-spills", "-Werror"]
            execute([*ptxas, ptx, "-o", f"{source.output}.cubin"])
            prefixes = ["CHECK", f"SM{arch}", *(f"FROM{n}" if arch >= n else f"BELOW{n}" for n in ARCHS)]
            options = ["--allow-unused-prefixes", "--check-prefixes=" + ",".join(prefixes), *source.words("FILECHECK")]
            execute([filecheck, *options, f"--input-file={ptx}", str(source.path)])
        if skipped:
            raise Verdict(lit.Test.UNSUPPORTED, f"{', '.join(skipped)} not checked: pass --param legacy_nvcc=PATH")
        return lit.Test.PASS
