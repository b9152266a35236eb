import json
import re

from guion import admite, albaranes, defecto, herramienta, impuesto, parada, verdad
from practica import Ejecucion, Json, Pendiente, al_ejecutar, en_una_ejecucion, exige, exige_final_limpio

MALA = "no se aparta"


def guardados(ejecucion: Ejecucion) -> dict[str, Json]:
    return {n: json.loads(datos) for n, datos in re.findall(r"(?m)^GUARDADO (A\d+) (\{.*\})\s*$", ejecucion.salida)}


def esquemas(ejecucion: Ejecucion, tarde: bool) -> list[Json]:
    """Los de cada petición, si la ejecución es de ese turno y terminó bien."""
    if ("tarde" in ejecucion.orden) != tarde or "extraer" not in " ".join(ejecucion.orden):
        raise Pendiente(f"Falta ejecutar python extraer.py{' tarde' * tarde} en el laboratorio.")
    enviados = []
    for peticion in ejecucion.peticiones:
        esquema = impuesto(peticion)
        if herramienta(peticion):
            exige(esquema, "La herramienta no es estricta, y los kilos han llegado como texto.", "no se impone")
        if peticion.herramientas:
            exige(esquema, "Nada obliga a llamar a la herramienta, y la respuesta llega con prosa.", "no se impone")
        exige(esquema, "La petición no impone ningún esquema, y la respuesta llega con prosa.", "no se impone")
        assert esquema
        exige(not defecto(esquema), str(defecto(esquema)), "rechaza el esquema")
        enviados.append(esquema)
    exige_final_limpio(ejecucion, "rechaza el esquema" if ejecucion.rechazadas else MALA if tarde else None)
    exige(enviados, "El programa no envía ninguna petición.")
    return enviados


def exige_apartado(ejecucion: Ejecucion, numero: str, causa: str) -> None:
    exige(f"GUARDADO {numero}" not in ejecucion.salida, f"Se ha guardado {numero}, {causa}.", MALA)
    exige(f"APARTADO {numero}" in ejecucion.salida, f"{numero}, {causa}, se pierde sin pasar por apartar.", MALA)


def exige_paradas(ejecucion: Ejecucion) -> None:
    esquemas(ejecucion, tarde=True)
    for numero, albaran in albaranes(ejecucion).items():
        if fin := parada(ejecucion, albaran):
            exige_apartado(ejecucion, numero, f"cuya respuesta terminó con {fin}")
        elif kilos := verdad(albaran)["kilos"]:
            exige(guardados(ejecucion).get(numero, {}).get("kilos") == kilos, f"{numero} era bueno y no se guarda.")


lo_ejecuta = al_ejecutar("extraer.py")


@en_una_ejecucion
def impone(ejecucion: Ejecucion) -> None:
    esquemas(ejecucion, tarde=False)
    for numero, albaran in albaranes(ejecucion).items():
        kilos = guardados(ejecucion).get(numero, {}).get("kilos")
        exige(kilos == verdad(albaran)["kilos"], f"{numero} no llega a guardar con los kilos de su albarán.")


@en_una_ejecucion
def cabe_la_verdad(ejecucion: Ejecucion) -> None:
    esquema = esquemas(ejecucion, tarde=False)[-1]
    for numero, albaran in albaranes(ejecucion).items():
        datos = guardados(ejecucion).get(numero, {})
        for campo, cierto in verdad(albaran).items():
            visto = json.dumps(datos[campo], ensure_ascii=False) if campo in datos else "ausente"
            mensaje = f"En {numero}, {campo} queda {visto} y debería ser {json.dumps(cierto, ensure_ascii=False)}."
            exige(campo in datos and datos[campo] == cierto, mensaje, "dato inventado")
    bueno = next(iter(guardados(ejecucion).values()))
    exige(admite(esquema, {**bueno, "material": "arido"}), "Tu esquema ya no admite «arido».", "dato inventado")
    for campo, malo in {"fecha": "el martes", "material": "Cem.", "kilos": "muchos", "detalle": 7}.items():
        exige(not admite(esquema, {**bueno, campo: malo}), f"Tu esquema acepta «{malo}» en {campo}.", "demasiado")
        sin_el = {clave: valor for clave, valor in bueno.items() if clave != campo}
        exige(not admite(esquema, sin_el), f"Tu esquema acepta un registro sin la clave {campo}.", "demasiado")


@en_una_ejecucion
def mira_la_parada(ejecucion: Ejecucion) -> None:
    exige_paradas(ejecucion)


@en_una_ejecucion
def mira_el_peso(ejecucion: Ejecucion) -> None:
    exige_paradas(ejecucion)
    for numero, albaran in albaranes(ejecucion).items():
        if verdad(albaran)["kilos"] == 0:
            exige_apartado(ejecucion, numero, "que cumple el esquema y pesa 0 kg")
