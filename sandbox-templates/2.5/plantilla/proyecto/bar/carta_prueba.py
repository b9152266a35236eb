from bar.carta import precio_bebida

assert precio_bebida(grande=True) == 4
