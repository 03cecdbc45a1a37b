import shutil
import subprocess
import sys


def test_the_tests_run_in_a_folder_whose_name_is_no_identifier(pytestconfig, tmp_path):
    checkout = tmp_path / "gridkey-main"
    (checkout / "tests").mkdir(parents=True)
    for name in ("__init__.py", "pyproject.toml", "tests/root_folder.py"):
        shutil.copy(pytestconfig.rootpath / name, checkout / name)
    (checkout / "tests" / "test_import.py").write_text("def test_import():\n    import gridkey\n")

    run = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=checkout, capture_output=True, text=True)

    assert run.returncode == 0, run.stdout
