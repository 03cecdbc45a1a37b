"""Checks an installed wheel against the checkout: it has every file, and every module imports."""

import importlib
import pkgutil
import subprocess
import sys
from pathlib import Path

import gridkey

checkout, installed = Path(sys.argv[1]), Path(gridkey.__file__).parent
if installed.is_relative_to(checkout):
    sys.exit(f"gridkey was imported from {installed}, not from the wheel")

entries = [link.name for link in (checkout / ".dev/gridkey").iterdir()]
tracked = subprocess.check_output(["git", "ls-files", *entries], cwd=checkout, text=True).splitlines()
if missing := [name for name in tracked if not (installed / name).is_file()]:
    sys.exit(f"the wheel lacks {', '.join(missing)}")

for module in pkgutil.walk_packages(gridkey.__path__, "gridkey."):
    importlib.import_module(module.name)
print(f"the wheel holds all {len(tracked)} files, and every module imports")
