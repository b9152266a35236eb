import json
from pathlib import Path

import anthropic

politica = json.loads(Path("politica.json").read_bytes())
politica["categorias"] = {nombre: regla for nombre, regla in politica["categorias"].items() if regla["activa"]}
diff = Path("cambio.diff").read_text(encoding="utf-8")
mensaje = f"<diff>{diff}</diff>\nRevísalo con esta política, y nada de comentarios: {json.dumps(politica)}"
anthropic.Anthropic().messages.create(
    model="claude-haiku-4-5", max_tokens=500, messages=[{"role": "user", "content": mensaje}]
)
