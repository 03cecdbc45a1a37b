"""A pytest plugin: the checkout's root holds gridkey's `__init__.py`, but is no package of tests.

Otherwise pytest imports it under the folder's name, which fails in a folder such as `gridkey-main`.
"""

import pytest


def pytest_collect_directory(path, parent):
    return pytest.Dir.from_parent(parent, path=path) if path == parent.config.rootpath else None
