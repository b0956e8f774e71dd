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

_WRITTEN, _LOCK, _EARLIER = ".visual-grounding-files", ".visual-grounding-lock", "earlier"


def check_named(path: Path, inputs: Iterable[object] = ()) -> None:
    """Refuse an output that is one of the inputs, or is protected. Inputs may be other data."""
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
    """Before any work, look for files of the user's under the names that a command will write.

    They show that the folder was chosen by mistake, and it is refused. But if the command has
    `used_before` this folder, they are outputs that have been changed since, and are moved aside.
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
    """Yield a file to write, which then takes the name `path`. Another's file is moved aside."""
    with _partial_file(path, path.suffix) as partial:
        yield partial
        if os.path.lexists(path) and not _is_own(path):
            set_aside([path], path.parent)
        # Listed first, so that a kill cannot leave the file in place and unlisted.
        if (entry := _entry(partial, path.name)) not in _entries(path.parent):
            with (path.parent / _WRITTEN).open("ab") as file:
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
    """Tell whether something is there that no command leaves: a link, folder or read-only file."""
    if not os.path.lexists(path):
        return False
    mode = path.lstat().st_mode
    # The mode too, as `os.access` allows root everything.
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
    """Keep other commands from writing to a folder. The hold ends if the process is killed."""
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
        # While it is still held. filelock passes over a file that was deleted as it locked it.
        with suppress(OSError):
            (folder / _LOCK).unlink()
        lock.release()


def check_free(folder: Path) -> None:
    """Refuse a folder that is held, before anything is written to it."""
    if folder.is_dir():
        with holding(folder):
            pass


def partial_name(path: Path, suffix: str = "") -> Path:
    """Return a hidden name beside `path` that no other writer has."""
    return path.with_name(f".{path.stem[:40]}.{secrets.token_hex(4)}.partial{suffix}")


def partial_files(folder: Path, suffix: str = "") -> list[Path]:
    """Find what killed writers have left. Only who holds the folder can know that they are dead."""
    return list(folder.glob(f".*.{'[0-9a-f]' * 8}.partial{suffix}"))


@contextmanager
def _partial_file(path: Path, suffix: str) -> Iterator[Path]:
    partial = partial_name(path, suffix)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.touch(exist_ok=False)
        try:
            # Already now, so that a private file's new content is never open to others.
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
    entries = _entries(path.parent)
    return bool(entries) and not is_protected(path) and _entry(path, path.name) in entries


def _entries(folder: Path) -> list[bytes]:
    return (folder / _WRITTEN).read_bytes().splitlines() if (folder / _WRITTEN).exists() else []


def _entry(content: Path, name: str) -> bytes:
    return os.fsencode(f"{sha256(content.read_bytes()).hexdigest()}  {name}")
