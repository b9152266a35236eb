"""Lee, coteja y redacta. No hace falta editarlo."""

from cotejo import agrupar
from documentos import DOCUMENTOS
from lector import leer
from redactor import redactar

hallazgos = [hallazgo for documento in DOCUMENTOS for hallazgo in leer(documento)]
for hallazgo in hallazgos:
    campos = [hallazgo.get(campo, "?") for campo in ("indicador", "valor", "periodo", "fuente", "publicado")]
    print("Hallazgo:", *campos, "con cita" if hallazgo.get("cita") else "?")

grupos = agrupar(hallazgos)
print("Cotejo:", "; ".join(f"{grupo['indicador']} {grupo['periodo']}, {grupo['estado']}" for grupo in grupos))
print(f"INFORME\n{redactar(grupos)}")
