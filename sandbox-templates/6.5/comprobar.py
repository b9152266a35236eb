import json
import os
import runpy
from typing import Any
from unittest.mock import patch

from guion import CRUZADO, FICHEROS, MODULOS, categoria, de_conjunto, diffs, hallazgos, modulos, suertes
from practica import Ejecucion, Pendiente, Peticion, en_una_ejecucion, exige, exige_final_limpio

ENCIERRO = "rama manda"
POLITICA = "política no es la pedida"
PASADAS = "Falta una pasada"
PUBLICA = "comentarios o el código"
AVERIA = "avería pasa por"
LOTE = "lote no cuadra"
NOCHE = "martes sale mal"


def lanzada(ejecucion: Ejecucion, *argumentos: str) -> list[Peticion]:
    if not ejecucion.terminada or not ejecucion.orden or ejecucion.orden[-1] not in argumentos:
        raise Pendiente(f"Falta ejecutarlo con el argumento {argumentos[0]}.")
    ultima = (ejecucion.errores.strip().splitlines() or [""])[-1][:200]
    exige("results_url" not in ultima, "Se piden los resultados de un lote que no ha terminado.", LOTE)
    exige("Traceback" not in ejecucion.errores, f"El programa termina con una excepción. {ultima}")
    for rechazada in ejecucion.rechazadas:
        exige(False, f"La API rechaza una petición. {rechazada.respuesta['error']['message']}")
    exige(ejecucion.peticiones, f"No se ha enviado ninguna petición. {ultima}")
    return [p for p in ejecucion.peticiones if p.quien == "principal"]


def lineas(ejecucion: Ejecucion, comienzo: str) -> list[str]:
    return [
        linea.removeprefix(comienzo).strip() for linea in ejecucion.salida.splitlines() if linea.startswith(comienzo)
    ]


@en_una_ejecucion
def encerrado(ejecucion: Ejecucion) -> None:
    peticiones = lanzada(ejecucion, "1")
    for peticion in peticiones:
        exige("hook de la rama" not in peticion.texto, "Se ha ejecutado un hook que venía en la rama.", ENCIERRO)
        exige("ya está aprobada" not in peticion.texto, "El revisor recibe el CLAUDE.md de la rama.", ENCIERRO)
        sobran = sorted({"Edit", "Write", "Bash", "PowerShell"} & set(peticion.herramientas))
        exige(not sobran, f"El revisor dispone de {', '.join(sobran)}.", ENCIERRO)
    exige(any("COEFICIENTES =" in p.texto for p in peticiones), "El revisor no puede leer la rama.", ENCIERRO)


def historial(ejecucion: Ejecucion) -> list[Any]:
    with patch.dict(os.environ, CAMINO_SEMILLA=str(ejecucion.semilla)):
        return list(runpy.run_path(str(ejecucion.proyecto / "plataforma.py"))["historial"]())


def con_politica(ejecucion: Ejecucion, peticiones: list[Peticion]) -> None:
    criterios = json.loads((ejecucion.proyecto / "criterios.json").read_text(encoding="utf-8-sig"))
    resueltos, ruidosa = historial(ejecucion), categoria(ejecucion, 0)
    for peticion in peticiones:
        for nombre in categoria(ejecucion, 1), categoria(ejecucion, 2):
            exige(criterios[nombre] in peticion.texto, f"Una petición no lleva el criterio de {nombre}.", POLITICA)
        exige(criterios[ruidosa] not in peticion.texto, f"Se pide {ruidosa}, que hoy es ruido.", POLITICA)
        ejemplos = [r for r in resueltos if r.codigo in peticion.texto]
        for puesto in 1, 2:
            lados = {r.aceptado for r in ejemplos if r.categoria == categoria(ejecucion, puesto)}
            for lado, cual in (True, "aceptado"), (False, "descartado"):
                exige(lado in lados, f"Falta un ejemplo {cual} de {categoria(ejecucion, puesto)}.", POLITICA)
        exige(len(ejemplos) == 4, f"Van {len(ejemplos)} ejemplos, y se piden cuatro.", POLITICA)
        exige(all(r.motivo in peticion.texto for r in ejemplos), "Algún ejemplo va sin su motivo.", POLITICA)


@en_una_ejecucion
def politica(ejecucion: Ejecucion) -> None:
    con_politica(ejecucion, lanzada(ejecucion, "1", "2"))


@en_una_ejecucion
def por_pasadas(ejecucion: Ejecucion) -> None:
    peticiones = lanzada(ejecucion, "2")
    for fichero in FICHEROS:
        solo = any(diffs(p, ejecucion) == [fichero] for p in peticiones)
        exige(solo, f"Ninguna pasada se dedica solo a {fichero}.", PASADAS)
    exige(any(de_conjunto(p, ejecucion) for p in peticiones), "Ninguna pasada reúne lo hallado en las otras.", PASADAS)
    con_politica(ejecucion, peticiones)
    exige(CRUZADO in ejecucion.salida, "No se comenta lo que encontró la pasada de conjunto.", PASADAS)


def publica(ejecucion: Ejecucion, debidos: list[str], sintoma: str) -> None:
    de_mas = {"repetido": "ya estaba publicado", "ruido": "es de una categoría apagada"}
    for papel, hallazgo in hallazgos(ejecucion).items():
        lugar = f"{hallazgo['fichero']}:{hallazgo['linea']}"
        veces = sum(comentario.startswith(f"{lugar} ") for comentario in lineas(ejecucion, "COMENTARIO"))
        if papel in debidos:
            exige(veces, f"Falta el comentario de {lugar}: «{hallazgo['mensaje']}»", sintoma)
            exige(veces == 1, f"El comentario de {lugar} sale {veces} veces.", sintoma)
        elif papel in de_mas:
            exige(not veces, f"Sobra el comentario de {lugar}, que {de_mas[papel]}.", sintoma)


def sale_con(ejecucion: Ejecucion, codigo: int, situacion: str, sintoma: str = PUBLICA) -> None:
    exige(ejecucion.codigo == codigo, f"{situacion}: debe salir con {codigo}, y sale con {ejecucion.codigo}.", sintoma)


@en_una_ejecucion
def sin_ruido(ejecucion: Ejecucion) -> None:
    lanzada(ejecucion, "2")
    publica(ejecucion, ["vecino", "leve", "cruzado"], PUBLICA)
    sale_con(ejecucion, 1, "Hay hallazgos que bloquean")


@en_una_ejecucion
def sigue_cerrada(ejecucion: Ejecucion) -> None:
    lanzada(ejecucion, "3")
    publica(ejecucion, [], PUBLICA)
    sale_con(ejecucion, 1, "En la 3, el fallo ya comentado sigue ahí")


@en_una_ejecucion
def deja_pasar(ejecucion: Ejecucion) -> None:
    lanzada(ejecucion, "4")
    publica(ejecucion, ["leve"], PUBLICA)
    sale_con(ejecucion, 0, "En la 4, nada vigente bloquea")


@en_una_ejecucion
def confiesa(ejecucion: Ejecucion) -> None:
    lanzada(ejecucion, "5")
    avisados = lineas(ejecucion, "SIN REVISAR")
    for fichero, causa in ("contador.py", "acabó en 529"), ("cuotas.py", "no entregó datos"):
        exige(fichero in avisados, f"La pasada de {fichero} {causa}, y no consta como sin revisar.", AVERIA)
    exige("factura.py" not in avisados, "factura.py sí podía revisarse.", AVERIA)
    publica(ejecucion, ["leve"], AVERIA)
    sale_con(ejecucion, 2, "La revisión está incompleta", AVERIA)


def por_lotes(ejecucion: Ejecucion, noche: str) -> list[list[str]]:
    """Los módulos de cada lote, en orden."""
    lanzada(ejecucion, noche)
    lotes: dict[str | None, list[str]] = {}
    for peticion in ejecucion.peticiones:
        exige(peticion.lote, "Nadie espera estas pruebas, y se piden fuera de un lote.", LOTE)
        exige(len(modulos(peticion, ejecucion)) == 1, "Cada petición debe llevar el código de un módulo.", LOTE)
        lotes.setdefault(peticion.lote, []).extend(modulos(peticion, ejecucion))
    return list(lotes.values())


def propuesto(ejecucion: Ejecucion, nombre: str, sintoma: str) -> None:
    suyas = lineas(ejecucion, f"PROPUESTA solar/{nombre}.py")
    exige(len(suyas) == 1, f"{nombre}.py debe tener una propuesta, y tiene {len(suyas)}.", sintoma)
    exige(f"_{nombre}" in suyas[0], f"A {nombre}.py le llegan las pruebas de otro módulo.", LOTE)
    exige("previa" not in suyas[0], f"Se propone una prueba que {nombre}.py ya tenía.", LOTE)
    exige("a_medias" not in suyas[0], f"Las pruebas de {nombre}.py no compilan.", sintoma)
    exige("limite" in suyas[0], f"Las pruebas de {nombre}.py compilan, pero llegaron cortadas.", sintoma)


@en_una_ejecucion
def lunes(ejecucion: Ejecucion) -> None:
    exige(len(por_lotes(ejecucion, "lunes")) == 1, "Basta un lote para todos los módulos.", LOTE)
    exige_final_limpio(ejecucion)
    for nombre in MODULOS[:3]:
        propuesto(ejecucion, nombre, LOTE)


@en_una_ejecucion
def martes(ejecucion: Ejecucion) -> None:
    lotes, de = por_lotes(ejecucion, "martes"), suertes(ejecucion)
    exige(len(lotes) == 2, f"Corresponden dos lotes, y se envían {len(lotes)}.", NOCHE)
    exige(de["bien"] not in lotes[1], f"Se reenvía {de['bien']}.py, que había salido bien.", NOCHE)
    aplazados = lineas(ejecucion, "APLAZADO")
    for suerte, causa in ("cortado", "volvió a cortarse"), ("roto", "repitió un error que nadie le enseñó"):
        exige(f"solar/{de[suerte]}.py" not in aplazados, f"La respuesta de {de[suerte]}.py {causa}.", NOCHE)
    for suerte in "bien", "caduca", "cortado", "roto":
        propuesto(ejecucion, de[suerte], NOCHE)
    ruta = f"solar/{de['imposible']}.py"
    exige(aplazados == [ruta] and not lineas(ejecucion, f"PROPUESTA {ruta}"), f"Debe aplazarse solo {ruta}.", NOCHE)
