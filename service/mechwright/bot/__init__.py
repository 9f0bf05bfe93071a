"""The Discord bot's commands. It knows no web framework and no game rule.

`interactions.answer` takes an interaction and gives the reply; api/discord serves it.
"""
