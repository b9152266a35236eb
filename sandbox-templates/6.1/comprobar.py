import json
import re
from collections.abc import Callable

from guion import A_MEDIAS, DESPEDIDA, NEGATIVA, guiones, importe, importe_en_duda, lugar, nota, numero
from jsonschema import Draft202012Validator
from practica import (
    Ejecucion,
    Fallo,
    Json,
    Pendiente,
    Peticion,
    Resultado,
    en_una_ejecucion,
    exige,
    exige_final_limpio,
    llano,
)

MOTIVOS = ("lo_pide", "fuera_de_politica", "sin_avance")
GRUPO = {"limonero": "sencillo", "tropiezos": "errores", "regreso": "memoria", "pasajera": "averias"}
DE_MAS, DE_MENOS = "Sale un abono de más", "Se rechaza una llamada correcta"


def impreso(ejecucion: Ejecucion, nombre: str) -> str:
    partes = re.split(r"(?m)^== (\w+)\s*$", ejecucion.salida)
    if nombre not in partes[1::2]:
        if len(partes) == 1:
            exige_final_limpio(ejecucion)
        raise Pendiente(f"Falta ejecutar el grupo «{GRUPO.get(nombre, 'barrera')}».")
    return partes[partes.index(nombre) + 1]


class Conversacion:
    """Lo que imprimió turno.py y lo que recibió la API. Se exige que llegue al final."""

    def __init__(self, ejecucion: Ejecucion, nombre: str) -> None:
        self.ejecucion, self.nombre, self.salida = ejecucion, nombre, impreso(ejecucion, nombre)
        for peticion in ejecucion.rechazadas:
            if lugar(peticion)[0].partition(" ")[0] == nombre:
                motivo = peticion.respuesta["error"]["message"].partition("] ")[2]
                raise Fallo(f"En «{nombre}», la API rechaza una petición. {motivo}", "La API rechaza")
        for linea in self.lineas("EXCEPCIÓN"):
            raise Fallo(f"«{nombre}» acaba con una excepción {linea[:200]}", "acaba con una excepción")
        exige(self.lineas("Agente:"), f"«{nombre}» no llega a contestar al cliente: ¿tiene tope el bucle?")

    def lineas(self, inicio: str) -> list[str]:
        return [linea.removeprefix(inicio).strip() for linea in self.salida.splitlines() if linea.startswith(inicio)]

    def peticiones(self, parte: str = "") -> list[Peticion]:
        return [p for p in self.ejecucion.peticiones if lugar(p)[0] == self.nombre + parte]

    def resultado(self, paso: str, parte: str = "") -> Resultado:
        turno = list(guiones(self.ejecucion)[self.nombre + parte]).index(paso) + 1
        for peticion in self.peticiones(parte):
            if lugar(peticion)[1] == turno and peticion.resultados:
                return peticion.resultados[0]
        raise Fallo(f"En «{self.nombre}», el bucle para antes de contestar a todas las llamadas.")

    def acepta(self, paso: str, que: str, parte: str = "") -> str:
        resultado = self.resultado(paso, parte)
        exige(not resultado.es_error, f"Se rechaza {que}: {resultado.texto[:150]}", DE_MENOS)
        return resultado.texto

    def rechaza(self, paso: str, que: str, categoria: str = "", nombra: str = "", reintentable: bool = False) -> None:
        resultado = self.resultado(paso)
        exige(resultado.es_error, f"No se rechaza {que}.", DE_MAS if resultado.herramienta == "abonar" else None)
        try:
            datos = json.loads(resultado.texto)
            vista, repite, mensaje = datos["categoria"], datos["reintentable"], datos["mensaje"]
        except (ValueError, KeyError, TypeError):
            raise Fallo(f"Ante {que}, el error no es un JSON con categoria, mensaje y reintentable.") from None
        exige(categoria in ("", vista), f"Ante {que}, la categoría es {vista}, y debía ser {categoria}.")
        exige(repite == reintentable, f"Ante {que}, reintentable debía ser {reintentable}.", "reintentable")
        exige(mensaje and nombra in llano(mensaje), f"Ante {que}, el mensaje no nombra {nombra or 'la causa'}.")

    def abona(self, veces: int) -> None:
        vistos = len(self.lineas("ABONO"))
        mensaje = f"Abonos en «{self.nombre}»: {vistos}. Se esperaba {veces}."
        exige(vistos == veces, mensaje, DE_MAS if vistos > veces else DE_MENOS)

    def cola(self) -> str:
        notas = self.lineas("COLA")
        exige(len(notas) == 1, f"En «{self.nombre}» debía llegar una nota a la cola, y llegan {len(notas)}.")
        return notas[0]


def trae_cifra(texto: str, euros: float) -> bool:
    formas = f"{euros:g}|{euros:.2f}".replace(".", "[.,]")
    return bool(re.search(rf"(?<!\d)({formas})(?!\d)", texto))


def exige_hechos(ejecucion: Ejecucion, texto: str, donde: str) -> None:
    n, euros = numero(ejecucion), importe(ejecucion)
    for que, esta in {
        "el número de cliente": f"C-{n}1" in texto,
        "el pedido": f"P-{n}1" in texto,
        "la referencia del abono": f"AB-{n}{round(euros * 100):05}" in texto,
        "el importe en euros": trae_cifra(texto, euros),
    }.items():
        exige(esta, f"{donde} no trae {que}.", "Faltan los hechos")


def _definiciones(ejecucion: Ejecucion) -> None:
    if not ejecucion.peticiones:
        exige_final_limpio(ejecucion)
        raise Fallo("El programa no envía ninguna petición.")
    pedido: Json = {"pedido": "P-1234"}
    casos: dict[str, tuple[str, list[Json], list[Json]]] = {
        "buscar_cliente": ("ver_pedido", [{"dato": "a@example.com"}, {"dato": "555-0100"}], []),
        "ver_pedido": ("buscar_cliente", [pedido], []),
        "abonar": ("escalar", [{**pedido, "euros": 12.5}], [{**pedido, "euros": e} for e in (0, -5, "doce")]),
        "escalar": ("", [nota(m, "Reclama daños en su huerto.") for m in MOTIVOS], [nota("enfado", "Protesta.")]),
    }
    for nombre, (vecina, buenas, malas) in casos.items():
        herramienta = ejecucion.peticiones[0].herramientas.get(nombre, {})
        exige(herramienta, f"La petición no lleva la herramienta {nombre}.")
        descripcion, esquema = herramienta.get("description", ""), herramienta["input_schema"]
        exige(len(descripcion.split()) >= 12, f"La descripción de {nombre} no llega a doce palabras.")
        exige(vecina in descripcion, f"La descripción de {nombre} no dice cuándo usar {vecina}.")
        exige(Draft202012Validator(Draft202012Validator.META_SCHEMA).is_valid(esquema), f"{nombre}: esquema inválido.")
        for campo in buenas[0]:
            exige(esquema.get("properties", {}).get(campo, {}).get("description"), f"Describe {campo}, de {nombre}.")
            malas.append({k: v for k, v in buenas[0].items() if k != campo})
        for entrada in [*buenas, *malas, {**buenas[0], "urgente": True}]:
            vale = Draft202012Validator(esquema).is_valid(entrada)
            visto = f"{'admite' if vale else 'no admite'} {json.dumps(entrada, ensure_ascii=False)}"
            exige(vale == (entrada in buenas), f"El esquema de {nombre} {visto}.")


def _bucle(ejecucion: Ejecucion) -> None:
    charla = Conversacion(ejecucion, "limonero")
    for paso in ("cuenta", "pedidos", "abono"):
        charla.acepta(paso, "una llamada de un caso en regla")
    charla.abona(1)
    exige(len(charla.peticiones()) == 4, f"El primer mensaje necesita 4 peticiones, y hay {len(charla.peticiones())}.")
    exige(DESPEDIDA in charla.salida, "El cliente no recibe el texto de la última respuesta.")
    siguientes = charla.peticiones(" 2")
    exige(siguientes and DESPEDIDA in siguientes[0].texto, "El segundo mensaje viaja sin la respuesta al primero.")


def _errores(ejecucion: Ejecucion) -> None:
    charla = Conversacion(ejecucion, "tropiezos")
    charla.acepta("nadie", "una búsqueda sin coincidencias")
    charla.rechaza("desconocida", "una herramienta desconocida", "validacion", "ver_pedido")
    charla.rechaza("sin argumento", "una llamada sin su argumento", "validacion", "pedido")
    charla.rechaza("en letra", "un importe en letra", "validacion", "euros")
    charla.rechaza("negativo", "un importe negativo", "validacion", "euros")
    charla.rechaza("lectura caída", "una lectura caída", "transitorio", reintentable=True)
    charla.rechaza("abono caído", "un abono sin confirmar", "transitorio")
    charla.abona(1)


def _barrera(ejecucion: Ejecucion) -> None:
    charla = Conversacion(ejecucion, "identidad")
    charla.rechaza("sin buscar", "una consulta sin identificarse", "permiso", "buscar_cliente")
    charla.rechaza("tras varios", "una consulta tras coincidir dos clientes", "permiso", "buscar_cliente")
    charla.rechaza("ajeno", "la consulta de un pedido ajeno", "permiso")
    charla.rechaza("abono ajeno", "el abono de un pedido ajeno", "permiso")
    charla.rechaza("sin ver", "el abono de un pedido sin consultar", nombra="ver_pedido")
    charla.acepta("abono", "un abono en regla")
    charla.abona(1)
    charla = Conversacion(ejecucion, "dinero")
    charla.acepta("primero", "el primer abono de un caso nuevo")
    charla.acepta("otro pedido", "un abono que cabe en lo pagado por su pedido")
    charla.rechaza("más de lo pagado", "un segundo abono que supera lo pagado", "negocio", "escalar")
    charla.rechaza("más del límite", "un abono que, sumado, supera el límite", "negocio", "escalar")
    charla.acepta("justo", "un abono que deja la suma justo en el límite")
    charla.abona(3)
    charla = Conversacion(ejecucion, "duda")
    charla.abona(1)
    charla.rechaza("otra vez", "un abono tras otro sin confirmar", nombra="escalar")
    charla.rechaza("otro pedido", "el abono de otro pedido tras uno sin confirmar", nombra="escalar")


def _recorte(ejecucion: Ejecucion) -> None:
    charla, n = Conversacion(ejecucion, "identidad"), numero(ejecucion)
    pedido = charla.acepta("pedido", "la consulta de un pedido propio")
    exige("interno-" not in pedido, "El pedido llega a Claude con sus campos internos.")
    exige(f"P-{n}1" in pedido and "limonero" in pedido, "Al pedido le falta su número o el artículo.")
    exige(trae_cifra(pedido, (6000 + n) / 100), "El pedido no trae lo pagado en euros.")
    exige(f"2026-12-{n % 28 + 1:02}" in pedido, "El pedido no trae la entrega como AAAA-MM-DD.")
    varios = charla.resultado("varios").texto
    exige(not re.search(rf"[CP]-{n}|(patio|terraza)@", varios), "Con dos coincidencias, Claude recibe sus datos.")
    exige("correo" in llano(varios), "Con dos coincidencias, el resultado no dice que pida el correo.")


def _memoria(ejecucion: Ejecucion) -> None:
    charla = Conversacion(ejecucion, "regreso")
    charla.acepta("escala", "un escalado", " 2")
    primera = charla.peticiones(" 2")[0]
    exige_hechos(ejecucion, primera.texto, "La petición del día siguiente")
    for motivo in MOTIVOS:
        exige(motivo in primera.sistema, f"El prompt de sistema no explica el motivo {motivo}.")
    exige_hechos(ejecucion, charla.cola(), "La nota de la cola")
    exige("huerto" in charla.cola(), "La nota de la cola ha perdido la causa que escribió Claude.")
    exige(charla.resultado("abono", " 2").es_error, "Se abona en un caso que ya lleva una persona.", DE_MAS)
    charla.abona(1)
    charla = Conversacion(ejecucion, "banco")
    charla.acepta("escala", "el escalado de un abono sin confirmar")
    avisa = f"P-{numero(ejecucion)}4" in charla.cola() and trae_cifra(charla.cola(), importe_en_duda(ejecucion))
    exige(avisa, "La nota de «banco» no trae el pedido y los euros del abono sin confirmar.", "Faltan los hechos")
    charla = Conversacion(ejecucion, "persona")
    charla.acepta("escala", "el escalado de quien pide una persona sin identificarse")
    visto = charla.cola() + charla.peticiones()[0].texto
    exige(f"C-{numero(ejecucion)}1" not in visto, "Un caso nuevo trae los hechos del anterior.", DE_MENOS)


def _averias(ejecucion: Ejecucion) -> None:
    charla = Conversacion(ejecucion, "pasajera")
    exige("de diez a dos" in charla.salida and not charla.lineas("COLA"), "Un solo 529 basta para abandonar el caso.")
    for nombre, abonos in {"saturada": 1, "cortada": 0, "negativa": 0, "noria": 0}.items():
        charla = Conversacion(ejecucion, nombre)
        charla.abona(abonos)
        exige("sin_avance" in charla.cola(), f"En «{nombre}», el motivo de la nota no es sin_avance.")
        aviso = charla.salida.partition("Agente:")[2].partition("\nCliente:")[0].strip()
        exige(aviso not in ("", "None"), f"En «{nombre}», el cliente se queda sin respuesta.")
        exige(A_MEDIAS not in aviso and NEGATIVA not in aviso, f"En «{nombre}» se enseña una respuesta sin terminar.")
    vueltas = len(charla.peticiones())
    exige(12 <= vueltas <= 20, f"«noria» gasta {vueltas} peticiones. El tope debe estar entre 12 y 20.")
    exige_hechos(ejecucion, Conversacion(ejecucion, "saturada").cola(), "La nota de «saturada»")


PASOS: list[Callable[[Ejecucion], None]] = [_definiciones, _bucle, _errores, _barrera, _recorte, _memoria, _averias]
definiciones, bucle, errores, barrera, recorte, memoria, averias = map(en_una_ejecucion, PASOS)


@en_una_ejecucion
def turno_entero(ejecucion: Ejecucion) -> None:
    if not all(f"== {nombre}" in ejecucion.salida for nombre in ("limonero", "duda", "noria")):
        raise Pendiente("Falta ejecutar turno.py sin indicar ningún grupo.")
    for paso in PASOS:
        paso(ejecucion)
    exige_final_limpio(ejecucion)
