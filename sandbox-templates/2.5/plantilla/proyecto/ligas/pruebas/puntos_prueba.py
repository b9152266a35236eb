from ligas.puntos import media

assert media([100, 200]) == 150
