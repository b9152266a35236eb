"""Lee un fichero de dos paquetes, y cuenta con qué petición llegó cada instrucción."""

import re

from practica import Ejecucion, Peticion, Respuesta, llamadas, llano, texto

LECTURAS = ["contabilidad/cierre.csv", "taquilla/plano.html"]
MOMENTOS = ["al arrancar", "al leer contabilidad", "al leer taquilla"]
INSTRUCCIONES = {
    "Norma de las butacas": "anota el motivo",
    "Tu puerto": "6543",
    "Accesibilidad vigente": "44 pixeles",
    "Copia antigua": "32 pixeles",
}


def llegada(peticiones: list[Peticion], frase: str) -> str:
    # Como palabra entera: las cifras del puerto pueden salir en una ruta o en un identificador.
    patron = re.compile(rf"(?<![\w-]){frase}(?![\w-])")
    return next((m for m, p in zip(MOMENTOS, peticiones, strict=False) if patron.search(llano(p.texto))), "nunca")


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    clon = re.search(r"working directory: (.+)", peticion.texto)
    if "Recorre el clon" not in peticion.texto or not clon:
        return None
    if peticion.turnos < len(LECTURAS):
        return llamadas(("Read", {"file_path": f"{clon[1]}/{LECTURAS[peticion.turnos]}"}))
    peticiones = [*ejecucion.peticiones, peticion]
    filas = [f"{nombre}: {llegada(peticiones, frase)}" for nombre, frase in INSTRUCCIONES.items()]
    return texto("\n".join(["Esto recibe tu compañera:", *filas]))
