"""Hook de Stop. Recibe el suceso, en JSON, por la entrada estándar.

Con pruebas.py en verde, deja terminar.
En rojo, bloquea y le pasa a Claude las líneas de fallo, tal cual.
No bloquea más de tres veces seguidas, ni cuando `permission_mode` es `plan`.
"""

import json
import sys

suceso = json.load(sys.stdin)
