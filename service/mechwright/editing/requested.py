"""Applies a caller's own JSON Patch, which unlike a fix may be wrong, or far too much work."""

import re
from collections.abc import Sequence
from typing import Any

from mechwright.core import limits
from mechwright.core.evaluation.document import vet
from mechwright.core.inputs.scalars import REQUIRED, Anything, choice, options, refusal, text
from mechwright.core.inputs.shapes import Nested, Shape, items
from mechwright.core.names import fold, quoted
from mechwright.core.output import json_bytes
from mechwright.core.pointers import follow, keys_of
from mechwright.core.problems import TOO_LARGE, WRONG_SHAPE, Flaw, Problem
from mechwright.documents import FILE_TYPES
from mechwright.editing.patching import Declined, Draft
from mechwright.pipeline import Settings

_EDITABLE = {each.name.lower(): each for each in FILE_TYPES if each.layout}
_POINTER = re.compile(r"/(?:[^~]|~[01])*")


class EditOperation(Shape):
    """An operation of RFC 6902."""

    op: str = choice("What to do.", ("add", "remove", "replace"))
    path: str = text("A JSON Pointer to a value within the document.")
    value: Any = Anything(**options("For `add` and `replace`.", default=None))

    def check(self) -> None:
        if not _POINTER.fullmatch(self.path):
            detail = "This is no JSON Pointer to a value, such as /weapons/0."
            raise refusal("invalid-value", detail, f"{self.at}/path")

    def fits(self, data: Any) -> bool:
        """Whether `data` has the place that it names."""
        *path, key = keys_of(self.path)
        try:
            holder = follow(data, path)
        except LookupError:
            return False
        adds = self.op == "add"
        if isinstance(holder, list):
            return (adds and key == "-") or key in map(str, range(len(holder) + adds))
        return isinstance(holder, dict) and (adds or key in holder)


class _Operation(Nested):
    """Null is a value to set, where in any other shape it stands for a key that is left out."""

    def read(self, value: Any, at: str, parts: Any) -> Shape:
        operation = super().read(value, at, parts)
        if "value" not in value and fold(value["op"]) != "remove":
            raise refusal("missing-key", '"value" is required.', f"{at}/value")
        return operation


class Edit(Shape):
    """A design's text, and what to change in it."""

    written: str = text("The design, which need not be complete.", key="text")
    type: str = choice("What it is written in.", _EDITABLE)
    patch: Sequence[EditOperation] = items(
        "In order.", _Operation(EditOperation, None, **options("")), default=REQUIRED
    )


def edited(edit: Edit, settings: Settings) -> str:
    """The text after the patch. Raises Problem if any of it cannot be applied."""
    draft = Draft(edit.written.encode(), _EDITABLE[edit.type], settings)
    work = 0
    for index, operation in enumerate(edit.patch):
        vet(draft.data)
        if not operation.fits(draft.data):
            detail = f"The document has no place {quoted(operation.path)}."
            raise Problem(WRONG_SHAPE, Flaw("invalid-value", detail, f"{operation.at}/path"))
        plain = {"op": operation.op, "path": operation.path, "value": operation.value}
        vet(plain)
        # Each step reads the whole design again, with its aliases expanded.
        size = max(len(draft.raw), len(json_bytes(draft.data))) + len(json_bytes(plain))
        steps = draft.steps_for(plain)
        work += max(1, len(steps)) * size
        if work > limits.EDIT_WORK and (index or len(steps) > 1):
            detail = "The patch changes too many values of a text this long. Send it in parts."
            raise Problem(TOO_LARGE, Flaw("too-many", detail, operation.at))
        try:
            for step in steps:
                draft.take(step)
        except Declined as reason:
            raise Problem(WRONG_SHAPE, Flaw("cannot-edit", str(reason), operation.at)) from None
    return draft.raw.decode()
