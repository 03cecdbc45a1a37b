import pytest

from gridkey.errors import UsageError
from gridkey.solve.puzzle import Settings
from gridkey.solve.settings import parse_setting, parse_settings, settings_to_texts
from gridkey.solve.shapes import PENTOMINOES, bar, drawing_to_shape


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("stars", " 2", 2),
        ("mines", "0", 0),
        ("letters", "a, b, c", "ABC"),
        ("letters", "A-D", "ABCD"),
        ("numbers", "1-7", range(1, 8)),
        ("fleet", "1, 3,2", (3, 2, 1)),
        ("shapes", "fl", (PENTOMINOES["F"], PENTOMINOES["L"])),
        ("shapes", "##/#., ##", (drawing_to_shape("##/#."), bar(2))),
    ],
)
def test_a_setting_is_read_and_written_back(name, text, value):
    settings = parse_setting(name, text)
    assert settings == Settings(**{name: value})
    assert parse_settings(settings_to_texts(settings)) == settings


@pytest.mark.parametrize(
    "setting",
    [
        "stars=0",
        "stars=two",
        "letters=AA",
        "letters=",
        "letters=A to D",
        "numbers=7-1",
        "numbers=5",
        "fleet=2,x",
        "shapes=Q",
        "shapes=#.#",
    ],
)
def test_a_bad_value_is_refused_with_an_example(setting):
    name, text = setting.split("=")
    with pytest.raises(UsageError, match=f"write it like {name}="):
        parse_setting(name, text)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(UsageError, match="letters, numbers, stars"):
        parse_setting("colour", "red")
