"""How commands write files.

The rule: a command never destroys an input, or a file that it did not write and the user did not
name as the output. Every file is written through one of these:

- `named_file`, if the user gave its name.
- `own_file`, if the command chose its name within a folder. The folder keeps a list of such files,
  with checksums, so that the command can tell them from the user's the next time.
- `replacing`, if the caller has other means to know that the file is its own.
"""

import os
import secrets
import shutil
import stat
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout

from ..errors import InputError, writing

_MANIFEST, _LOCK, _EARLIER = ".visual-grounding-files", ".visual-grounding-lock", "earlier"


def check_named(path: Path, inputs: Iterable[object] = ()) -> None:
    """Refuse an output that is an input or is protected. Inputs other than paths are ignored."""
    if not path.exists():
        return
    files = (Path(item).expanduser() for item in inputs if isinstance(item, str | os.PathLike))
    if any(file.exists() and path.samefile(file) for file in files):
        raise InputError(f"{path} is an input, and would be lost. Choose another name")
    if is_protected(path.resolve()):
        cause = "read-only" if path.is_file() else "not a file"
        raise InputError(f"{path} is {cause}. Choose another name")


@contextmanager
def named_file(path: Path) -> Iterator[Path]:
    """Yield a file to write, which then replaces `path`, or the file that `path` links to."""
    check_named(path)
    target = path.resolve() if path.is_symlink() else path
    with _partial_file(target, path.suffix) as partial:
        yield partial
        put_in_place(partial, target)


def claim(folder: Path, patterns: Iterable[str], used_before: bool) -> None:
    """Check, before any work, that no file of the user's matches a command's output patterns.

    Such a file suggests that the folder was chosen by mistake, so it is refused. If the command has
    used the folder before, the file is an edited output, and is moved aside instead.
    """
    found = sorted(path for pattern in patterns for path in folder.glob(pattern))
    if not (others := [path for path in found if not _is_own(path)]):
        return
    if not used_before:
        raise InputError(
            f"{others[0]} was not written by this command, and would be lost. "
            "Choose another folder, or move that file"
        )
    set_aside(others, folder)


@contextmanager
def own_file(path: Path) -> Iterator[Path]:
    """Yield a file to write, which then becomes `path`. A user's file there is moved aside."""
    with _partial_file(path, path.suffix) as partial:
        yield partial
        if os.path.lexists(path) and not _is_own(path):
            set_aside([path], path.parent)
        # Record it before renaming, so that a kill cannot leave an unrecorded file in place.
        if (entry := _manifest_entry(partial, path.name)) not in _manifest_entries(path.parent):
            with (path.parent / _MANIFEST).open("ab") as file:
                file.write(entry + b"\n")
        put_in_place(partial, path)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a file to write, which takes the place of `path` only once it is whole."""
    with _partial_file(path, path.suffix) as partial:
        yield partial
        put_in_place(partial, path)


def put_in_place(new: Path, path: Path) -> None:
    """Rename a finished file to `path`, with the permissions of the file that it replaces."""
    # Some file systems report a full disk only now.
    with new.open("rb+") as file:
        os.fsync(file.fileno())
    if is_protected(path):
        set_aside([path], path.parent)
    _copy_permissions(path, new)
    new.replace(path)


def is_protected(path: Path) -> bool:
    """Return whether `path` is a link, a folder or a read-only file, which no command writes."""
    if not os.path.lexists(path):
        return False
    mode = path.lstat().st_mode
    # Check the mode too, because `os.access` allows root everything.
    return not (stat.S_ISREG(mode) and mode & 0o222 and os.access(path, os.W_OK))


def set_aside(paths: Collection[Path], folder: Path, in_use: Collection[Path] = ()) -> None:
    """Move files to a new `folder/earlier/<number>`, and say so. Those `in_use` are copied."""
    taken = (int(path.name) for path in folder.glob(f"{_EARLIER}/*") if path.name.isdecimal())
    destination = folder / _EARLIER / str(max(taken, default=0) + 1)
    with writing(destination):
        destination.mkdir(parents=True)
        for path in paths:
            (shutil.copy2 if path in in_use else shutil.move)(path, destination / path.name)
    names = [path.name for path in paths]
    listed = ", ".join(names[:6]) + f" and {len(names) - 6} more files" * (len(names) > 6)
    # Not a warning or a log record, which a filter could hide.
    print(f"Kept the earlier {listed} in {destination}", file=sys.stderr)


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Lock a folder against other commands. The lock is released if the process is killed."""
    lock = FileLock(folder / _LOCK, timeout=0)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with suppress(Timeout):
            lock.acquire()
    if not lock.is_locked:
        raise InputError(
            f"{folder} is in use by a command that is still running. "
            "Wait for it, stop it, or choose another folder"
        )
    try:
        yield
    finally:
        # Delete it before releasing. filelock retries if the file it locked has been deleted.
        with suppress(OSError):
            (folder / _LOCK).unlink()
        lock.release()


def check_free(folder: Path) -> None:
    """Refuse a folder that another command has locked, before anything is written to it."""
    if folder.is_dir():
        with holding(folder):
            pass


def partial_name(path: Path, suffix: str = "") -> Path:
    """Return a hidden name beside `path` that no other writer has."""
    return path.with_name(f".{path.stem[:40]}.{secrets.token_hex(4)}.partial{suffix}")


def partial_files(folder: Path, suffix: str = "") -> list[Path]:
    """List the temporary files of killed writers. Call it only while holding the folder's lock."""
    return list(folder.glob(f".*.{'[0-9a-f]' * 8}.partial{suffix}"))


@contextmanager
def _partial_file(path: Path, suffix: str) -> Iterator[Path]:
    partial = partial_name(path, suffix)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.touch(exist_ok=False)
        try:
            # Before writing, so that a private file's new content is never readable by others.
            if not is_protected(path):
                _copy_permissions(path, partial)
            yield partial
        finally:
            partial.unlink(missing_ok=True)


def _copy_permissions(source: Path, destination: Path) -> None:
    # There may be no source. Only root may give a file away, and some file systems have no modes.
    with suppress(OSError):
        shutil.copymode(source, destination)
        shutil.chown(destination, source.stat().st_uid, source.stat().st_gid)


def _is_own(path: Path) -> bool:
    entries = _manifest_entries(path.parent)
    return bool(entries) and not is_protected(path) and _manifest_entry(path, path.name) in entries


def _manifest_entries(folder: Path) -> list[bytes]:
    return (folder / _MANIFEST).read_bytes().splitlines() if (folder / _MANIFEST).exists() else []


def _manifest_entry(content: Path, name: str) -> bytes:
    return os.fsencode(f"{sha256(content.read_bytes()).hexdigest()}  {name}")
