"""A walk through each feature's screens, in a module named for it.

Each has the `OPTIONS` to launch with, and a `tour` that yields a name at every sight.
"""

from importlib import import_module

from spinny_letters.ui.kit import routes

_PLACES = [*vars(routes).values(), *routes.PLAY.values()]
SCREENS = {place.screen for place in _PLACES if isinstance(place, routes.Place)}
FEATURES = sorted({screen.partition(".")[0] for screen in SCREENS})


def walk(launch, feature, theme, size, text_size):
    """Yields the player at each sight, with its name."""
    module = import_module(f"{__name__}.{feature}")
    prefer = {"theme": theme, "text_size": text_size, "window": size}
    player = launch(prefer=prefer, **{"player": "Maximiliana-Wendy", **module.OPTIONS})
    if (player.root.winfo_width(), player.root.winfo_height()) != size:
        player.resize(*map(min, size, player.root.maxsize()))
    for sight in module.tour(player):
        player.settle()
        yield player, sight
