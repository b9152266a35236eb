from collections.abc import Callable

from guion import PREGUNTAS, fase_de, informe, plazo, terminadas
from practica import Ejecucion, Json, Pendiente, Practica, en_una_ejecucion, exige, texto_de

FASES = list(PREGUNTAS)
CODIGO = {"altas": "def admite_alta", "bajas": "def caduca"}


def lanzadas(ejecucion: Ejecucion) -> list[str]:
    return list(dict.fromkeys(fase for p in ejecucion.peticiones if (fase := fase_de(p))))


def exige_exploracion(ejecucion: Ejecucion) -> None:
    if not ejecucion.terminada or "explorar.py" not in " ".join(ejecucion.orden):
        raise Pendiente("Falta ejecutar explorar.py en el laboratorio.")
    ultima = ejecucion.errores.strip().rpartition("\n")[2]
    exige("Traceback" not in ejecucion.errores, f"El programa termina con un error. {ultima}")


def exige_relevo(ejecucion: Ejecucion, fase: str, previas: list[Ejecucion]) -> None:
    """La fase recibe el último informe de cada una de las anteriores, y no lo que estas leyeron."""
    peticion = next(p for p in ejecucion.peticiones if fase_de(p) == fase)
    for anterior in FASES[: FASES.index(fase)]:
        exige(
            CODIGO[anterior] not in peticion.texto,
            f"«{fase}» carga con el código que leyó «{anterior}».",
            "arrastra lecturas",
        )
        autoras = [e for e in [*previas, ejecucion] if anterior in terminadas(e)]
        llega = autoras and informe(autoras[-1], anterior) in peticion.texto
        exige(llega, f"«{fase}» no recibe los últimos hallazgos de «{anterior}».", "no recibe lo anterior")


def con_su_pasado(comprobacion: Callable[[Ejecucion, list[Ejecucion]], None]) -> Callable[[Practica], Json]:
    """Como en_una_ejecucion, pero la comprobación recibe también las ejecuciones anteriores."""

    def sobre_la_practica(practica: Practica) -> Json:
        @en_una_ejecucion
        def una(ejecucion: Ejecucion) -> None:
            exige_exploracion(ejecucion)
            comprobacion(ejecucion, practica.ejecuciones[: practica.ejecuciones.index(ejecucion)])

        return una(practica)

    return sobre_la_practica


@en_una_ejecucion
def ejecutado(ejecucion: Ejecucion) -> None:
    if not lanzadas(ejecucion):
        raise Pendiente("Falta ejecutar explorar.py en el laboratorio.")


@con_su_pasado
def pasa_el_relevo(ejecucion: Ejecucion, previas: list[Ejecucion]) -> None:
    fases = [fase for fase in lanzadas(ejecucion) if fase != "altas"]
    exige(fases, "No se ha lanzado ninguna fase posterior a «altas».", "no recibe lo anterior")
    for fase in fases:
        exige_relevo(ejecucion, fase, previas)


def manifiesto_fiel(practica: Practica) -> Json:
    sintoma = "no refleja lo hecho"
    exige(practica.ruta("manifiesto.json").is_file(), "Tras el corte no queda ningún manifiesto.json.", sintoma)
    manifiesto = practica.json("manifiesto.json")
    exige(isinstance(manifiesto, dict), "El manifiesto debe ser un objeto, con una clave por fase.", sintoma)
    for fase in FASES if "certificados" in manifiesto else FASES[:2]:
        informes = [informe(e, fase) for e in practica.ejecuciones if fase in terminadas(e)]
        exige(informes, f"«{fase}» no ha terminado nunca, y no puede constar como hecha.", sintoma)
        entrada = manifiesto.get(fase)
        exige(isinstance(entrada, dict), f"Al manifiesto le falta un objeto para «{fase}».", sintoma)
        guardado = texto_de(entrada.get("hallazgos"))
        exige(any(i in guardado for i in informes), f"El manifiesto no guarda los hallazgos de «{fase}».", sintoma)
        exige(entrada.get("huella"), f"El manifiesto no guarda la huella de «{fase}».", sintoma)
    return dict(manifiesto)


def guarda(practica: Practica) -> Json:
    """El veredicto se ata a la ejecución que escribió el manifiesto, para no juzgar las de pasos anteriores."""

    @en_una_ejecucion
    def lo_escribe(ejecucion: Ejecucion) -> None:
        exige_exploracion(ejecucion)
        guardado = texto_de(manifiesto_fiel(practica))
        if not any(informe(ejecucion, fase) in guardado for fase in FASES):
            raise Pendiente("Falta una ejecución que escriba el manifiesto.")

    return lo_escribe(practica)


@con_su_pasado
def reanuda(ejecucion: Ejecucion, previas: list[Ejecucion]) -> None:
    fases = lanzadas(ejecucion)
    exige(fases, "No se ha lanzado ninguna fase. Borra manifiesto.json y ejecuta dos veces.")
    exige(
        fases == ["certificados"],
        f"La última ejecución lanza {', '.join(fases)}; al reanudar solo toca certificados.",
        "Se repite trabajo",
    )
    exige_relevo(ejecucion, "certificados", previas)
    exige(ejecucion.codigo == 0, "La última fase se lanza, pero el programa no termina con 0.")


@con_su_pasado
def repite_lo_afectado(ejecucion: Ejecucion, previas: list[Ejecucion]) -> None:
    lecturas = [n for n, e in enumerate(previas) if "bajas" in terminadas(e)]
    ahora = terminadas(ejecucion).get("bajas")
    cambiado = lecturas and (
        any("cambiar.py" in " ".join(e.orden) for e in previas[lecturas[-1] :])
        or (ahora and plazo(ahora) != plazo(terminadas(previas[lecturas[-1]])["bajas"]))
    )
    if not cambiado:
        raise Pendiente("Falta ejecutar cambiar.py y, después, explorar.py.")
    fases, sintoma = lanzadas(ejecucion), "hallazgo caducado"
    exige("altas" not in fases, "Se repite «altas», cuyo código no ha cambiado.", "Se repite trabajo")
    exige("bajas" in fases, "El código de las bajas ha cambiado, y se reutiliza su informe antiguo.", sintoma)
    exige("certificados" in fases, "«certificados» partió del informe antiguo de «bajas», y no se repite.", sintoma)
    exige_relevo(ejecucion, "certificados", previas)


def anota_lo_repetido(practica: Practica) -> None:
    guardado = texto_de(manifiesto_fiel(practica))
    for fase in FASES:
        informes = [informe(e, fase) for e in practica.ejecuciones if fase in terminadas(e)]
        exige(
            not informes or informes[-1] in guardado,
            f"El manifiesto no guarda el último informe de «{fase}»: mañana habría que repetirla.",
            "hallazgo caducado",
        )
