"""Un servidor MCP mínimo, que hace de sistema de ventas ajeno. No lo cambies: los hooks van por fuera."""

import json
import sys
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

RESERVA = {"reserva": {"type": "integer"}}
DESCUENTO = {**RESERVA, "porcentaje": {"type": "number"}}
HERRAMIENTAS = [
    {"name": nombre, "description": descripcion, "inputSchema": {"type": "object", "properties": campos}}
    for nombre, descripcion, campos in [
        ("ver_reserva", "Da las fechas y el importe de una reserva.", RESERVA),
        ("aplicar_descuento", "Rebaja una reserva y avisa al viajero.", DESCUENTO),
        ("pedir_autorizacion", "Pasa un descuento a quien supervisa la taquilla.", DESCUENTO),
    ]
]


def llamar(nombre: str, reserva: int, porcentaje: float = 0) -> str:
    if nombre == "ver_reserva":
        compra = datetime(2027, 1, 1, 12, tzinfo=timezone.utc) + timedelta(days=reserva % 300)
        ida, vuelta = compra + timedelta(days=20), compra + timedelta(days=24)
        fechas = {"compra": int(compra.timestamp()), "ida": f"{ida:%d/%m/%Y}", "vuelta": f"{vuelta:%Y-%m-%d}"}
        return json.dumps({"reserva": reserva, **fechas, "centimos": 4850})
    if nombre == "aplicar_descuento":
        with Path(__file__).with_name("descuentos.txt").open("a", encoding="utf-8") as libro:
            print(f"reserva {reserva}: {porcentaje} %", file=libro)
        return "Descuento aplicado."
    return "Pendiente de supervisión."


def responder(metodo: str, datos: dict[str, Any]) -> dict[str, Any]:
    if metodo == "initialize":
        servidor = {"name": "taquilla", "version": "1"}
        return {"result": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": servidor}}
    if metodo == "tools/list":
        return {"result": {"tools": HERRAMIENTAS}}
    if metodo == "tools/call":
        return {"result": {"content": [{"type": "text", "text": llamar(datos["name"], **datos["arguments"])}]}}
    return {"error": {"code": -32601, "message": "Método desconocido"}}


for linea in sys.stdin.buffer:
    mensaje = json.loads(linea)
    if "id" in mensaje:
        respuesta = responder(mensaje["method"], mensaje.get("params", {}))
        print(json.dumps({"jsonrpc": "2.0", "id": mensaje["id"], **respuesta}), flush=True)
