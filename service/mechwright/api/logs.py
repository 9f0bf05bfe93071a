"""What the logs may hold. No part of a design belongs there, and a share code is a design."""

import traceback

# The route's pattern, which the application notes in the request's environment, and not its path.
ROUTE_KEY = "mechwright.route"
ACCESS_FORMAT = f"%(t)s %(m)s %({{{ROUTE_KEY}}}e)s %(s)s %(B)s bytes %(M)s ms"


def failure(error: BaseException) -> str:
    """An error's type and stack. Its message is left out, since that may quote the design."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"
