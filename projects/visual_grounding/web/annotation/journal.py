"""Saves several files of one folder as a single change.

Their new contents are first written to one journal file. If the process is killed before all are
in place, the next start finishes the change from the journal.
"""

import json
from collections.abc import Collection, Mapping
from pathlib import Path

from ...errors import InputError
from ...io.files import read_json
from ...io.outputs import check_named, named_file, replacing, set_aside

# A file's new text. An empty text deletes the file, and None moves it to `earlier`.
type Contents = Mapping[str, str | None]


def save_together(journal: Path, contents: Contents) -> None:
    """Change the files beside `journal`, in the order given."""
    for name, text in contents.items():
        if text is not None:
            check_named(journal.with_name(name))
    if len(contents) > 1:
        with replacing(journal) as partial:
            partial.write_text(json.dumps(contents), "utf-8")
    _put_in_place(journal, contents)


def finish_saving(journal: Path, names: Collection[str]) -> None:
    """Finish a change that was interrupted. It may name only these files."""
    if journal.exists():
        contents = read_json(journal, dict)
        if not all(name in names and isinstance(contents[name], str | None) for name in contents):
            raise InputError(f"{journal} was not written by this command. Remove it")
        _put_in_place(journal, contents)


def _put_in_place(journal: Path, contents: Contents) -> None:
    for name, text in contents.items():
        path = journal.with_name(name)
        if text:
            with named_file(path) as partial:
                partial.write_text(text, "utf-8")
        elif text is not None:
            path.unlink(missing_ok=True)
        elif path.exists():
            set_aside([path], path.parent)
    journal.unlink(missing_ok=True)
