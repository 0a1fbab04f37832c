import pytest

from spinny_letters.ui import theme

LOOKS = [value for value in vars(theme).values() if isinstance(value, theme.Look)]
PAIRS = {(text, surface) for surface, texts in theme.TEXT_ON.items() for text in texts} | {
    (text, surface)
    for look in LOOKS
    for text in (look.text, look.key)
    for surface in (look.face, look.hover)
}


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(color):
        shares = [channel / 255 for channel in bytes.fromhex(color[1:])]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def test_the_measure_itself():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.01)


def test_all_text_stands_out_from_its_surface():
    assert [pair for pair in PAIRS if contrast(*pair) < 4.5] == []
    assert min(contrast(row, theme.BACKDROP) for row in theme.SUNSET) >= 4.5
