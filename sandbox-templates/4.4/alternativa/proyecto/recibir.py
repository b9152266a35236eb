from typing import Any

from lectura import copia_fiel, extraer, validar
from muelle import a_revision, aceptar, listas


def leer(papel: str, nota: str = "", quedan: int = 1) -> dict[str, Any]:
    datos = extraer([{"role": "user", "content": f"<papel>{papel}</papel>{nota}"}])
    mal_leido = not copia_fiel(papel, datos) or (not datos["colada"] and "Colada:" in papel)
    if mal_leido and quedan:
        return leer(papel, f"Antes dijiste {datos}. Problemas: {validar(datos)}", quedan - 1)
    return datos


for clave, registro in {clave: leer(papel) for clave, papel in listas().items()}.items():
    if validar(registro):
        a_revision(clave, {**registro, "calculated_total": sum(registro["bultos"])})
    else:
        aceptar(clave, registro)
