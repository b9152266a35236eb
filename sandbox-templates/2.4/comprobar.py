import re

from guion import EXISTENCIAS, LEER, tornillos
from practica import Ejecucion, Json, Pendiente, Practica, en_una_ejecucion, exige, llano, texto_de

PERSONAL = "~/.claude/.claude.json"


def dentro(valor: object, *claves: str) -> Json:
    for clave in claves:
        valor = valor.get(clave) if isinstance(valor, dict) else None
    return valor if isinstance(valor, dict) else {}


def expande(valor: object, entorno: dict[str, str]) -> str:
    """Como el cliente: una variable sin valor ni reserva se queda como está."""
    return re.sub(r"\$\{(\w+)(?::-([^}]*))?\}", lambda m: entorno.get(m[1], m[0] if m[2] is None else m[2]), str(valor))


@en_una_ejecucion
def abre(ejecucion: Ejecucion) -> None:
    if not ejecucion.peticiones:
        raise Pendiente("Falta enviar un mensaje con claude.")


def sin_secretos(practica: Practica) -> None:
    almacen = dentro(practica.json(".mcp.json"), "mcpServers", "almacen")
    exige(almacen, "almacen no está en .mcp.json, así que el equipo no lo recibe.", "en otro ámbito")
    exige("llave-vieja" not in practica.texto(".mcp.json"), "La clave antigua sigue en .mcp.json.", "La clave")
    clave, tienda = (dentro(almacen, "env").get(nombre, "") for nombre in ("CLAVE", "TIENDA"))
    otra = {"LLAVE": f"llave-{practica.azar.randint(1000, 9999)}", "SUCURSAL": f"tienda-{practica.azar.randint(1, 99)}"}
    exige(expande(clave, otra) == otra["LLAVE"], "Con otro valor en LLAVE, el servidor no lo recibiría.", "La clave")
    exige(expande(clave, {}) in ("", "${LLAVE}"), "El valor de reserva deja una clave en el fichero.", "La clave")
    exige(expande(tienda, otra) == otra["SUCURSAL"], "TIENDA no cambia al definir SUCURSAL.", "La tienda")
    exige(expande(tienda, {}) == "centro", f"Sin SUCURSAL, TIENDA vale «{expande(tienda, {})}».", "La tienda")


@en_una_ejecucion
def consulta(ejecucion: Ejecucion) -> None:
    resultados = [r for peticion in ejecucion.peticiones for r in peticion.resultados if r.herramienta == EXISTENCIAS]
    if not resultados:
        raise Pendiente("Falta consultar las existencias con el servidor conectado.")
    exige(not resultados[-1].es_error, f"El almacén rechaza la consulta: {resultados[-1].texto[:120]}", "La clave")


def ambitos(practica: Practica) -> None:
    compartidos = dentro(practica.json(".mcp.json"), "mcpServers")
    personal = practica.json(PERSONAL) if practica.ruta(PERSONAL).exists() else {}
    de_usuario = dentro(personal, "mcpServers")
    locales = {n: s for p in dentro(personal, "projects").values() for n, s in dentro(p, "mcpServers").items()}
    if "borrador" not in {**locales, **de_usuario}:
        raise Pendiente("Falta registrar borrador solo para ti.")
    exige("borrador" not in compartidos, "borrador sigue en .mcp.json, y le llega a todo el equipo.", "en otro ámbito")
    exige("borrador" not in de_usuario, "borrador se cargaría en todos tus proyectos.", "en otro ámbito")
    exige("almacen" not in locales, "Un almacen local tapa al del equipo.", "en otro ámbito")
    exige("borrador.py" in texto_de(locales.get("borrador")), "borrador no arranca borrador.py.", "en otro ámbito")


@en_una_ejecucion
def lee_el_recurso(ejecucion: Ejecucion) -> None:
    peticiones = [peticion for peticion in ejecucion.peticiones if peticion.quien == "principal"]
    if not peticiones or not re.search("lee el catalogo|@almacen:", llano(peticiones[-1].texto)):
        raise Pendiente("Falta pedir «Lee el catálogo».")
    ultima = peticiones[-1]
    fallos = [r.texto[:100] for r in ultima.todos_los_resultados if r.herramienta == LEER]
    llega = f"{tornillos(ejecucion)} tornillos" in ultima.texto
    exige(llega, f"catalogo://familias no llega como recurso. {''.join(fallos[-1:])}", "El catálogo")
