import pytest
from hypothesis import given
from hypothesis import strategies as st

from compuerta.names.parts import Likeness, compare_parts, name_parts
from compuerta.names.phonetics import sound


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Víctor Chávez", "Bictor Chabes"),
        ("Cecilia", "Sesilia"),
        ("Castillo", "Castiyo"),
        ("Hernández", "Ernandes"),
        ("Jiménez", "Giménez"),
        ("Yenifer", "Jennifer"),
        ("Christian", "Kristian"),
        ("Jhonny", "Yoni"),
        ("Quiroga", "Kiroga"),
    ],
)
def test_homophones_sound_the_same(one, other):
    assert sound(one) == sound(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Mario", "María"), ("Guerra", "Gerra"), ("Chacón", "Cacón"), ("山田", "山本")],
)
def test_other_names_do_not(one, other):
    assert sound(one) != sound(other)


@pytest.mark.parametrize(
    ("one", "other", "likeness"),
    [
        ("rojas", "rojas", Likeness.SAME),
        ("chavez", "chabes", Likeness.HOMOPHONE),
        ("rodriguez", "rodirguez", Likeness.TYPO),
        ("velasquez", "belazqez", Likeness.HOMOPHONE),
        ("valverde", "balberd", Likeness.TYPO),
        ("fernandez", "fernan", Likeness.TRUNCATED),
        ("jose", "j", Likeness.INITIAL),
        ("mario", "maria", Likeness.DIFFERENT),
        ("daniel", "daniela", Likeness.DIFFERENT),
        ("ana", "ada", Likeness.DIFFERENT),
        ("carlos", "carmen", Likeness.DIFFERENT),
    ],
)
def test_parts_are_graded(one, other, likeness):
    assert compare_parts(one, other) == likeness


@given(st.text("abchilosuy", min_size=1), st.text("abchilosuy", min_size=1))
def test_the_order_of_the_two_does_not_matter(one, other):
    assert compare_parts(one, other) == compare_parts(other, one)


def test_particles_are_dropped_unless_they_are_the_name():
    assert name_parts("María de los Ángeles DA SILVA") == ["maria", "angeles", "silva"]
    assert name_parts("Minh Do") == ["minh", "do"]
