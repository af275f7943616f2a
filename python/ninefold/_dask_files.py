"""Finding the files that Dask is to read, and how each is laid out.

Dask's own readers keep a table's other columns, so they get what they can read. The rest goes to
the library's reader, a file or a block of lines to a task.
"""

import csv
import os
import re
from dataclasses import dataclass
from typing import Any

import fsspec
import fsspec.utils

from . import _native
from ._binary import is_hidden, natural_order

# Enough for a header and the first records.
_HEAD_BYTES = 1 << 18
_TABLE_NAME = re.compile(r"\.(csv|tsv|txt)(\.(gz|bz2|xz|zip|zst))?$", re.IGNORECASE)
# A comment, or the cells of a damaged puzzle.
_NO_HEADER = re.compile(r"^#|[0-9.]{12}")


@dataclass(frozen=True)
class File:
    """A local or remote file. It holds nothing open, so it can be sent to a worker."""

    system: Any
    path: str
    compression: str | None

    def read(self, length: int = -1) -> bytes:
        with self.system.open(self.path, "rb", compression=self.compression) as file:
            return bytes(file.read(length))

    def read_lines(self, start: int, length: int) -> bytes:
        """The lines that start in this span of bytes."""
        with self.system.open(self.path, "rb") as file:
            return bytes(fsspec.utils.read_block(file, start, length, delimiter=b"\n"))

    def head(self, encoding: str | None) -> str | None:
        """The first whole lines, or None if they are no text that pandas would read."""
        start = self.read(_HEAD_BYTES)
        if len(start) == _HEAD_BYTES:
            start = start[: start.rfind(b"\n") + 1]
        try:
            text = start.decode(encoding or "utf-8")
        except (UnicodeDecodeError, LookupError):
            return None
        return None if "\0" in text else text.removeprefix("\ufeff")

    @property
    def url(self) -> str:
        return str(self.system.unstrip_protocol(self.path))

    @property
    def extension(self) -> str | None:
        """The extension under any compression, if it is one that a table may have."""
        match = _TABLE_NAME.search(self.path)
        return match[1].lower() if match else None


def find_files(paths: Any, compression: str | None, storage: dict[str, Any] | None) -> list[File]:
    """The files that a path, a glob, a folder or a list of those names, in order."""
    files = []
    for path in [paths] if isinstance(paths, (str, os.PathLike)) else paths:
        system, pattern = fsspec.core.url_to_fs(os.fspath(path), **(storage or {}))
        matches = [pattern] if system.exists(pattern) else system.glob(pattern)
        found = [name for match in matches for name in _files_at(system, match)]
        if not found:
            raise FileNotFoundError(f"{path} names no file")
        for name in sorted(found, key=natural_order):
            codec = fsspec.utils.infer_compression(name) if compression == "infer" else compression
            files.append(File(system, name, codec))
    if not files:
        raise FileNotFoundError("the list of files is empty")
    return files


def _files_at(system: Any, path: str) -> list[str]:
    if not system.isdir(path):
        return [path]
    names = system.find(path)
    return [name for name in names if not is_hidden(name.removeprefix(path).lstrip("/"))]


def table_delimiter(files: list[File], heads: list[str | None]) -> str | None:
    """The delimiter, if the files are all tables under the same header."""
    texts = [head for head in heads if head is not None]
    headers = {text.partition("\n")[0].strip() for text in texts}
    if len(texts) < len(files) or len(headers) != 1:
        return None
    # Dask writes an empty partition as a header alone.
    text = max(texts, key=len)
    header, newline, rest = text.partition("\n")
    # To the library, a lone name with a capital is a title.
    glimpses = _native.preview(header.lower() + newline + rest)
    if glimpses and glimpses[0]["format"] == "csv" and glimpses[0]["names"]:
        return _delimiter_of(header.lower(), glimpses[0]["names"])

    puzzles = [glimpse for glimpse in glimpses if glimpse["is_puzzle"]]
    is_under_header = all(one["line"] > 1 and one["format"] == "line" for one in puzzles)
    extension = files[0].extension
    if extension in ("csv", "tsv") and is_under_header and not _NO_HEADER.search(header):
        return "\t" if extension == "tsv" else ","
    return None


def _delimiter_of(header: str, names: list[str]) -> str | None:
    """The one that gives the library's names. None does if the header is not the first line."""
    for delimiter in ",\t;|":
        [own] = csv.reader([header.strip("\r")], delimiter=delimiter)
        if [name.strip() for name in own] == names:
            return delimiter
    return None


def has_puzzle_a_line(head: str | None) -> bool:
    """Whether a file that starts so can be cut between any two lines."""
    glimpses = _native.preview(head or "")
    lines = [glimpse["line"] for glimpse in glimpses if glimpse["format"] == "line"]
    return len(glimpses) > 1 and lines == list(range(1, len(glimpses) + 1))
