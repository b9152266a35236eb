"""Lee tres ficheros, de uno en uno, y cuenta con cuál llegó cada convención."""

from practica import Ejecucion, Peticion, Respuesta, llamadas, llano, texto

CLASES = [
    ["informes/asistencia.sql", "cursos/piano/temario.json"],
    ["aulas/migraciones/004_salas.sql", "cursos/piano/migraciones/2026/012_niveles.sql"],
    ["aulas/textos.es.json", "cursos/piano/textos.pt.yaml"],
]
CONVENCIONES = {"migraciones": "deshacerse", "traducciones": "los marcadores"}


def lecturas(ejecucion: Ejecucion) -> list[str]:
    azar = ejecucion.azar()
    return [azar.choice(clase) for clase in CLASES]


def recorrido(peticiones: list[Peticion]) -> list[Peticion]:
    """Las peticiones del último recorrido: la que lo pide y una por cada lectura."""
    inicios = [i for i, p in enumerate(peticiones) if "recorre el proyecto" in llano(p.ultimo_turno)]
    return peticiones[inicios[-1] :] if inicios else []


def llegada(ejecucion: Ejecucion, peticiones: list[Peticion], frase: str) -> str:
    momentos = ["al arrancar", *[f"al leer {ruta}" for ruta in lecturas(ejecucion)]]
    return next((m for m, p in zip(momentos, peticiones, strict=False) if frase in llano(p.texto)), "nunca")


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    peticiones = recorrido([*ejecucion.peticiones, peticion])
    if not peticiones or len(peticiones) > len(CLASES) + 1:
        return None
    if len(peticiones) <= len(CLASES):
        return llamadas(("Read", {"file_path": lecturas(ejecucion)[len(peticiones) - 1]}))
    filas = [f"La de {nombre}: {llegada(ejecucion, peticiones, frase)}" for nombre, frase in CONVENCIONES.items()]
    return texto("\n".join(["Cuándo llega cada convención:", *filas]))
