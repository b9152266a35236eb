"""La parte de la producción que corresponde a cada vivienda, en tanto por ciento."""

COEFICIENTES = {"1A": 40, "1B": 35, "2A": 25}
