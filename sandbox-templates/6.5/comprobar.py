import json
import os
import runpy
import sys
from collections.abc import Callable
from typing import Any
from unittest.mock import patch

from guion import CRUZADO, FICHEROS, MODULOS, de_conjunto, diffs, hallazgos, modulos, numero, suertes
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
)

ENCIERRO = "rama manda"
POLITICA = "política no es la pedida"
PASADAS = "Falta una pasada"
PUBLICA = "comentarios o el código"
AVERIA = "avería pasa por"
LOTE = "lote no cuadra"
NOCHE = "martes sale mal"


def lanzada(ejecucion: Ejecucion, argumento: str) -> list[Peticion]:
    if not ejecucion.terminada or ejecucion.orden[-1:] != [argumento]:
        raise Pendiente(f"Falta ejecutarlo con el argumento {argumento}.")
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


def en_todas(pruebas: dict[str, Callable[[Ejecucion], None]]) -> Callable[[Practica], Json]:
    """Una misma versión del programa tiene que superar la prueba de cada pull request."""

    def supera(ejecuciones: list[Ejecucion]) -> None:
        ultimas = {numero(ejecucion): ejecucion for ejecucion in ejecuciones}
        for pr, ejecucion in ultimas.items():
            pruebas[pr](ejecucion)
        if faltan := [pr for pr in pruebas if pr not in ultimas]:
            raise Pendiente(f"Falta ejecutarlo con la {' y con la '.join(faltan)}, sin cambiar el programa.")

    def comprobacion(practica: Practica) -> Json:
        suyas = [e for e in practica.ejecuciones if e.orden and numero(e) in pruebas]
        return con_un_programa(suyas, supera, f"Falta ejecutarlo con la {' y con la '.join(pruebas)}.")

    return comprobacion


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
    with (
        patch.dict(os.environ, CAMINO_SEMILLA=str(ejecucion.semilla)),
        patch.object(sys, "argv", ["", numero(ejecucion)]),
    ):
        return list(runpy.run_path(str(ejecucion.proyecto / "plataforma.py"))["historial"]())


def con_politica(ejecucion: Ejecucion) -> None:
    pr = numero(ejecucion)
    peticiones, resueltos = lanzada(ejecucion, pr), historial(ejecucion)
    criterios = json.loads((ejecucion.proyecto / "criterios.json").read_text(encoding="utf-8-sig"))
    for peticion in peticiones:
        for nombre, criterio in criterios.items():
            casos = [r for r in resueltos if r.categoria == nombre]
            ejemplos = [r for r in casos if r.codigo in peticion.texto]
            aceptados = sum(r.aceptado for r in casos)
            cuenta = f"{nombre}, que tiene {aceptados} aceptados de {len(casos)}"
            if 2 * aceptados < len(casos):
                exige(criterio not in peticion.texto, f"En la {pr} sobra el criterio de {cuenta}.", POLITICA)
                exige(not ejemplos, f"En la {pr} sobran los ejemplos de {cuenta}.", POLITICA)
                continue
            exige(criterio in peticion.texto, f"En la {pr}, una petición no lleva el criterio de {cuenta}.", POLITICA)
            for lado, cual in (True, "aceptado"), (False, "descartado"):
                exige(any(r.aceptado == lado for r in ejemplos), f"Falta un ejemplo {cual} de {nombre}.", POLITICA)
            exige(len(ejemplos) == 2, f"Van {len(ejemplos)} ejemplos de {nombre}, y se piden dos.", POLITICA)
            exige(all(r.motivo in peticion.texto for r in ejemplos), "Algún ejemplo va sin su motivo.", POLITICA)


politica = en_todas({"1": con_politica, "2": con_politica})


@en_una_ejecucion
def por_pasadas(ejecucion: Ejecucion) -> None:
    peticiones = lanzada(ejecucion, "2")
    for fichero in FICHEROS:
        solo = any(diffs(p, ejecucion) == [fichero] for p in peticiones)
        exige(solo, f"Ninguna pasada se dedica solo a {fichero}.", PASADAS)
    exige(any(de_conjunto(p, ejecucion) for p in peticiones), "Ninguna pasada reúne lo hallado en las otras.", PASADAS)
    con_politica(ejecucion)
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


def sin_ruido(ejecucion: Ejecucion) -> None:
    lanzada(ejecucion, "2")
    publica(ejecucion, ["vecino", "leve", "cruzado"], PUBLICA)
    sale_con(ejecucion, 1, "Hay hallazgos que bloquean")


def sigue_cerrada(ejecucion: Ejecucion) -> None:
    lanzada(ejecucion, "3")
    publica(ejecucion, [], PUBLICA)
    sale_con(ejecucion, 1, "En la 3, el fallo ya comentado sigue ahí")


def deja_pasar(ejecucion: Ejecucion) -> None:
    lanzada(ejecucion, "4")
    publica(ejecucion, ["leve"], PUBLICA)
    sale_con(ejecucion, 0, "En la 4, nada vigente bloquea")


decide = en_todas({"2": sin_ruido, "3": sigue_cerrada, "4": deja_pasar})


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
    for peticion in ejecucion.peticiones:
        [nombre] = modulos(peticion, ejecucion)
        ajena = any(f"test_nueva_{otro}" in peticion.texto for otro in MODULOS if otro != nombre)
        exige(not ajena, f"El reenvío de {nombre}.py lleva la respuesta de otro módulo.", NOCHE)
    aplazados = lineas(ejecucion, "APLAZADO")
    for nombre in MODULOS:
        veces = aplazados.count(f"solar/{nombre}.py") + len(lineas(ejecucion, f"PROPUESTA solar/{nombre}.py"))
        exige(veces == 1, f"{nombre}.py debe proponerse o aplazarse una sola vez, y sale {veces} veces.", NOCHE)
    for suerte, causa in ("cortado", "volvió a cortarse"), ("roto", "repitió un error que nadie le enseñó"):
        exige(f"solar/{de[suerte]}.py" not in aplazados, f"La respuesta de {de[suerte]}.py {causa}.", NOCHE)
    for suerte in "bien", "caduca", "cortado", "roto":
        propuesto(ejecucion, de[suerte], NOCHE)
    ruta = f"solar/{de['imposible']}.py"
    exige(aplazados == [ruta] and not lineas(ejecucion, f"PROPUESTA {ruta}"), f"Debe aplazarse solo {ruta}.", NOCHE)
