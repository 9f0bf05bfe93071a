"""Replaces a file in one step, so that a failure leaves the old one whole."""

import os
import shutil
import tempfile
from pathlib import Path

from mechwright.editing.patching import Declined


def save(path: Path, old: bytes, new: bytes) -> None:
    """Writes `new` in place of `old`, through any symbolic link. Raises Declined if it cannot."""
    try:
        _replace(path.resolve(), old, new)
    except OSError as error:
        raise Declined(f"The file could not be written: {error.strerror}.") from None


def _replace(path: Path, old: bytes, new: bytes) -> None:
    # A rename would get round the file's own permissions.
    if not os.access(path, os.W_OK):
        raise Declined("The file is read-only.")
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".mechwright-", suffix=".tmp")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(new)
            file.flush()
            os.fsync(handle)
        if path.read_bytes() != old:
            raise Declined("The file was changed while Mechwright worked on it.")
        if _take_owner(path, draft):
            shutil.copymode(path, draft)
            draft.replace(path)
        else:
            # The draft has shown that the new text fits on the disk.
            draft.unlink()
            with path.open("r+b") as file:
                file.write(new)
                file.truncate()
    finally:
        draft.unlink(missing_ok=True)


def _take_owner(path: Path, draft: Path) -> bool:
    """Whether the draft could be given the file's owner and group. Only root can always."""
    try:
        if hasattr(os, "chown"):
            os.chown(draft, path.stat().st_uid, path.stat().st_gid)
    except PermissionError:
        return False
    return True
