from spinny_letters.rules.game.countdown import Countdown


def test_the_clock_stops_at_zero_and_says_how_much_was_played():
    clock = Countdown(5)
    assert (clock.advance(3), clock.expired) == (3, False)
    assert (clock.advance(3), clock.expired, clock.remaining) == (2, True, 0)


def test_the_clock_stops_at_its_cap_and_says_how_much_was_added():
    clock = Countdown(55, cap=60)
    assert (clock.add(12), clock.remaining) == (5, 60)


def test_time_played_is_handed_on_without_rounding():
    assert Countdown(79.4).advance(0.6) == 0.6


def test_an_endless_clock_lets_time_pass():
    clock = Countdown(None)
    assert (clock.advance(1e9), clock.add(5), clock.expired) == (1e9, 0, False)
