"""GURPS Mecha's game, which covers no route."""

from mechwright.core.play.game import Game, Unit

GAME = Game[Unit]()
