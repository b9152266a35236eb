import re

from practica import Ejecucion, Pendiente, Practica, Resultado, en_una_ejecucion, exige

PRUEBAS = {"carta_prueba.py", "puntos_prueba.py"}
LLAMADORES = {"cobro.py", "fiestas.py", "cuotas.py"}
RELACIONADOS = LLAMADORES | {"precios.py", "__init__.py", "antiguo.py"}
LECTURAS = 2


def usos(ejecucion: Ejecucion, herramienta: str) -> list[Resultado]:
    return [r for peticion in ejecucion.peticiones for r in peticion.resultados if r.herramienta == herramienta]


def intentos(ejecucion: Ejecucion, herramienta: str) -> list[Resultado]:
    if not (hechos := usos(ejecucion, herramienta)):
        raise Pendiente(f"Falta una llamada a {herramienta}.")
    return hechos


def ficheros(resultado: Resultado) -> set[str]:
    return set() if resultado.es_error else set(re.findall(r"\w+\.py\b", resultado.texto))


@en_una_ejecucion
def abre(ejecucion: Ejecucion) -> None:
    principales = [peticion for peticion in ejecucion.peticiones if peticion.quien == "principal"]
    if not principales:
        raise Pendiente("Falta abrir la sesión y enviar un mensaje.")
    faltan = {"Glob", "Grep"} - set(principales[0].herramientas)
    exige(not faltan, f"La sesión no tiene {' ni '.join(sorted(faltan))}.", "no tiene Glob")


@en_una_ejecucion
def halla_las_pruebas(ejecucion: Ejecucion) -> None:
    listas = [ficheros(resultado) for resultado in intentos(ejecucion, "Glob")]
    visto = ", ".join(sorted(listas[-1])) or "nada"
    exige(PRUEBAS in listas, f"Glob devuelve {visto}; se buscan las dos pruebas, y solo ellas.", "Glob no da")


@en_una_ejecucion
def halla_los_usos(ejecucion: Ejecucion) -> None:
    listas = [ficheros(resultado) for resultado in intentos(ejecucion, "Grep")]
    leidos: set[str] = set()
    hallados: set[str] = set()
    for resultado in (r for peticion in ejecucion.peticiones for r in peticion.resultados if not r.es_error):
        # Lo que se lea después de hallarlos ya es del paso siguiente.
        if resultado.herramienta == "Read" and hallados != LLAMADORES:
            leidos.add(str(resultado.entrada.get("file_path")))
        elif resultado.herramienta == "Grep" and ficheros(resultado) <= RELACIONADOS:
            hallados |= ficheros(resultado) & LLAMADORES
    exige(len(leidos) <= LECTURAS, f"Has leído {len(leidos)} ficheros, y el tope es {LECTURAS}.", "demasiados ficheros")
    if hallados != LLAMADORES:
        ajenos = ", ".join(sorted(listas[-1] - RELACIONADOS))
        exige(not ajenos, f"Ese patrón trae ficheros que no usan la función: {ajenos}.", "Faltan usos")
        exige(False, f"Llevas {len(hallados)} de los 3 ficheros que la llaman.", "Faltan usos")


@en_una_ejecucion
def prueba_edit(ejecucion: Ejecucion) -> None:
    intentos(ejecucion, "Edit")


def cambia_el_festivo(practica: Practica) -> None:
    precios = practica.llama("precios.py", "precio_partida", [["tarde"], ["noche"], ["festivo"]])
    ediciones = [r for ejecucion in practica.ejecuciones for r in usos(ejecucion, "Edit")]
    if precios == [5, 7, 7] and len(ediciones) < 2:
        raise Pendiente("Falta un Edit que señale una sola línea.")
    exige(precios[:2] == [5, 7], f"La tarde vale {precios[0]} y la noche {precios[1]}; eran 5 y 7.", "otro precio")
    exige(precios[2] == 8, f"El festivo vale {precios[2]}, y debe valer 8.", "Edit se niega")
    editado = any(not edicion.es_error for edicion in ediciones)
    exige(editado, "El precio es correcto, pero ningún Edit lo ha cambiado.", "otro precio")
