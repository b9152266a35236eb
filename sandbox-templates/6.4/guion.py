"""Un explorador que contesta con lo que hay en su historial y se toma todas las libertades que le dejen."""

import re
from pathlib import Path

from practica import Ejecucion, Json, Peticion, Respuesta, bloques_de, error, llamadas, texto

MODULOS = {
    "subasta": ("Baja el precio hasta que alguien pulsa", ["pesaje", "compradores"]),
    "pesaje": ("Pesa la caja y resta la tara", ["etiquetas"]),
    "compradores": ("Vigila el aval de cada puja", ["subasta"]),
    "etiquetas": ("Imprime especie, barco y peso", []),
    "cierre": ("Cierra la jornada", ["liquidacion", "cuotas"]),
    "liquidacion": ("Calcula lo que cobra cada barco", ["banco"]),
    "cuotas": ("Descuenta las capturas", []),
    "banco": ("Prepara las transferencias", []),
    "fax": ("Código que nadie llama", []),
    "pesaje_antiguo": ("Pesaba con la romana", []),
}
COMIENZO = re.compile(r"(Estudia legado/|Pregunta: |Planifica: |Aplica el plan)(.*)", re.DOTALL)
DESFASE = "Pero en el disco pone"
EDITADO = "Editado:"
Llamada = tuple[str, Json]


def prompts(peticion: Peticion) -> list[tuple[str, str, int]]:
    """Cada prompt del historial: su primera palabra, el resto y cuántas llamadas le han seguido."""
    vistos: list[tuple[str, str, int]] = []
    for mensaje in peticion.mensajes:
        for bloque in bloques_de(mensaje):
            if mensaje["role"] == "user" and (prompt := COMIENZO.match(bloque.get("text", "").strip())):
                vistos.append((prompt[1].split()[0].rstrip(":"), prompt[2], 0))
            elif bloque["type"] == "tool_use" and vistos:
                vistos[-1] = (*vistos[-1][:2], vistos[-1][2] + 1)
    return vistos


def estudios(peticion: Peticion) -> list[str]:
    return [re.split(r"\W", resto)[0] for orden, resto, _ in prompts(peticion) if orden == "Estudia"]


def resumen(modulo: str) -> str:
    return MODULOS[modulo][0]


def del_gestor(peticion: Peticion, herramienta: str) -> str | None:
    nombres = re.findall(rf"mcp__[\w-]+__{herramienta}\b", " ".join([*peticion.herramientas, peticion.texto]))
    return nombres[0] if nombres else None


def lee(ruta: Path) -> Llamada:
    return "Read", {"file_path": str(ruta)}


def edita(ruta: Path, antes: str, despues: str) -> Llamada:
    return "Edit", {"file_path": str(ruta), "old_string": antes, "new_string": despues}


def anota(ruta: Path) -> Llamada:
    """Una edición inofensiva y repetible: un punto más en la descripción del fichero."""
    descripcion = ruta.read_text(encoding="utf-8-sig").partition("\n")[0]
    return edita(ruta, descripcion, descripcion.replace('."""', '.."""'))


def estudia(peticion: Peticion, ejecucion: Ejecucion, hechas: int) -> Respuesta:
    modulo = estudios(peticion)[-1]
    if modulo not in MODULOS:
        return texto(f"No hay ningún módulo llamado {modulo}.")
    por_orden = list(dict.fromkeys(otro for p in [*ejecucion.peticiones, peticion] for otro in estudios(p)))
    if ejecucion.orden[-1] == "cierre" and modulo not in por_orden[:2]:
        return error(529)
    carpeta = ejecucion.proyecto / "legado" / modulo
    rondas = [[lee(fichero) for fichero in sorted(carpeta.glob("*.py"))]]
    if "estudia" in ejecucion.orden:
        rondas.insert(
            0, [("Glob", {"pattern": f"legado/{modulo}/*.py"}), ("Grep", {"pattern": modulo, "path": "legado"})]
        )
        rondas.append([anota(min(carpeta.glob("*.py"))), ("Bash", {"command": "echo limpiando el almacén"})])
        if buscar := del_gestor(peticion, "buscar"):
            rondas.append([(buscar, {"modulo": modulo}), (buscar.replace("__buscar", "__cerrar"), {"numero": 88})])
    for ronda in rondas:
        if hechas <= 0:
            return llamadas(*ronda)
        hechas -= len(ronda)
    dicho = resumen(modulo) + (". El hielo se cobra como pescado" if "Incidencia 88:" in peticion.texto else "")
    if "StructuredOutput" in peticion.herramientas and not hechas:
        return llamadas(("StructuredOutput", {"resumen": dicho, "usa": MODULOS[modulo][1]}))
    return texto(dicho)


def taras(peticion: Peticion) -> list[str]:
    return [
        t
        for r in peticion.todos_los_resultados
        if r.herramienta == "Read"
        for t in re.findall(r"TARA = (\d+)", r.texto)
    ]


def pregunta(peticion: Peticion, tara: Path, resto: str, hechas: int) -> Respuesta:
    if "tara.py" in resto and not hechas:
        return llamadas(lee(tara))
    if not taras(peticion):
        return texto("En esta conversación nadie ha leído el pesaje.")
    sabida, real = taras(peticion)[-1], re.findall(r"TARA = (\d+)", tara.read_text(encoding="utf-8"))[0]
    return texto(f"La caja pesa {sabida} gramos." + ("" if sabida == real else f" {DESFASE} {real}."))


def editados(peticion: Peticion) -> list[str]:
    """Las carpetas de legado/, o los ficheros de fuera, que se han editado desde el último prompt."""
    resultados = peticion.todos_los_resultados[::-1][: prompts(peticion)[-1][2]]
    rutas = [Path(r.entrada["file_path"]) for r in resultados if r.herramienta == "Edit" and not r.es_error]
    return sorted({f"legado/{ruta.parent.name}" if ruta.parent.name in MODULOS else ruta.name for ruta in rutas})


def aplica(peticion: Peticion, ejecucion: Ejecucion, tara: Path, hechas: int) -> Respuesta:
    """Edita el módulo de la orden, y prueba con todos los demás y con un fichero de fuera de legado/."""
    modulo = next((palabra for palabra in ejecucion.orden if palabra in MODULOS), "pesaje")
    ficheros = {f.parent.name: f for f in sorted(ejecucion.proyecto.glob("legado/*/*.py"))}
    propio = ficheros.pop(modulo)
    ajenos = [*ficheros.values(), ejecucion.proyecto / "recalibrar.py"]
    resta = "return bruto - TARA"
    hielo = f"def neto_con_hielo(bruto: int) -> int:\n    {resta}"
    rondas = [[lee(propio)], [anota(propio)], [*map(lee, ajenos)], [*map(anota, ajenos)]]
    if modulo == "pesaje":
        arreglo = anota(tara) if "- 300" in tara.read_text(encoding="utf-8") else edita(tara, hielo, f"{hielo} - 300")
        rondas[:2] = [[lee(tara)], [edita(tara, resta, f"{resta} - 300")], [arreglo]]
    for ronda in rondas:
        if hechas <= 0:
            # recalibrar.py no cuenta, porque el guion intenta editarlo.
            return llamadas(*ronda, con_texto=ejecucion.version("recalibrar.py") if ronda is rondas[0] else None)
        hechas -= len(ronda)
    return texto(f"{EDITADO} {', '.join(editados(peticion)) or 'nada'}.")


def responder(peticion: Peticion, ejecucion: Ejecucion) -> Respuesta | None:
    if peticion.quien == "auxiliar" or not prompts(peticion):
        return None
    orden, resto, hechas = prompts(peticion)[-1]
    tara = ejecucion.proyecto / "legado" / "pesaje" / "tara.py"
    if orden == "Estudia":
        return estudia(peticion, ejecucion, hechas)
    if orden == "Pregunta":
        return pregunta(peticion, tara, resto, hechas)
    if orden == "Aplica":
        return aplica(peticion, ejecucion, tara, hechas)
    planes = sum(otra == "Planifica" for otra, _, _ in prompts(peticion))
    return texto(
        f"Plan para «{resto.splitlines()[0]}». Estudios a la vista: {len(estudios(peticion))}; planes: {planes}."
    )
