from guion import INSTRUCCIONES, MOMENTOS, llegada
from practica import Ejecucion, Pendiente, Practica, en_una_ejecucion, exige


def recibido(ejecucion: Ejecucion) -> dict[str, str]:
    if len(ejecucion.peticiones) != len(MOMENTOS) or "Se clona" not in ejecucion.salida:
        raise Pendiente("Falta ejecutar clon.py en el laboratorio.")
    return {nombre: llegada(ejecucion.peticiones, frase) for nombre, frase in INSTRUCCIONES.items()}


@en_una_ejecucion
def clonado(ejecucion: Ejecucion) -> None:
    recibido(ejecucion)


def solo_en_este_proyecto(practica: Practica) -> None:
    personal = "~/.claude/CLAUDE.md"
    if practica.ruta(personal).exists():
        exige("6543" not in practica.texto(personal), "El puerto está también en tu fichero personal. Quítalo de ahí.")


@en_una_ejecucion
def cada_cosa_a_su_publico(ejecucion: Ejecucion) -> None:
    cuando = recibido(ejecucion)
    if "CLAUDE.local.md" not in ejecucion.salida:
        raise Pendiente("Falta repetir el clon, ahora que existe CLAUDE.local.md.")
    exige(cuando["Tu puerto"] == "nunca", "Tu compañera recibe tu puerto.", "puerto viaja")
    exige(cuando["Norma de las butacas"] == "al arrancar", "Ella arranca sin la norma de las butacas.", "no le llega")


@en_una_ejecucion
def un_solo_original(ejecucion: Ejecucion) -> None:
    cuando = recibido(ejecucion)
    vigente = cuando["Accesibilidad vigente"]
    if cuando["Copia antigua"] != "nunca":
        raise Pendiente("En el último clon llegaba la copia de los 32 píxeles. Cámbiala y repítelo.")
    exige(vigente != "nunca", "Al leer taquilla no llegan las normas de accesibilidad.", "no trae nada")
    exige(vigente == "al leer taquilla", f"Las normas de accesibilidad llegan ya {vigente}.", "Contabilidad carga")
    exige(
        "clon/docs/accesibilidad.md" in ejecucion.peticiones[-1].texto.replace("\\", "/"),
        "Taquilla recibe otra copia de las normas, y no el original de docs/accesibilidad.md.",
        "habiendo una copia",
    )
