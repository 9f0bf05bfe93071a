"""Whose turn it is, and what follows from their orders. The routes of play have all the rules."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from mechwright import playing
from mechwright.bot import replies
from mechwright.bot.command import Call, Json
from mechwright.bot.fight.keeping import Fight, Orders, Seat
from mechwright.core.problems import Problem
from mechwright.formats.discord_message import escape
from mechwright.formats.wording import shortened

_SEATS = (0, 1)
# Of a weapon in a status, what `fire` needs to tell it from the others.
_NAMING_KEYS = ("id", "location", "rear")
_SEED_BYTES = 4


@dataclass(frozen=True)
class Turn:
    fight: Fight
    call: Call
    # What happened last, in lines that are ready to send.
    log: Sequence[str]
    # For each unit, what `status` answers.
    shown: Sequence[Json]

    @classmethod
    def of(cls, fight: Fight, call: Call, log: Sequence[str]) -> Self:
        return cls(fight, call, log, [playing.status(it.unit, call.settings) for it in fight.seats])

    @classmethod
    def opening(cls, fight: Fight, call: Call) -> Self:
        attacker, target = (seat.unit for seat in fight.seats)
        # This refuses designs that cannot fight, or cannot fight each other.
        playing.odds(
            {"attacker": attacker, "target": target, "range": 1, "fire": []}, call.settings
        )
        answers = [
            playing.status(seat.unit | {"seed": _seed(fight, call, index)}, call.settings)
            for index, seat in enumerate(fight.seats)
        ]
        for index, answer in enumerate(answers):
            fight = fight.with_seat(index, state=answer["state"])
        # Where nobody can move, there is no distance to keep.
        if all(len(answer["status"]["moves"]) <= 1 for answer in answers):
            fight = fight._replace(range=None)
        return cls(fight, call, [line for answer in answers for line in _lines(answer)], answers)

    def status(self, index: int) -> Json:
        status: Json = self.shown[index]["status"]
        return status

    def name(self, index: int) -> str:
        name, twins = self.shown[index]["name"], self.shown[0]["name"] == self.shown[1]["name"]
        return shortened(name, 60) + (f" {index + 1}" if twins else "")

    @cached_property
    def result(self) -> str | None:
        """How it ended, if it has."""
        if self.fight.conceded is not None:
            return f"{self.name(self.fight.conceded)} concedes."
        standing = [each for each in _SEATS if not self.status(each)["destroyed"]]
        if len(standing) < len(_SEATS):
            return f"{self.name(standing[0])} wins." if standing else "Both are destroyed."
        gone = [each for each in _SEATS if self.status(each)["acts_at"] is None]
        return f"{self.name(gone[0])} has left the fight." if gone else None

    @cached_property
    def actors(self) -> list[int]:
        """Those who act now. If both do, they take it in turns to give their orders first."""
        now = min(self.status(each)["acts_at"] for each in _SEATS)
        order = _SEATS if now % 2 else reversed(_SEATS)
        return [each for each in order if self.status(each)["acts_at"] == now]

    @cached_property
    def acting(self) -> int:
        return next(each for each in self.actors if not self.fight.seats[each].orders.given)

    @property
    def seat(self) -> Seat:
        return self.fight.seats[self.acting]

    def move(self, index: int) -> Json:
        moves: list[Json] = self.status(index)["moves"]
        chosen = self.fight.seats[index].orders.move
        return next((each for each in moves if each["id"] == chosen), moves[0])

    def weapons(self, index: int) -> list[Json]:
        """One for each that can be used."""
        return [each for each in self.status(index)["attacks"] for _ in range(each["count"])]

    def odds(self, fire: list[Json] | None = None) -> Json:
        """Of the unit that is to act. It raises Problem if the rules bar any of `fire`."""
        body = self._body(self.fight, self.acting) | {"fire": fire}
        return playing.odds(body, self.call.settings)

    def after(self, fight: Fight) -> "Turn":
        """The same turn, with another choice made."""
        return replace(self, fight=fight)

    def ordered(self, orders: Orders) -> "Turn":
        turn = self.after(self.fight.with_seat(self.acting, orders=orders))
        with replies.told_by_option({}):
            for physical in (False, True):
                if fire := turn._fire(self.acting, physical=physical):
                    turn.odds(fire)
        return turn

    def committed(self, orders: Orders) -> "Turn":
        fight = self.fight.with_seat(self.acting, orders=orders._replace(given=True))
        turn = self.after(fight._replace(step=fight.step + 1))
        ready = all(fight.seats[each].orders.given for each in self.actors)
        return turn._played() if ready else turn

    def _fire(self, index: int, *, physical: bool) -> list[Json] | None:
        """The picked weapons of one kind, as `fire` names them. None is all that can."""
        picked = self.fight.seats[index].orders.fire
        if picked is None:
            return [] if physical else None
        return [
            {key: weapon[key] for key in _NAMING_KEYS if key in weapon}
            for place, weapon in enumerate(self.weapons(index))
            if place in picked and weapon.get("physical", False) is physical
        ]

    def _body(self, fight: Fight, index: int) -> Json:
        attacker, target = (
            fight.seats[each].unit | (self.move(each)["order"] if each in self.actors else {})
            for each in (index, 1 - index)
        )
        side = fight.seats[index].orders.side
        return {"attacker": attacker, "target": target, "range": fight.range, "side": side}

    def _played(self) -> "Turn":
        """Everyone fires. Then, if the fight goes on, those who chose to strike do so."""
        # A unit's move is made with its attack, so one that may stand up goes first.
        actors = sorted(self.actors, key=lambda each: not self.status(each).get("prone"))
        turn = self._phase(replace(self, log=()), actors, physical=False)
        strikers = [each for each in self.actors if self._fire(each, physical=True)]
        if strikers and not turn.result:
            turn = self._phase(turn, strikers, physical=True)
        seats = [seat._replace(orders=Orders()) for seat in turn.fight.seats]
        return turn.after(turn.fight._replace(seats=seats))

    def _phase(self, before: "Turn", actors: list[int], *, physical: bool) -> "Turn":
        fight, log, settings = before.fight, [*before.log], self.call.settings
        for index in actors:
            body = self._body(fight, index) | ({"same_round": True} if physical else {})
            body["more_to_come"] = index != actors[-1]
            body["seed"] = _seed(fight, self.call, index, physical)
            try:
                answer = playing.attack(
                    body | {"fire": self._fire(index, physical=physical)}, settings
                )
            except Problem as problem:
                # What has happened since the orders were given bars them. The fight must go on.
                log.append(escape(problem.flaws[0].detail))
                answer = playing.attack(body | {"fire": []}, settings)
            log += _lines(answer)
            fight = fight.with_seat(index, state=answer["attacker"]["state"])
            fight = fight.with_seat(1 - index, state=answer["target"]["state"])
        return Turn.of(fight, self.call, log)


def _lines(answer: Json) -> list[str]:
    return [escape(event["text"]) for event in answer["events"]]


def _seed(fight: Fight, call: Call, *request: object) -> int:
    """Without a seed of the players', the dice come from Discord's id, which none can foresee."""
    source = call.id if fight.seed is None else fight.seed
    digest = hashlib.sha256(repr((source, fight.step, request)).encode()).digest()
    return int.from_bytes(digest[:_SEED_BYTES])
