"""Lo que comparten el `comprobar.py` y el `guion.py` de todas las prácticas. Solo usa la biblioteca estándar."""

from __future__ import annotations

import contextlib
import importlib
import io
import json
import os
import random
import re
import subprocess
import sys
import threading
import traceback
import unicodedata
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, cast

Json = dict[str, Any]
Respuesta = Json

ESPERA = 10
INTERRUMPIDO = 130
MAX_SALIDA = 8 << 20
MAX_FICHERO = 64 << 20
VERSION = "Versión de tu programa: "
DEL_CLIENTE = (
    "<system-reminder>",
    "<command-",
    "<local-command-",
    "<task-notification>",
    "## Context Usage",
    "This session is being continued",
)


def llano(texto: str) -> str:
    """Sin mayúsculas, tildes ni espacios de más, para comparar."""
    return " ".join(
        "".join(c for c in unicodedata.normalize("NFD", texto.lower()) if not unicodedata.combining(c)).split()
    )


def texto_de(valor: object) -> str:
    """Todos los textos y números que hay en un valor JSON, sin sus claves."""
    if isinstance(valor, dict):
        return "\n".join(
            texto_de(v) for k, v in valor.items() if k not in ("type", "role", "cache_control", "id", "tool_use_id")
        )
    if isinstance(valor, list):
        return "\n".join(texto_de(v) for v in valor)
    return "" if valor is None else str(valor)


def bloques_de(mensaje: Json) -> list[Json]:
    contenido = mensaje.get("content")
    if isinstance(contenido, str):
        return [{"type": "text", "text": contenido}]
    return [b for b in contenido if isinstance(b, dict)] if isinstance(contenido, list) else []


def _sin_escapes(texto: str) -> str:
    """Un programa puede enviar «ñ» o, con json.dumps, «\\u00f1»: para las comprobaciones es lo mismo."""
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), texto)


@dataclass
class Resultado:
    """Un `tool_result`, con la llamada a la que responde."""

    herramienta: str
    entrada: Json
    texto: str
    es_error: bool


class Peticion:
    """Una petición. `quien` es principal, subagente, compactacion o auxiliar."""

    def __init__(self, datos: Json, cuerpo: Callable[[], Json], momento: int = 0) -> None:
        self._cuerpo = cuerpo
        self.momento = momento
        self.quien: str = datos["role"]
        self.sesion: str = datos["session"]
        self.agente: str | None = datos.get("agent")
        self.lote: str | None
        self.custom_id: str | None
        self.lote, self.custom_id = datos.get("batch") or (None, None)
        self.respuesta: Json = datos.get("reply") or {}
        self.rechazada: bool = datos.get("rejected", False)

    @cached_property
    def cuerpo(self) -> Json:
        return self._cuerpo()

    @property
    def mensajes(self) -> list[Json]:
        mensajes = self.cuerpo.get("messages")
        return [m for m in mensajes if isinstance(m, dict)] if isinstance(mensajes, list) else []

    @property
    def sistema(self) -> str:
        return texto_de(self.cuerpo.get("system"))

    @property
    def herramientas(self) -> dict[str, Json]:
        return {h.get("name", ""): h for h in self.cuerpo.get("tools") or []}

    @cached_property
    def texto(self) -> str:
        """El prompt de sistema y todos los mensajes, sin las herramientas."""
        return _sin_escapes(f"{self.sistema}\n{texto_de(self.mensajes)}")

    @property
    def turnos(self) -> int:
        """Cuántas respuestas anteriores trae."""
        return sum(m.get("role") == "assistant" for m in self.mensajes)

    def _nuevos(self) -> list[Json]:
        desde = max((i + 1 for i, m in enumerate(self.mensajes) if m.get("role") == "assistant"), default=0)
        return self.mensajes[desde:]

    @property
    def ultimo_turno(self) -> str:
        """El texto de lo que sigue a la última respuesta."""
        return _sin_escapes(texto_de(self._nuevos()))

    @property
    def escrito(self) -> list[str]:
        """Los textos de `user`, en orden, sin los que añade Claude Code."""
        textos = [b.get("text", "") for m in self.mensajes if m.get("role") == "user" for b in bloques_de(m)]
        return [_sin_escapes(t) for t in textos if t and not t.lstrip().startswith(DEL_CLIENTE)]

    def _resultados(self, mensajes: list[Json]) -> list[Resultado]:
        llamadas = {b.get("id"): b for m in self.mensajes for b in bloques_de(m) if b.get("type") == "tool_use"}
        return [
            Resultado(
                herramienta=llamadas.get(b.get("tool_use_id"), {}).get("name", ""),
                entrada=llamadas.get(b.get("tool_use_id"), {}).get("input", {}),
                texto=_sin_escapes(texto_de(b.get("content"))),
                es_error=bool(b.get("is_error")),
            )
            for m in mensajes
            for b in bloques_de(m)
            if b.get("type") == "tool_result"
        ]

    @property
    def resultados(self) -> list[Resultado]:
        """Los del último turno."""
        return self._resultados(self._nuevos())

    @property
    def todos_los_resultados(self) -> list[Resultado]:
        return self._resultados(self.mensajes)


@dataclass
class Ejecucion:
    """Una vez que se abrió el laboratorio. `codigo` es None si sigue en marcha o hubo que pararlo."""

    proyecto: Path
    orden: list[str] = field(default_factory=list)
    semilla: int = 0
    peticiones: list[Peticion] = field(default_factory=list)
    rechazadas: list[Peticion] = field(default_factory=list)
    codigo: int | None = None
    salida: str = ""
    errores: str = ""
    terminada: bool = False
    ultima_entrada: int = 0

    def azar(self, nombre: str = "") -> random.Random:
        """Da lo mismo en el guion y en la comprobación, y cambia en cada ejecución."""
        return random.Random(f"{self.semilla}{nombre}")

    def version(self, *salvo: str) -> str:
        """Una frase con la huella de los `.py` del proyecto. El guion la incluye en una respuesta."""
        ficheros = sorted(fichero for fichero in self.proyecto.glob("*.py") if fichero.name not in salvo)
        return f"{VERSION}{zlib.crc32(b''.join(fichero.read_bytes() for fichero in ficheros)):08x}."


@dataclass
class Salida:
    codigo: int
    salida: str
    errores: str


class Fallo(Exception):
    def __init__(self, mensaje: str, si_no_sale: str | None = None) -> None:
        super().__init__(mensaje)
        self.si_no_sale = si_no_sale


class Pendiente(Exception):
    """Aún no hay nada que juzgar. En una comprobación de ejecuciones: esta no es la que se busca."""


def exige(condicion: object, mensaje: str, si_no_sale: str | None = None) -> None:
    if not condicion:
        raise Fallo(mensaje, si_no_sale)


def _ultima_linea(texto: str) -> str:
    return (texto.strip().splitlines() or [""])[-1][:300]


def exige_final_limpio(ejecucion: Ejecucion, si_no_sale: str | None = None) -> None:
    """La API no rechazó ninguna petición, y el programa terminó solo y con 0."""
    for peticion in ejecucion.rechazadas:
        motivo = peticion.respuesta["error"]["message"].partition("] ")[2]
        raise Fallo(f"La API rechaza una petición. {motivo}", si_no_sale)
    if not ejecucion.terminada:
        raise Pendiente("El programa sigue en marcha.")
    if ejecucion.codigo == INTERRUMPIDO:
        raise Pendiente("Has interrumpido el programa: ejecútalo otra vez.")
    exige(ejecucion.codigo is not None, "El programa no termina solo: hubo que pararlo.", si_no_sale)
    exige(ejecucion.codigo == 0, f"El programa termina con un error. {_ultima_linea(ejecucion.errores)}", si_no_sale)


class Practica:
    """La carpeta de prácticas. Las rutas empiezan en `proyecto/`, o en `casa/` si empiezan por `~/`."""

    def __init__(self, datos: Json) -> None:
        self._traza = Path(datos["traza"])
        self.proyecto = Path(datos["carpeta"]) / "proyecto"
        self.casa = Path(datos["carpeta"]) / "casa"
        self.azar = random.Random(datos["semilla"])

    def ruta(self, nombre: str) -> Path:
        return self.casa / nombre[2:] if nombre.startswith("~/") else self.proyecto / nombre

    def texto(self, nombre: str) -> str:
        exige(self.ruta(nombre).is_file(), f"No existe el fichero {nombre}.")
        exige(self.ruta(nombre).stat().st_size <= MAX_FICHERO, f"{nombre} ocupa más de {MAX_FICHERO >> 20} MiB.")
        contenido = self.ruta(nombre).read_bytes()
        try:
            return contenido.decode("utf-16" if contenido[:2] == b"\xff\xfe" else "utf-8-sig").replace("\r\n", "\n")
        except UnicodeDecodeError:
            raise Fallo(f"{nombre} no es UTF-8. Guárdalo con esa codificación.") from None

    def json(self, nombre: str) -> Any:  # noqa: ANN401
        try:
            return json.loads(self.texto(nombre))
        except json.JSONDecodeError as error:
            raise Fallo(
                f"{nombre} no es JSON válido: revisa comas, comillas y llaves en la línea {error.lineno}."
            ) from None

    def python(self, *argumentos: str, entrada: str = "", entorno: dict[str, str] | None = None) -> Salida:
        """Ejecuta Python en `proyecto/`, sin laboratorio."""
        hijo = subprocess.Popen(
            [sys.executable, *argumentos],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=self.proyecto,
            env={**os.environ, "CLAUDE_PROJECT_DIR": str(self.proyecto), **(entorno or {})},
        )
        flujos = (bytearray(), bytearray())

        def escribe() -> None:
            # Un programa puede no leer su entrada.
            with contextlib.suppress(OSError), io.BufferedWriter(cast(io.RawIOBase, hijo.stdin)) as tuberia:
                tuberia.write(entrada.encode(errors="replace"))

        def recoge(tuberia: io.RawIOBase, flujo: bytearray) -> None:
            with tuberia:
                while len(flujo) <= MAX_SALIDA and (trozo := tuberia.read(1 << 16)):
                    flujo += trozo
                if len(flujo) > MAX_SALIDA:
                    hijo.kill()

        pares = zip((hijo.stdout, hijo.stderr), flujos)  # noqa: B905
        lectores = [threading.Thread(target=recoge, args=par, daemon=True) for par in pares]
        for hilo in [*lectores, threading.Thread(target=escribe, daemon=True)]:
            hilo.start()
        try:
            codigo = hijo.wait(ESPERA)
        except subprocess.TimeoutExpired:
            hijo.kill()
            raise Fallo(f"Tu programa seguía en marcha a los {ESPERA} segundos, y se ha detenido.") from None
        # Un proceso que haya dejado en marcha mantiene abiertas las tuberías. camino lo para al terminar.
        for hilo in lectores:
            hilo.join(1)
        if max(map(len, flujos)) > MAX_SALIDA:
            raise Fallo(f"Tu programa ha escrito más de {MAX_SALIDA >> 20} MiB, y se ha detenido.")
        salida, errores = (flujo.decode(errors="replace").replace("\r\n", "\n") for flujo in flujos)
        return Salida(codigo, salida, errores)

    def llama(self, fichero: str, funcion: str, casos: Sequence[Sequence[object]]) -> list[Any]:
        """Lo que devuelve una función del estudiante para cada lista de argumentos. Todo viaja como JSON."""
        self.texto(fichero)
        fin = self.python(os.path.abspath(__file__), "llama", fichero, funcion, entrada=json.dumps(casos))
        exige(fin.codigo == 0, f"{fichero} falla al llamar a {funcion}. {_ultima_linea(fin.errores)}")
        return list(json.loads(fin.salida))

    @cached_property
    def ejecuciones(self) -> list[Ejecucion]:
        """De la más antigua a la más reciente. La sesión simulada cuenta como una, sin orden."""
        nodos: dict[str, Json] = {}
        ejecuciones: dict[str, Ejecucion] = {}

        def cadena(nodo: str | None) -> Iterator[object]:
            while nodo in nodos:
                yield nodos[nodo]["json"]
                nodo = nodos[nodo]["after"]

        def cuerpo(esqueleto: Json) -> Callable[[], Json]:
            def entero() -> Json:
                piezas = {k: list(cadena(v))[::-1] for k, v in esqueleto.items() if isinstance(v, str) and v in nodos}
                return {**esqueleto, **{k: v if k == "messages" else v[0] for k, v in piezas.items()}}

            return entero

        numero = -1
        for linea in self._traza.read_bytes().split(b"\n") if self._traza.exists() else []:
            try:
                registro = json.loads(linea)
            except ValueError:
                continue
            if "node" in registro:
                nodos[registro["node"]["id"]] = registro["node"]
                continue
            numero += 1
            entrada = registro["entry"]
            ejecucion = ejecuciones.setdefault(entrada.get("run", ""), Ejecucion(self.proyecto))
            ejecucion.ultima_entrada = numero
            [(tipo, suceso)] = entrada["event"].items()
            if tipo == "started":
                ejecucion.orden, ejecucion.semilla = suceso["command"], suceso["seed"]
            elif tipo == "ended":
                ejecucion.codigo, ejecucion.salida, ejecucion.errores = (
                    suceso["code"],
                    suceso["stdout"],
                    suceso["stderr"],
                )
                ejecucion.terminada = True
            elif tipo == "exchange":
                peticion = Peticion(
                    {**suceso, "session": entrada["session"]}, cuerpo(suceso["skeleton"]), entrada["time"]
                )
                (ejecucion.rechazadas if peticion.rechazada else ejecucion.peticiones).append(peticion)
        return list(ejecuciones.values())


def en_una_ejecucion(comprobacion: Callable[[Ejecucion], None]) -> Callable[[Practica], Json]:
    """Se cumple si alguna ejecución la cumple. Si no, cuenta el fallo de la última."""

    def sobre_la_practica(practica: Practica) -> Json:
        veredicto: Json = {"estado": "pendiente", "mensaje": "Falta ejecutarlo en el laboratorio."}
        for ejecucion in practica.ejecuciones:
            nuevo = {**_veredicto(lambda: comprobacion(ejecucion)), "entrada": ejecucion.ultima_entrada}  # noqa: B023
            if nuevo["estado"] == "hecho":
                return nuevo
            if nuevo["estado"] != "pendiente" or veredicto["estado"] == "pendiente":
                veredicto = nuevo
        return veredicto

    return sobre_la_practica


def con_un_programa(ejecuciones: list[Ejecucion], prueba: Callable[[list[Ejecucion]], None], falta: str) -> Json:
    """Se cumple si pasan la prueba varias ejecuciones seguidas con la misma `Ejecucion.version`."""

    def version(ejecucion: Ejecucion) -> list[str]:
        return re.findall(VERSION + r"(\w+)", texto_de([p.respuesta for p in ejecucion.peticiones]))[:1]

    veredicto: Json = {"estado": "pendiente", "mensaje": falta}
    for _, seguidas in groupby((e for e in ejecuciones if e.terminada), version):
        vistas = []
        for ejecucion in seguidas:
            vistas.append(ejecucion)
            veredicto = {**_veredicto(lambda: prueba(vistas)), "entrada": ejecucion.ultima_entrada}  # noqa: B023
            if veredicto["estado"] == "hecho":
                return veredicto
    return veredicto


def al_ejecutar(programa: str) -> Callable[[Practica], Json]:
    """Una comprobación que se cumple en cuanto el programa envía algo, bien o mal."""

    def envia_algo(ejecucion: Ejecucion) -> None:
        if not ejecucion.peticiones and not ejecucion.rechazadas:
            raise Pendiente(f"Aún no ha llegado ninguna petición de {programa}.")

    return en_una_ejecucion(envia_algo)


def texto(mensaje: str, parada: str | None = None, espera: int = 0) -> Respuesta:
    """Va tras el aviso de que no responde ningún modelo. `espera` son milisegundos."""
    return {"texto": mensaje, "parada": parada, "espera": espera}


def literal(valor: object, parada: str | None = None, espera: int = 0) -> Respuesta:
    """Texto que un programa va a analizar. Lo que no sea un texto se envía como JSON."""
    enviado = valor if isinstance(valor, str) else json.dumps(valor, ensure_ascii=False)
    return {"literal": enviado, "parada": parada, "espera": espera}


def llamadas(*pares: tuple[str, Json], con_texto: str | None = None, parada: str | None = None) -> Respuesta:
    return {"llamadas": [{"herramienta": h, "entrada": e} for h, e in pares], "texto": con_texto, "parada": parada}


def error(estado: int, mensaje: str | None = None) -> Respuesta:
    return {"error": estado, "texto": mensaje}


def _averia(excepcion: Exception) -> str:
    if isinstance(excepcion, ModuleNotFoundError):
        return f"Falta el paquete {excepcion.name}. Instálalo con: camino preparar"
    lugar = traceback.extract_tb(excepcion.__traceback__)[-1]
    return f"{Path(lugar.filename).name}:{lugar.lineno}: {excepcion!r}"


def _veredicto(comprobacion: Callable[[], Json | None]) -> Json:
    try:
        return comprobacion() or {"estado": "hecho"}
    except Fallo as fallo:
        return {"estado": "fallido", "mensaje": str(fallo), "si_no_sale": fallo.si_no_sale}
    except Pendiente as pendiente:
        return {"estado": "pendiente", "mensaje": str(pendiente)}
    except Exception as excepcion:  # noqa: BLE001
        return {"estado": "no-comprobable", "mensaje": f"La comprobación no ha podido terminar. {_averia(excepcion)}"}


def _principal(trabajo: str, *argumentos: str) -> None:
    # Lo que imprima un script no debe mezclarse con lo que lee camino.
    salida, sys.stdout = sys.stdout, sys.stderr

    def entrega(valor: object) -> None:
        print(json.dumps(valor), file=salida, flush=True)

    if trabajo == "comprobar":
        datos = json.load(sys.stdin)
        practica = Practica(datos)

        def juzga(nombre: str) -> Json:
            return _veredicto(lambda: getattr(importlib.import_module("comprobar"), nombre)(practica))

        entrega({nombre: juzga(nombre) for nombre in datos["funciones"]})
    elif trabajo == "llama":
        fichero = Path(argumentos[0]).resolve()
        sys.path[0] = str(fichero.parent)
        funcion = getattr(importlib.import_module(fichero.stem), argumentos[1])
        entrega([funcion(*caso) for caso in json.load(sys.stdin)])
    else:
        datos = json.loads(argumentos[0])
        ejecucion = Ejecucion(Path(datos["folder"]), datos["command"], datos["seed"])
        for linea in sys.stdin:
            pregunta = json.loads(linea)
            peticion = Peticion(pregunta, pregunta["body"].copy)
            try:
                entrega({"respuesta": importlib.import_module("guion").responder(peticion, ejecucion)})
            except Exception as excepcion:  # noqa: BLE001
                entrega({"averia": _averia(excepcion)})
            ejecucion.peticiones.append(peticion)


if __name__ == "__main__":
    # Los scripts lo importan por su nombre, y sus excepciones tienen que ser estas mismas.
    sys.modules["practica"] = sys.modules[__name__]
    _principal(*sys.argv[1:])
