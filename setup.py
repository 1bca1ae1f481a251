"""Has CMake build the module for pip. The rest of the package is described in pyproject.toml."""

import os
import re
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


def cmake(*arguments: object) -> None:
    subprocess.run(["cmake", *map(str, arguments)], check=True)


class BuildWithCMake(build_ext):
    def build_extension(self, ext: Extension) -> None:
        options = [
            "-DCMAKE_BUILD_TYPE=Release",
            "-DWAYGRID_PYTHON=ON",
            "-DWAYGRID_COMMAND=OFF",
            "-DWAYGRID_C=OFF",
            "-DWAYGRID_INSTALL=OFF",
            f"-DPython_EXECUTABLE={sys.executable}",
        ]
        pybind11 = find_spec("pybind11")  # Without pip's, CMake finds the system's.
        if pybind11 and pybind11.origin:
            options.append(f"-Dpybind11_ROOT={Path(pybind11.origin).parent}")
        options += shlex.split(os.environ.get("CMAKE_ARGS", ""))
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1
        site = Path(self.get_ext_fullpath(ext.name)).resolve().parents[1]

        # Fresh, since pip's tools are in a new folder each time.
        cmake("--fresh", "-S", ROOT, "-B", self.build_temp, *options)
        cmake("--build", self.build_temp, "--config", "Release", "--parallel", jobs)
        cmake("--install", self.build_temp, "--component", "python", "--strip", "--prefix", site)


(version,) = re.findall(r"project\(waygrid VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())
setup(
    version=version,
    ext_modules=[Extension("waygrid._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    options={"build": {"build_base": "build-wheel"}},  # build/ is CMake's.
)
