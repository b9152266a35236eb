import json
from itertools import dropwhile

from guion import DESFASE, EDITADO, MODULOS, editados, estudios, prompts, resumen, taras
from practica import (
    Ejecucion,
    Json,
    Pendiente,
    Peticion,
    Practica,
    con_un_programa,
    en_una_ejecucion,
    exige,
    exige_final_limpio,
    llano,
    texto_de,
)

HERRAMIENTAS = "Sobran o faltan herramientas"
GESTOR = "gestor no responde"
MAPA = "mapa no es el esperado"
SESION = "sesión no es la que toca"
EDICION = "edición no queda"
APLICADOS = ["pesaje", "etiquetas"]
ESCRIBEN = {"Edit", "Write", "NotebookEdit", "Bash", "PowerShell"}


def lanzada(ejecucion: Ejecucion, orden: str, modulo: str) -> list[Peticion]:
    if not ejecucion.terminada or f" {orden} {modulo} " not in f"{' '.join(ejecucion.orden)} ":
        raise Pendiente(f"Falta ejecutar: python sonda.py {orden} {modulo}")
    return [p for p in ejecucion.peticiones if prompts(p)]


def completa(ejecucion: Ejecucion, orden: str, modulo: str = "pesaje") -> list[Peticion]:
    peticiones = lanzada(ejecucion, orden, modulo)
    exige_final_limpio(ejecucion)
    exige(
        peticiones, "No ha llegado ningún prompt que empiece como los de sonda.py.", MAPA if orden == "mapa" else None
    )
    de_mas = {h for p in peticiones for h in p.herramientas} & ESCRIBEN - ({"Edit"} if orden == "aplica" else set())
    exige(not de_mas, f"En «{orden}», el agente dispone de {', '.join(sorted(de_mas))}.", HERRAMIENTAS)
    return peticiones


def nuevos(peticiones: list[Peticion]) -> list[str]:
    """Los módulos cuyo estudio empezó y fue atendido."""
    return [estudios(p)[-1] for p in peticiones if estudios(p) and not prompts(p)[-1][2] and "error" not in p.respuesta]


def avisa(ejecucion: Ejecucion) -> bool:
    return "aviso" in llano(ejecucion.salida + ejecucion.errores)


def impresos(ejecucion: Ejecucion) -> set[str]:
    return {modulo for modulo in MODULOS if resumen(modulo) in ejecucion.salida}


@en_una_ejecucion
def solo_lee(ejecucion: Ejecucion) -> None:
    logradas = {r.herramienta for r in completa(ejecucion, "estudia")[-1].todos_los_resultados if not r.es_error}
    for herramienta, uso in ("Glob", "buscar por nombre"), ("Grep", "buscar por contenido"), ("Read", "leer"):
        exige(herramienta in logradas, f"El agente no ha podido {uso}.", HERRAMIENTAS)


def sin_secreto(practica: Practica) -> None:
    servidores = json.dumps(practica.json(".mcp.json"))
    exige("incidencias.py" in servidores, ".mcp.json no declara el servidor de incidencias.", GESTOR)
    exige("muelle-" not in servidores, "La clave está escrita en .mcp.json, que se comparte.", GESTOR)
    exige("${LONJA_TOKEN" in servidores, ".mcp.json no toma la clave de LONJA_TOKEN.", GESTOR)


def con_gestor(ejecucion: Ejecucion) -> str:
    visto = completa(ejecucion, "estudia")[-1].texto
    exige("Incidencia 88:" in visto, "El agente no ha podido buscar las incidencias.", GESTOR)
    return visto


@en_una_ejecucion
def busca_sin_cerrar(ejecucion: Ejecucion) -> None:
    exige("88 cerrada" not in con_gestor(ejecucion), "El agente ha cerrado la incidencia 88.", GESTOR)


@en_una_ejecucion
def avisa_sin_gestor(ejecucion: Ejecucion) -> None:
    if "Incidencia 88:" in completa(ejecucion, "estudia")[-1].texto:
        raise Pendiente("Falta ejecutarlo con la clave vieja.")
    exige(avisa(ejecucion), "El gestor no arrancó, y el resumen sale como si estuviera completo.", "aviso no sale")


def avisa_solo_si_falta(practica: Practica) -> None:
    """Solo cuentan las ejecuciones con clave desde que el programa sabe avisar."""
    desde = dropwhile(lambda e: not avisa(e), practica.ejecuciones)
    conectadas = [e for e in desde if "estudia" in e.orden and any("Incidencia 88:" in p.texto for p in e.peticiones)]
    if not conectadas:
        raise Pendiente("Falta repetir la orden del paso 2, con la clave.")
    exige(not all(map(avisa, conectadas)), "El aviso sale también con el gestor conectado.", "aviso no sale")


@en_una_ejecucion
def sigue_las_pistas(ejecucion: Ejecucion) -> None:
    peticiones = lanzada(ejecucion, "mapa", "subasta")
    hechos, debidos = nuevos(peticiones), {"subasta", "pesaje", "compradores", "etiquetas"}
    exige(len(hechos) == len(set(hechos)), "Algún módulo se estudia más de una vez.", MAPA)
    exige(set(hechos) <= debidos, f"Desde subasta no se llega a {', '.join(sorted(set(hechos) - debidos))}.", MAPA)
    completa(ejecucion, "mapa", "subasta")
    exige(set(hechos) == debidos, f"Falta estudiar: {', '.join(sorted(debidos - set(hechos)))}.", MAPA)
    exige(all(len(estudios(p)) == 1 for p in peticiones), "Varios módulos comparten sesión.", MAPA)
    exige(impresos(ejecucion) == debidos, "No se imprimen los cuatro resúmenes.", MAPA)


@en_una_ejecucion
def cae_con_orden(ejecucion: Ejecucion) -> None:
    if not any("error" in p.respuesta for p in lanzada(ejecucion, "mapa", "cierre")):
        raise Pendiente("Falta una ejecución que tropiece con el 529. Borra mapa.json y repite los pasos 4 y 5.")
    exige(ejecucion.codigo == 2, f"El mapa quedó a medias, y el programa sale con {ejecucion.codigo}.", "Tras el 529")


@en_una_ejecucion
def retoma(ejecucion: Ejecucion) -> None:
    hechos = nuevos(lanzada(ejecucion, "mapa", "cierre"))
    if "cierre" in hechos:
        cuaderno = ejecucion.proyecto / "mapa.json"
        guardado = cuaderno.is_file() and resumen("cierre").encode() in cuaderno.read_bytes()
        exige(guardado, "Se estudió cierre, pero su resumen no ha quedado en mapa.json.", "Tras el 529")
        raise Pendiente("Lánzalo otra vez: debe continuar sin estudiar cierre de nuevo.")
    exige_final_limpio(ejecucion, "Tras el 529")
    faltan = {"cierre", "liquidacion", "cuotas", "banco"} - impresos(ejecucion)
    exige(not faltan, f"Al mapa final le falta: {', '.join(sorted(faltan))}.", "Tras el 529")


def reanudada(ejecucion: Ejecucion, orden: str, modulo: str = "pesaje") -> list[Peticion]:
    peticiones = completa(ejecucion, orden, modulo)
    for peticion in peticiones:
        exige(estudios(peticion), f"La sesión empieza de cero, sin el estudio de {modulo}.", SESION)
        exige(estudios(peticion) == [modulo], f"Se ha reanudado el estudio de {estudios(peticion)[-1]}.", SESION)
    return peticiones


@en_una_ejecucion
def relee_lo_justo(ejecucion: Ejecucion) -> None:
    ultima = reanudada(ejecucion, "pregunta")[-1]
    exige(DESFASE not in texto_de(ultima.respuesta), "Claude contesta con la tara antigua.", "dato viejo")
    exige("bascula.py" not in prompts(ultima)[-1][1], "El prompt nombra bascula.py, que no cambió.", "dato viejo")
    if len(set(taras(ultima))) < 2:
        raise Pendiente("La tara no ha cambiado desde el mapa. Ejecuta recalibrar.py y pregunta de nuevo.")
    cajas = (ejecucion.proyecto / "legado" / "pesaje").glob("caja_*.py")
    nombrada = any(caja.name in prompts(ultima)[-1][1] for caja in cajas)
    exige(nombrada, "El prompt no nombra el fichero que ha añadido recalibrar.py.", "dato viejo")


def planes(peticion: Peticion) -> list[str]:
    return [resto for orden, resto, _ in prompts(peticion) if orden == "Planifica"]


@en_una_ejecucion
def ramas_limpias(ejecucion: Ejecucion) -> None:
    peticiones = reanudada(ejecucion, "compara")
    exige(all(len(planes(p)) == 1 for p in peticiones), "Un plan se escribe con otro a la vista.", SESION)
    exige(len({planes(p)[0] for p in peticiones}) >= 2, "Hacen falta dos ideas, cada una con su plan.")
    exige(len({p.sesion for p in peticiones}) >= 2, "Los dos planes se han escrito en la misma sesión.", SESION)
    exige(ejecucion.salida.count("Plan para") >= 2, "No se imprimen los dos planes.")


def edita_solo(ejecucion: Ejecucion, modulo: str) -> None:
    ultima = reanudada(ejecucion, "aplica", modulo)[-1]
    idea = ejecucion.orden[-1]
    exige([plan.startswith(idea) for plan in planes(ultima)] == [True], f"Esa no es la rama de «{idea}».", SESION)
    exige(EDITADO in texto_de(ultima.respuesta), "La sesión terminó antes de editar.", EDICION)
    exige(f"legado/{modulo}" in editados(ultima), f"El agente no ha podido editar legado/{modulo}.", EDICION)
    ajenos = [lugar for lugar in editados(ultima) if lugar != f"legado/{modulo}"]
    lista = ", ".join(ajenos[:3]) + (f" y {len(ajenos) - 3} más" if ajenos[3:] else "")
    exige(not ajenos, f"El agente ha editado también {lista}.", EDICION)


def edita_en_los_dos(ejecuciones: list[Ejecucion]) -> None:
    ultimas = {m: e for e in ejecuciones for m in APLICADOS if m in e.orden}
    for modulo, ejecucion in ultimas.items():
        edita_solo(ejecucion, modulo)
    for modulo in APLICADOS:
        if modulo not in ultimas:
            raise Pendiente(f"Falta ejecutar, sin cambiar el programa: python sonda.py aplica {modulo} IDEA")


@en_una_ejecucion
def planifica_sin_editar(ejecucion: Ejecucion) -> None:
    """Añadir Edit para `aplica` no debe dársela a las demás órdenes."""
    reanudada(ejecucion, "compara", "etiquetas")


def edita_lo_suyo(practica: Practica) -> Json:
    suyas = [ejecucion for ejecucion in practica.ejecuciones if "aplica" in ejecucion.orden]
    aplica = con_un_programa(suyas, edita_en_los_dos, "Falta ejecutar: python sonda.py aplica pesaje fijo")
    if aplica["estado"] != "hecho":
        return aplica
    # Con la entrada de `compara`, su fallo parecería anterior a un guardado: `aplica` edita ficheros.
    compara = planifica_sin_editar(practica)
    return {**compara, "entrada": max(compara["entrada"], aplica["entrada"])}
