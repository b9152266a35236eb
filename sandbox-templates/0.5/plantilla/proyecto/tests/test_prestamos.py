from datetime import date

from api.prestamos import vencimiento


def test_el_plazo_cruza_el_fin_de_mes() -> None:
    assert vencimiento(date(2027, 1, 20)) == date(2027, 2, 10)
