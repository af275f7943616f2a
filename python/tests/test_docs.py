"""The examples in the docstrings and in the manual are run, and the manual's are type-checked."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import ninefold
import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    "module",
    [
        ninefold,
        ninefold._single,
        ninefold._batch,
        ninefold._making,
        ninefold._logic,
        ninefold._selecting,
    ],
)
def test_docstrings(module):
    result = doctest.testmod(module)
    assert result.attempted > 0 and result.failed == 0


@pytest.mark.parametrize("page", ["python.md", "datasets.md", "guide.md"])
def test_the_docs_page(page, tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    assert len(blocks) >= 2
    # Dask's worker processes import the main script, so its body needs the usual guard.
    body = "".join(f"    {line}\n" for block in blocks for line in block.splitlines())
    (tmp_path / "examples.py").write_text(f'if __name__ == "__main__":\n{body}')
    for arguments in [[], ["-m", "mypy", "--config-file", ROOT / "pyproject.toml"]]:
        subprocess.run([sys.executable, *arguments, "examples.py"], cwd=tmp_path, check=True)
