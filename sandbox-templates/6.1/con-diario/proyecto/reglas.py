"""Sin campos de estado: todo se deduce de un diario de sucesos."""

import time
from dataclasses import dataclass, field

from anthropic.types import MessageParam
from tienda import Json


@dataclass
class Rechazo(Exception):
    categoria: str
    mensaje: str
    reintentable: bool = False


@dataclass
class Caso:
    mensajes: list[MessageParam] = field(default_factory=list)
    diario: list[tuple[str, Json]] = field(default_factory=list)

    def de(self, tipo: str) -> list[Json]:
        return [datos for nombre, datos in self.diario if nombre == tipo]

    @property
    def escalado(self) -> bool:
        return bool(self.de("escalar"))

    def __str__(self) -> str:
        lineas = [f"Cliente {c['cliente']}" for c in self.de("cliente")]
        lineas += [f"{a['referencia']}: {a['euros']} € de {a['pedido']}".replace(".", ",") for a in self.de("abonar")]
        lineas += [
            f"En el aire: {a['euros']:.2f} de {a['pedido']}" for a in self.de("intento")[len(self.de("abonar")) :]
        ]
        return "; ".join(lineas)


def antes(caso: Caso, nombre: str, entrada: Json) -> Json:
    if "pedido" not in entrada:
        return {**entrada, "causa": f"{entrada['causa']} {caso}"} if nombre == "escalar" else entrada
    pedido = entrada["pedido"]
    if not any(pedido in cliente["pedidos"] for cliente in caso.de("cliente")[-1:]):
        raise Rechazo("permiso", "Solo valen los pedidos que dé buscar_cliente para una única cuenta.")
    if nombre == "abonar":
        pagado = {p["pedido"]: p["centimos"] / 100 for p in caso.de("ver_pedido")}
        if pedido not in pagado:
            raise Rechazo("negocio", "Falta ver_pedido.")
        todos = [*caso.de("intento"), entrada]
        if (
            caso.escalado
            or len(caso.de("intento")) > len(caso.de("abonar"))
            or sum(a["euros"] for a in todos) > 100
            or sum(a["euros"] for a in todos if a["pedido"] == pedido) > pagado[pedido]
        ):
            raise Rechazo("negocio", "Este abono lo decide el personal: toca escalar.")
        caso.diario.append(("intento", entrada))
    return entrada


def despues(caso: Caso, nombre: str, salida: Json) -> Json:
    caso.diario.append((nombre, salida))
    match salida:
        case {"clientes": [unico]}:
            caso.diario.append(("cliente", unico))
        case {"clientes": [_, _, *_]}:
            return {"nota": "Hay más de una cuenta. ¿Cuál es su correo?"}
        case {"centimos": centimos, "entrega": entrega}:
            dia = time.strftime("%Y-%m-%d", time.gmtime(entrega))
            return {
                "texto": f"{salida['pedido']}, {salida['articulo']}, {centimos // 100},{centimos % 100:02} €, {dia}"
            }
    return salida


def sistema(caso: Caso) -> str:
    return f"Escala si quiere una persona (lo_pide), no hay norma (fuera_de_politica) o te atascas (sin_avance). {caso}"
