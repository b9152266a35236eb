from guion import numeros
from practica import Ejecucion, en_una_ejecucion, exige, exige_final_limpio


@en_una_ejecucion
def responde_a_todas(ejecucion: Ejecucion) -> None:
    exige_final_limpio(ejecucion, "rechaza")
    exige(ejecucion.peticiones, "El programa no envía nada.")
    enviados = sorted(resultado.texto for resultado in ejecucion.peticiones[-1].resultados)
    exige(enviados == sorted(str(2 * n) for n in numeros(ejecucion)), "Los resultados no son los dobles.", "no cuadra")
