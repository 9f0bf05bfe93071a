"""What a technical readout says of a mech. It is kept for MegaMek, and changes no stat."""

from mechwright.core.inputs.scalars import text, whole
from mechwright.core.inputs.shapes import Shape, items


class Readout(Shape):
    """Its identity, era, quirks and prose, as a MegaMek file has them. They change no stat."""

    chassis: str | None = text("The first half of its name, such as Atlas.", default=None)
    model: str | None = text("The second half, such as AS7-D.", default=None)
    clan_name: str | None = text("What the Clans call the chassis.", default=None)
    mul_id: int | None = whole("Its number in the Master Unit List.", default=None)
    era: int | None = whole("The year in which it was introduced.", default=None)
    source: str | None = text("Where it was published.", default=None)
    rules_level: int | None = whole("From 1, introductory, to 5, unofficial.", default=None)
    role: str | None = text("Such as Brawler.", default=None)
    quirks: tuple[str, ...] = items("MegaMek's name for each.", text())
    weapon_quirks: tuple[str, ...] = items("Each as quirk:location:slot:weapon.", text())
    overview: str | None = text("Prose.", default=None)
    capabilities: str | None = text("Prose.", default=None)
    deployment: str | None = text("Prose.", default=None)
    history: str | None = text("Prose.", default=None)
    manufacturer: str | None = text("Who builds it.", default=None)
    primary_factory: str | None = text("Where they build it.", default=None)
    system_manufacturers: tuple[str, ...] = items("Each as SYSTEM:maker.", text())
    system_models: tuple[str, ...] = items("Each as SYSTEM:model.", text())
    image_file: str | None = text("The name of MegaMek's picture of it.", default=None)
