"""Replaces a file in one step, so that a failure leaves the old one whole."""

import contextlib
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
        if hasattr(os, "chown"):
            # Root in a container must not take the file from its owner. No one else can.
            with contextlib.suppress(PermissionError):
                os.chown(draft, path.stat().st_uid, path.stat().st_gid)
        shutil.copymode(path, draft)
        if path.read_bytes() != old:
            raise Declined("The file was changed while Mechwright worked on it.")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
